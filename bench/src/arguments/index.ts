import { statSync } from 'node:fs'
import { join } from 'node:path'
import { createSandbox, moves, write } from '@trisoul/testkit'
import { type Measurement, measured, round, timed } from '../figures.ts'

/** Has a model on a pi-ai route write a file, streaming the argument in pieces of about ten tokens. */
export async function writeThroughPiAi(bytes: number): Promise<{ ms: number; written: number; route: string }> {
  await using box = await createSandbox()
  const provider = {
    api: 'openai-completions',
    baseURL: box.model.url,
    apiKeyEnv: 'DEEPSEEK_API_KEY',
    models: [{ id: 'other', contextWindow: 4_000_000 }],
  }
  box.configureHost({
    'llm-pi-ai': { providers: { local: provider } },
    'agent-default-model': { provider: 'local', model: 'other' },
  })
  const content = Array.from({ length: bytes / 20 }, (_, line) => `"${line}"`.padEnd(19)).join('\n')
  box.model.script = moves([{ ...write('big.txt', content), pieceChars: 40 }])
  const cwd = box.project()
  const ms = await timed(() => box.run('Write it', cwd, 'consensus.mode=off'))
  return { ms, written: statSync(join(cwd, 'big.txt')).size + 1, route: box.model.requests[0]?.body.model ?? '' }
}

export async function measure(sizes: string[]): Promise<Measurement> {
  const rows = []
  for (const bytes of sizes.length > 0 ? sizes.map(Number) : [1000, 100_000, 1_000_000])
    rows.push({ 'argument, bytes': bytes, 'whole run, s': round((await writeThroughPiAi(bytes)).ms / 1000, 1) })
  return measured(rows)
}
