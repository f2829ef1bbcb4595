import { NESTED_VALUES, PHRASES, type Phrase, type PhraseCode, recognised, type Said, worded } from '@trisoul/problems'
import { CHANGES } from './changes.ts'
import { CHAT } from './chat.ts'
import { COMMON } from './common.ts'
import { DOUBT_WORDS } from './doubts.ts'
import { ENDING_WORDS } from './endings.ts'
import { MEMORY } from './memory.ts'
import { MONITOR } from './monitor.ts'
import { OVERVIEW } from './overview.ts'
import { CHINESE_PHRASES } from './phrases.ts'
import { RACE } from './race.ts'
import { SETTINGS } from './settings.ts'
import { STEPS } from './steps.ts'

const WORDS = {
  ...COMMON,
  ...CHAT,
  ...STEPS,
  ...RACE,
  ...ENDING_WORDS,
  ...DOUBT_WORDS,
  ...MONITOR,
  ...MEMORY,
  ...CHANGES,
  ...OVERVIEW,
  ...SETTINGS,
}

export type Word = keyof typeof WORDS
type Values = Record<string, string | number>

const keyOf = (code: string): string => `said: ${code}`
const ALL = [
  ...Object.entries(WORDS),
  ...Object.entries(PHRASES).map(
    ([code, english]) => [keyOf(code), [english, CHINESE_PHRASES[code as PhraseCode]]] as const,
  ),
]

export const dictionaries = {
  en: Object.fromEntries(ALL.map(([word, [english]]) => [word, english])),
  zh: Object.fromEntries(ALL.map(([word, [, chinese]]) => [word, chinese])),
}

let translate: (word: string, values?: Values) => string = String

/** Gives the views the function that looks a word up in `dictionaries`, in the reader's language. */
export function translateWith(given: typeof translate): void {
  translate = given
}

export const t = (word: Word, values?: Values): string => translate(word, values)

/** A name from the log, which is shown as it is if there is no word for it. */
export const named = (name: string): string => (Object.hasOwn(WORDS, name) ? translate(name) : name)

export const doubtIn = (doubt: string): string =>
  Object.hasOwn(DOUBT_WORDS, `doubt.${doubt}`) ? translate(`doubt.${doubt}`) : doubt

function filled(code: string, values: Phrase['values']): string {
  const words = Object.entries(values).map(([name, value]) => [
    name,
    NESTED_VALUES.includes(name) && typeof value !== 'number' ? say(value) : worded(value),
  ])
  // A doubt's English is in packages/verdict, so its code comes beside it.
  if (values.doubt) words.push(['why', doubtIn(worded(values.doubt))])
  return translate(keyOf(code), Object.fromEntries(words))
}

/** A phrase in the reader's language. What passed through DSH is only English, so it is recognised. Other text stays. */
export function say(said: Said): string {
  if (typeof said !== 'string') return filled(said.code, said.values)
  const known = recognised(said)
  return typeof known === 'string' ? known : say(known)
}
