import { existsSync, readdirSync, statfsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Home } from '@trisoul/home'

const LEAST_FREE_BYTES = 1024 * 1024

/** What to tell the user if the log's disk is full. */
export function fullDisk(home: Home): string | undefined {
  const disk = existsSync(home.nats) && statfsSync(home.nats)
  if (!disk || disk.bavail * disk.bsize >= LEAST_FREE_BYTES) return undefined
  return `The disk that holds ${home.nats} is full, so the log refuses new events. Free some space, and it goes on.`
}

export function bytesIn(folder: string): number {
  if (!statSync(folder, { throwIfNoEntry: false })) return 0
  const sizes = readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name)
    return entry.isDirectory()
      ? bytesIn(path)
      : entry.isFile()
        ? (statSync(path, { throwIfNoEntry: false })?.size ?? 0)
        : 0
  })
  return sizes.reduce((sum, size) => sum + size, 0)
}
