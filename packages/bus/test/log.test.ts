import { fact, stepSlots } from '@trisoul/proto'
import { startBus } from '@trisoul/testkit'
import { afterAll, expect, test } from 'vitest'
import { connectBus, Forgotten } from '../src/index.ts'

const nats = await startBus()
const { log, blobs } = nats.bus
afterAll(() => nats.stop())

const say = (conversation, entry, text = '') => log.append(fact(conversation, 'MessageLogged', { entry, text }))
const entries = async (filter, after = 0) =>
  (await Array.fromAsync(log.read(filter, after))).map((event) => event.data.entry)

test('of many rivals for a slot, one is stored and all learn which', async () => {
  const rivals = Array.from({ length: 20 }, (_, n) =>
    n % 2 ? fact('race', 'StepDecided', { step: 's', winner: n }) : fact('race', 'StepAbandoned', { step: 's' }),
  )
  const holders = await Promise.all(rivals.map((rival) => log.append(rival)))
  expect(new Set(holders.map((holder) => holder.id)).size).toBe(1)
  expect(await Array.fromAsync(log.read({ conversation: 'race' }))).toEqual([
    await log.get('race', stepSlots.outcome('s')),
  ])
})

test('names that look like subject syntax stay apart', async () => {
  const names = ['a', 'a.b', '*', '>', 'a b', '', '会话', 'x'.repeat(5000), 'a\r\nPUB x 0']
  for (const [entry, name] of names.entries()) await say(name, entry)
  for (const [entry, conversation] of names.entries()) expect(await entries({ conversation })).toEqual([entry])
})

test('a read gives every event in order, across batches and from any point', async () => {
  const stored = []
  for (let entry = 0; entry < 700; entry++) stored.push(await say(entry % 7 ? 'long' : 'other', entry))
  const wanted = stored.filter((event) => event.conversation === 'long').map((event) => event.data.entry)
  expect(await entries({ conversation: 'long' })).toEqual(wanted)
  expect(await entries({ conversation: 'long' }, stored[400].seq)).toEqual(wanted.filter((entry) => entry > 400))
  expect(await entries({ conversation: 'long' }, stored[699].seq)).toEqual([])
})

test('an event larger than a NATS message comes back whole, NUL and all', async () => {
  const text = '\0文😀'.repeat(400_000)
  await say('large', 1, text)
  const [event] = await Array.fromAsync(log.read({ conversation: 'large' }))
  expect(event.data.text === text).toBe(true)
})

test('a follower gets the past, then what comes', async () => {
  await say('followed', 1)
  const seen = []
  for await (const event of log.follow({ conversation: 'followed' }, 0, new AbortController().signal)) {
    if (seen.push(event.data.entry) === 3) break
    await say('followed', event.data.entry + 1)
  }
  expect(seen).toEqual([1, 2, 3])
})

test('erasing leaves a tombstone, refuses more, and spares a conversation with the same blob', async () => {
  const bytes = Buffer.from('shared')
  const ref = await blobs.put('gone', bytes)
  await blobs.put('kept', bytes)
  await say('gone', 1)
  await log.append(fact('gone', 'StepRequested', { step: 's' }))
  await log.erase('gone')

  expect((await Array.fromAsync(log.read({ conversation: 'gone' }))).map((event) => event.type)).toEqual([
    'ConversationForgotten',
  ])
  await expect((await nats.connect()).log.append(fact('gone', 'TurnEnded', {}))).rejects.toThrow(Forgotten)
  await expect(blobs.get('gone', ref)).rejects.toThrow('no longer stored')
  expect(await blobs.get('kept', ref)).toEqual(bytes)
})

test('the server wants the token', async () => {
  await expect(connectBus({ ...nats.connection, token: 'wrong' })).rejects.toThrow(/authorization/i)
})

test('a stream at its limit drops nothing, whatever the size of the event that does not fit', async () => {
  const { bus, connect, stop } = await startBus()
  await bus.wire.manager.streams.update('TRISOUL', { max_bytes: 20_000 })
  const { log } = await connect()
  for (let size = 400; size > 0; size--)
    await log.append(fact('c', 'NoticeRaised', { id: String(size), text: 'x'.repeat(size) })).catch(() => {})
  const { state } = await bus.wire.manager.streams.info('TRISOUL')
  await stop()
  expect([state.first_seq, state.bytes > 15_000]).toEqual([1, true])
})

test('a read goes on when the server has lost its reader', async () => {
  await log.appendImported(Array.from({ length: 300 }, (_, turn) => fact('lost-reader', 'TurnEnded', { turn })))
  const { consumers } = nats.bus.wire.manager
  const turns = []
  for await (const { data } of log.read({ conversation: 'lost-reader' })) {
    if (turns.push(data.turn) > 1) continue
    const readers = await Array.fromAsync(consumers.list('TRISOUL'))
    const { name } = readers.find(({ config }) => config.filter_subject?.includes('lost-reader'))
    await consumers.delete('TRISOUL', name)
  }
  expect(turns).toEqual(Array.from({ length: 300 }, (_, turn) => turn))
})

test("a read of everything goes on without its reader, also when the log's last event was removed", async () => {
  const after = await log.lastSeq()
  await log.appendImported(Array.from({ length: 301 }, (_, turn) => fact('removed-last', 'TurnEnded', { turn })))
  const { consumers, streams } = nats.bus.wire.manager
  await streams.deleteMessage('TRISOUL', after + 301)
  const turns = []
  for await (const { data } of log.read({}, after)) {
    if (turns.push(data.turn) > 1) continue
    const readers = await Array.fromAsync(consumers.list('TRISOUL'))
    await consumers.delete('TRISOUL', readers.find(({ config }) => config.opt_start_seq === after + 1).name)
  }
  expect(turns).toEqual(Array.from({ length: 300 }, (_, turn) => turn))
})
