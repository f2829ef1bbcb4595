import { once } from 'node:events'
import { parseArgs } from 'node:util'
import { call, createSandbox, endProcess, type ScriptedReply } from '@trisoul/testkit'
import { CHARS_PER_TOKEN, type Measurement, measured, memoryOf, p50, p95, timed } from '../figures.ts'

const CONTEXT_TOKENS = 100_000
const RESULT_CHARS = 2000
/** The code is not yet warm in these. */
const WARM_UP = 100
const MEMORY_SAMPLES = 5

const text = { type: 'string' }
const TOOLS = Object.entries({
  read: { path: text },
  write: { path: text, content: text },
  bash: { command: text },
}).map(([name, properties]) => ({ type: 'function', function: { name, parameters: { type: 'object', properties } } }))

/** Most steps of an agent only read. Each kind costs the endpoint something else: the guard, a checkpoint, a turn's end. */
function replyAt(step: number): [kind: string, ScriptedReply] {
  if (step % 20 === 19) return ['an answer', { text: `That was step ${step}.` }]
  if (step % 10 === 4) return ['an edit', call('write', { path: 'out.txt', content: `${step}\n` })]
  return ['a look', call('read', { path: `src/file-${step}.js` })]
}

const resultOf = (id: string, step: number): Record<string, string> => ({
  role: 'tool',
  tool_call_id: id,
  content: `const value${step} = compute("some text", ${step})\n`.repeat(RESULT_CHARS).slice(0, RESULT_CHARS),
})

function earlierStep(step: number): object[] {
  const id = `call_earlier${String(step).padStart(12, '0')}`
  const calls = [{ id, type: 'function', function: { name: 'read', arguments: `{"path":"old-${step}.js"}` } }]
  return [{ role: 'assistant', content: '', reasoning_content: 'Read on.', tool_calls: calls }, resultOf(id, step)]
}

/** One conversation with consensus off. Its oldest step gives way to each new one, so that its size stays the same. */
export async function measure(args: string[]): Promise<Measurement> {
  const total = Number(parseArgs({ args, options: { steps: { type: 'string', default: '1000' } } }).values.steps)
  await using box = await createSandbox({ remember: false })
  const settings = ['--set', 'consensus.mode=off', '--set', 'budget.usd=0']
  const child = box.spawn(['endpoint', '--upstream', box.model.url, '--cwd', box.project(), ...settings])
  await using cleanup = new AsyncDisposableStack()
  cleanup.defer(() => endProcess(child, 'SIGTERM'))
  const [url = ''] = String((await once(child.stdout as NodeJS.EventEmitter, 'data'))[0]).split('\n')
  const steps = Array.from({ length: Math.round((CONTEXT_TOKENS * CHARS_PER_TOKEN) / RESULT_CHARS) }, (_, step) =>
    earlierStep(step),
  )
  const times: { kind: string; direct: number; through: number }[] = []
  const memory: string[] = []
  for (let step = 0; step < total; step++) {
    const [kind, reply] = replyAt(step)
    box.model.script = ({ purpose }) => (purpose === 'plain' ? reply : undefined)
    const messages = [{ role: 'user', content: 'Read all of it.' }, ...steps.flat()]
    const body = Buffer.from(JSON.stringify({ model: 'deepseek-v4-flash', stream: true, tools: TOOLS, messages }))
    let said = ''
    const ask = async (base: string): Promise<void> => {
      const response = await fetch(`${base}/chat/completions`, {
        method: 'POST',
        headers: { authorization: `Bearer ${box.model.key}` },
        body,
      })
      said = await response.text()
      if (!said.endsWith('[DONE]\n\n')) throw new Error(`Step ${step} failed: ${said}`)
    }
    const direct = await timed(() => ask(box.model.url))
    const through = await timed(() => ask(url))
    if (step >= WARM_UP) times.push({ kind, direct, through })
    if ((step + 1) % Math.ceil(total / MEMORY_SAMPLES) === 0) memory.push(`${memoryOf(child.pid ?? 0)} at ${step + 1}`)

    const [id = ''] = /call_\w+/.exec(said) ?? []
    const calls = reply.calls?.map(({ name, arguments: given }) => ({
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(given) },
    }))
    const message = {
      role: 'assistant',
      content: reply.text ?? '',
      reasoning_content: 'Scripted reasoning.',
      tool_calls: calls,
    }
    steps.push([message, calls ? resultOf(id, step) : { role: 'user', content: resultOf(id, step).content }])
    steps.shift()
  }
  const groups = [['all', times], ...Map.groupBy(times, ({ kind }) => kind)] as const
  const rows = groups.map(([kind, some]) => {
    const direct = some.map((time) => time.direct)
    const added = some.map((time) => time.through - time.direct)
    return {
      'the reply is': kind,
      'direct, p50 ms': p50(direct, 1),
      'added, p50 ms': p50(added, 1),
      'p95 ms': p95(added, 1),
    }
  })
  return measured(rows, `The endpoint's memory in MB, by step: ${memory.join(', ')}.`)
}
