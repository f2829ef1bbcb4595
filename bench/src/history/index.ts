import { parseArgs } from 'node:util'
import { callRpc } from '@trisoul/bus/rpc'
import { ProjectionServiceService } from '@trisoul/proto'
import { bytesIn } from '@trisoul/runtime/disk'
import { call, createSandbox, moves, type Sandbox } from '@trisoul/testkit'
import { type Measurement, measured, memoryOf, percentile, round, tableOf, timed } from '../figures.ts'
import type { Usage } from '../usage.ts'
import { copiesFor, fill, fold, stop } from './homes.ts'
import { copyName, MEMORY, recordSample, revisionOf, type Sample } from './sample.ts'

const TASK = 'Say how the voter tallies ballots'
/** These are in every copy. The recall asks for them, and for a word that only the oldest copy holds. */
const COMMON_WORDS = 'revision import const'

/** One home, and the seconds that each thing took in it in each round. */
interface Subject {
  box: Sandbox
  copies: number
  events: number
  seconds: { run: number[]; recall: number[]; events: number[]; page: number[] }
  pushed: number
  recalled: number
  natsMb: number
  foldSeconds?: number
}

const summarise = (box: Sandbox, conversation: string): Promise<unknown> =>
  callRpc(box.bus, 'memory', ProjectionServiceService.summarise, { conversation })

/** Each of the first three begins with no stack up. */
async function takeRound(subject: Subject, cwd: string): Promise<void> {
  const { box, seconds } = subject
  const secondsFor = async (work: () => unknown): Promise<number> => (await timed(work)) / 1000
  box.model.requests.length = 0
  box.model.script = moves([])
  seconds.run.push(await secondsFor(() => box.json(['run', TASK, '--cwd', cwd])))
  const first = box.model.requests.find(({ purpose }) => purpose === 'draft')
  if (JSON.stringify(first?.messages).includes(MEMORY)) subject.pushed++

  const revision = revisionOf(0, seconds.recall.length)
  let asked = 0
  const answered = Promise.withResolvers<{ at: number; result: string }>()
  box.model.script = moves([
    () => {
      asked = performance.now()
      return call('trisoul_recall', { query: `${COMMON_WORDS} ${revision}`, scope: 'conversations' })
    },
    ({ result }) => void answered.resolve({ at: performance.now(), result }),
  ])
  await box.json(['run', TASK, '--cwd', cwd])
  const { at, result } = await answered.promise
  seconds.recall.push((at - asked) / 1000)
  if (result.includes(`revision ${revision}`)) subject.recalled++

  const conversation = copyName(Math.floor(subject.copies / 2))
  seconds.events.push(
    await secondsFor(async () => {
      const { stdout } = await box.cli(['events', '--conversation', conversation])
      if (!stdout.includes('TurnEnded')) throw new Error(`The events of ${conversation} were not printed.`)
    }),
  )

  // NATS's peak is taken over all of the same work on one stack.
  await box.start()
  seconds.page.push(await secondsFor(() => summarise(box, conversation)))
  await box.json(['run', TASK, '--cwd', cwd])
  await box.cli(['events', '--conversation', conversation])
  subject.natsMb = Math.max(subject.natsMb, memoryOf(await box.pid('nats'), 'VmHWM'))
  await stop(box)
}

function rowOf(subject: Subject, base: Subject, sample: Sample): Record<string, unknown> {
  const { box, seconds, copies } = subject
  const compared = (what: keyof Subject['seconds']): string => {
    const [own = 0, other = 0] = [seconds, base.seconds].map((times) => percentile(times[what], 0.5))
    return subject === base ? `${round(own)} s` : `${round(own)} s (${round(own / other)}×)`
  }
  const perStep = (folder: string): number | string =>
    subject === base ? '' : round(bytesIn(folder) / (copies * sample.steps) / 1000, 1)
  return {
    events: subject.events,
    'cold `run`': compared('run'),
    'first recall': compared('recall'),
    '`events --conversation`': compared('events'),
    "the page's summary": compared('page'),
    'memories pushed': `${subject.pushed} of ${seconds.run.length}`,
    'recall found it': `${subject.recalled} of ${seconds.run.length}`,
    "NATS's peak, MB": subject.natsMb,
    'log, kB a step': perStep(box.home.nats),
    'database, kB a step': perStep(box.home.database),
    'folding it, s': subject.foldSeconds ?? '',
  }
}

const OPTIONS = {
  events: { type: 'string', default: '2000000', about: 'the sizes of the homes, with commas between' },
  rounds: { type: 'string', default: '5', about: 'how often each is timed' },
  'fold-up-to': {
    type: 'string',
    default: 'Infinity',
    about: 'a larger home is timed while its database is still being built, as after an upgrade',
  },
} as const
export const usage: Usage = { options: OPTIONS }

/** Compares homes that hold many copies of one conversation with a home that holds one. They take turns. */
export async function measure(args: string[]): Promise<Measurement> {
  const { events, rounds, 'fold-up-to': foldUpTo } = parseArgs({ args, options: OPTIONS }).values
  await using boxes = new AsyncDisposableStack()
  const recorder = boxes.use(await createSandbox())
  const sample = await recordSample(recorder)
  await stop(recorder)
  const subjects: Subject[] = []
  for (const size of [1, ...events.split(',').map(Number)]) {
    const box = boxes.use(await createSandbox())
    const copies = copiesFor(sample, size)
    const seconds = { run: [], recall: [], events: [], page: [] }
    const subject: Subject = { box, copies, events: 0, seconds, pushed: 0, recalled: 0, natsMb: 0 }
    console.error(`filling a home with ${copies} conversations`)
    subject.events = await fill(box, sample, copies)
    if (size <= Number(foldUpTo)) {
      console.error('folding them')
      subject.foldSeconds = round((await fold(box)) / 1000, 0)
    }
    subjects.push(subject)
  }
  const rows = (): Record<string, unknown>[] => subjects.map((one) => rowOf(one, subjects[0] as Subject, sample))
  for (let turn = 1; turn <= Number(rounds); turn++) {
    for (const subject of subjects) await takeRound(subject, sample.cwd)
    if (turn < Number(rounds)) console.error(`after round ${turn}:\n${tableOf(rows())}`)
  }
  const each = `${round(sample.messages.length / sample.steps, 1)} events and ${round(sample.bytes / sample.steps / 1000, 1)} kB`
  return measured(rows(), `The conversation has ${sample.steps} steps. Uncompressed, a step is ${each}.`)
}
