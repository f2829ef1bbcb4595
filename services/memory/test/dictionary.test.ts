import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import wordList from 'word-list'
import { readDictionary } from '../src/forgetting/dictionary.ts'

const dictionary = readDictionary()

test('every word of the list is found, also one that is out of order', () => {
  const words = readFileSync(wordList, 'utf8').split('\n')
  expect(words.filter((word) => !dictionary.has(word))).toEqual([])
})

test('a part of a word, a name and another script are not', () => {
  expect(['', 'stagin', 'pnpm', 'zzzzz', 'héron', '鹭'].filter(dictionary.has)).toEqual([])
})
