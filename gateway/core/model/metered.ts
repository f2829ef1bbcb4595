import { ModelCalled } from '@trisoul/proto'
import type { Gateway } from '../gateway.ts'
import type { ModelFailure, Piece, Request } from '../messages.ts'
import { Meter, priced } from './usage.ts'

type Parts = Pick<Gateway, 'host' | 'settings' | 'modelCalls'>

/** A call that the host makes by itself. */
export interface HostCall {
  conversation: string
  request: Request
  purpose: string
  step?: string
  /** When it began, if that was before its chunks are read. */
  started?: number
}

/** Passes the chunks of one of the host's own calls through untouched, and logs what it cost. */
export async function* metered<Chunk>(
  gateway: Parts,
  { conversation, request, purpose, step = '', started = Date.now() }: HostCall,
  chunks: AsyncIterable<Chunk>,
  pieceOf: (chunk: Chunk) => Piece | undefined,
): AsyncGenerator<Chunk> {
  const meter = new Meter(request)
  let failure: ModelFailure | undefined
  let ended = false
  let readToEnd = false
  try {
    for await (const chunk of chunks) {
      const piece = pieceOf(chunk)
      if (piece) meter.hear(piece)
      ended ||= piece?.type === 'tokens' || piece?.type === 'failure'
      if (piece?.type === 'failure') failure = piece.failure
      yield chunk
    }
    readToEnd = true
  } finally {
    // The reader has left before the end, as it does when the user stops a step.
    if (!ended && !readToEnd) failure = { code: 'CANCELLED', message: 'The call was cancelled.' }
    const usage = priced(gateway, request.route, meter.spends(!ended))
    const call = { id: crypto.randomUUID(), purpose, step, route: request.route, failure, usage, attempts: 1 }
    void gateway.modelCalls.account(
      conversation,
      ModelCalled.fromPartial({ ...call, durationMs: Date.now() - started }),
    )
  }
}
