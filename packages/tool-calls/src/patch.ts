// The patches that OpenAI's models write, from `*** Begin Patch` to `*** End Patch`.

const FILE_HEADER = /^[ \t]*\*\*\* (Add|Update|Delete) File:(.+)$/m
const BEFORE_FILE = /^(?=[ \t]*\*\*\* (?:Add|Update|Delete) File:)/m
const MOVE = /^[ \t]*\*\*\* Move to:(.+)$/m
const UNIFIED_HEADERS = /^--- (?:a\/)?([^\t\r\n]+)(?:\t.*)?\r?\n\+\+\+ (?:b\/)?([^\t\r\n]+)/gm
const END_OF_FILE = '*** End of File'

/** The part of a patch that concerns one file. */
export interface FilePatch {
  /** `Add`, `Update` or `Delete`. Empty for the text before the first file. */
  action: string
  path: string
  movedTo: string | undefined
  /** With its header. Together the parts are the whole patch. */
  text: string
}

export function partsOfPatch(patch: string): FilePatch[] {
  return patch.split(BEFORE_FILE).map((text) => {
    const [, action = '', path = ''] = FILE_HEADER.exec(text) ?? []
    return { action, path: path.trim(), movedTo: MOVE.exec(text)?.[1]?.trim(), text }
  })
}

/** The files that a patch names, in that form or as a unified diff. */
export function pathsInPatch(patch: string): string[] {
  const own = partsOfPatch(patch).flatMap(({ path, movedTo }) => (path ? [path, movedTo ?? []].flat() : []))
  if (own.length > 0) return own
  const unified = Array.from(patch.matchAll(UNIFIED_HEADERS), (headers) => headers.slice(1)).flat()
  return [...new Set(unified)].filter((path) => path !== '/dev/null')
}

interface Hunk {
  /** A line that comes somewhere before it. */
  anchor: string
  old: string[]
  new: string[]
  atEnd: boolean
}

function bodyOf({ text }: FilePatch): string[] {
  const [upToEnd = ''] = text.split(/^[ \t]*\*\*\* End Patch/m)
  const lines = upToEnd.replace(/\r?\n$/, '').split(/\r?\n/)
  return lines.slice(1).filter((line) => !MOVE.test(line))
}

function hunksIn(lines: string[]): Hunk[] | undefined {
  const hunks: Hunk[] = []
  for (const line of lines) {
    const opens = line.startsWith('@@')
    if (opens || hunks.length === 0)
      hunks.push({ anchor: opens ? line.slice(2).trim() : '', old: [], new: [], atEnd: false })
    const hunk = hunks.at(-1) as Hunk
    if (line === END_OF_FILE) hunk.atEnd = true
    else if (!opens) {
      if (!/^(?:[-+ ]|$)/.test(line)) return undefined
      if (line[0] !== '+') hunk.old.push(line.slice(1))
      if (line[0] !== '-') hunk.new.push(line.slice(1))
    }
  }
  return hunks
}

function placeOf({ anchor, old, atEnd }: Hunk, lines: string[], from: number): number {
  const start = anchor ? lines.findIndex((line, at) => at >= from && line.trim() === anchor) + 1 : from
  if (anchor && start === 0) return -1
  if (old.length === 0) return anchor ? start : lines.length
  const first = atEnd ? Math.max(start, lines.length - old.length) : start
  return lines.findIndex((_, at) => at >= first && old.every((line, more) => lines[at + more] === line))
}

export const addedText = (part: FilePatch): string =>
  bodyOf(part)
    .map((line) => `${line.slice(1)}\n`)
    .join('')

/** Undefined unless every hunk is found to the letter. Agents also match loosely, each in its own way. */
export function updatedText(part: FilePatch, before: string): string | undefined {
  const hunks = hunksIn(bodyOf(part))
  if (!hunks) return undefined
  const mark = before.startsWith('\ufeff') ? '\ufeff' : ''
  const lines = before.slice(mark.length).split(/\r?\n/)
  if (lines.at(-1) === '') lines.pop()
  const pieces: string[][] = []
  let done = 0
  for (const hunk of hunks) {
    const at = placeOf(hunk, lines, done)
    // Agents differ on where lines with no context go: after the anchor, or at the end of the file.
    if (at < 0 || (hunk.anchor && hunk.old.length === 0 && hunk.new.length > 0)) return undefined
    pieces.push(lines.slice(done, at), hunk.new)
    done = at + hunk.old.length
  }
  const ending = before.includes('\r\n') ? '\r\n' : '\n'
  return mark + [...pieces.flat(), ...lines.slice(done), ''].join(ending)
}
