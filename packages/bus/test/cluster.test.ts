import { fact } from '@trisoul/proto'
import { startCluster } from '@trisoul/testkit/cluster'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { connectBus, runService } from '../src/index.ts'
import { beginLogAfter, compressAll, logState } from '../src/operator.ts'

const cluster = await startCluster()
const bus = await connectBus({ url: cluster.env.TRISOUL_NATS_URL, token: cluster.env.TRISOUL_TOKEN, persistent: true })
afterAll(() => bus.close().then(cluster.stop))
const say = (conversation, entry) => bus.log.append(fact(conversation, 'MessageLogged', { entry }))
const entriesOf = async (conversation) =>
  (await Array.fromAsync(bus.log.read({ conversation }))).map(({ data }) => data.entry)
const PATIENT = { timeout: 90_000, interval: 500 }

test('compressed and live events are one log, also after the loss of its leader', { timeout: 240_000 }, async () => {
  await beginLogAfter(bus, 1020)
  const first = await say('a', 0)
  await compressAll(bus)
  await say('a', 1)
  expect([(await logState(bus)).firstSeq, await entriesOf('a')]).toEqual([1025, [0, 1]])

  await cluster.loseLeader(bus)
  await expect.poll(() => entriesOf('a'), PATIENT).toEqual([0, 1])
  await expect.poll(() => say('a', 0), PATIENT).toMatchObject({ id: first.id, seq: first.seq })
})

test('a service whose consumer is left without a leader makes another', { timeout: 240_000 }, async () => {
  const done = []
  const reports = []
  const handlers = { MessageLogged: async ({ data }) => void done.push(data.entry) }
  const service = { name: 'stranded', listens: { conversation: 'b' }, handlers }
  const running = await runService(service, bus, (line) => reports.push(line))
  onTestFinished(() => running.stop())

  const { consumers } = bus.wire.manager
  await consumers.update('TRISOUL', 'stranded', { num_replicas: 1 })
  const place = async () => (await consumers.info('TRISOUL', 'stranded')).cluster
  await expect.poll(async () => (await place()).replicas ?? [], PATIENT).toEqual([])
  await cluster.loseNode((await place()).leader)

  await expect.poll(() => say('b', 1), PATIENT).toBeDefined()
  await expect.poll(() => done, PATIENT).toContain(1)
  expect(reports).toContainEqual(expect.stringContaining('no server keeps its place'))
})
