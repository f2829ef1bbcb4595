import type { Bus } from '@trisoul/bus'
import { fact } from '@trisoul/proto'
import { createSandbox, stepFacts } from '@trisoul/testkit'
import { type Measurement, measured, round, timed } from '../figures.ts'

const SIZES = [500, 5000]
const STEPS_EACH = 1
const PROJECTS = 20
/** About five conversations a day. */
const GAP_MS = 5 * 3_600_000
const AT_ONCE = 10
const RUNS = 3

const idOf = (index: number): string => `session-${index.toString(16).padStart(8, '0')}-0000`

async function appendConversation({ log }: Bus, index: number): Promise<void> {
  const id = idOf(index)
  const project = `/work/${index % PROJECTS}`
  const facts = [
    fact(id, 'ConversationStarted', { cwd: project, project }),
    fact(id, 'MessageLogged', { entry: 1000, role: 'user', text: `Do task ${index}` }),
    ...Array.from({ length: STEPS_EACH }, (_, step) => stepFacts(id, step)).flat(),
  ]
  await log.appendImported(facts.map((event) => ({ ...event, time: Date.now() - index * GAP_MS })))
}

/** Times each command from start to exit, on the embedded database, with months of conversations and then years. */
export async function measure(): Promise<Measurement> {
  await using box = await createSandbox()
  await box.start()
  const commands = {
    conversations: ['conversations', '--limit', '20'],
    cost: ['cost'],
    'cost of a week': ['cost', '--since', '7d', '--by', 'project'],
    report: ['report'],
    'report by a prefix': ['report', '--conversation', '0000000a'],
  }
  const rows = []
  let written = 0
  for (const size of SIZES) {
    for (; written < size; written += AT_ONCE)
      await Promise.all(Array.from({ length: AT_ONCE }, (_, at) => appendConversation(box.bus, written + at)))
    const row: Record<string, number> = { 'conversations held': size }
    row['first answer, s'] = round((await timed(() => box.json(['cost']))) / 1000, 1)
    for (const [name, args] of Object.entries(commands)) {
      const times = []
      for (let run = 0; run < RUNS; run++) times.push(await timed(() => box.json(args)))
      row[`${name}, ms`] = Math.round(Math.min(...times))
    }
    rows.push(row)
  }
  return measured(rows)
}
