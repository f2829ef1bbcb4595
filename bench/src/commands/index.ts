import { execFile, execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { parseArgs, promisify } from 'node:util'
import { hostCommand } from '@trisoul/gateway/launch'
import { prepareHome } from '@trisoul/home'
import { call, createSandbox, moves, ROOT, type Sandbox, sideCalls } from '@trisoul/testkit'
import getPort from 'get-port'
import { type Measurement, measured, p50, round, timed } from '../figures.ts'
import { copiesFor, fill, fold, stop } from '../history/homes.ts'
import { copyName, recordSample } from '../history/sample.ts'
import type { Usage } from '../usage.ts'
import { CONVERSATION, PORT, TASK, TYPED, type Typed } from './typed.ts'

const OUTPUT_BYTES = 100_000_000

/** A home, a project, and for each command the ratio in each round. */
interface Subject {
  box: Sandbox
  cwd: string
  events: number
  ratios: Map<Typed, number[]>
}

type Baselines = Record<'Node' | 'DSH', number[]>

/** Throws if the program fails. */
function timeOf(program: string, args: string[], env: NodeJS.ProcessEnv, cwd: string): Promise<number> {
  return timed(() => {
    const running = promisify(execFile)(program, args, { env, cwd, maxBuffer: OUTPUT_BYTES })
    running.child.stdin?.end()
    return running
  })
}

/** The task is one edit and an answer. */
function scriptTask({ model }: Sandbox): void {
  model.script = moves([call('write', { file_path: `${crypto.randomUUID()}.md`, content: 'A note.\n' })], sideCalls)
}

async function plainDsh(box: Sandbox): Promise<number> {
  prepareHome(box.home)
  scriptTask(box)
  const { args, env, dispose } = hostCommand(box.home, { task: TASK }, undefined, box.env)
  return timeOf(process.execPath, args, env, box.project()).finally(dispose)
}

/** Each command is timed right after what it is compared with, so that both meet the same load. */
async function takeRound({ box, cwd, ratios }: Subject, plain: Sandbox, baselines: Baselines): Promise<void> {
  const values: Record<string, string> = { [CONVERSATION]: copyName(0), [PORT]: String(await getPort()) }
  for (const typed of TYPED) {
    // The Node on the PATH, which the launcher begins on.
    const baseline = await (typed.beside ? plainDsh(plain) : timeOf('node', ['-e', '0'], box.env, cwd))
    baselines[typed.beside ?? 'Node'].push(baseline)
    scriptTask(box)
    const args = typed.args.map((arg) => values[arg] ?? arg)
    const ms = await timeOf(join(ROOT, 'trisoul'), args, box.env, cwd)
    ratios.set(typed, [...(ratios.get(typed) ?? []), ms / baseline])
  }
}

function rowOf(typed: Typed, subjects: Subject[]): Record<string, unknown> {
  const words = typed.args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg))
  const medians = subjects.map(({ events, ratios }) => {
    // The first round fills the caches.
    const counted = ratios.get(typed)?.slice(1) ?? []
    return [`${events.toLocaleString('en')} events`, p50(counted, typed.beside ? 2 : 1)]
  })
  return {
    command: `\`${words.join(' ')}\``,
    stack: typed.stack,
    beside: typed.beside ?? 'Node',
    ...Object.fromEntries(medians),
    target: typed.target,
  }
}

const OPTIONS = {
  events: { type: 'string', default: '2000000', about: 'the size of the large home, or 0 for none' },
  rounds: { type: 'string', default: '5', about: 'how often each is timed' },
} as const
export const usage: Usage = { options: OPTIONS }

/** Times the commands through the launcher, in a home with one conversation and in a large one. They take turns. */
export async function measure(args: string[]): Promise<Measurement> {
  const { events, rounds } = parseArgs({ args, options: OPTIONS }).values
  await using boxes = new AsyncDisposableStack()
  const plain = boxes.use(await createSandbox())
  const sample = await recordSample(plain)
  await stop(plain)
  const subjects: Subject[] = []
  for (const size of [1, Number(events)].filter(Boolean)) {
    const box = boxes.use(await createSandbox())
    const cwd = box.project({ 'README.md': 'A project.\n' })
    execFileSync('git', ['init', '--quiet'], { cwd })
    console.error(`filling a home with ${copiesFor(sample, size)} conversations`)
    subjects.push({ box, cwd, events: await fill(box, sample, copiesFor(sample, size)), ratios: new Map() })
    await fold(box)
  }
  const baselines: Baselines = { Node: [], DSH: [] }
  for (let turn = 0; turn <= Number(rounds); turn++) {
    console.error(`round ${turn} of ${rounds}`)
    for (const subject of subjects) await takeRound(subject, plain, baselines)
  }
  const version = execFileSync('node', ['--version'], { encoding: 'utf8' }).trim()
  return measured(
    TYPED.map((typed) => rowOf(typed, subjects)),
    `\`node -e 0\` (${version}) takes ${p50(baselines.Node)} ms, and plain DSH ${round(p50(baselines.DSH) / 1000)} s.`,
  )
}
