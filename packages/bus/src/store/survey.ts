import { statSync } from 'node:fs'
import type { Home } from '@trisoul/home'
import type { Piece } from './block.ts'
import { emptiable, emptiableAtWork } from './emptiable.ts'
import { type BlockIndex, StreamFolder, streamsIn } from './folder.ts'
import { missingFrom, seqsIn } from './losses.ts'
import { type BlockMark, type Marks, type StreamMark, seqsOf } from './marks.ts'
import { isSpared, keepSpare, sparesOf, trimSpares } from './spare.ts'

/** A consumer's file has no hash. A position further ahead than this is damage to that file, and no lost tail. */
const MAX_CONSUMER_LEAD = 1_000_000

/** What is wrong with one stream. */
export interface Finding {
  folder: StreamFolder
  /** Those that have unreadable bytes, are cut short, or are gone. */
  blocks: number[]
  lost: Set<number>
  /** Those that were removed on purpose, and that the damaged blocks may still hold. */
  removed(block: number, seq: number): boolean
  /** The highest sequence number that the stream is known to have given out. */
  top: number
  /** It lost its end in a crash, and may have gone further in the moment after its last mark. */
  isOpenEnded: boolean
}

export interface Survey {
  /** A stream with a finding keeps its earlier marks. */
  streams: Marks['streams']
  findings: Finding[]
}

export interface Scope {
  /** Also reads the blocks whose files have not changed. */
  everything: boolean
  /** Changes no file. Otherwise the spare copies are brought up to date. */
  onlyLooks?: boolean
  /** NATS is not running, so its indexes may be put right. */
  isStopped?: boolean
}

interface Block {
  number: number
  now: BlockMark
  was: BlockMark | undefined
  index: BlockIndex | undefined
  /** The last sequence number that it should hold. */
  reached: number
  isSuspect: boolean
}

const GONE: BlockMark = { stamp: '', file: '', start: 0, first: 0, last: 0, top: 0, hasSpare: false }

const isRemoved = (index: BlockIndex | undefined, seq: number): boolean =>
  index !== undefined && (seq < index.first || index.removed.has(seq))

/** Compares one stream's files with its marks. */
class StreamSurvey {
  readonly #home: Home
  readonly #folder: StreamFolder
  readonly #scope: Scope
  readonly #was: StreamMark | undefined
  #atRest: boolean

  constructor(home: Home, folder: StreamFolder, marks: Marks, scope: Scope) {
    this.#home = home
    this.#folder = folder
    this.#scope = scope
    this.#atRest = marks.atRest
    this.#was = marks.streams[folder.name]
  }

  async run(): Promise<{ mark: StreamMark | undefined; finding?: Finding }> {
    const folder = this.#folder
    if (this.#scope.isStopped) folder.dropUnfinished()
    // Read before the blocks, which may grow meanwhile.
    const delivered = folder.delivered()
    const present: Block[] = []
    const numbers = folder.numbers()
    for (const number of numbers) present.push(await this.#look(number, number === numbers.at(-1)))
    const held = Math.max(0, ...present.map(({ now }) => now.top))
    const emptied = Math.max(folder.emptiedUpTo(), this.#was?.emptied ?? 0, this.#purgedUpTo(present))
    const accounted = Math.max(held, emptied)
    // Some NATS has run here since, and may have had its reasons to remove or shorten a block.
    if (accounted > (this.#was?.top ?? 0)) this.#atRest = false

    const blocks = [...present, ...(await this.#vanished(present, accounted))].sort((a, b) => a.number - b.number)
    const known = Math.max(this.#was?.top ?? 0, delivered - accounted > MAX_CONSUMER_LEAD ? 0 : delivered)
    const finding = await this.#judge(blocks, accounted, known)
    if (finding) return { mark: this.#was, finding }

    if (!this.#scope.onlyLooks) trimSpares(this.#home, folder.name, numbers)
    const marked = Object.fromEntries(present.map(({ number, now }) => [number, now]))
    return { mark: { top: accounted, emptied, blocks: marked } }
  }

  async #look(number: number, isLast: boolean): Promise<Block> {
    const folder = this.#folder
    const was = this.#was?.blocks[number]
    const stat = statSync(folder.fileOf(number), { throwIfNoEntry: false })
    const stamp = `${stat?.size} ${stat?.ctimeMs}`
    const lacksSpare = was?.hasSpare && !isSpared(this.#home, folder.name, number)
    if (was?.stamp === stamp && !lacksSpare && !this.#scope.everything)
      return { number, now: was, was, index: undefined, reached: was.last, isSuspect: false }

    // The index is read first, since NATS writes it after the block.
    const index = folder.indexOf(number)
    const pieces = await folder.read(number)
    const now = { ...seqsOf(pieces), stamp, file: `${stat?.ino} ${stat?.birthtimeMs}`, hasSpare: false }
    // NATS never shortens the last block, so that one is judged even in a copy of the home.
    const mayBeShorter = !this.#atRest && !isLast && was?.file !== now.file
    const reached = Math.max(mayBeShorter ? 0 : await this.#seenUpTo(number, isLast), index?.last ?? 0)
    const isEmptied = index !== undefined && index.first > reached
    const isSuspect = pieces.some(({ kind }) => kind === 'unreadable') || (now.last < reached && !isEmptied)
    if (!isSuspect && !this.#scope.onlyLooks) {
      const kept = pieces.filter((piece) => piece.kind === 'message' && !isRemoved(index, piece.seq))
      now.hasSpare = keepSpare(this.#home, folder.name, number, kept)
    }
    // After a crash, NATS 2.9 would go on counting the messages that it erased last, and never free their block.
    const isMiscounted = pieces.some((piece) => piece.kind === 'erased' && !isRemoved(index, piece.seq))
    if (this.#scope.isStopped && index && isMiscounted && now.first > 0 && !isSuspect) folder.dropIndexes([number])
    return { number, now, was, index, reached, isSuspect }
  }

  /** When a purge empties its last block, NATS 2.9 begins another, and writes down where it stood only as it stops. */
  #purgedUpTo(present: Block[]): number {
    const newest = present.at(-1)
    if (this.#atRest || !this.#was || !newest || newest.now.top > 0) return 0
    const marked = Math.max(0, ...Object.keys(this.#was.blocks).map(Number))
    const isReplaced = newest.number > marked && !present.some(({ number }) => number === marked)
    return isReplaced ? this.#was.top : 0
  }

  /** The last sequence number that a block has held. If its mark is lost, the spare copy still tells a little. */
  async #seenUpTo(number: number, isLast: boolean): Promise<number> {
    const was = this.#was?.blocks[number]
    if (was || !isLast) return was?.last ?? 0
    return (await sparesOf(this.#home, this.#folder.name, number)).at(-1)?.seq ?? 0
  }

  /** A running NATS removes the blocks that it has emptied, but leaves a record of the stream's end. */
  async #vanished(present: Block[], accounted: number): Promise<Block[]> {
    const numbers = new Set(present.map(({ number }) => number))
    const gone = Object.entries(this.#was?.blocks ?? {}).filter(([number]) => !numbers.has(Number(number)))
    if (gone.length === 0) return []
    const testFor = this.#scope.isStopped ? emptiable : emptiableAtWork
    const mayBeEmptied = await testFor(this.#home, this.#folder.name)
    return gone.flatMap(([key, was]) => {
      const number = Number(key)
      if (!this.#atRest && was.last <= accounted && mayBeEmptied(was)) return []
      return { number, now: GONE, was, index: this.#folder.indexOf(number), reached: was.last, isSuspect: true }
    })
  }

  async #judge(blocks: Block[], accounted: number, known: number): Promise<Finding | undefined> {
    const suspects = blocks.filter(({ isSuspect }) => isSuspect)
    if (suspects.length === 0 && known <= accounted) return undefined

    const lost = new Set<number>()
    const damaged: number[] = []
    let top = accounted
    for (const block of suspects) {
      const pieces = await this.#folder.read(block.number)
      const missing = this.#missingFrom(block, pieces, blocks)
      top = Math.max(top, missing.at(-1) ?? 0)
      const gone = missing.filter((seq) => !isRemoved(block.index, seq))
      for (const seq of gone) lost.add(seq)
      if (gone.length > 0 || pieces.some(({ kind }) => kind === 'unreadable')) damaged.push(block.number)
    }
    for (const seq of seqsIn(top + 1, known)) lost.add(seq)
    for (const { number } of blocks.filter((block) => block.number >= (suspects[0]?.number ?? Infinity))) {
      for (const piece of await this.#folder.read(number)) if (piece.kind === 'tombstone') lost.delete(piece.seq)
    }
    top = Math.max(top, known)
    if (damaged.length === 0 && top === accounted) return undefined
    const indexes = new Map(suspects.map(({ number, index }) => [number, index]))
    const removed = (block: number, seq: number): boolean => isRemoved(indexes.get(block), seq)
    return { folder: this.#folder, blocks: damaged, lost, removed, top, isOpenEnded: top > accounted && !this.#atRest }
  }

  #missingFrom({ number, was, index, reached }: Block, pieces: Piece[], blocks: Block[]): number[] {
    const earlier = blocks.filter((other) => other.number < number).map((other) => other.now.last)
    const next = blocks.find((other) => other.number > number && other.now.start > 0)
    const firstKept = was && (was.first || was.last + 1)
    const after = Math.max(0, ...earlier, (firstKept ?? 0) - 1, (index?.first ?? 0) - 1)
    const limit = this.#atRest && was ? was.last : next && next.now.start - 1
    return missingFrom(pieces, { after, reached, limit })
  }
}

/** Looks for damage in every stream of a home. While NATS runs, a finding may be no more than a write under way. */
export async function survey(home: Home, marks: Marks, scope: Scope): Promise<Survey> {
  const result: Survey = { streams: {}, findings: [] }
  for (const name of new Set([...streamsIn(home), ...Object.keys(marks.streams)])) {
    const folder = new StreamFolder(home, name)
    if (!folder.isPlain()) continue
    const { mark, finding } = await new StreamSurvey(home, folder, marks, scope).run()
    if (mark) result.streams[name] = mark
    if (finding) result.findings.push(finding)
  }
  return result
}
