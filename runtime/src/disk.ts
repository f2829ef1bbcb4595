import { existsSync, readdirSync, statfsSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Home } from '@trisoul/home'
import { phrase, worded } from '@trisoul/problems'

const LEAST_FREE_BYTES = 1024 * 1024

function isFull(folder: string): boolean {
  const disk = existsSync(folder) && statfsSync(folder)
  // Some network and virtual file systems give no size at all.
  return disk && disk.blocks > 0 && disk.bavail * disk.bsize < LEAST_FREE_BYTES
}

/** What to tell the user if the log's disk is full. */
export function fullDisk(home: Home): string | undefined {
  if (!isFull(home.nats)) return undefined
  return `The disk that holds ${home.nats} is full, so the log refuses new events. Free some space, and it goes on.`
}

/** The same for the workspace. Nothing else would say it but the error of some tool, which the model may pass over. */
export function fullWorkspace(workspace: string): string | undefined {
  if (!isFull(workspace)) return undefined
  return `The disk that holds ${workspace} is full, so the agent cannot write there. Free some space.`
}

/** For an error that says that some disk is full, and not which. */
export function whichDiskIsFull(home: Home): string {
  const folder = [home.root, dirname(home.root), process.cwd(), tmpdir()].find(isFull)
  return folder
    ? `The disk that holds ${folder} is full. Free some space, and try again.`
    : worded(phrase('fix.fullDisk'))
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
