// What DSH's shell tools return beside their text.
import { statSync } from 'node:fs'

/** Of a long stream, `text` is only the end. */
export interface Stream {
  text: string
  truncated?: boolean
  spillPath?: string
}

/** Any other tool's value has none of these. */
export interface ShellValue {
  exitCode?: number | null
  timedOut?: boolean
  stdout?: Stream
  stderr?: Stream
}

export interface Spill {
  path: string
  bytes: number
}

/** The file in which DSH keeps all of a long stream. Undefined if it kept none, or the file is gone. */
export function spillOf(stream: Stream | undefined): Spill | undefined {
  const path = stream?.spillPath
  const stats = path && statSync(path, { throwIfNoEntry: false })
  return stats ? { path, bytes: stats.size } : undefined
}
