import { type Dirent, existsSync, lstatSync, readdirSync } from 'node:fs'
import { delimiter, isAbsolute, join, relative } from 'node:path'
import { boundSockets, mountPoints } from '../kernel.ts'
import { isFolder, isInside, realPathOf } from '../paths.ts'
import { ownProc } from './isolation.ts'
import type { Work } from './view.ts'

export interface Mount {
  at: string
  args: string[]
  /** It takes no writes, once the mounts within it are made. */
  readOnly?: boolean
}

/** Where an overlay keeps what is written to it. */
export interface Layer {
  upper: string
  work: string
}

/**
 * The folder with the upper folders in `above` laid over it, the last on top. Writes go to `layer`, or else to memory.
 * A socket seen through an overlay leads nowhere.
 */
export function overlay(at: string, above: string[] = [], layer?: Layer): Mount {
  const sources = [...(existsSync(at) ? [at] : []), ...above].flatMap((source) => ['--overlay-src', source])
  if (!layer) return { at, args: [...sources, '--tmp-overlay', at] }
  if (sources.length === 0) return { at, args: ['--bind', layer.upper, at] }
  return { at, args: [...sources, '--overlay', layer.upper, layer.work, at] }
}

export const empty = (at: string): Mount => ({ at, args: ['--tmpfs', at] })

/** An overlay cannot cover a folder that has other file systems mounted below it. */
export const hasMountsBelow = (folder: string, points: string[]): boolean =>
  points.some((at) => at.startsWith(`${folder}/`))

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
  } catch {
    return [] // It is missing, or another user's.
  }
}

export const foldersIn = (folder: string): string[] =>
  entriesOf(folder).flatMap((entry) => (entry.isDirectory() ? entry.name : []))

/** What overlays can cover of a folder: all but what is mounted below it, such as a cloud drive, and the way there. */
export function partsOf(folder: string, points: string[]): string[] {
  if (!hasMountsBelow(folder, points)) return [folder]
  const paths = foldersIn(folder).map((name) => join(folder, name))
  return paths.filter((path) => !points.includes(path)).flatMap((path) => partsOf(path, points))
}

/**
 * A layer may lie within the home, and no overlay takes a folder with one inside it. So each of the top folders in
 * `names` is covered by itself, with what `layers`, which are laid out as the home is, hold of it.
 */
export function homeParts(
  userHome: string,
  names: string[],
  layers: string[],
  points: string[],
): { at: string; above: string[] }[] {
  const parts = names.flatMap((name) => {
    const at = join(userHome, name)
    const real = lstatSync(at, { throwIfNoEntry: false })
    if (real) return real.isDirectory() ? partsOf(at, [...points, ...layers.map(realPathOf)]) : []
    // Where the home itself has no overlay, no folder can be made in it.
    return hasMountsBelow(userHome, points) ? [] : [at]
  })
  return parts.map((at) => {
    const written = layers.map((layer) => join(realPathOf(layer), relative(userHome, at)))
    // A link there is the agent's, and could lead to a hidden folder.
    return { at, above: written.filter((path) => isFolder(path) && realPathOf(path) === path) }
  })
}

function homeMounts(userHome: string, layers: string[], points: string[]): Mount[] {
  const written = homeParts(userHome, [...new Set(layers.flatMap(foldersIn))], layers, points)
  return [
    ...partsOf(userHome, points).map((at) => overlay(at)),
    ...written.filter(({ above }) => above.length > 0).map(({ at, above }) => overlay(at, above)),
  ]
}

/** Version managers and NixOS keep programs under /run, which is emptied for the sake of its sockets. */
function toolsUnder(emptied: string[], hidden: string[]): Mount[] {
  const isEmptied = (path: string): boolean => emptied.some((folder) => isInside(folder, path))
  const folders = new Set((process.env.PATH ?? '').split(delimiter))
  return [...folders]
    .filter((at) => isAbsolute(at) && isEmptied(at) && existsSync(at))
    .map((at) => ({ at, real: realPathOf(at) }))
    .filter(({ real }) => !hidden.some((folder) => isInside(folder, real)))
    .map(({ at, real }) => ({ at, args: [isEmptied(real) ? '--ro-bind' : '--symlink', real, at] }))
}

/** Unix sockets, such as Docker's, can be reached with no network and on a read-only mount. */
function socketsOutside(covered: string[]): Mount[] {
  return boundSockets()
    .filter((at) => !covered.some((folder) => isInside(folder, at)))
    .map((at) => ({ at, args: ['--ro-bind', '/dev/null', at] }))
}

/** Bubblewrap's arguments for `covers`, with the user's tools put back in the `emptied` ones, and no socket in reach. */
export function argumentsFor(covers: Mount[], emptied: string[], closed: string[]): string[] {
  const mounts = [...covers, ...toolsUnder(emptied, closed), ...socketsOutside(['/dev', ...covers.map(({ at }) => at)])]
  const lastAtEach = new Map(mounts.map((mount) => [mount.at, mount]))
  const outerFirst = [...lastAtEach.values()].toSorted((a, b) => a.at.length - b.at.length)
  return [
    ...outerFirst.flatMap(({ args }) => args),
    ...outerFirst.flatMap(({ at, readOnly }) => (readOnly ? ['--remount-ro', at] : [])),
  ]
}

export interface Places {
  workspace: string
  hidden: string[]
  /** Every toolchain keeps its cache somewhere in it, and most refuse to run if they cannot write there. */
  userHome: string | undefined
  homeLayer: string | undefined
  /** Set if the writes to the workspace are to be kept. */
  layer: Layer | undefined
  over: Work | undefined
}

/**
 * Bubblewrap's arguments for a read-only system, in which the workspace, /tmp and the user's home can be written and
 * are thrown away.
 */
export function mountsFor({ workspace, hidden, userHome, homeLayer, layer, over }: Places): string[] {
  const points = mountPoints()
  const temporary = realPathOf('/tmp')
  const emptied = hasMountsBelow(temporary, points) ? ['/run', temporary] : ['/run']
  const isCovered = ({ at }: Mount): boolean => [workspace, ...hidden].some((folder) => isInside(folder, at))
  const homeLayers = [homeLayer, over?.homeUpper].filter((folder) => folder !== undefined)
  const inHome = userHome ? homeMounts(userHome, homeLayers, points) : []
  const elsewhere = [...(over?.git ? [over.git] : []), ...(over?.caches ?? [])]
  const covers = [
    ...emptied.map(empty),
    ...(emptied.includes(temporary) ? [] : [overlay(temporary)]),
    ...inHome.filter((mount) => !isCovered(mount)),
    ...elsewhere.map(({ folder, upper }) => overlay(folder, [upper])),
    overlay(workspace, over ? [over.upper] : [], layer),
    ...hidden.filter((folder) => existsSync(folder)).map(empty),
  ]
  const system = ['--ro-bind', '/', '/', '--dev', '/dev', ...ownProc()]
  return [...system, ...argumentsFor(covers, emptied, [workspace, ...hidden])]
}

/** A workspace is a file system of its own in a view, and git would not look above it for the repository. */
export function viewVariables(work: Work | undefined): Record<string, string> {
  return { TMPDIR: '/tmp', ...(work?.git && { GIT_DISCOVERY_ACROSS_FILESYSTEM: '1' }) }
}
