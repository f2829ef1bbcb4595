import { existsSync, readFileSync, statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { isService, SERVICE_NAMES, SERVICES } from '@trisoul/bus/services'
import { homeAt } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { logFile } from '@trisoul/runtime/supervisor/protocol'
import { interruption } from '@trisoul/runtime/termination'
import { inert, print, printJson } from '../output.ts'

const POLL_MS = 300
const SOURCES = [...SERVICE_NAMES, 'nats', 'dsh', 'supervisor']

/** Services that share a process put their names before their own lines. The process's other lines concern them all. */
function isFrom(line: string, name: string): boolean {
  const [, source, first = ''] = line.split(' ', 3)
  const named = first.endsWith(':') && isService(first.slice(0, -1))
  return source === (isService(name) ? SERVICES[name].process : name) && (!named || first === `${name}:`)
}

export async function log(
  count: number,
  { json, follow, service }: { json?: boolean; follow?: boolean; service?: string },
): Promise<void> {
  if (service && !SOURCES.includes(service)) throw new Problem(`--service must be one of ${SOURCES.join(', ')}.`, 2)
  const file = logFile(homeAt())
  let offset = 0
  function newLines(): string[] {
    if (!existsSync(file) || statSync(file).size === offset) return []
    const bytes = readFileSync(file)
    // A file that has shrunk was rotated.
    const start = bytes.length < offset ? 0 : offset
    offset = bytes.lastIndexOf('\n') + 1
    return bytes
      .toString('utf8', start, offset)
      .split('\n')
      .filter((line) => line && (!service || isFrom(line, service)))
  }
  function show(lines: string[]): void {
    for (const line of lines) {
      const [time, source, ...words] = line.split(' ')
      if (json) printJson({ time, source, text: words.join(' ') })
      else print(inert(line))
    }
  }
  const lines = newLines()
  show(lines.slice(Math.max(0, lines.length - count)))
  if (follow) for (const signal = interruption(); !signal.aborted; await sleep(POLL_MS)) show(newLines())
}
