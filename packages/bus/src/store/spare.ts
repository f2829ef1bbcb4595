// A second copy of the records that cannot be made again. Each file holds those of one block, as they are there.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { type Home, writePrivate } from '@trisoul/home'
import { namesIn } from '../names-in.ts'
import { checksumFor, type Piece, piecesOf, type StoredRecord, subjectOf } from './block.ts'
import { spareFolder } from './salvage.ts'

/** Memories, and the tombstones that keep what was forgotten from coming back. */
const PRECIOUS = /^trisoul\.(?:memory|life)\./

const spareFile = (home: Home, stream: string, block: number): string => join(spareFolder(home), `${stream}-${block}`)

export const isSpared = (home: Home, stream: string, block: number): boolean =>
  existsSync(spareFile(home, stream, block))

/** Makes the copy of a whole block's precious records. Returns whether it has any. */
export function keepSpare(home: Home, stream: string, block: number, pieces: Piece[]): boolean {
  const file = spareFile(home, stream, block)
  const precious = pieces.filter((piece) => piece.kind === 'message' && PRECIOUS.test(subjectOf(piece)))
  if (precious.length === 0) {
    rmSync(file, { force: true })
    return false
  }
  const bytes = Buffer.concat(precious.map((record) => record.bytes))
  mkdirSync(spareFolder(home), { recursive: true, mode: 0o700 })
  if (!existsSync(file) || !readFileSync(file).equals(bytes)) writePrivate(file, bytes)
  return true
}

/** Removes the copies of blocks that a stream no longer has. */
export function trimSpares(home: Home, stream: string, blocks: number[]): void {
  for (const name of namesIn(spareFolder(home))) {
    const [, owner, block] = /^(.+)-(\d+)$/.exec(name) ?? []
    if (owner === stream && !blocks.includes(Number(block))) rmSync(join(spareFolder(home), name), { force: true })
  }
}

export async function sparesOf(home: Home, stream: string, block: number): Promise<StoredRecord[]> {
  if (!isSpared(home, stream, block)) return []
  const pieces = piecesOf(readFileSync(spareFile(home, stream, block)), await checksumFor(stream, block))
  return pieces.filter((piece) => piece.kind !== 'unreadable')
}
