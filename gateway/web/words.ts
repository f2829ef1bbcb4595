import { createContext, useContext } from 'react'
import { DICTIONARY } from './dictionary.ts'

export type Word = keyof typeof DICTIONARY
export type Translate = (word: Word, values?: Record<string, string | number>) => string

const column = (index: number): object =>
  Object.fromEntries(Object.entries(DICTIONARY).map(([word, texts]) => [word, texts[index]]))
export const dictionaries = { en: column(0), zh: column(1) }

export const Words = createContext<Translate>(String)

/** `or` is for a name from the log, which is shown as it is if there is no word for it. */
export function useWords(): Translate & { or(name: string): string } {
  const translate = useContext(Words)
  const or = (name: string): string => (Object.hasOwn(DICTIONARY, name) ? translate(name as Word) : name)
  return Object.assign((...args: Parameters<Translate>) => translate(...args), { or })
}
