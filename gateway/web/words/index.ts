import { PHRASES, type PhraseCode, type Said, worded } from '@trisoul/problems'
import { CHANGES } from './changes.ts'
import { CHAT } from './chat.ts'
import { COMMON } from './common.ts'
import { ENDING_WORDS } from './endings.ts'
import { MEMORY } from './memory.ts'
import { MONITOR } from './monitor.ts'
import { OVERVIEW } from './overview.ts'
import { CHINESE_PHRASES } from './phrases.ts'
import { valuesIn } from './recognise.ts'
import { RULE_SENTENCES } from './rules.ts'
import { SENTENCES } from './sentences.ts'
import { SETTINGS } from './settings.ts'
import { STEPS } from './steps.ts'

const WORDS = {
  ...COMMON,
  ...CHAT,
  ...STEPS,
  ...ENDING_WORDS,
  ...MONITOR,
  ...MEMORY,
  ...CHANGES,
  ...OVERVIEW,
  ...SETTINGS,
}
/** Values of these names are the product's own words too. Any other is a path, a command or the like. */
const WORDED_VALUES = ['why', 'what', 'fix']

export type Word = keyof typeof WORDS
type Values = Record<string, string | number>

/** What comes from the gateway, each filed under its English. */
const SAID = new Map([
  ...RULE_SENTENCES,
  ...SENTENCES,
  ...Object.entries(PHRASES).map(([code, english]) => [english, CHINESE_PHRASES[code as PhraseCode]] as const),
])
const keyOf = (english: string): string => `said: ${english}`
const ALL = [...Object.entries(WORDS), ...Array.from(SAID, (texts) => [keyOf(texts[0]), texts] as const)]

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

function filled(template: string, values: Record<string, Said | number>): string {
  const words = Object.entries(values).map(([name, value]) => [
    name,
    WORDED_VALUES.includes(name) && typeof value !== 'number' ? say(value) : worded(value),
  ])
  return translate(keyOf(template), Object.fromEntries(words))
}

/** A phrase, or a sentence of the product's own, in the reader's language. Any other text stays as it is. */
export function say(said: Said): string {
  if (typeof said !== 'string') return filled(PHRASES[said.code], said.values)
  for (const template of SAID.keys()) {
    const values = valuesIn(said, template)
    if (values) return filled(template, values)
  }
  return said
}
