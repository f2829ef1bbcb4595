// An overlay cannot rename a folder that is in its lower layer, and fails with EXDEV. `mv` then copies, but `git mv`
// and most programs give up. So such a folder is replaced by a copy, which is in the upper layer alone.
import { execFile } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { rename } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { SYSTEM_PATH } from '../../layer/system.ts'
import { isFolder } from '../../paths.ts'
import { checkoutOf } from '../../project.ts'
import { failedToRename, willRename } from './renamed.ts'
import type { LastingView } from './view.ts'

// It runs in the view, where no link can lead to a real file. Arguments: the folder, and a free name beside it.
// The folder is only removed once the copy is whole, and is filled again if it cannot be removed.
const REPLACE = `remove() { rm -rf -- "$1" || { chmod -R u+rwX -- "$1"; rm -rf -- "$1"; }; }
cp -a -- "$1" "$2" || { remove "$2"; exit 1; }
remove "$1" || { cp -an -- "$2/." "$1"; remove "$2"; exit 1; }
mv -T -- "$2" "$1"`

type Files = Pick<LastingView, 'root' | 'realPath' | 'joining'>

export class Renames {
  readonly #view: Files
  readonly #workspace: string
  /** Calls may come side by side, and name the same folder. */
  #last: Promise<unknown> = Promise.resolve()

  constructor(view: Files, workspace: string) {
    this.#view = view
    this.#workspace = workspace
  }

  async before(command: string, cwd: string): Promise<void> {
    await this.#free(willRename(command, cwd))
  }

  /** Git names a folder from the top of the repository. */
  after(output: string, cwd: string): Promise<string[]> {
    const bases = [cwd, checkoutOf(this.#workspace), this.#workspace]
    const paths = failedToRename(output).map((name) =>
      bases.map((base) => (name.startsWith('/') ? name : join(base, name))),
    )
    return this.#free(paths.flat())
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
    const { root, realPath, joining } = this.#view
    const folder = realPath(path)
    if (!isFolder(root + folder)) return false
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
