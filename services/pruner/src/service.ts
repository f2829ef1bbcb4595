import { findArchive } from '@trisoul/archive'
import type { Bus, Service } from '@trisoul/bus'
import { Refusal, serveRpc, unary } from '@trisoul/bus/rpc'
import { phrase } from '@trisoul/problems'
import { fact, PrunerServiceService, type RecallRequest, type RecallResponse, reducedSlot } from '@trisoul/proto'
import { pageOf, type Source, searchIn } from './recall.ts'
import { reduce } from './reduce.ts'

async function recall({ conversation, handle, offset, pattern }: RecallRequest, bus: Bus): Promise<RecallResponse> {
  const archive = await findArchive(bus, conversation, handle.trim())
  if (archive === 'unknown') throw new Refusal(phrase('archive.unknown'))
  if (archive === 'pruned') throw new Refusal(phrase('archive.pruned'))
  const source: Source = (from) => bus.blobs.read(archive.conversation, archive.blob, from)
  return pattern ? searchIn(source, archive.blob.size, offset, pattern) : pageOf(source, archive.blob.size, offset)
}

export const service: Service = {
  name: 'pruner',
  listens: { flow: 'output', name: 'captured' },
  concurrency: 32,
  handlers: {
    async OutputCaptured(event, bus) {
      const { conversation, data, id } = event
      await bus.log.settle(conversation, reducedSlot(data.id), async () =>
        fact(conversation, 'OutputReduced', { id: data.id, ...(await reduce(event, bus)) }, id),
      )
    },
  },
  start: (bus) =>
    serveRpc(bus.token, (server) =>
      server.addService(PrunerServiceService, { recall: unary((request: RecallRequest) => recall(request, bus)) }),
    ),
}
