import { readFileSync } from 'node:fs'
import wordList from 'word-list'

/** The list is in order, but for a few words that stand some lines early or late. */
const NEARBY_BYTES = 256

export interface Dictionary {
  has(word: string): boolean
}

/** English words, in lower case. They are looked up in the file's bytes: a `Set` of them is slow to build, and large. */
export function readDictionary(): Dictionary {
  const list = Buffer.concat([Buffer.from('\n'), readFileSync(wordList), Buffer.from('\n')])
  function has(word: string): boolean {
    const line = `\n${word}\n`
    let [low, high] = [0, list.length]
    while (high - low > NEARBY_BYTES) {
      const middle = (low + high) >> 1
      const start = list.indexOf('\n', middle)
      if (list.toString('latin1', start, start + line.length) < line) low = middle
      else high = middle
    }
    return list.subarray(Math.max(0, low - NEARBY_BYTES), high + NEARBY_BYTES).includes(line)
  }
  return { has }
}
