// Paths of a view, read from outside it. The system would follow an absolute link there to the real file.
import { readlinkSync } from 'node:fs'
import { isAbsolute, join, relative } from 'node:path'
import { entryAt, isInside } from '../paths.ts'
import type { Work } from './view.ts'

/** As many as Linux follows in one path. */
const MAX_LINKS = 40

/**
 * An absolute path with every link followed, also one that leads to nothing yet. `placeOf` says where this process
 * finds an entry of the view, and is only given paths whose folders are no links.
 */
export function followLinks(path: string, placeOf: (path: string) => string): string {
  const ahead = path.split('/').reverse()
  let reached = '/'
  let links = 0
  for (let name = ahead.pop(); name !== undefined; name = ahead.pop()) {
    const next = join(reached, name)
    const place = placeOf(next)
    if (next === '/' || !entryAt(place)?.isSymbolicLink()) {
      reached = next
      continue
    }
    if (++links > MAX_LINKS) throw Object.assign(new Error(`${path} leads through too many links`), { code: 'ELOOP' })
    const target = readlinkSync(place)
    if (isAbsolute(target)) reached = '/'
    ahead.push(...target.split('/').reverse())
  }
  return reached
}

/** Where an entry of a stopped attempt's workspace is kept. Empty if the attempt removed it. */
export function placeInWork({ workspace, upper }: Work, path: string): string {
  if (!isInside(workspace, path)) return path
  let written = upper
  for (const name of relative(workspace, path).split('/')) {
    if (!entryAt(written)?.isDirectory()) return ''
    written = join(written, name)
    if (!entryAt(written)) return path
  }
  // An overlay marks what was removed with a device.
  return entryAt(written)?.isCharacterDevice() ? '' : written
}
