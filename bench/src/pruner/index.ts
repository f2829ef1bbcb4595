import { bothPruners } from '@trisoul/gateway/pruner-reference'
import { type Measurement, measured, percentile, round } from '../figures.ts'

const CHARS = 300_000
const ROUND_MS = 40

/** Through bytes, so that it is one flat string, as a tool's output is. */
const filled = (unit: string, points: number): string =>
  Buffer.from(unit.repeat(Math.ceil(points / [...unit].length))).toString()
const CASES: Record<string, string[]> = {
  ASCII: [filled('test 12 passed in 3 ms\n', CHARS)],
  CJK: [filled('测试通过，用时三毫秒\n', CHARS)],
  emoji: [filled('😀🚀🎉', CHARS)],
  mixed: [filled('test 测试 🚀 passed\n', CHARS)],
  'many blocks': Array.from({ length: 300 }, () => filled('test 12 passed\n', CHARS / 300)),
  'small ASCII': [filled('ok\n', 300)],
  'small emoji': [filled('😀', 5000)],
}

function microseconds(work: () => unknown): number {
  // Each result is kept, so that the compiler cannot leave the work out.
  const results: unknown[] = []
  const rounds = Array.from({ length: 7 }, () => {
    const started = performance.now()
    let calls = 0
    for (let batch = 1; performance.now() - started < ROUND_MS; batch *= 2)
      for (let left = batch; left > 0; left--, calls++) results[0] = work()
    return ((performance.now() - started) * 1000) / calls
  })
  return percentile(rounds, 0.5)
}

export async function measure(): Promise<Measurement> {
  const { own, fast } = bothPruners()
  const rows = Object.entries(CASES).map(([name, texts]) => {
    const blocks = texts.map((text) => ({ type: 'text' as const, text }))
    if (JSON.stringify(own.pruneContent(blocks)) !== JSON.stringify(fast.pruneContent(blocks)))
      throw new Error(`The results differ on ${name}.`)
    const [theirs = 0, ours = 0] = [own, fast].map((pruner) => microseconds(() => pruner.pruneContent(blocks)))
    const [counting = 0, fastCounting = 0] = [own, fast].map((pruner) =>
      microseconds(() => pruner.measureContent(blocks)),
    )
    return {
      case: name,
      'DSH, µs': round(theirs, 1),
      'TriSoul, µs': round(ours),
      'times faster': Math.round(theirs / ours),
      'measuring, times faster': Math.round(counting / fastCounting),
    }
  })
  return measured(rows)
}
