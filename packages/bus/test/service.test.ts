import { readFileSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { fact, stepSlots, TrialAsked } from '@trisoul/proto'
import { startBus } from '@trisoul/testkit'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { ailmentOf } from '../src/consumer.ts'
import { abandonParked, NoGateway, NotYet, operations, runService } from '../src/index.ts'
import { dropConsumer } from '../src/operator.ts'
import { StreamFolder } from '../src/store/folder.ts'
import { serviceLag } from '../src/streams.ts'

const nats = await startBus()
const { log, wire } = nats.bus
afterAll(() => nats.stop())

const say = (conversation, entry) => log.append(fact(conversation, 'MessageLogged', { entry }))
async function replica(name, MessageLogged, more = {}) {
  const bus = await nats.connect()
  const running = await runService(
    { name, listens: { conversation: name }, handlers: { MessageLogged }, ...more },
    bus,
    () => {},
  )
  onTestFinished(() => running.stop())
  return bus
}

test('replicas share the work and lose none', async () => {
  const done = [[], []]
  for (const list of done)
    await replica('shared', async ({ data }) => void list.push(await sleep(5, data.entry)), { concurrency: 2 })
  for (let entry = 0; entry < 40; entry++) await say('shared', entry)
  await expect.poll(() => new Set(done.flat()).size).toBe(40)
  expect(done.map((list) => list.length > 0)).toEqual([true, true])
})

test("a dead replica's event goes to another", async () => {
  const taken = Promise.withResolvers()
  const first = await replica('handover', () => new Promise(() => taken.resolve()))
  await say('handover', 1)
  await taken.promise
  await first.close()
  const done = []
  await replica('handover', async ({ data }) => void done.push(data.entry))
  await expect.poll(() => done).toEqual([1])
})

test('an event that always fails is parked, and holds up no other', async () => {
  const done = []
  await replica('poison', async ({ data }) => {
    if (data.entry === 1) throw new Error('bad luck')
    done.push(data.entry)
  })
  const { seq } = await say('poison', 1)
  await say('poison', 2)
  await expect
    .poll(() => Array.fromAsync(log.read({ flow: 'parked' })))
    .toMatchObject([{ data: { service: 'poison', seq, error: 'Error: bad luck' } }])
  await expect.poll(() => serviceLag(wire, 'poison')).toBe(0)
  expect(done).toEqual([2])
})

test('parking a step closes it', async () => {
  const handlers = { StepRequested: () => Promise.reject(new Error('bad luck')) }
  await replica('stuck', undefined, { handlers, parked: abandonParked })
  await log.append(fact('stuck', 'StepRequested', { step: 'one' }))
  await expect.poll(() => log.get('stuck', stepSlots.outcome('one'))).toMatchObject({ type: 'StepAbandoned' })
})

test('work that must wait is tried again', async () => {
  let tries = 0
  await replica('patient', async () => {
    if (++tries === 1) throw new NotYet()
  })
  await say('patient', 1)
  await expect.poll(() => tries).toBe(2)
})

test('a service says that it works for a conversation only while it does', async () => {
  const done = Promise.withResolvers()
  await replica('busy', () => done.promise)
  const works = (conversation) => nats.bus.presence.isWorking(['absent', 'busy'], conversation)
  await say('busy', 1)
  await expect.poll(() => works('busy')).toBe(true)
  expect(await works('other')).toBe(false)
  done.resolve()
  await expect.poll(() => works('busy')).toBe(false)
})

test('a service that is behind says that it works for a conversation whose event is still in line', async () => {
  const caughtUp = Promise.withResolvers()
  let pulls = 0
  for (const entry of [1, 2]) await say('behind', entry)
  const bus = await nats.connect()
  // The server is slow to hand over the second event.
  const { consumers } = bus.wire.client
  const consumerFor = consumers.getPullConsumerFor.bind(consumers)
  consumers.getPullConsumerFor = (info) => ({
    async next(options) {
      if (++pulls > 1) await caughtUp.promise
      return consumerFor(info).next(options)
    },
  })
  const service = { name: 'behind', listens: { conversation: 'behind' }, handlers: {} }
  onTestFinished((await runService(service, bus, () => {})).stop)
  const works = () => nats.bus.presence.isWorking(['behind'], 'another')
  await expect.poll(works).toBe(true)
  caughtUp.resolve()
  await expect.poll(works).toBe(false)
})

test('a service whose consumer is gone makes another, and one that takes no event is found out', async () => {
  const done = []
  const bus = await replica('orphan', async ({ data }) => void done.push(data.entry))
  await dropConsumer(nats.bus, 'orphan')
  await say('orphan', 1)
  await expect.poll(() => done).toEqual([1])
  await expect.poll(() => serviceLag(wire, 'orphan')).toBe(0)
  expect(await ailmentOf(wire, 'orphan')).toBeUndefined()
  await bus.close()
  await say('orphan', 2)
  expect(await ailmentOf(wire, 'orphan')).toMatchObject({ code: 'ailment.stuck' })
})

test.concurrent('a service goes on after a NATS that nobody mends has lost its end', async ({ expect }) => {
  const other = await startBus()
  const block = new StreamFolder(other.home, 'TRISOUL').fileOf(1)
  const add = (entry) => other.bus.log.append(fact('cut', 'MessageLogged', { entry }))
  const done = new Set()
  const handlers = { MessageLogged: async ({ data }) => void done.add(data.entry) }
  await runService({ name: 'cut', listens: {}, handlers }, await other.connect(), () => {})
  try {
    await add(1)
    const earlier = readFileSync(block)
    for (let entry = 2; entry <= 10; entry++) await add(entry)
    await expect.poll(() => new StreamFolder(other.home, 'TRISOUL').delivered()).toBe(10)
    writeFileSync(block, earlier)
    await other.restart()
    await expect.poll(() => add(11).then(() => done.has(11))).toBe(true)
  } finally {
    await other.stop()
  }
})

test.concurrent('an event is not parked because the bus fails for as long as an election takes', async ({ expect }) => {
  let [failingSince, isDone] = [undefined, false]
  async function MessageLogged() {
    failingSince ??= Date.now()
    if (Date.now() - failingSince < 9000) await wire.nats.request('nobody.answers')
    isDone = true
  }
  const service = { name: 'election', listens: { conversation: 'election' }, handlers: { MessageLogged } }
  const running = await runService(service, await nats.connect(), () => {})
  await say('election', 1)
  await expect.poll(() => serviceLag(wire, 'election')).toBe(0)
  await running.stop()
  expect(isDone).toBe(true)
})

test.concurrent('asking a live gateway for what it cannot do ends, without a flood of requests', async ({ expect }) => {
  nats.bus.gateways.announce('old')
  const asker = await nats.connect()
  await expect(asker.gateways.ask('old', 'ask', operations.trial, TrialAsked.create())).rejects.toThrow(NoGateway)
  expect(asker.wire.nats.stats().outMsgs).toBeLessThan(200)
})
