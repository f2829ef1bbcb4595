import { existsSync, lstatSync, readdirSync } from 'node:fs'
import { delimiter, isAbsolute, join } from 'node:path'
import { boundSockets, mountPoints } from '../kernel.ts'
import { isInside, realPathOf } from '../paths.ts'

interface Mount {
  at: string
  args: string[]
}

/** Where an overlay keeps what is written to it. */
export interface Layer {
  upper: string
  work: string
}

/** The folder as it is, with writes going to memory. A socket seen through an overlay leads nowhere. */
const overlay = (at: string): Mount => ({ at, args: ['--overlay-src', at, '--tmp-overlay', at] })
const kept = (at: string, { upper, work }: Layer): Mount => ({
  at,
  args: ['--overlay-src', at, '--overlay', upper, work, at],
})
const empty = (at: string): Mount => ({ at, args: ['--tmpfs', at] })

/** An overlay cannot cover a folder that has other file systems mounted below it. */
const hasMountsBelow = (folder: string, points: string[]): boolean => points.some((at) => at.startsWith(`${folder}/`))

/** Overlays for all of a folder, but for what is mounted below it, such as a cloud drive, and the way there. */
function overlaysOf(folder: string, points: string[]): Mount[] {
  if (!hasMountsBelow(folder, points)) return [overlay(folder)]
  const below = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())
  const paths = below.map(({ name }) => join(folder, name)).filter((path) => !points.includes(path))
  return paths.flatMap((path) => overlaysOf(path, points))
}

/** The shell's layer may lie within the home, and no overlay takes a folder with one inside it. So each top folder gets its own. */
function withShellsWrites(userHome: string, homeLayer: string | undefined, points: string[]): Mount[] {
  if (!homeLayer || !existsSync(homeLayer)) return []
  const folders = readdirSync(homeLayer, { withFileTypes: true }).filter((entry) => entry.isDirectory())
  return folders.flatMap(({ name }) => {
    const [at, written] = [join(userHome, name), join(homeLayer, name)]
    const real = lstatSync(at, { throwIfNoEntry: false })
    // Where the home itself has no overlay, no folder can be made in it.
    const fits = real
      ? real.isDirectory() && !hasMountsBelow(at, points) && !isInside(at, homeLayer)
      : !hasMountsBelow(userHome, points)
    if (!fits) return []
    const sources = real ? [at, written] : [written]
    return { at, args: [...sources.flatMap((source) => ['--overlay-src', source]), '--tmp-overlay', at] }
  })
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

export interface Places {
  workspace: string
  hidden: string[]
  /** Every toolchain keeps its cache somewhere in it, and most refuse to run if they cannot write there. */
  userHome: string | undefined
  homeLayer: string | undefined
  /** Set if the writes to the workspace are to be kept. */
  layer: Layer | undefined
}

/**
 * Bubblewrap's arguments for a read-only system, in which the workspace, /tmp and the user's home can be written and
 * are thrown away.
 */
export function mountsFor({ workspace, hidden, userHome, homeLayer, layer }: Places): string[] {
  const points = mountPoints()
  const temporary = realPathOf('/tmp')
  const emptied = hasMountsBelow(temporary, points) ? ['/run', temporary] : ['/run']
  const isCovered = ({ at }: Mount): boolean => [workspace, ...hidden].some((folder) => isInside(folder, at))
  const inHome = userHome ? [...overlaysOf(userHome, points), ...withShellsWrites(userHome, homeLayer, points)] : []
  const covers = [
    ...emptied.map(empty),
    ...(emptied.includes(temporary) ? [] : [overlay(temporary)]),
    ...inHome.filter((mount) => !isCovered(mount)),
    layer ? kept(workspace, layer) : overlay(workspace),
    ...hidden.filter((folder) => existsSync(folder)).map(empty),
  ]
  const mounts = [
    ...covers,
    ...toolsUnder(emptied, [workspace, ...hidden]),
    ...socketsOutside(['/dev', ...covers.map(({ at }) => at)]),
  ]
  const outerFirst = mounts.toSorted((a, b) => a.at.length - b.at.length)
  return ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', ...outerFirst.flatMap(({ args }) => args)]
}
