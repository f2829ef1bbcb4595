import { readFileSync } from 'node:fs'
import { eachLine } from '../../../services/pruner/src/lines.ts'
import { LogReader } from '../../../services/pruner/src/reader.ts'
import { readReceipt } from '../../../services/pruner/src/receipt.ts'
import { type Measurement, measured, round } from '../figures.ts'

const FIXTURES = new URL('../../../services/pruner/test/fixtures/', import.meta.url)

export async function measure(args: string[]): Promise<Measurement> {
  const runs: Record<string, { exitCode: number; failures: string[] }> = JSON.parse(
    readFileSync(new URL('index.json', FIXTURES), 'utf8'),
  )
  const rows = []
  const receipts: string[] = []
  for (const [log, { exitCode, failures }] of Object.entries(runs)) {
    const bytes = readFileSync(new URL(`${log}.log`, FIXTURES))
    const reader = new LogReader()
    await eachLine([bytes], (line) => reader.hear(line))
    const captured = {
      handle: `obs_${'0'.repeat(16)}`,
      exitCode,
      failed: exitCode !== 0,
      blob: { hash: '', size: bytes.length },
    }
    const receipt = readReceipt(captured, reader) ?? String(bytes)
    if (args.includes('--show')) receipts.push(receipt)
    rows.push({
      log,
      bytes: bytes.length,
      receipt: Buffer.byteLength(receipt),
      failures: failures.length,
      kept: failures.filter((name) => receipt.includes(name)).length,
    })
  }
  const all = rows
  const sum = (field: 'bytes' | 'receipt' | 'failures' | 'kept'): number =>
    all.reduce((total, row) => total + row[field], 0)
  const total = {
    log: 'all',
    bytes: sum('bytes'),
    receipt: sum('receipt'),
    failures: sum('failures'),
    kept: sum('kept'),
  }
  return measured(
    [...rows, total].map((row) => ({ ...row, 'removed, %': round(100 - (100 * row.receipt) / row.bytes, 1) })),
    ...receipts,
  )
}
