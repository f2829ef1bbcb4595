import { existsSync, readFileSync, rmSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { BinaryReader } from '@bufbuild/protobuf/wire'
import { type Home, writePrivate } from '@trisoul/home'
import { namesIn } from '../names-in.ts'
import { checksumFor, erasedRecord, type Piece, piecesOf } from './block.ts'

/** A consumer's file opens with these bytes. Its numbers are written as protobuf writes them. */
const CONSUMER_MAGIC = Buffer.of(22, 2)
const UNFINISHED = /^\d+\.blk\.\d+$/

const streamsFolder = (home: Home): string => join(home.nats, 'jetstream', '$G', 'streams')

export const streamsIn = (home: Home): string[] => namesIn(streamsFolder(home))

/** The last event that a consumer was given. 0 if its file is missing or unreadable. */
function deliveredBy(file: string): number {
  try {
    const bytes = readFileSync(file)
    if (bytes.indexOf(CONSUMER_MAGIC) !== 0) return 0
    const reader = new BinaryReader(bytes.subarray(CONSUMER_MAGIC.length))
    return Array.from({ length: 4 }, () => Number(reader.uint64())).at(-1) ?? 0
  } catch {
    return 0
  }
}

/** The files of one stream. Only those methods that read may be used while NATS runs. */
export class StreamFolder {
  readonly name: string
  readonly path: string
  readonly blocksPath: string

  constructor(home: Home, name: string) {
    this.name = name
    this.path = join(streamsFolder(home), name)
    this.blocksPath = join(this.path, 'msgs')
  }

  /** An operator can have NATS compress or encrypt a stream, and its blocks are then not for reading here. */
  isPlain(): boolean {
    const settings = join(this.path, 'meta.inf')
    const isCompressed = existsSync(settings) && readFileSync(settings).includes('"compression":"s2"')
    return !isCompressed && !existsSync(join(this.path, 'meta.key'))
  }

  /** The numbers of the blocks, in order. */
  numbers(): number[] {
    const files = namesIn(this.blocksPath).filter((file) => /^\d+\.blk$/.test(file))
    return files.map((file) => Number.parseInt(file, 10)).sort((a, b) => a - b)
  }

  fileOf(block: number, kind: 'blk' | 'idx' | 'fss' = 'blk'): string {
    return join(this.blocksPath, `${block}.${kind}`)
  }

  /** A block that is gone has no pieces. */
  async read(block: number): Promise<Piece[]> {
    const bytes = await readFile(this.fileOf(block)).catch((error) => {
      if (error.code !== 'ENOENT') throw error
      return Buffer.of()
    })
    return piecesOf(bytes, await checksumFor(this.name, block))
  }

  /** The furthest that a consumer has read. */
  delivered(): number {
    return Math.max(0, ...this.#consumerFiles().map(deliveredBy))
  }

  /** Each consumer then starts again from the stream's first message. */
  rewindConsumers(): void {
    for (const file of this.#consumerFiles()) rmSync(file, { force: true })
  }

  /** NATS then counts what is in the blocks themselves. Only a home that NATS 2.9 wrote has an index for each block. */
  dropIndexes(blocks: number[]): void {
    const files = blocks.flatMap((block) => [this.fileOf(block, 'idx'), this.fileOf(block, 'fss')])
    for (const file of [...files, join(this.blocksPath, 'index.db')]) rmSync(file, { force: true })
  }

  /** A mend that was killed may have left `1.blk.123`, which NATS would take for a second block 1. */
  dropUnfinished(): void {
    for (const name of namesIn(this.blocksPath).filter((one) => UNFINISHED.test(one)))
      rmSync(join(this.blocksPath, name))
  }

  /** Writes a block with no message, after which the stream goes on from `seq` + 1. */
  async endAt(block: number, seq: number): Promise<void> {
    writePrivate(this.fileOf(block), erasedRecord(seq, await checksumFor(this.name, block)))
  }

  #consumerFiles(): string[] {
    return namesIn(join(this.path, 'obs')).map((consumer) => join(this.path, 'obs', consumer, 'o.dat'))
  }
}
