import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import type { Writable } from 'node:stream'
import { SYSTEM_PATH } from '@trisoul/workspace/layer'

// Each line of its input lists what is to end. The system closes the input when this process dies, however it dies.
// A marked process may start another while it is being found, so the search is repeated.
const REAPER = `while read -r line; do targets=$line; done
for target in $targets; do
  case $target in -*) kill -s KILL -- "$target" ;; *) marks="$marks -e $target" ;; esac
done
[ -n "$marks" ] || exit
for _ in 1 2 3 4 5 6 7 8; do
  found=$(grep -lsxzF $marks /proc/[0-9]*/environ | cut -d / -f 3)
  [ -n "$found" ] || exit
  kill -s KILL $found
done`

/** A variable that a command hands on to all that it starts. On Linux it finds those that left the process group. */
export class Mark {
  readonly variable: Record<string, string>
  readonly #assignment: string

  constructor(name: string) {
    const value = randomUUID()
    this.variable = { [name]: value }
    this.#assignment = `${name}=${value}`
  }

  toString(): string {
    return this.#assignment
  }

  /** Whether a running process has it. Linux only. */
  isInUse(): boolean {
    return readdirSync('/proc').some((name) => {
      try {
        return /^\d/.test(name) && readFileSync(`/proc/${name}/environ`).includes(this.#assignment)
      } catch {
        return false // It has ended, or is another user's.
      }
    })
  }
}

const targets = new Set<string>()
let reaper: Writable | undefined

function start(): Writable {
  const child = spawn('/bin/sh', ['-c', REAPER], {
    cwd: '/',
    env: { PATH: SYSTEM_PATH },
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  })
  const forget = (): void => {
    reaper = undefined
  }
  child.on('error', forget).on('exit', forget).unref()
  Object(child.stdin.on('error', () => {})).unref()
  return child.stdin
}

/** Kills a process group, or whatever has a mark, when this process ends. Returns how to take that back. */
export function endWithHost(what: { group: number } | Mark): () => void {
  const target = what instanceof Mark ? String(what) : `-${what.group}`
  const tell = (): void => void reaper?.write(`${[...targets].join(' ')}\n`)
  reaper ??= start()
  targets.add(target)
  tell()
  return () => {
    if (targets.delete(target)) tell()
  }
}
