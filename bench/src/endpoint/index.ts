import { once } from 'node:events'
import { parseArgs } from 'node:util'
import { call, createSandbox, endProcess, type Sandbox, type ScriptedReply } from '@trisoul/testkit'
import { CHARS_PER_TOKEN, type Measurement, measured, memoryOf, p50, p95, timed } from '../figures.ts'
import { SHAPES, type Shape } from './shapes.ts'

const CONTEXT_TOKENS = 100_000
const RESULT_CHARS = 2000
/** The code is not yet warm in these. */
const WARM_UP = 100
/** A history grows by this many steps, and then loses as many from its front, as it does in a compaction. */
const CUT_STEPS = 40

/** Most steps of an agent only read. Each kind costs the endpoint something else: the guard, a checkpoint, a turn's end. */
function replyAt(step: number): [kind: string, ScriptedReply] {
  if (step % 20 === 19) return ['an answer', { text: `That was step ${step}.` }]
  if (step % 10 === 4) return ['an edit', call('write', { path: 'out.txt', content: `${step}\n` })]
  return ['a look', call('read', { path: `src/file-${step}.js` })]
}

const textAt = (step: number): string =>
  `const value${step} = compute("some text", ${step})\n`.repeat(RESULT_CHARS).slice(0, RESULT_CHARS)

interface Timing {
  kind: string
  direct: number
  through: number
}

/** One conversation. Its size goes up and down around `CONTEXT_TOKENS`. */
async function* timingsOf(box: Sandbox, url: string, shape: Shape, total: number): AsyncGenerator<Timing> {
  const steps = Array.from(
    { length: Math.round((CONTEXT_TOKENS * CHARS_PER_TOKEN) / RESULT_CHARS) - CUT_STEPS / 2 },
    (_, step) => {
      const id = `call_earlier${String(step).padStart(12, '0')}`
      return shape.step({ id, name: 'read', arguments: { path: `old-${step}.js` } }, textAt(step))
    },
  )
  const headers = { authorization: `Bearer ${box.model.key}`, 'x-goog-api-key': box.model.key }
  for (let step = 0; step < total; step++) {
    const [kind, reply] = replyAt(step)
    box.model.script = ({ purpose }) => (purpose === 'plain' ? reply : undefined)
    const body = Buffer.from(JSON.stringify(shape.body([shape.said('user', 'Read all of it.'), ...steps.flat()])))
    let said = ''
    const ask = async (base: string): Promise<void> => {
      said = await (await fetch(base + shape.path, { method: 'POST', headers, body })).text()
      if (!shape.end.test(said)) throw new Error(`Step ${step} failed: ${said}`)
    }
    const direct = await timed(() => ask(box.model.url))
    yield { kind, direct, through: await timed(() => ask(url)) }

    const [id = ''] = /(?:call|toolu)_[\da-f]{8,}/.exec(said) ?? []
    const [made] = reply.calls ?? []
    const answered = [shape.said('assistant', reply.text ?? ''), shape.said('user', textAt(step))]
    steps.push(made ? shape.step({ id, ...made }, textAt(step)) : answered)
    if ((step + 1) % CUT_STEPS === 0) steps.splice(0, CUT_STEPS)
  }
}

function rowOf(format: string, times: Timing[], memory: number | string): Record<string, string | number> {
  const added = (some: Timing[]): number[] => some.map(({ through, direct }) => through - direct)
  const direct = times.map((time) => time.direct)
  const kinds = Array.from(
    Map.groupBy(times, ({ kind }) => kind),
    ([kind, some]) => [`to ${kind}`, p50(added(some), 1)],
  )
  return {
    format,
    'direct, p50 ms': p50(direct, 1),
    'added, p50 ms': p50(added(times), 1),
    'times a direct call': (Number(p50(added(times), 3)) / Number(p50(direct, 3))).toFixed(1),
    'added, p95 ms': p95(added(times), 1),
    ...Object.fromEntries(kinds.sort()),
    'MB at the end': memory,
  }
}

/** With consensus off. Takes `--steps N`, and `--format NAME` for one format alone. */
export async function measure(args: string[]): Promise<Measurement> {
  const options = { steps: { type: 'string', default: '500' }, format: { type: 'string' } } as const
  const { values } = parseArgs({ args, options })
  await using box = await createSandbox({ remember: false })
  const settings = ['--set', 'consensus.mode=off', '--set', 'budget.usd=0']
  const child = box.spawn(['endpoint', '--upstream', box.model.url, '--cwd', box.project(), ...settings])
  await using cleanup = new AsyncDisposableStack()
  cleanup.defer(() => endProcess(child, 'SIGTERM'))
  const [url = ''] = String((await once(child.stdout as NodeJS.EventEmitter, 'data'))[0]).split('\n')
  const rows = []
  for (const [format, shape] of Object.entries(SHAPES).filter(([name]) => name === (values.format ?? name))) {
    const times = await Array.fromAsync(timingsOf(box, url, shape, Number(values.steps)))
    rows.push(rowOf(format, times.slice(WARM_UP), memoryOf(child.pid ?? 0)))
  }
  return measured(rows)
}
