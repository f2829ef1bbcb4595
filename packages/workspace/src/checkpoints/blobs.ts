import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { deflateSync } from 'node:zlib'
import { type Git, GitFailure } from './git.ts'
import type { Blob } from './version.ts'

const BATCH_BYTES = 32 * 1024 * 1024
/** Up to this many contents are written as files of their own, which is quicker than to start git for a pack. */
const MOST_LOOSE = 100

const headerOf = (content: Buffer): Buffer => Buffer.from(`blob ${content.length}\0`)

export function blobFor(content: Buffer): Blob {
  return { id: createHash('sha1').update(headerOf(content)).update(content).digest('hex'), size: content.length }
}

/** Puts contents in the store, byte for byte. They are there once `flush` has returned, and safe once git is `synced`. */
export class BlobWriter {
  readonly #git: Git
  readonly #objects: string
  readonly #waiting = new Map<string, Buffer>()
  #bytes = 0

  constructor(git: Git) {
    this.#git = git
    this.#objects = join(git.folder, 'objects')
  }

  async add(blob: Blob, content: Buffer): Promise<void> {
    this.#waiting.set(blob.id, content)
    this.#bytes += content.length
    if (this.#bytes > BATCH_BYTES) await this.flush()
  }

  async flush(): Promise<void> {
    if (this.#waiting.size > MOST_LOOSE) await this.#writePack()
    else this.#writeLoose([...this.#waiting])
    this.#waiting.clear()
    this.#bytes = 0
  }

  /** For a content whose copy is damaged. Git would leave it out of a new pack, as one that it has. */
  mend({ id }: Blob, content: Buffer): void {
    this.#writeLoose([[id, content]])
  }

  async #writePack(): Promise<void> {
    const parts = [...this.#waiting.values()].flatMap((content) => [
      Buffer.from(`blob\ndata ${content.length}\n`),
      content,
    ])
    await this.#git.run(['fast-import', '--quiet', '--depth=0'], { input: Buffer.concat(parts) })
    // Git syncs the pack itself.
    this.#git.syncLater([], [join(this.#objects, 'pack'), this.#objects])
  }

  #writeLoose(contents: [id: string, content: Buffer][]): void {
    const files = contents.flatMap(([id, content]) => {
      const folder = join(this.#objects, id.slice(0, 2))
      const [fresh, file] = [join(folder, 'tmp_obj_new'), join(folder, id.slice(2))]
      const deflated = deflateSync(Buffer.concat([headerOf(content), content]), { level: 1 })
      // A copy that is on the disk is not traded for one that has yet to get there.
      if (existsSync(file) && readFileSync(file).equals(deflated)) return []
      mkdirSync(folder, { recursive: true })
      writeFileSync(fresh, deflated)
      renameSync(fresh, file)
      return file
    })
    if (files.length > 0) this.#git.syncLater(files, [...new Set(files.map(dirname)), this.#objects])
  }
}

/** Git stops at some kinds of damage, so the ids are halved until the damaged one is alone. That gets no answer. */
async function catFile<Answer>(
  git: Git,
  flag: string,
  ids: string[],
  read: (output: Buffer) => Answer[],
): Promise<Answer[]> {
  if (ids.length === 0) return []
  try {
    return read(await git.run(['cat-file', flag, '--buffer'], { input: ids.map((id) => `${id}\n`).join('') }))
  } catch (error) {
    if (!(error instanceof GitFailure) || error.exitCode === undefined) throw error
    // Throws if it is git that is broken.
    await git.run(['cat-file', flag])
    if (ids.length === 1) return []
    const halves = [ids.slice(0, ids.length / 2), ids.slice(ids.length / 2)]
    const answers: Answer[][] = []
    for (const half of halves) answers.push(await catFile(git, flag, half, read))
    return answers.flat()
  }
}

function contentsIn(output: Buffer): [id: string, content: Buffer][] {
  const contents: [string, Buffer][] = []
  for (let at = 0, end = output.indexOf('\n'); end >= 0; end = output.indexOf('\n', at)) {
    const [, , size] = output.toString('latin1', at, end).split(' ')
    at = end + 1
    if (size === undefined) continue
    const content = output.subarray(at, at + Number(size))
    contents.push([blobFor(content).id, content])
    at += content.length + 1
  }
  return contents
}

/** The contents of these blobs, by id. One that is missing or damaged is left out. */
export async function readBlobs(git: Git, blobs: Blob[]): Promise<Map<string, Buffer>> {
  return new Map(await catFile(git, '--batch', [...new Set(blobs.map(({ id }) => id))], contentsIn))
}

/** The ids of which git finds no content, or one whose start is damaged. */
export async function missingAmong(git: Git, ids: string[]): Promise<Set<string>> {
  const idsIn = (output: Buffer): string[] => output.toString('latin1').match(/^\w+(?= blob )/gm) ?? []
  const found = new Set(await catFile(git, '--batch-check', ids, idsIn))
  return new Set(ids.filter((id) => !found.has(id)))
}

/** Groups whose contents fit in memory together. */
export function inBatches<Item>(items: Item[], sizeOf: (item: Item) => number): Item[][] {
  let bytes = 0
  const batchOf = (item: Item): number => {
    bytes += sizeOf(item)
    return Math.floor(bytes / BATCH_BYTES)
  }
  return [...Map.groupBy(items, batchOf).values()]
}
