import { existsSync, statfsSync } from 'node:fs'
import type { Home } from '@trisoul/home'

const LEAST_FREE_BYTES = 1024 * 1024

/** What to tell the user if the log's disk is full. */
export function fullDisk(home: Home): string | undefined {
  const disk = existsSync(home.nats) && statfsSync(home.nats)
  if (!disk || disk.bavail * disk.bsize >= LEAST_FREE_BYTES) return undefined
  return `The disk that holds ${home.nats} is full, so the log refuses new events. Free some space, and it goes on.`
}
