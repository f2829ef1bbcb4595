// DSH counts a command that fails as a tool that worked, and says how it ended in lines of its text, which is all that
// it stores: `[exit code: 1]`, `[killed by signal: SIGKILL]`, `[timed out after 10ms]`, `[sandbox: ...]`.

/** One that says that the command failed. Its group is the exit code, if there is one. */
export const FAILURE_LINE = /\[(?:exit code: (-?[1-9]\d*)|(?:killed by|timed out)[^\]\n]*)\]/

const ANY_LINE = String.raw`\[(?:exit code|killed by|timed out|sandbox)[^\n]*`
const LINES = new RegExp(`^${ANY_LINE}\\]$`, 'gm')
const TRAILER = new RegExp(`(?:\\n${ANY_LINE})+$`)
const TRAILER_CHARS = 2000

export interface ExitLine {
  /** Without the brackets. */
  words: string
  /** Where it begins in the text. */
  at: number
  failed: boolean
  timedOut: boolean
  exitCode: number | undefined
}

export function exitLinesIn(text: string): ExitLine[] {
  return Array.from(text.matchAll(LINES), ({ 0: line, index: at }) => {
    const [failure, code] = FAILURE_LINE.exec(line) ?? []
    const [words, exitCode] = [line.slice(1, -1), code ? Number(code) : undefined]
    return { words, at, failed: failure === line, timedOut: words.startsWith('timed out'), exitCode }
  })
}

export const failureLineIn = (text: string): ExitLine | undefined => exitLinesIn(text).findLast(({ failed }) => failed)

/** Those lines that close a text, each with the line break before it. */
export const trailerOf = (text: string): string => TRAILER.exec(text.slice(-TRAILER_CHARS))?.[0] ?? ''
