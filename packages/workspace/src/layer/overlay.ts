// One overlay over the home, kept by an idle process. Commands join that process's mounts, so that those which run at
// the same time see the same files and take the same locks. Two overlays on one folder would give neither.
import { chmodSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { boundSockets, mountPoints } from '../kernel.ts'
import { isInside } from '../paths.ts'
import type { Layer } from './folders.ts'
import { hold } from './holder.ts'

/** Joining leaves a process in the root folder. Arguments: how many of them make the joining, and the command. */
const JOIN = 'exec "${@:2:$1}" -C "$PWD" "${@:$1+2}"'

export interface Places {
  userHome: string
  workspace: string
  /** Seen as they really are, and not to be written. */
  readOnly: string[]
}

export interface Overlay {
  /**
   * Runs a sandbox's program among these mounts. Until that has confined itself, nothing may be loaded from the layer,
   * so the program and its libraries must be `readOnly` or outside the home, and the variables in `unset` are taken away.
   */
  joining(argv: string[], unset: string[]): string[]
  /** Where this process can see these mounts. */
  root: string
  isMounted(): boolean
  unmount(): Promise<void>
}

/**
 * Tools keep their state in the home's hidden folders. Its visible folders, the files at its top and a repository of
 * dotfiles are the user's own, and a write there should be refused aloud. Sockets and other file systems cannot be
 * reached through an overlay.
 */
export function usersOwn(userHome: string, except: string[]): string[] {
  const isOwnFolder = (name: string): boolean => !name.startsWith('.') || existsSync(join(userHome, name, 'HEAD'))
  const entries = readdirSync(userHome, { withFileTypes: true })
    .filter((entry) => (entry.isDirectory() ? isOwnFolder(entry.name) : !entry.isSymbolicLink()))
    .map(({ name }) => join(userHome, name))
    .filter((path) => !except.includes(path))
  const unreachable = [...mountPoints(), ...boundSockets()].filter(
    (path) => path !== userHome && isInside(userHome, path) && !entries.some((entry) => isInside(entry, path)),
  )
  return [...entries, ...unreachable]
}

function mountsOf(layer: Layer, { userHome, workspace, readOnly }: Places): string[] {
  const mounts = [
    { at: '/tmp', args: ['--bind', '/tmp', '/tmp'] },
    { at: userHome, args: ['--overlay-src', userHome, '--overlay', layer.files, layer.work, userHome] },
    ...readOnly.filter((at) => !isInside(workspace, at)).map((at) => ({ at, args: ['--ro-bind-try', at, at] })),
    ...[workspace, layer.caches].map((at) => ({ at, args: ['--bind', at, at] })),
  ]
  const outerFirst = mounts.toSorted((a, b) => a.at.length - b.at.length).flatMap(({ args }) => args)
  return ['--ro-bind', '/', '/', '--dev-bind', '/dev', '/dev', '--bind', '/proc', '/proc', ...outerFirst]
}

/** Throws where the system forbids user namespaces or overlays. */
export async function mountOverlay(bubblewrap: string, layer: Layer, places: Places): Promise<Overlay> {
  const { entering, ...holder } = await hold([bubblewrap, ...mountsOf(layer, places)])
  // The system makes this with no permissions, which would keep its owner from removing the layer.
  chmodSync(join(layer.work, 'work'), 0o700)
  return {
    ...holder,
    joining(argv, unset) {
      const way = ['/usr/bin/env', ...unset.flatMap((name) => ['-u', name]), ...entering(['-m']), '/usr/bin/env']
      // With -p, bash reads no file of the user's at its start.
      return ['/bin/bash', '-p', '-c', JOIN, 'bash', String(way.length), ...way, ...argv]
    },
  }
}
