import { stripVTControlCharacters } from 'node:util'

/** What a terminal acts on instead of showing: control characters, and those that reorder a line. */
const ACTIVE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu

/** Spells such characters as JSON does, so that a line of JSON still says exactly what it said. */
export function spelt(line: string): string {
  const code = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0')
  return line.replaceAll('\r\n', '\n').replace(ACTIVE, (character) => `\\u${code(character)}`)
}

/** Progress and errors go to stderr. */
export function tell(line: string): void {
  process.stderr.write(`${spelt(line)}\n`)
}

/** Text from a model or a tool, without what would move the cursor or retitle the terminal. */
export function inert(text: string): string {
  return stripVTControlCharacters(text).replace(ACTIVE, '')
}
