const MAX_PERIOD_CHARS = 2000
const MIN_REPEATS = 8
/** Hardly any sentence is spelled with fewer different letters. */
const MIN_LETTERS_OF_WORDS = 4
const MIN_ROW_CHARS = 16

/** The short passage that fills the last `span` characters of a text, over and over. */
export function repeatedPassage(text: string, span: number): string | undefined {
  if (text.length < span) return undefined
  const tail = text.slice(-span)
  const longest = Math.min(MAX_PERIOD_CHARS, Math.floor(span / MIN_REPEATS))
  // A text that repeats with some period equals itself shifted by that period.
  const period = tail.indexOf(tail.slice(0, span - longest), 1)
  return period > 0 && tail.slice(period) === tail.slice(0, -period) ? tail.slice(0, period) : undefined
}

export const endsInLoop = (text: string, span: number): boolean => repeatedPassage(text, span) !== undefined

/** Whether a passage is cells of a map or a table, which repeat by nature: signs, numbers or quoted names. */
export function isData(passage: string): boolean {
  // The passage may begin within a quoted name, so it is read twice over.
  const unquoted = (passage + passage).replace(/"\w+"|^\w*"|"\w*$/g, '')
  return new Set(unquoted.match(/\p{L}/gu)).size < MIN_LETTERS_OF_WORDS
}

/** Whether a passage is whole rows of such cells. */
export const isGrid = (passage: string): boolean =>
  passage.length >= MIN_ROW_CHARS && passage.includes('\n') && isData(passage)
