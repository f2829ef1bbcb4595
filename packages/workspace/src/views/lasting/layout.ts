// What is mounted where in a lasting view, and in which folders its writes are kept.
import { chmodSync, existsSync, mkdirSync, mkdtempSync } from 'node:fs'
import { join, relative } from 'node:path'
import { mountPoints } from '../../kernel.ts'
import { type Cache, lackingFolders, usersCaches } from '../../layer/caches.ts'
import { usersOwn } from '../../layer/overlay.ts'
import { entryAt, isFolder, isInside, realPathOf } from '../../paths.ts'
import { checkoutOf } from '../../project.ts'
import { argumentsFor, empty, foldersIn, hasMountsBelow, homeParts, type Mount, overlay, partsOf } from '../mounts.ts'
import type { Work } from '../view.ts'
import { gitFolderOutside, pinHead } from './git.ts'

export interface Places {
  workspace: string
  hidden: string[]
  shown: string[]
  /** Undefined if it can have no overlay. */
  userHome: string | undefined
  homeLayer: string | undefined
  /** An empty folder, for all that the view writes. */
  folder: string
}

const readOnly = (mount: Mount): Mount => ({ ...mount, readOnly: true })

/** A view lasts, so a server of the user's may make its socket later. Through an overlay, it leads nowhere. */
function systemParts(points: string[]): string[] {
  const tops = foldersIn('/').map((name) => `/${name}`)
  return tops.filter((at) => at === '/var' || !points.includes(at)).flatMap((at) => partsOf(at, points))
}

/** The folders that tools keep their state in. The rest of the home is the user's own, as for the agent's shell. */
function toolsFolders(userHome: string, caches: string[]): string[] {
  const own = usersOwn(userHome, caches)
  const present = foldersIn(userHome).filter((name) => !own.includes(join(userHome, name)))
  return [...present, ...lackingFolders(userHome, caches)]
}

function movingCaches(caches: Cache[], writable: string[]): Record<string, string> {
  const moved = caches
    .filter(({ folder, mustWrite }) => mustWrite || !existsSync(folder))
    .filter(({ folder }) => !writable.some((one) => isInside(one, realPathOf(folder))))
  return Object.assign({}, ...moved.map((cache) => cache.moved(`/tmp/.trisoul-caches/${cache.name}`)))
}

export interface Layout {
  /** Bubblewrap's arguments. */
  mounts: string[]
  work: Work
  /** The folders that show none of the real one's files. */
  emptied: string[]
  /** They move to /tmp the caches that a tool would have to make or write where it cannot. */
  variables: Record<string, string>
}

/** Makes the view's folders. */
export function layOut({ workspace, hidden, shown, userHome, homeLayer, folder }: Places): Layout {
  /** An overlay's top has the mode of its upper folder. */
  function kept(at: string, upper: string, above: string[] = []): Mount {
    mkdirSync(upper, { recursive: true })
    chmodSync(upper, entryAt(at)?.mode ?? 0o755)
    return overlay(at, above, { upper, work: mkdtempSync(join(folder, 'work-')) })
  }

  const points = mountPoints()
  const temporary = realPathOf('/tmp')
  const emptied = hasMountsBelow(temporary, points) ? ['/run', temporary] : ['/run']
  const closed = [workspace, ...hidden]
  const isOpen = (at: string): boolean => ![...closed, ...emptied].some((one) => isInside(one, at))
  const fixed = (parts: string[]): Mount[] => parts.filter(isOpen).map((at) => readOnly(overlay(at)))

  const cacheFolders = usersCaches().map((cache) => realPathOf(cache.folder))
  const homeUpper = join(folder, 'home')
  // The view's own is empty as yet. It is named so that the home is divided as it will be for views of this work.
  const homeLayers = [...(homeLayer ? [homeLayer] : []), homeUpper]
  const inHome = userHome
    ? homeParts(userHome, toolsFolders(userHome, cacheFolders), homeLayers, points)
        .filter(({ at }) => isOpen(at))
        .map(({ at, above }) => kept(at, join(homeUpper, relative(userHome, at)), above))
    : []
  const writable = [temporary, ...inHome.map(({ at }) => at)]
  const caches = cacheFolders
    .filter((at) => isOpen(at) && isFolder(at) && !hasMountsBelow(at, [...points, folder]))
    .filter((at) => !writable.some((one) => isInside(one, at)))
    .map((at, index) => ({ folder: at, upper: join(folder, `cache-${index}`) }))
  const gitFolder = gitFolderOutside(workspace)
  const git = gitFolder ? { folder: gitFolder, upper: join(folder, 'git') } : undefined
  const work: Work = { workspace, upper: join(folder, 'upper'), homeUpper: userHome && homeUpper, git, caches }
  work.temporary = { folder: temporary, upper: join(folder, 'tmp') }
  mkdirSync(homeUpper, { recursive: true })

  const pinned = pinHead(workspace, git?.folder ?? workspace, join(folder, 'pinned'))
  const ownTemporary = kept(temporary, join(folder, 'tmp'))
  const covers = [
    ...fixed([...systemParts(points), ...(userHome ? partsOf(userHome, points) : [])]),
    empty('/run'),
    emptied.includes(temporary) ? { at: temporary, args: ['--bind', join(folder, 'tmp'), temporary] } : ownTemporary,
    ...inHome,
    // What the rest of the repository took would not land.
    ...fixed(partsOf(checkoutOf(workspace), points)),
    ...caches.map((cache) => kept(cache.folder, cache.upper)),
    ...(git ? [kept(git.folder, git.upper, pinned)] : []),
    kept(workspace, work.upper, git ? [] : pinned),
    ...hidden.filter((at) => existsSync(at)).map((at) => readOnly(empty(at))),
    ...[...shown, ...shown.map(realPathOf)]
      .filter((at) => existsSync(at) && !isInside(workspace, at))
      .filter((at) => [...hidden, ...emptied].some((one) => isInside(one, at)))
      .map((at) => ({ at, args: ['--ro-bind', at, at] })),
  ]
  const variables = movingCaches(usersCaches(), [workspace, ...writable, ...caches.map((cache) => cache.folder)])
  return { mounts: argumentsFor(covers, emptied, closed), work, emptied, variables }
}
