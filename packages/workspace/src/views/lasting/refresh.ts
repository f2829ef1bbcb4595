// An overlay remembers what each name led to, and that a name led to nothing. A file that the user then adds would be
// listed but could not be opened, for as long as the view lasts. Remounting makes the overlay forget.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, openSync } from 'node:fs'
import { type Holder, NSENTER } from '../../layer/holder.ts'

export const MOUNT = '/bin/mount'
/** It reads no table, runs no helper, and sets the options that the mount has. */
const REMOUNT = [MOUNT, '-n', '-i', '-c', '-t', 'overlay', '-o', 'remount,nosuid,nodev', 'overlay', '.']

export class Refresher {
  readonly #argv: string[]
  /** Descriptors, since a command could make a path lead to another mount, which this would make writable. */
  #mounts: number[]
  #users: number[]

  /** To be made before any command runs. `folders` are the overlays' places. */
  constructor(bubblewrap: string, { pid, root, hasOwnUsers }: Holder, folders: string[]) {
    this.#mounts = folders.map((folder) => openSync(root + folder, 'r'))
    this.#users = hasOwnUsers ? [openSync(`/proc/${pid}/ns/user`, 'r')] : []
    // `nsenter` would lose its rights in the view's user namespace when it starts `mount`. Bubblewrap can pass them on.
    const withRights = hasOwnUsers ? [bubblewrap, '--userns', '4', '--cap-add', 'ALL', '--dev-bind', '/', '/'] : []
    this.#argv = [...withRights, NSENTER, '-t', pid, '-m', '--wd=/proc/self/fd/3', ...REMOUNT]
  }

  /** If it fails, the view is only less fresh. */
  async refresh(): Promise<void> {
    const [program = '', ...args] = this.#argv
    const remounts = this.#mounts.map((mount) =>
      spawn(program, args, { cwd: '/', env: {}, stdio: ['ignore', 'ignore', 'ignore', mount, ...this.#users] }),
    )
    await Promise.allSettled(remounts.map((remount) => once(remount, 'exit')))
  }

  close(): void {
    for (const descriptor of [...this.#mounts, ...this.#users]) closeSync(descriptor)
    this.#mounts = []
    this.#users = []
  }
}
