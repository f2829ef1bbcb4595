// A program's output as text for the page, which is no terminal.
import { stripVTControlCharacters } from 'node:util'

/** The start of a colour code, at the very end of a text. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is about them
const CUT_CODE = /(?<=.)\x1b(?:\[[\d;?]*)?$/s

export const withoutCodes = stripVTControlCharacters

/** A code that a page's end has cut in two is left to the next page. `heldBack` is in bytes. */
export function pageWithoutCodes(text: string, isLast: boolean): { text: string; heldBack: number } {
  const heldBack = isLast ? 0 : (CUT_CODE.exec(text)?.[0].length ?? 0)
  return { text: withoutCodes(text.slice(0, text.length - heldBack)), heldBack }
}
