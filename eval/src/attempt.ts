import { spawnSync } from 'node:child_process'
import { basename, delimiter, dirname, join } from 'node:path'
import { clip, digestOf } from '@trisoul/prompting'
import { withoutSecrets } from '@trisoul/runtime/environment'
import { scratchFolder } from '@trisoul/runtime/scratch'
import { type RunResult, runTree, shellFor } from '@trisoul/workspace'

const CHECK_MINUTES = 10
const OUTPUT_CHARS = 6000
const DIFF_CHARS = 12_000

export interface EvalTask {
  name: string
  prompt: string
  /** A shell command that exits 0 on success. */
  check: string
  /** Where its reference solution lies, if the agent must keep out of there. */
  offLimits?: string
  /** Installs what it needs, once. Returns why that failed, if it did. */
  prepare?(signal: AbortSignal): Promise<string | undefined>
  /** Writes what the agent starts with. */
  start(workspace: string): void
  /** Undoes all of the agent's work that is no part of a solution. */
  keepSolution?(workspace: string): void
  addHidden?(workspace: string): void
  /** Writes the reference solution. */
  solve?(workspace: string): void
  /** How many tests passed, by the check's output. A task with this is always verified first, to learn how many must. */
  testsPassed?(output: string): number
}

export interface Failure {
  reason: string
  /** A digest of what the check printed. */
  output: string
  /** From the task's start to what was checked. */
  diff: string
}

export interface Outcome {
  /** Unset if the check passed. */
  failure?: Failure
  tests: number
}

export function runIn(cwd: string, command: string, signal: AbortSignal): Promise<RunResult> {
  const PATH = [process.env.PATH, dirname(process.execPath)].join(delimiter)
  const env = {
    ...withoutSecrets(false),
    PATH,
    NO_COLOR: '1',
    FORCE_COLOR: undefined,
    npm_config_update_notifier: 'false',
  }
  return runTree(shellFor(command), { cwd, env }, { timeoutMs: CHECK_MINUTES * 60_000, signal })
}

function diffOf(task: EvalTask, workspace: string): string {
  const before = `${workspace}.before`
  task.start(before)
  const args = ['diff', '--no-index', '--no-prefix', '--no-color', '--no-ext-diff', '--']
  const { stdout, error } = spawnSync('git', [...args, basename(before), basename(workspace)], {
    cwd: dirname(workspace),
    encoding: 'utf8',
  })
  return clip(stdout ?? '', DIFF_CHARS) + (error ? `\n[The diff is not whole: ${error.message}]` : '')
}

function reasonOf({ exitCode, timedOut }: RunResult, tests: number, dueTests: number): string | undefined {
  if (timedOut) return `The check took over ${CHECK_MINUTES} minutes.`
  if (exitCode === undefined) return 'The check was stopped.'
  if (exitCode !== 0) return `The check exited with ${exitCode}.`
  return tests < dueTests ? `The check exited with 0, but only ${tests} of ${dueTests} tests passed.` : undefined
}

/** Gives `work` a fresh copy of the task, and then runs the check there. At least `dueTests` tests must pass. */
export async function attempt(
  task: EvalTask,
  work: (workspace: string) => unknown,
  signal: AbortSignal,
  dueTests = 0,
): Promise<Outcome> {
  using scratch = scratchFolder('eval')
  // Exercism's C++ projects take their names from their folders.
  const workspace = join(scratch.path, basename(task.name))
  task.start(workspace)
  await work(workspace)
  task.keepSolution?.(workspace)
  const diff = diffOf(task, workspace)
  task.addHidden?.(workspace)
  const run = await runIn(workspace, task.check, signal)
  const tests = task.testsPassed?.(run.output) ?? 0
  const reason = reasonOf(run, tests, dueTests)
  return reason ? { tests, failure: { reason, output: digestOf(run.output, OUTPUT_CHARS), diff } } : { tests }
}

/** Whether a task's check can tell a solution from none, on this machine. */
export interface Verdict {
  task: string
  /** How many tests its reference solution passes, where they are counted. */
  tests: number
  /** Why it cannot, and what was printed. */
  flaw?: string
  output?: string
}

/** Runs the check on the task's reference solution, if it has one, and on the task as it starts. No model is called. */
export async function verify(task: EvalTask, signal: AbortSignal): Promise<Verdict> {
  const flawed = (flaw: string, output?: string): Verdict => ({ task: task.name, tests: 0, flaw, output })
  const unprepared = await task.prepare?.(signal)
  if (unprepared !== undefined)
    return flawed('Its dependencies could not be installed.', digestOf(unprepared, OUTPUT_CHARS))
  const { failure, tests }: Outcome = task.solve ? await attempt(task, task.solve, signal) : { tests: 0 }
  if (failure) return flawed(`Its reference solution fails here. ${failure.reason}`, failure.output)
  if (task.testsPassed && tests === 0) return flawed('Its check runs no test.')
  const untouched = await attempt(task, () => {}, signal, tests)
  return untouched.failure ? { task: task.name, tests } : flawed('Its check passes with no change.')
}
