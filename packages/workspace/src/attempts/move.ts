// Moves what is in an upper folder to where it belongs. Whatever is still in the upper folder has yet to be moved, so
// each of these can be run again after a kill.
import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { chmodSync, mkdirSync, readdirSync, renameSync, unlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { pacer, RESTORING, statsAt } from '../checkpoints/disk.ts'
import { SYSTEM_PATH } from '../layer/system.ts'
import { removeFolder } from '../views/scratch.ts'
import { canRead, entriesIn } from './overlay.ts'

const run = (program: string, ...args: string[]): Promise<unknown> =>
  promisify(execFile)(program, args, { env: { PATH: SYSTEM_PATH } })

/** False unless both are plain files. */
export async function haveSameBytes(one: string, other: string): Promise<boolean> {
  const [a, b] = [statsAt(one), statsAt(other)]
  if (!a?.isFile() || !b?.isFile() || a.size !== b.size) return false
  return run('cmp', '-s', one, other).then(
    () => true,
    () => false,
  )
}

/** Only a folder that its owner may write can be moved or filled, and tools such as Go leave others. Returns how to put that back. */
function opened(path: string): (now?: string) => void {
  const stats = statsAt(path)
  if (!stats?.isDirectory() || (stats.mode & 0o700) === 0o700) return () => {}
  chmodSync(path, stats.mode | 0o700)
  return (now = path) => chmodSync(now, stats.mode)
}

/** False if the two lie on different file systems. */
function renamed(from: string, to: string): boolean {
  const close = opened(from)
  try {
    renameSync(from, to)
  } catch (error) {
    close()
    if ((error as NodeJS.ErrnoException).code === 'EXDEV') return false
    throw error
  }
  close(to)
  return true
}

export interface Laying {
  /** The folders of the upper that take the place of what is there, by their whole paths. */
  replaced: Set<string>
  /** It is laid into another upper folder, where a deletion stays a mark. */
  keepsMarks: boolean
}

export class Mover {
  readonly #trash: string
  readonly #pace = pacer()

  /** The caller removes `trash`, which lies on the file system of what is moved. */
  constructor(trash: string) {
    this.#trash = trash
    mkdirSync(trash, { recursive: true })
  }

  async discard(path: string): Promise<void> {
    if (statsAt(path) && !renamed(path, join(this.#trash, randomUUID()))) await removeFolder(path)
  }

  /** Puts a file or a whole folder in the place of what is there. Nobody sees half of it. */
  async move(from: string, to: string): Promise<void> {
    const there = statsAt(to)
    if (there && (there.isDirectory() || statsAt(from)?.isDirectory())) await this.discard(to)
    if (renamed(from, to)) return
    const copy = join(dirname(to), RESTORING)
    await removeFolder(copy)
    try {
      await run('cp', '-a', from, copy)
      renameSync(copy, to)
    } finally {
      await removeFolder(copy)
    }
    await this.discard(from)
  }

  /** Makes `to` what the overlay showed. It follows no link. */
  async lay(from: string, to: string, laying: Laying): Promise<void> {
    const stats = statsAt(from)
    if (!stats) return
    await this.#pace()
    if (stats.isCharacterDevice() && !laying.keepsMarks) {
      await this.discard(to)
      return unlinkSync(from)
    }
    if (stats.isDirectory() && !laying.replaced.has(from) && statsAt(to)?.isDirectory()) {
      const closers = [opened(from), opened(to)]
      for (const name of readdirSync(from)) await this.lay(join(from, name), join(to, name), laying)
      for (const close of closers) close()
      return
    }
    // The user may have deleted the folder in which the attempt deleted a file.
    const mayHaveMarks = stats.isDirectory() && !laying.keepsMarks && !laying.replaced.has(from) && canRead(from, stats)
    for (const { path, isDeletion } of mayHaveMarks ? entriesIn(from) : []) if (isDeletion) unlinkSync(join(from, path))
    await this.move(from, to)
  }
}
