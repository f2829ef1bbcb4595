import {
  Client,
  type ClientReadableStream,
  credentials,
  Metadata,
  type MethodDefinition,
  type ServiceError,
  status,
} from '@grpc/grpc-js'
import type { Bus } from '../bus.ts'
import { MAX_MESSAGE_BYTES, Refusal, SAID_TRAILER } from './server.ts'

const DEADLINE_MS = 30_000
const PING_MS = 10_000
/** Ends a call with a long deadline, or with none, if its service stops answering pings. */
const FROZEN_AFTER_MS = 60_000

/** The service is not on the bus, or does not answer. */
export class Unreachable extends Error {}

const clients = new Map<string, Client>()

async function clientOf(bus: Bus, service: string): Promise<[Client, Metadata]> {
  const sighting = await bus.presence.find(service)
  if (sighting.state !== 'present') throw new Unreachable(`The ${service} service is down.`)
  const address = bus.options.rpc?.[service] ?? sighting.address
  // Without the first option a proxy from the environment would be given loopback traffic, and the token with it.
  const options = {
    'grpc.enable_http_proxy': 0,
    'grpc.max_receive_message_length': MAX_MESSAGE_BYTES,
    'grpc.keepalive_time_ms': PING_MS,
    'grpc.keepalive_timeout_ms': FROZEN_AFTER_MS,
  }
  const client = clients.get(address) ?? new Client(address, credentials.createInsecure(), options)
  clients.set(address, client)
  const metadata = new Metadata()
  metadata.set('authorization', `Bearer ${bus.token}`)
  return [client, metadata]
}

function refusalOf({ metadata, details }: ServiceError): Refusal {
  const [said] = metadata.get(SAID_TRAILER)
  return new Refusal(said ? JSON.parse(said.toString()) : details)
}

/** Calls a method, such as `PrunerServiceService.recall`, on whichever replica of a service answers on the bus. */
export async function callRpc<Request, Answer>(
  bus: Bus,
  service: string,
  { path, requestSerialize, responseDeserialize }: MethodDefinition<Request, Answer>,
  request: Request,
  deadlineMs = DEADLINE_MS,
): Promise<Answer> {
  const [client, metadata] = await clientOf(bus, service)
  const options = { deadline: Date.now() + deadlineMs }
  return new Promise((resolve, reject) =>
    client.makeUnaryRequest(
      path,
      requestSerialize,
      responseDeserialize,
      request,
      metadata,
      options,
      (error, answer) => {
        if (!error) resolve(answer as Answer)
        else if (error.code === status.INVALID_ARGUMENT) reject(refusalOf(error))
        else if (error.code === status.INTERNAL) reject(new Error(error.details))
        else reject(new Unreachable(`The ${service} service did not answer: ${error.details}`))
      },
    ),
  )
}

/** Opens a method that streams its answers. Read it with `for await`, and end it with `cancel`. */
export async function streamRpc<Request, Answer>(
  bus: Bus,
  service: string,
  { path, requestSerialize, responseDeserialize }: MethodDefinition<Request, Answer>,
  request: Request,
): Promise<ClientReadableStream<Answer>> {
  const [client, metadata] = await clientOf(bus, service)
  return client.makeServerStreamRequest(path, requestSerialize, responseDeserialize, request, metadata)
}
