import { stripVTControlCharacters } from 'node:util'

const MAX_LINE_CHARS = 2000

const TROUBLE =
  /\b(?:errors?|fail(?:s|ed|ures?)?|fatal|panic(?:ked)?|traceback|exception|segmentation fault|denied|not found|not ok|cannot)\b|\w(?:Error|Exception)\b|ERR[!_]|[✗✖×]|错误|失败/i
const NO_TROUBLE =
  /^\s*(?:[✓✔√]|ok\b|PASS|--- PASS|=== RUN|# Subtest)|(?:\bPASSED|\.\.\. ok)\b|\b(?:0|no) (?:errors?|fail\w*)\b|\bfail(?:ures|ed)?:? 0\b/i

export const looksLikeError = (line: string): boolean => TROUBLE.test(line) && !NO_TROUBLE.test(line)

/** A line as a terminal would leave it: no colours, and only the last of what a progress bar wrote over itself. */
export function asShown(line: string): string {
  const redrawn = line.replace(/\r+$/, '').split('\r').at(-1) ?? ''
  return (redrawn.includes('\x1b') ? stripVTControlCharacters(redrawn) : redrawn).trimEnd()
}

export const ends = (line: string, limit: number): string =>
  line.length > limit ? `${line.slice(0, limit / 2)}…${line.slice(1 - limit / 2)}` : line

/** Calls `hear` with each line of some bytes, as shown. A very long line keeps only its ends, so memory stays flat. */
export async function eachLine(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  hear: (line: string) => void,
): Promise<void> {
  const decoder = new TextDecoder()
  const cut = (line: string): string => (line.length > MAX_LINE_CHARS ? ends(line, MAX_LINE_CHARS) : line)
  let rest = ''
  for await (const chunk of chunks) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split('\n')
    rest = cut(lines.pop() ?? '')
    for (const line of lines) hear(asShown(cut(line)))
  }
  if (rest) hear(asShown(rest))
}

/** A line to keep. Otherwise it would be a view that keeps its whole chunk alive. */
export const kept = (line: string, limit: number): string =>
  Buffer.from(line.length > limit ? `${line.slice(0, limit)}…` : line).toString()
