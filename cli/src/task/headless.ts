import type { Home } from '@trisoul/home'
import { messageOf } from '@trisoul/problems'
import type { Fact } from '@trisoul/proto'
import { fullDisk } from '@trisoul/runtime/disk'
import { Host, type Listener, type Person, type Setup } from '@trisoul/runtime/host'
import { lease } from '@trisoul/runtime/supervisor/client'
import { faultOf } from '@trisoul/service-voter/policy'
import { Outcome } from '@trisoul/story'
import { type Bill, emptyBill } from '@trisoul/story/bill'
import { inert } from '../output.ts'
import { accessRows } from './access.ts'
import { changedFiles, endingRows, learnedRow } from './ending.ts'
import { Narration } from './narration.ts'
import { plainLine, type Row } from './rows.ts'
import { type CheckJson, checkJson } from './verdict.ts'

export interface Task extends Setup {
  task: string
  /** Text that was piped in beside the task. */
  piped?: string
  /** Without one, whatever needs an answer is refused. */
  person?: Person
  signal: AbortSignal
  progress(line: string, row: Row): void
  /** Hears the answer when the turn ends, which is before memory has learned from it. */
  answered?(text: string): void
  /** Hears what the task has cost so far. */
  spent?(usd: number): void
  /** Hears every event that the gateway logs or waits for. */
  heard?(event: Fact): void
}

export interface TaskResult {
  conversation: string
  answer: string
  steps: number
  usage: Bill
  /** The files that end otherwise than they began. */
  changed: string[]
  /** How the check stood when the task ended, if one is known and had to be looked at. */
  check?: CheckJson
  /** The calls that were not run, each with the strictest rule that it met. */
  refused: { command: string; rule: string }[]
  /** Why it did not finish, in one line. */
  error?: string
  /** The same for a person, with what was learned. */
  ending: Row[]
}

const CANCELLED = 'Cancelled.'

function unstarted(error: string): TaskResult {
  return { conversation: '', answer: '', steps: 0, usage: emptyBill(), changed: [], refused: [], error, ending: [] }
}

async function runHost(home: Home, task: Task): Promise<TaskResult> {
  const { signal, workspace } = task
  if (signal.aborted) return unstarted(CANCELLED)
  const show = (row: Row): void => task.progress(plainLine(row), row)
  const learned: string[] = []
  let open: { conversation: string; outcome: Outcome; narration: Narration } | undefined
  /** Memory may make a call for an earlier conversation as soon as DSH is there. */
  const early: Fact[] = []

  function heard(event: Fact): void {
    if (!open) return void early.push(event)
    task.heard?.(event)
    open.outcome.hear(event)
    if (event.type === 'ModelCalled') task.spent?.(open.outcome.usage.costUsd)
    for (const row of open.narration.rows(event)) show(row)
    if (event.type === 'TurnEnded' && event.conversation === open.conversation)
      task.answered?.(`${open.outcome.answer}\n`)
  }

  const listener: Listener = {
    heard,
    complained: (line) => show({ text: inert(line), tone: 'warning' }),
    edited: (conversation, call, hunks) => open?.narration.edited(conversation, call, hunks),
    learned: (text) => void learned.push(text),
    working: () => {},
  }
  const host = new Host(home, 'task', task, listener, task.person)
  const cancel = (): void => void host.terminate()
  signal.addEventListener('abort', cancel)
  let fault: string | undefined
  try {
    const { conversation, steps, access } = await host.orders.open(task.resume)
    for (const row of accessRows(access)) show(row)
    const narration = new Narration(conversation, { earlierSteps: steps, attended: task.person !== undefined })
    open = { conversation, outcome: new Outcome(conversation, workspace), narration }
    for (const event of early) heard(event)
    await host.orders.say(task.task, task.piped)
  } catch (error) {
    fault = messageOf(error)
  }
  await (signal.aborted ? host.terminate() : host.close())
  signal.removeEventListener('abort', cancel)
  task.person?.withdraw()
  if (!open) return unstarted(signal.aborted ? CANCELLED : (fault ?? CANCELLED))

  const { conversation, outcome } = open
  const { answer, steps, usage, check } = outcome
  const changed = await changedFiles(home, workspace, conversation, outcome)
  // Someone else has signalled DSH.
  if (outcome.ended?.reason === 'aborted') fault ??= 'DSH stopped before the work was finished.'
  const checkFault = check && faultOf(check)
  return {
    conversation,
    answer,
    steps,
    usage,
    changed,
    check: check && checkJson(check),
    refused: outcome.refused.map(({ command, rules: [rule = ''] }) => ({ command, rule })),
    error: signal.aborted ? CANCELLED : (outcome.fault ?? fault ?? checkFault),
    ending: [...endingRows(changed, outcome), ...learned.map(learnedRow)],
  }
}

/** Runs one task in headless DSH, on the home's stack. The two start side by side. */
export async function runTask(home: Home, task: Task): Promise<TaskResult> {
  const full = fullDisk(home)
  if (full) task.progress(`! ${full}`, { text: `! ${full}`, tone: 'warning' })
  await using _lease = await lease(home, { task: true })
  return await runHost(home, task)
}
