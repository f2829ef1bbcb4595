// The host keeps a command's long output in the temp folder, and tells the agent where. An overlay shows such files by
// itself. But /tmp can have none while something is mounted in it, as an AppImage is, so they are copied when named.
import { copyFileSync, mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname } from 'node:path'
import { entryAt, isInside, realPathOf } from '../../paths.ts'
import { followLinks } from '../real-path.ts'

export class TemporaryFiles {
  readonly #root: string
  readonly #closed: string[]
  /** Undefined if the view has an overlay there. */
  readonly #folder: string | undefined
  /** The size of each copy. The output of a command that still runs grows. */
  readonly #copied = new Map<string, number>()

  /** Nothing is copied from the folders in `closed`. */
  constructor(root: string, emptied: string[], closed: string[]) {
    const folder = realPathOf(tmpdir())
    this.#root = root
    this.#closed = closed
    this.#folder = emptied.some((one) => isInside(one, folder)) ? folder : undefined
  }

  bringInNamed(command: string): void {
    if (!this.#folder) return
    const paths = command.match(new RegExp(`${RegExp.escape(this.#folder)}/[\\w./-]+`, 'g')) ?? []
    for (const path of new Set(paths)) this.bringIn(path)
  }

  bringIn(path: string): void {
    if (!this.#folder || !isInside(this.#folder, path) || this.#closed.some((one) => isInside(one, path))) return
    const [real, copy] = [entryAt(path), entryAt(this.#root + path)]
    const size = this.#copied.get(path)
    const isWanted = size === undefined ? !copy : copy?.size === size && real?.size !== size
    if (!real?.isFile() || !isWanted) return
    try {
      // A link on the way could lead from a hidden file, or to a real one.
      if (realPathOf(path) !== path || followLinks(path, (inView) => this.#root + inView) !== path) return
      mkdirSync(this.#root + dirname(path), { recursive: true })
      copyFileSync(path, this.#root + path)
      this.#copied.set(path, entryAt(this.#root + path)?.size ?? 0)
    } catch {
      // The agent is told that there is no such file.
    }
  }
}
