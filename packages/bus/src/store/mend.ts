import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { type Home, writePrivate } from '@trisoul/home'
import { blockOf, checksumFor, type StoredRecord } from './block.ts'
import { rangesOf } from './losses.ts'
import { type Damage, keepSalvage, type StreamLoss } from './salvage.ts'
import { sparesOf } from './spare.ts'
import type { Finding } from './survey.ts'

/** More messages than a stream takes between two marks. */
const UNMARKED_MESSAGES = 1000

const endOf = ({ top, isOpenEnded }: Finding): number => top + (isOpenEnded ? UNMARKED_MESSAGES : 1)

async function restorable(home: Home, { folder, lost }: Finding, block: number): Promise<StoredRecord[]> {
  return (await sparesOf(home, folder.name, block)).filter(({ seq }) => lost.has(seq))
}

async function lossOf(home: Home, finding: Finding): Promise<StreamLoss> {
  const restored = new Set<number>()
  for (const block of finding.blocks) for (const { seq } of await restorable(home, finding, block)) restored.add(seq)
  const lost = rangesOf(finding.lost.difference(restored))
  const loss: StreamLoss = { stream: finding.folder.name, lost, restored: restored.size }
  return finding.isOpenEnded ? { ...loss, unknown: [finding.top + 1, endOf(finding)] } : loss
}

async function rewrite(home: Home, finding: Finding, block: number): Promise<void> {
  const { folder } = finding
  const records = (await folder.read(block)).filter((piece) => piece.kind !== 'unreadable')
  const messages = records.filter(({ kind }) => kind === 'message')
  const bytes = blockOf(
    [...messages, ...(await restorable(home, finding, block))],
    records.filter(({ kind }) => kind === 'tombstone'),
    await checksumFor(folder.name, block),
  )
  if (bytes.length > 0) writePrivate(folder.fileOf(block), bytes)
  else rmSync(folder.fileOf(block), { force: true })
}

/** Makes a damaged stream whole, with every readable message in its old place. NATS must not be running. */
export async function mend(home: Home, finding: Finding): Promise<void> {
  const { folder, blocks } = finding
  mkdirSync(folder.blocksPath, { recursive: true, mode: 0o700 })
  // A service may have finished with an event whose result is now lost. Doing an event twice does no harm.
  folder.rewindConsumers()
  folder.dropIndexes(blocks)
  for (const block of blocks) await rewrite(home, finding, block)
  // No sequence number is given out twice, since readers remember how far they have come. This comes last: with it, a
  // block that is gone looks like one that NATS removed, and a mend that was killed would not restore its memories.
  await folder.endAt(Math.max(0, ...folder.numbers(), ...blocks) + 1, endOf(finding))
}

/** Saves the report, and a copy of each damaged file. It changes none of NATS's files. */
export async function reportOn(home: Home, findings: Finding[], unmendedOn?: string): Promise<Damage> {
  const streams: StreamLoss[] = []
  for (const finding of findings)
    streams.push(
      unmendedOn
        ? { stream: finding.folder.name, lost: rangesOf(finding.lost), restored: 0 }
        : await lossOf(home, finding),
    )
  const files = findings.flatMap(({ folder, blocks }) =>
    blocks.map((block) => [`${folder.name}-${block}.blk`, folder.fileOf(block)] as const),
  )
  return keepSalvage(home, { streams, unmendedOn }, new Map(files.filter(([, file]) => existsSync(file))))
}
