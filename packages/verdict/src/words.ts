// A verdict in English, for the model and the terminal.
import type { Doubt } from './compare.ts'

/** A check that was not run at all has one of these for its doubt. */
export type NotRun = 'refused' | 'no-view'

const NAMES_SHOWN = 5
const NAME_CHARS = 120

export const DOUBTS: Record<Doubt | NotRun, string> = {
  timeout: 'it does not end in time',
  'missing-program': 'a program that it needs is missing',
  'missing-module': 'a package that it needs is not installed',
  network: 'it needs the network, or a server that it cannot reach',
  'read-only': 'it needs to write where it may not',
  'no-tests': 'it runs no test',
  'copied-literals': "the source branches on the tests' own values",
  'early-exit': 'the source may now exit before the tests end',
  refused: 'it was refused, or could not be started',
  'no-view': 'it cannot be run apart from your files here',
}

/** As the end of a sentence. */
export const whyUnknown = (doubt: string): string => DOUBTS[doubt as Doubt] ?? doubt

/** The first few names of a list, and how many more it has. */
export function someOf(names: string[]): string {
  const shown = names
    .slice(0, NAMES_SHOWN)
    .map((name) => (name.length > NAME_CHARS ? `${name.slice(0, NAME_CHARS).toWellFormed()}…` : name))
  const more = names.length - shown.length
  return [...shown, ...(more > 0 ? [`and ${more} more`] : [])].join('; ')
}
