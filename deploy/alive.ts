import { writeFileSync } from 'node:fs'
import type { Bus } from '@trisoul/bus'
import { need } from './variables.ts'

const ALIVE_MS = 5000

/** The container's health check looks at this file's age. */
export function keepAlive(bus: Bus, check: () => Promise<unknown>): void {
  const beat = (): Promise<unknown> =>
    bus.log
      .lastSeq()
      .then(check)
      .then(
        () => writeFileSync(need('ALIVE_FILE'), ''),
        () => {},
      )
  setInterval(beat, ALIVE_MS).unref()
}
