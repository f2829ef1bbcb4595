import { isData, repeatedPassage } from '@trisoul/prompting'
import type { ModelFailure, Piece } from '../messages.ts'

/** Above the 256,000 tokens that DSH allows one answer, for a route that does not hold to that. */
const MAX_OUTPUT_CHARS = 1_500_000
const WORDS_LOOP_CHARS = 8000
/** A map or a table may well repeat itself, so it gets far more room, and a file that is being written gets most. */
const DATA_LOOP_CHARS = 64_000
const ARGUMENT_LOOP_CHARS = 500_000

export const REPEATS = { code: 'RUNAWAY', message: 'The model was repeating itself.' }
const TOO_LONG = { code: 'RUNAWAY', message: `The model wrote more than ${MAX_OUTPUT_CHARS} characters.` }

/** The last `span` characters of a stream. */
class Tail {
  readonly #span: number
  #text = ''

  constructor(span: number) {
    this.#span = span
  }

  /** The passage that fills it, over and over. It looks only now and then, so that the time stays linear. */
  add(delta: string): string | undefined {
    this.#text += delta
    if (this.#text.length < this.#span * 1.25) return undefined
    this.#text = this.#text.slice(-this.#span)
    return repeatedPassage(this.#text, this.#span)
  }
}

/** Watches a stream for output that will not end by itself. */
export class Fuse {
  #total = 0
  readonly #words = new Tail(WORDS_LOOP_CHARS)
  readonly #data = new Tail(DATA_LOOP_CHARS)
  readonly #arguments = new Tail(ARGUMENT_LOOP_CHARS)

  /** Why the stream must be cut, or undefined. */
  hear(piece: Piece): ModelFailure | undefined {
    if (piece.type !== 'prose' && piece.type !== 'arguments') return undefined
    this.#total += piece.text.length
    if (this.#total > MAX_OUTPUT_CHARS) return TOO_LONG
    if (piece.type === 'arguments') return this.#arguments.add(piece.text) ? REPEATS : undefined
    const passage = this.#words.add(piece.text)
    return this.#data.add(piece.text) || (passage && !isData(passage)) ? REPEATS : undefined
  }
}
