import { homeAt, readText } from '@trisoul/home'
import { inert, print, printJson } from '../output.ts'
import { logFile } from '../supervisor/protocol.ts'

export function log(count: number, options: { json?: boolean }): void {
  const lines = (readText(logFile(homeAt())) ?? '').split('\n').filter(Boolean)
  for (const line of lines.slice(Math.max(0, lines.length - count))) {
    const [time, source, ...words] = line.split(' ')
    if (options.json) printJson({ time, source, text: words.join(' ') })
    else print(inert(line))
  }
}
