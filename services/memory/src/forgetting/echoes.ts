// Which texts give a memory away. No model is asked, so this goes by words, and where in doubt it says yes: a message
// that is wrongly hidden only drops out of search.
import { isUnspaced, overlap, termOf, termsOf, tokensOf, wordsOf } from '../search/index.ts'
import type { Dictionary } from './dictionary.ts'

/** A sentence that holds this share of a memory's words says the same. */
const SAME_SHARE = 0.7
/** One with this share resembles it, if that is two words or more. */
const SENTENCE_SHARE = 0.5
/** A word is rare if no more of the user's and the tools' messages hold it than this many, or this share. */
const RARE_MESSAGES = 5
const RARE_SHARE = 0.02
const SENTENCE_END = /[.!?](?:\s|$)|[\n。！？]/
const LEAST_NAME_CHARS = 3
/** The dictionary is English, so it lacks every word of another script. */
const LATIN_OR_DIGIT = /[\p{sc=Latin}\d]/u

/** What a memory is recognised by. */
export interface Trace {
  terms: Set<string>
  /** The terms without the parts of identifiers, so that `TypeScript` counts as one word and not as three. */
  words: Set<string>
  /** The terms that name something: words that no dictionary has, or that have a capital within a sentence. */
  names: Set<string>
}

function namesIn(sentence: string, dictionary: Dictionary): string[] {
  return tokensOf(sentence).flatMap((token, at) => {
    // An identifier's last word is the whole of it. Scripts without spaces give only characters and pairs.
    const word = wordsOf(token).at(-1) ?? ''
    const isUnknown = LATIN_OR_DIGIT.test(word) && !dictionary.has(word)
    const isName = isUnknown || (at > 0 && /\p{Lu}/u.test(token))
    return isName && word.length >= LEAST_NAME_CHARS ? [termOf(word)] : []
  })
}

/** One Chinese character is part of too many words. */
function withoutSingles(terms: string[]): Set<string> {
  const longer = terms.filter((term) => term.length > 1)
  return new Set(longer.length > 0 ? longer : terms)
}

export function traceOf(text: string, dictionary: Dictionary): Trace {
  const words = tokensOf(text).flatMap((token) => (isUnspaced(token) ? termsOf(token) : termsOf(token).slice(-1)))
  const names = text.split(SENTENCE_END).flatMap((sentence) => namesIn(sentence, dictionary))
  return { terms: withoutSingles(termsOf(text)), words: withoutSingles(words), names: new Set(names) }
}

/** Whether two memories are wordings of one fact, and not two answers to one question. */
export function isSameFact(one: Trace, other: Trace): boolean {
  const eachHasOwnName = !one.names.isSubsetOf(other.names) && !other.names.isSubsetOf(one.names)
  if (eachHasOwnName) return false
  const sharesName = !one.names.isDisjointFrom(other.names)
  return sharesName || Math.max(overlap(one.terms, other.terms), overlap(other.terms, one.terms)) >= SAME_SHARE
}

/**
 * Whether a text `says` what a memory does, in one sentence, or only `resembles` it. Half of a short memory's words, or
 * all of them scattered over a long text, often come together by chance. `shared` are the terms that the text holds.
 */
export function likeness(
  text: string,
  shared: ReadonlySet<string>,
  { words, names }: Trace,
): 'says' | 'resembles' | 'none' {
  let resembles = overlap(words, shared) >= SAME_SHARE
  const sentences = words.intersection(shared).size >= 2 ? text.split(SENTENCE_END) : []
  for (const sentence of sentences) {
    const together = words.intersection(new Set(termsOf(sentence)))
    if (together.size < 2) continue
    if (overlap(words, together) >= SAME_SHARE || !together.isDisjointFrom(names)) return 'says'
    if (overlap(words, together) >= SENTENCE_SHARE) resembles = true
  }
  return resembles ? 'resembles' : 'none'
}

export interface Utterance {
  id: string
  conversation: string
  byAgent: boolean
  text: string
}

type Echo = Pick<Utterance, 'id' | 'conversation' | 'byAgent'>

/** Is shown messages one by one, and then tells which of them give away one of some wordings. */
export class Echoes {
  readonly #traces: Trace[]
  readonly #terms: Set<string>
  readonly #knew: ReadonlySet<string>
  readonly #sure: Echo[] = []
  /** Those that give it away if one of their `clues` turns out to be rare. */
  readonly #doubtful: (Echo & { clues: string[] })[] = []
  /** How many messages did not come from the agent, and how many of those hold each term. */
  #independent = 0
  readonly #holders = new Map<string, number>()

  /** `knew` are the conversations that taught the memory or were shown it. */
  constructor(traces: Trace[], knew: ReadonlySet<string>) {
    this.#traces = traces
    this.#terms = new Set(traces.flatMap(({ terms }) => [...terms]))
    this.#knew = knew
  }

  read({ text, ...echo }: Utterance): void {
    const shared = this.#terms.intersection(new Set(termsOf(text)))
    if (!echo.byAgent) {
      this.#independent++
      for (const term of shared) this.#holders.set(term, (this.#holders.get(term) ?? 0) + 1)
    }
    if (shared.size === 0) return
    const likenesses = this.#traces.map((trace) => likeness(text, shared, trace))
    const resembles = likenesses.includes('resembles')
    const agentKnew = echo.byAgent && this.#knew.has(echo.conversation)
    if (likenesses.includes('says') || (resembles && agentKnew)) {
      this.#sure.push(echo)
      return
    }
    // An agent that knew the memory may have had any of its words from there. Anyone else needs a name or a likeness.
    const anyWord = agentKnew || resembles
    const clues = [...shared].filter((term) => anyWord || this.#traces.some(({ names }) => names.has(term)))
    if (clues.length > 0) this.#doubtful.push({ ...echo, clues })
  }

  found(): Echo[] {
    const most = Math.max(RARE_MESSAGES, RARE_SHARE * this.#independent)
    const isRare = (term: string): boolean => (this.#holders.get(term) ?? 0) <= most
    return [...this.#sure, ...this.#doubtful.filter(({ clues }) => clues.some(isRare))]
  }
}
