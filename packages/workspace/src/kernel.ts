// What Linux lists of the things that an overlay cannot cover.
import { lstatSync, readFileSync } from 'node:fs'
import { realPathOf } from './paths.ts'

const linesOf = (file: string): string[] => readFileSync(file, 'utf8').split('\n')

/** The system writes a space, a tab, a line feed or a backslash in a path as an octal number. */
export function mountPoints(pid = 'self'): string[] {
  const unescaped = (path: string): string =>
    path.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)))
  return linesOf(`/proc/${pid}/mountinfo`).flatMap((line) => (line ? unescaped(line.split(' ')[4] ?? '') : []))
}

function isSocket(path: string): boolean {
  try {
    return lstatSync(path).isSocket()
  } catch {
    return false
  }
}

/** The real paths of the Unix sockets that a process has open. */
export function boundSockets(): string[] {
  const bound = linesOf('/proc/net/unix').flatMap((line) => /(?<= )\/.*/.exec(line) ?? [])
  return [...new Set([...new Set(bound)].filter(isSocket).map(realPathOf))]
}
