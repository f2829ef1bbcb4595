import { setTimeout as sleep } from 'node:timers/promises'
import { createSandbox } from '@trisoul/testkit'
import { Terminal } from '@trisoul/testkit/terminal'
import { type Measurement, measured, percentile, round } from '../figures.ts'

const TURNS = 40
/** The first turns of each side are left out, since its code is not yet warm. */
const WARM_UP = 5
/** A person reads the answer before they send the next message. */
const PAUSE_MS = 300

/** From sending a message to the model's first request with it, in a running chat and in plain DSH's running page. */
export async function measure(): Promise<Measurement> {
  await using box = await createSandbox({ remember: false })
  await using cleanup = new AsyncDisposableStack()
  const cwd = box.project({ 'a.txt': 'a' })
  await box.start()
  // With a memory in the project, each message also waits for a search.
  await box.json(['memory', 'add', 'Releases are tagged on Fridays', '--cwd', cwd])
  const page = await box.startPlainPage()
  const plain = await page.chat(cwd)
  const chat = new Terminal(['chat'], { cwd, env: box.env })
  cleanup.defer(() => chat.close())
  await chat.shows('/help')

  const arrivals = new Map<string, number>()
  box.model.script = ({ purpose, messages }) => {
    if (purpose !== 'draft' && purpose !== 'plain') return undefined
    const text = messages.findLast(({ role, content }) => role === 'user' && /^Message \w+$/.test(content))?.content
    if (text && !arrivals.has(text)) arrivals.set(text, performance.now())
    return `Read: ${text}.`
  }
  async function timeOf(text: string, send: () => unknown): Promise<number> {
    await sleep(PAUSE_MS)
    const sent = performance.now()
    await send()
    while (!arrivals.has(text)) await sleep(5)
    return (arrivals.get(text) ?? Number.NaN) - sent
  }

  const rows = []
  for (const mode of ['full', 'off']) {
    await box.configure({ 'consensus.mode': mode })
    const times = { plain: [] as number[], chat: [] as number[] }
    for (let turn = 0; turn < WARM_UP + TURNS; turn++) {
      const [first, second] = [`Message ${mode}${turn}a`, `Message ${mode}${turn}b`]
      const prompt = { sessionId: plain.id, mode: 'queue', content: [{ type: 'text', text: first }] }
      times.plain.push(await timeOf(first, () => page.rpc('session.prompt', prompt)))
      chat.type(second)
      times.chat.push(await timeOf(second, () => chat.type('\r')))
      await chat.shows(new RegExp(`Read: ${second}\\.\\s+1 step`))
    }
    const at = (side: 'plain' | 'chat', share: number): number => percentile(times[side].slice(WARM_UP), share)
    rows.push({
      mode,
      'plain DSH, p50 ms': round(at('plain', 0.5), 0),
      'chat, p50 ms': round(at('chat', 0.5), 0),
      'added, p50 ms': round(at('chat', 0.5) - at('plain', 0.5), 0),
      'added, p90 ms': round(at('chat', 0.9) - at('plain', 0.9), 0),
    })
  }
  return measured(rows)
}
