// Reads the log of a build, a test run or a linter, with no model. Only what is known to be noise is dropped.
import { Condenser } from './condenser.ts'
import { type Chunks, eachLine, linesOf } from './lines.ts'
import { type Failure, type LineListener, LogReader, type ReaderOptions } from './reader.ts'
import { Survey } from './survey.ts'

export type { Condensed, View } from './condenser.ts'
export { eachLine, type Line, shortened } from './lines.ts'
export type { Failure } from './reader.ts'
export { looksLikeError } from './signs.ts'

export interface Reading {
  /** The tools that reported a count, a failure or a warning. */
  tools: string[]
  failures: Failure[]
  counts: string[]
  condenser: Condenser
}

function finished(reader: LogReader, condenser: Condenser): Reading {
  reader.end()
  return { tools: [...reader.tools], failures: reader.failures, counts: reader.counts, condenser }
}

/** Reads a log of any size, to be shown in `maxChars`. It is opened twice. */
export async function readLog(open: () => Chunks, maxChars: number): Promise<Reading> {
  const survey = new Survey()
  await eachLine(open(), (line) => survey.hear(line))
  const condenser = new Condenser(maxChars)
  const reader = new LogReader(survey, condenser)
  await eachLine(open(), (line) => reader.hear(line))
  return finished(reader, condenser)
}

function readText(text: string, maxChars = 0, options?: ReaderOptions): Reading {
  const lines = linesOf(text)
  const survey = new Survey()
  for (const line of lines) survey.hear(line)
  const condenser = new Condenser(maxChars)
  const reader = new LogReader(survey, condenser, options)
  for (const line of lines) reader.hear(line)
  return finished(reader, condenser)
}

/** Gives `listener` each line that a tool reported or a program printed, with the role that it has in the log. */
export function walkLog(text: string, listener: LineListener): Pick<Reading, 'tools' | 'failures'> {
  return readText(text, 0, { listener })
}

/** The failures that a log or its receipt reports, in order. An empty list does not show that the run passed. */
export function failuresIn(text: string): Failure[] {
  return readText(text).failures
}

/** The lines that give a run's totals, such as "5 failed, 297 passed in 2.26s", in order. */
export function countsIn(text: string): string[] {
  return readText(text).counts
}

/** A log in `maxChars` at most: its own lines, counts and failures before the rest, and a notice of what is left out. */
export function digestOf(text: string, maxChars: number, options?: Pick<ReaderOptions, 'onlyFailures'>): string {
  return readText(text, maxChars, options).condenser.show().text
}
