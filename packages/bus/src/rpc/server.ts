import { hash, timingSafeEqual } from 'node:crypto'
import { promisify } from 'node:util'
import {
  Metadata,
  Server,
  ServerCredentials,
  ServerInterceptingCall,
  type ServerInterceptor,
  type ServerUnaryCall,
  type ServerWritableStream,
  type StatusObject,
  type sendUnaryData,
  status,
} from '@grpc/grpc-js'
import { Problem } from '@trisoul/problems'

export const MAX_MESSAGE_BYTES = 64 * 1024 * 1024

/** A request that cannot be met. Its message is fit to show to the user or the model. */
export class Refusal extends Problem {}

/** The trailer in which a refusal's code and values travel, as JSON. Its `details` hold the English. */
export const SAID_TRAILER = 'said-bin'

function statusOf(error: Error): Partial<StatusObject> {
  if (!(error instanceof Refusal)) return { code: status.INTERNAL, details: error.message }
  const metadata = new Metadata()
  metadata.set(SAID_TRAILER, Buffer.from(JSON.stringify(error.said)))
  return { code: status.INVALID_ARGUMENT, details: error.message, metadata }
}

const digest = (text: string): Buffer => hash('sha256', text, 'buffer')

function requireToken(token: string): ServerInterceptor {
  return (_, call) =>
    new ServerInterceptingCall(call, {
      start: (next) =>
        next({
          onReceiveMetadata(metadata, proceed) {
            if (timingSafeEqual(digest(String(metadata.get('authorization')[0])), digest(`Bearer ${token}`)))
              proceed(metadata)
            else call.sendStatus({ code: status.UNAUTHENTICATED, details: "This needs TriSoul's token." })
          },
        }),
    })
}

/** An async function as a gRPC method. */
export function unary<Request, Answer>(
  answer: (request: Request) => Promise<Answer>,
): (call: ServerUnaryCall<Request, Answer>, done: sendUnaryData<Answer>) => void {
  return (call, done) =>
    void answer(call.request).then(
      (value) => done(null, value),
      (error) => done(statusOf(error)),
    )
}

/**
 * Serves gRPC on a free port to callers with the token. The result is what a service's `start` returns. It listens on
 * loopback, unless TRISOUL_RPC_HOST names the address by which other containers reach this one.
 */
export async function serveRpc(
  token: string,
  add: (server: Server) => void,
): Promise<{ address: string; stop(): Promise<void> }> {
  const host = process.env.TRISOUL_RPC_HOST || '127.0.0.1'
  const server = new Server({
    interceptors: [requireToken(token)],
    'grpc.max_receive_message_length': MAX_MESSAGE_BYTES,
  })
  add(server)
  const port = await promisify(server.bindAsync.bind(server))(`${host}:0`, ServerCredentials.createInsecure())
  return { address: `${host}:${port}`, stop: async () => server.forceShutdown() }
}

/** An async generator as a gRPC method that streams. Its signal aborts when the caller hangs up. */
export function streaming<Request, Answer>(
  answers: (request: Request, signal: AbortSignal) => AsyncIterable<Answer>,
): (call: ServerWritableStream<Request, Answer>) => void {
  return async (call) => {
    const left = new AbortController()
    call.on('cancelled', () => left.abort())
    try {
      for await (const answer of answers(call.request, left.signal)) call.write(answer)
      call.end()
    } catch (error) {
      call.emit('error', { code: status.INTERNAL, details: (error as Error).message })
    }
  }
}
