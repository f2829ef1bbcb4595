import { ENDINGS, type Ending, SETTLED_BY, type Settled } from '@trisoul/story/endings'

type Word = `${'ending' | 'verdict'}.${Ending}` | `settled.${Settled}`

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** What `packages/story` says of each way in which a step can end. */
export const ENDING_WORDS = Object.fromEntries([
  ...Object.entries(ENDINGS).flatMap(([name, { brief, sentence }]) => [
    [`ending.${name}`, brief],
    [`verdict.${name}`, sentence],
  ]),
  ...Object.entries(SETTLED_BY).map(([name, { total }]) => [`settled.${name}`, total.map(capitalised)]),
]) as Record<Word, [string, string]>
