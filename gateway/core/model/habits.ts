import type { ModelFailure, Piece, Request } from '../messages.ts'
import type { Stream } from './attempt.ts'

const UNFINISHED = { code: 'STREAM_CLOSED', message: 'The stream ended without a finish reason.' }

const keyOf = ({ route }: Request): string => `${route.provider}/${route.model}`

/** Whether a refusal says that some thinking in the history does not belong where it stands. */
export const isAboutBoundThinking = (refusal: string): boolean =>
  /thinking/.test(refusal) && /signature|bound|binding|prefix/.test(refusal)

/** What routes have shown of themselves, beyond what the host knows of them. */
export class Habits {
  readonly #refusingTemperature = new Set<string>()
  readonly #reportingTokens = new Set<string>()

  /** Makes a request. If the route refuses something that the request can do without, makes it again without that. */
  async *stream(inner: Stream, wanted: Request, signal: AbortSignal): AsyncGenerator<Piece> {
    const key = keyOf(wanted)
    const request = this.#refusingTemperature.has(key) ? { ...wanted, temperature: undefined } : wanted
    let lesser: Request | undefined
    for await (const piece of inner(request, signal)) {
      if (piece.type === 'failure') lesser = this.#concede(request, piece.failure)
      if (lesser) break
      if (piece.type === 'tokens') this.#reportingTokens.add(key)
      // A host may make up a missing finish reason. The token counts come with the real one, and give that away.
      const unfinished = piece.type === 'answer' && !piece.answer.tokens && this.#reportingTokens.has(key)
      yield unfinished ? { type: 'failure', failure: UNFINISHED } : piece
    }
    if (lesser) yield* this.stream(inner, lesser, signal)
  }

  #concede(request: Request, { code, message }: ModelFailure): Request | undefined {
    if (code !== 'INVALID_REQUEST') return undefined
    if (request.temperature !== undefined && /temperature/i.test(message)) {
      this.#refusingTemperature.add(keyOf(request))
      return { ...request, temperature: undefined }
    }
    // Claude may refuse to start thinking in a turn that another model opened.
    if (!request.thinkingOff && /start with a thinking block/.test(message)) return { ...request, thinkingOff: true }
    return undefined
  }
}
