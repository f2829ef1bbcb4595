// An overlay cannot rename a folder that is in its lower layer, and fails with EXDEV. `mv` then copies, but `git mv`
// and most programs give up. So such a folder is replaced by a copy, which is in the upper layer alone.
import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { globSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { mountPoints } from '../../kernel.ts'
import { SYSTEM_PATH } from '../../layer/system.ts'
import { isFolder } from '../../paths.ts'
import { checkoutOf } from '../../project.ts'
import { hasMountsBelow } from '../mounts.ts'
import { failedToRename, readCommand } from './renamed.ts'
import type { LastingView } from './view.ts'

// It runs in the view, where no link can lead to a real file. Arguments: the folder, and a free name beside it.
// The folder is only removed once the copy is whole, and is filled again if it cannot be removed.
const REPLACE = `remove() { rm -rf -- "$1" || { chmod -R u+rwX -- "$1"; rm -rf -- "$1"; }; }
cp -a -- "$1" "$2" || { remove "$2"; exit 1; }
remove "$1" || { cp -an -- "$2/." "$1"; remove "$2"; exit 1; }
mv -T -- "$2" "$1"`

type Files = Pick<LastingView, 'root' | 'realPath' | 'joining'> & { pid: string }

export class Renames {
  readonly #view: Files
  readonly #workspace: string
  /** Calls may come side by side, and name the same folder. */
  #last: Promise<unknown> = Promise.resolve()
  /** The folders that the last command went to, from which its errors may name a path. */
  #entered: string[] = []

  constructor(view: Files, workspace: string) {
    this.#view = view
    this.#workspace = workspace
  }

  async before(command: string, cwd: string): Promise<void> {
    const { folders, renamed } = readCommand(command, cwd)
    this.#entered = folders
    await this.#free(renamed.flatMap((path) => [path, ...this.#matching(path)]))
  }

  /** Git names a folder from the top of the repository. */
  after(output: string, cwd: string): Promise<string[]> {
    const bases = [cwd, ...this.#entered, checkoutOf(this.#workspace)]
    return this.#free(failedToRename(output).flatMap((name) => bases.map((base) => resolve(base, name))))
  }

  /** `git mv a/* b` would stop halfway, with files moved and the index not told. */
  #matching(path: string): string[] {
    const { root, realPath } = this.#view
    const pattern = basename(path)
    if (!/[*?[{]/.test(pattern)) return []
    try {
      return globSync(pattern, { cwd: root + realPath(dirname(path)) }).map((name) => join(dirname(path), name))
    } catch {
      return [] // The command will fail there too, and say why.
    }
  }

  #free(paths: string[]): Promise<string[]> {
    const freeing = this.#last.then(async () => {
      const freed = []
      for (const path of new Set(paths)) if (await this.#copyUp(path).catch(() => false)) freed.push(path)
      return freed
    })
    this.#last = freeing
    return freeing
  }

  /** False if it is no folder, or could be renamed already. */
  async #copyUp(path: string): Promise<boolean> {
    const { pid, root, realPath, joining } = this.#view
    const folder = join(realPath(dirname(path)), basename(path))
    if (!isFolder(root + folder) || hasMountsBelow(folder, mountPoints(pid))) return false
    const spare = join(dirname(folder), `.trisoul-${randomUUID()}`)
    try {
      await rename(root + folder, root + spare)
      await rename(root + spare, root + folder)
      return false
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EXDEV') return false
    }
    const [program = '', ...args] = joining(['/bin/sh', '-c', REPLACE, 'sh', folder, spare], '/').argv
    await promisify(execFile)(program, args, { cwd: '/', env: { PATH: SYSTEM_PATH } })
    return true
  }
}
