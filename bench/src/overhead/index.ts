import { watchTraffic } from '@trisoul/bus/operator'
import type { Event } from '@trisoul/proto'
import { call, createSandbox } from '@trisoul/testkit'
import { CHARS_PER_TOKEN, type Measurement, measured, percentile, round } from '../figures.ts'

/** The same number for both sizes, less the first few, in which the code is not yet warm. */
const STEPS = 120
const WARM_UP = 40

/** A step's time from request to decision, less its slowest draft call and its slowest ballot call. */
function overheads(events: Event[]): number[] {
  const steps = Map.groupBy(events, ({ data }) => Object(data).step)
  return [...steps.values()].flatMap((own) => {
    const [asked, decided] = ['StepRequested', 'StepDecided'].map(
      (type) => own.find((event) => event.type === type)?.time,
    )
    const slowest = (purpose: string): number =>
      Math.max(
        ...own.map(({ type, data }) => (type === 'ModelCalled' && data.purpose === purpose ? data.durationMs : 0)),
      )
    return asked && decided ? decided - asked - slowest('draft') - slowest('ballot') : []
  })
}

export async function measure(): Promise<Measurement> {
  await using box = await createSandbox({ remember: false })
  box.configureHost({ 'llm-deepseek': { models: [{ id: 'deepseek-v4-flash', contextWindow: 2_000_000 }] } })
  await box.configure({ 'canvas.enabled': false, 'memory.enabled': false, 'budget.usd': 0 })
  const page = await box.startPage()
  let bytes = 0
  watchTraffic(box.bus, (size) => {
    bytes += size
  })
  const rows = []
  for (const tokens of [10_000, 1_000_000]) {
    const chat = await page.chat(box.project())
    const marks: number[] = []
    box.model.script = ({ purpose, step, lens }) => {
      if (purpose !== 'draft') return undefined
      marks[step] ??= bytes
      return step < STEPS
        ? call('todo_write', { todos: [{ content: `${lens} ${1000 + step}`, status: 'pending' }] })
        : 'Done.'
    }
    // The system prompt and the tools are about 9,000 tokens already.
    await chat.say('Some words. '.repeat(((tokens - 9000) * CHARS_PER_TOKEN) / 12))
    const times = overheads(await box.events(chat.id)).slice(WARM_UP)
    const perStep = marks.slice(WARM_UP + 1).map((mark, at) => mark - (marks[WARM_UP + at] ?? 0))
    rows.push({
      'context, tokens': tokens,
      'added, p50 ms': percentile(times, 0.5),
      'p99 ms': percentile(times, 0.99),
      'kB on the bus a step': round(percentile(perStep, 0.5) / 1000, 1),
    })
  }
  return measured(rows)
}
