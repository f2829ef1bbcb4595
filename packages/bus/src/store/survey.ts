import { statSync } from 'node:fs'
import type { Home } from '@trisoul/home'
import type { Piece } from './block.ts'
import { emptiedOf } from './emptiable.ts'
import { StreamFolder, streamsIn } from './folder.ts'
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
  /** NATS is not running, so it cannot be forgetting anything. */
  isStopped?: boolean
  /** Streams that are not looked at. */
  skipped?: string[] | undefined
}

interface Block {
  number: number
  now: BlockMark
  was: BlockMark | undefined
  /** The last sequence number that it should hold. */
  reached: number
  isSuspect: boolean
}

const GONE: BlockMark = { stamp: '', file: '', start: 0, first: 0, last: 0, top: 0, hasSpare: false }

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
    // Read before the blocks, which may grow meanwhile.
    const delivered = folder.delivered()
    const present: Block[] = []
    const numbers = folder.numbers()
    for (const number of numbers) present.push(await this.#look(number, number === numbers.at(-1)))
    const held = Math.max(0, ...present.map(({ now }) => now.top))
    const emptied = this.#was?.emptied ?? 0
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
      return { number, now: was, was, reached: was.last, isSuspect: false }

    const pieces = await folder.read(number)
    const now = { ...seqsOf(pieces), stamp, file: `${stat?.ino} ${stat?.birthtimeMs}`, hasSpare: false }
    // NATS never shortens the last block, so that one is judged even in a copy of the home.
    const mayBeShorter = !this.#atRest && !isLast && was?.file !== now.file
    const reached = mayBeShorter ? 0 : await this.#seenUpTo(number, isLast)
    const isSuspect = pieces.some(({ kind }) => kind === 'unreadable') || now.last < reached
    if (!isSuspect && !this.#scope.onlyLooks) now.hasSpare = keepSpare(this.#home, folder.name, number, pieces)
    return { number, now, was, reached, isSuspect }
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
    const mayBeGone = this.#atRest ? [] : gone.filter(([, was]) => was.last <= accounted).map(([, was]) => was)
    const emptied = await emptiedOf(this.#home, this.#folder.name, mayBeGone, !this.#scope.isStopped)
    return gone
      .filter(([, was]) => !emptied.includes(was))
      .map(([number, was]) => ({ number: Number(number), now: GONE, was, reached: was.last, isSuspect: true }))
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
      for (const seq of missing) lost.add(seq)
      if (missing.length > 0 || pieces.some(({ kind }) => kind === 'unreadable')) damaged.push(block.number)
    }
    for (const seq of seqsIn(top + 1, known)) lost.add(seq)
    for (const { number } of blocks.filter((block) => block.number >= (suspects[0]?.number ?? Infinity))) {
      for (const piece of await this.#folder.read(number)) if (piece.kind === 'tombstone') lost.delete(piece.seq)
    }
    top = Math.max(top, known)
    if (damaged.length === 0 && top === accounted) return undefined
    return { folder: this.#folder, blocks: damaged, lost, top, isOpenEnded: top > accounted && !this.#atRest }
  }

  #missingFrom({ number, was, reached }: Block, pieces: Piece[], blocks: Block[]): number[] {
    const earlier = blocks.filter((other) => other.number < number).map((other) => other.now.last)
    const next = blocks.find((other) => other.number > number && other.now.start > 0)
    const firstKept = was && (was.first || was.last + 1)
    const after = Math.max(0, ...earlier, (firstKept ?? 0) - 1)
    const limit = this.#atRest && was ? was.last : next && next.now.start - 1
    return missingFrom(pieces, { after, reached, limit })
  }
}

/** Looks for damage in every stream of a home. While NATS runs, a finding may be no more than a write under way. */
export async function survey(home: Home, marks: Marks, scope: Scope): Promise<Survey> {
  const result: Survey = { streams: {}, findings: [] }
  for (const name of new Set([...streamsIn(home), ...Object.keys(marks.streams)])) {
    const folder = new StreamFolder(home, name)
    if (scope.skipped?.includes(name) || !folder.isPlain()) continue
    const { mark, finding } = await new StreamSurvey(home, folder, marks, scope).run()
    if (mark) result.streams[name] = mark
    if (finding) result.findings.push(finding)
  }
  return result
}
