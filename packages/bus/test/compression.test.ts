import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { zstdDecompressSync } from 'node:zlib'
import { fact, MEMORIES, messageSlot, slot, stepSlots } from '@trisoul/proto'
import { startBus } from '@trisoul/testkit'
import { afterAll, expect, onTestFinished, test, vi } from 'vitest'
import { CompressedLog } from '../src/compressed/compressed-log.ts'
import { waitForSync } from '../src/compressed/server-sync.ts'
import { removeStrayBlobs } from '../src/compressed/stray-blobs.ts'
import { purgeable } from '../src/compressed/trim.ts'
import { finishUpgrade, raiseFormat } from '../src/compressed/upgrade.ts'
import { writeSegment } from '../src/compressed/write.ts'
import { backlogOf, Forgotten, NotYet, operations, runService } from '../src/index.ts'
import { floorOf } from '../src/listeners.ts'
import { beginLogAfter, compressAll, dropConsumer, labelLog, logState, storedMessages } from '../src/operator.ts'
import { hasOldLog } from '../src/server.ts'
import { StreamFolder } from '../src/store/folder.ts'
import { serviceLag, storedAs } from '../src/streams.ts'

const nats = await startBus()
const { bus } = nats
const { log } = bus
afterAll(() => nats.stop())

const said = (conversation, entry, text = '') => fact(conversation, 'MessageLogged', { entry, text })
const learned = (id, text) => fact(MEMORIES, 'MemoryLearned', { memory: { id, version: 1, text } })
const read = (filter = {}, after = 0, from = log) => Array.fromAsync(from.read(filter, after))
const settle = async () => {}

/** Whether a text is in one of the server's files, or in a segment. */
async function isStored(text, { home, bus } = nats) {
  const files = readdirSync(home.nats, { recursive: true }).filter((name) => name.endsWith('.blk'))
  const chunks = (await Array.fromAsync(storedMessages(bus))).filter(([subject]) => /^segment\..*\.0$/.test(subject))
  return [
    ...files.map((name) => readFileSync(join(home.nats, name))),
    ...chunks.map(([, bytes]) => zstdDecompressSync(bytes)),
  ].some((bytes) => bytes.includes(text))
}

// The first segment is short, since each event that leaves the live stream waits for the disk.
await beginLogAfter(bus, 990)
const LARGE = 'A large thought. '.repeat(20_000)
let waits = true
const digested = []
const service = await runService(
  {
    name: 'memory',
    listens: { flow: 'digest' },
    waits: true,
    handlers: {
      async DigestRequested({ seq }) {
        if (waits) throw new NotYet()
        digested.push(seq)
      },
    },
  },
  bus,
  () => {},
)
afterAll(() => service.stop())
const waiting = await log.append(fact('a', 'DigestRequested', { batch: 1 }))
for (const event of [
  fact('a', 'ConversationStarted', {}),
  fact('a', 'StepDecided', { step: 's', winner: 2 }),
  said('a', 0, LARGE),
  said('会话.*', 0),
  fact('doomed', 'ConversationStarted', { cwd: '/the/doomed/folder' }),
  said('doomed', 0, 'the doomed words'),
  said('doomed', 1, `the doomed, at length ${LARGE}`),
  learned('m1', 'a doomed memory'),
  learned('m2', 'a lasting memory'),
  fact(MEMORIES, 'MemoryForgotten', { id: 'm0', hidden: Array(10_000).fill(crypto.randomUUID()) }),
])
  await log.append(event)
await log.appendImported(Array.from({ length: 300 }, (_, at) => said(at % 3 ? 'a' : 'b', at + 1, `line ${at}`)))
const before = await read()
const FILTERS = [
  [{}, () => true],
  [{ conversation: 'a' }, ({ conversation }) => conversation === 'a'],
  [{ conversation: '会话.*' }, ({ conversation }) => conversation === '会话.*'],
  [{ conversation: 'a', flow: 'step', unit: 's' }, ({ type }) => type === 'StepDecided'],
  [{ conversation: 'a', name: 'outcome' }, ({ type }) => type === 'StepDecided'],
  [{ flow: 'step' }, ({ type }) => type === 'StepDecided'],
  [{ flow: 'memory' }, ({ conversation }) => conversation === MEMORIES],
  [{ flow: 'talk', unit: 'conversation', name: 'started' }, ({ type }) => type === 'ConversationStarted'],
  [{ flow: 'parked' }, () => false],
  [{ conversation: 'b', flow: 'step' }, () => false],
]
const unfilled = (events) => events.filter(({ conversation }) => conversation !== 'filler')

test('a reader that is overtaken by two compressors gets every event once, in order', async () => {
  const reader = log.read({})
  const first = (await reader.next()).value
  const rival = await nats.connect()
  await Promise.all([
    compressAll(bus),
    vi.waitUntil(async () => (await log.lastSeq()) === 3072, 20_000).then(() => rival.log.compress({ settle })),
  ])
  expect(await log.compressedSeq()).toBe(2048)
  expect(unfilled([first, ...(await Array.fromAsync(reader))])).toEqual(before)
  expect([(await logState(bus)).events, await bus.blobs.storedBytes()]).toEqual([1025, 0])
})

test('compressed events are found as before, by any filter and from any point', async () => {
  const other = (await nats.connect()).log
  for (const [filter, matches] of FILTERS) {
    for (const after of [0, 999, 1024, 1050]) {
      const wanted = before.filter((event) => event.seq > after && matches(event))
      expect(unfilled(await read(filter, after, other))).toEqual(wanted)
    }
    expect(await other.has(filter)).toBe(before.some(matches))
  }
  expect(await other.get('a', messageSlot(0))).toEqual(before[3])
})

test('a compressed slot refuses late and imported events, and an empty one takes them', async () => {
  const lastSeq = await log.lastSeq()
  expect(await log.append(fact('a', 'StepAbandoned', { step: 's' }))).toEqual(before[2])
  await log.appendImported(before)
  expect(await log.lastSeq()).toBe(lastSeq)
  const late = await log.append(fact('a', 'DraftFailed', { step: 's', soul: 1 }))
  expect(await read({ conversation: 'a', flow: 'step' })).toEqual([before[2], late])
  expect(await log.get('a', stepSlots.draft('s', 1))).toEqual(late)
})

test('an event that a service has not finished is still given to it', async () => {
  waits = false
  await expect.poll(() => digested, { timeout: 20_000 }).toEqual([waiting.seq])
})

test('forgetting reaches the segments, the extracts and the files', async () => {
  const other = (await nats.connect()).log
  const texts = ['the doomed words', 'the doomed, at length', '/the/doomed/folder', 'a doomed memory']
  const stored = () => Promise.all(texts.map((text) => isStored(text)))
  expect([await stored(), (await read({ conversation: 'doomed' }, 0, other)).length]).toEqual([Array(4).fill(true), 3])
  await log.erase('doomed')
  await log.append(fact(MEMORIES, 'MemoryForgotten', { id: 'm1' }))
  await log.shred(MEMORIES, slot('memory', 'm1', 'forgotten'))

  expect(await stored()).toEqual(Array(4).fill(false))
  expect((await read({ conversation: 'doomed' }, 0, other)).map(({ type }) => type)).toEqual(['ConversationForgotten'])
  const spared = before.filter(({ conversation, data }) => conversation !== 'doomed' && data.memory?.id !== 'm1')
  expect((await read()).slice(0, spared.length)).toEqual(spared)
})

test('an index that was lost, in part or whole, is made again from the segments', async () => {
  const all = () => nats.connect().then(({ log }) => Promise.all(FILTERS.map(([filter]) => read(filter, 0, log))))
  const whole = await all()
  const { streams } = bus.wire.manager
  const losses = [
    () => streams.purge('TRISOUL_INDEX', { filter: 'index.cards.a', keep: 1 }),
    () => Promise.all(['TRISOUL_INDEX', 'TRISOUL_EXTRACTS'].map((stream) => streams.purge(stream))),
  ]
  for (const lose of losses) {
    await lose()
    expect(await all()).not.toEqual(whole)
    await log.reindex()
    expect(await all()).toEqual(whole)
  }
})

test('what was forgotten while its index entries were lost goes when they are made again', async () => {
  await bus.wire.manager.streams.purge('TRISOUL_INDEX', { filter: 'index.cards.b' })
  await log.erase('b')
  expect(await isStored('line 297')).toBe(true)
  await log.reindex()
  expect(await isStored('line 297')).toBe(false)
})

test('a lost segment is reported, and its memories and the rest are read', async () => {
  const complaints = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => complaints.mockRestore())
  await bus.wire.manager.streams.purge('TRISOUL_SEGMENTS', { filter: 'segment.0.*.*' })
  const left = await read({}, 0, (await nats.connect()).log)
  expect(left.slice(0, 3)).toMatchObject([
    { type: 'ConversationStarted' },
    { data: { memory: { text: 'a lasting memory' } } },
    { seq: 1025 },
  ])
  expect(complaints.mock.calls).toEqual([[expect.stringContaining('Events 1 to 1024 cannot be read')]])
})

test('a blob that lost a chunk is not whole, and storing it again mends it', async () => {
  const bytes = Buffer.from(LARGE)
  const ref = await bus.blobs.put('holed', bytes)
  await bus.wire.manager.streams.purge('TRISOUL_BLOBS', { filter: 'blob.holed.*.0' })
  expect(await bus.blobs.has('holed', ref)).toBe(false)
  await bus.blobs.write('holed', ref, () => [bytes])
  expect(bytes.equals(await bus.blobs.get('holed', ref))).toBe(true)
})

test('a blob that is removed leaves no text in the files', async () => {
  await bus.blobs.put('pruned', Buffer.from('An output that stays'))
  const ref = await bus.blobs.put('pruned', Buffer.from('An output that is too old'))
  await bus.blobs.shredOne('pruned', ref)
  expect([await isStored('that stays'), await isStored('that is too old')]).toEqual([true, false])
})

test('a live stream that ends below the mark goes on after it, and the loss is told', async () => {
  const complaints = vi.spyOn(console, 'error').mockImplementation(() => {})
  const own = await startBus()
  onTestFinished(() => own.stop().then(() => complaints.mockRestore()))
  const old = await own.bus.log.append(said('a', 0))
  await writeSegment({ ...own.bus, compressed: new CompressedLog(own.bus.wire) }, 0, [
    { seq: old.seq, subject: 'trisoul.talk.a.message.0', envelope: (await storedAs(own.bus.wire, 'TRISOUL', 1)).data },
  ])
  await new CompressedLog(own.bus.wire).segments.raiseMark(1024)

  const later = own.bus.log
  expect(await later.lastSeq()).toBe(1024)
  await sleep(1100)
  await Promise.all([later.append(said('a', 1)), later.append(said('a', 2))])
  expect(await read({}, 0, later)).toMatchObject([
    { seq: 1 },
    { type: 'LogDamaged', data: { losses: [{ from: 1025, to: 101_024 }] } },
    { seq: 101_026 },
    { seq: 101_027 },
  ])
  expect(complaints.mock.calls).toEqual([[expect.stringContaining('ended before event 1024')]])
})

test('compression that is cut off after any write loses nothing, and brings back nothing forgotten', async () => {
  const own = await startBus()
  onTestFinished(own.stop)
  const facts = [
    learned('m', 'kept'),
    said('a', 0, LARGE),
    fact('gone', 'ConversationStarted', { cwd: 'gone for good' }),
  ]
  await beginLogAfter(own.bus, 1000)
  await own.bus.log.appendImported(facts)
  await own.bus.log.erase('early')
  await own.bus.log.appendImported(Array.from({ length: 1044 }, (_, at) => said('a', at + 1)))
  const kept = (await read({}, 0, own.bus.log)).filter(({ conversation }) => conversation !== 'gone')

  // Each compressor dies after one write or two, since a chunk counts for nothing without its head. The last one finishes.
  for (let cuts = 0, ended = false; !ended; cuts++) {
    const compressor = await own.connect()
    let writes = 0
    const { nats: connection } = compressor.wire
    const request = connection.request.bind(connection)
    connection.request = async (subject, ...rest) => {
      const answer = await request(subject, ...rest)
      const isWrite = /^(?:segment|index|extract)\.|MSG\.DELETE/.test(subject)
      if (isWrite && cuts < 12 && ++writes > cuts % 2) await compressor.close()
      return answer
    }
    ended = await compressor.log.compress({ settle }).then(
      () => true,
      () => false,
    )
    expect(ended).toBe(cuts === 12)
    if (cuts === 4) await own.bus.log.erase('gone')
    if (cuts === 10) await own.restart()
    const { log } = await own.connect()
    expect((await read({}, 0, log)).filter(({ conversation }) => conversation !== 'gone')).toEqual(kept)
    expect(await read({ flow: 'memory' }, 0, log)).toEqual([kept[0]])
  }
  const last = await own.connect()
  const live = (await Array.fromAsync(storedMessages(last))).filter(([subject]) => subject.startsWith('trisoul.'))
  expect([live.length, await isStored('gone for good', { ...own, bus: last })]).toEqual([1025, false])
  await expect(last.log.append(said('early', 0))).rejects.toThrow(Forgotten)
})

test('compressors that each live for less than the wait for the disk still compress a log that keeps growing', async () => {
  const own = await startBus()
  onTestFinished(own.stop)
  const { log, wire } = own.bus
  await beginLogAfter(own.bus, 1000)
  await log.append(said('a', 0))
  let entry = 1
  const grow = () => log.appendImported(Array.from({ length: 1024 }, () => said('a', entry++)))
  await grow()
  await grow()
  const killed = () => Promise.reject(new Error('killed'))
  await expect(log.compress({ settle: killed })).rejects.toThrow('killed')
  await sleep(2000)
  await grow()

  // The first segment has waited long enough. The second is written now, and has not.
  const settle = () => waitForSync(wire, AbortSignal.timeout(1000), 2000)
  await expect(log.compress({ settle })).rejects.toThrow('aborted')
  expect([await log.compressedSeq(), (await logState(own.bus)).firstSeq]).toEqual([1024, 1025])

  // One that is killed after raising the mark leaves events that need no further wait.
  await new CompressedLog(wire).segments.raiseMark(2048)
  await grow()
  await expect(log.compress({ settle: killed })).rejects.toThrow('killed')
  expect([await log.compressedSeq(), (await logState(own.bus)).firstSeq]).toEqual([2048, 2049])
  expect(await read({}, 0, log)).toHaveLength(entry)

  // A segment that was written again after the mark must reach the disk first.
  const { segments } = new CompressedLog(wire)
  await segments.raiseMark(3072)
  await sleep(10)
  const { events, revision } = await segments.read(2)
  await segments.write(2, events, revision)
  await grow()
  await expect(log.compress({ settle: killed })).rejects.toThrow('killed')
  expect((await logState(own.bus)).firstSeq).toBe(2049)
})

test('a long backlog is purged, leaves no text in the files, and keeps what a service waits on', async () => {
  const own = await startBus()
  onTestFinished(own.stop)
  await beginLogAfter(own.bus, 864)
  for (let entry = 0; entry < 160; entry++)
    await own.bus.log.append(said('long', entry, `bulk ${'of the backlog '.repeat(8000)}`))
  let tries = 0
  const DigestRequested = async () => {
    tries++
    throw new NotYet()
  }
  const waiter = { name: 'memory', listens: { flow: 'digest' }, waits: true, handlers: { DigestRequested } }
  onTestFinished((await runService(waiter, own.bus, () => {})).stop)
  await own.bus.log.append(fact('long', 'DigestRequested', { batch: 1 }))
  await own.bus.log.appendImported(Array.from({ length: 1023 }, (_, at) => said('later', at)))
  const whole = await read({ conversation: 'long' }, 0, own.bus.log)
  const purges = vi.spyOn(own.bus.wire.manager.streams, 'purge')

  await own.bus.log.compress({ settle })
  const live = join(own.home.nats, 'jetstream', '$G', 'streams', 'TRISOUL', 'msgs')
  const holders = readdirSync(live).filter((name) => readFileSync(join(live, name)).includes('of the backlog'))
  expect([purges.mock.calls.length, holders, (await logState(own.bus)).firstSeq]).toEqual([1, [], 1025])
  expect(await read({ conversation: 'long' }, 0, own.bus.log)).toEqual(whole)
  const triesSoFar = tries
  await expect.poll(() => tries).toBeGreaterThan(triesSoFar + 1)
})

test('the events of a service whose consumer is missing stay live, and are given to its next one', async () => {
  const own = await startBus()
  onTestFinished(own.stop)
  const done = []
  const handlers = { DigestRequested: async ({ seq }) => void done.push(seq) }
  const run = () => runService({ name: 'learner', listens: { flow: 'digest' }, handlers }, own.bus, () => {})
  await (await run()).stop()
  await dropConsumer(own.bus, 'learner')
  await beginLogAfter(own.bus, 1022)
  await own.bus.log.append(said('a', 0))
  await own.bus.log.append(fact('a', 'DigestRequested', { batch: 1 }))
  await compressAll(own.bus)
  expect([await own.bus.log.compressedSeq(), (await logState(own.bus)).firstSeq]).toEqual([1024, 1024])

  onTestFinished((await run()).stop)
  await expect.poll(() => done).toEqual([1024])
})

test('the events that a consumer ahead of the log would skip stay live, and are given to its replacement', async () => {
  const own = await startBus()
  onTestFinished(own.stop)
  const folder = new StreamFolder(own.home, 'TRISOUL')
  const done = []
  const handlers = { DigestRequested: async ({ seq }) => void done.push(seq) }
  const run = (bus) => runService({ name: 'learner', listens: { flow: 'digest' }, handlers }, bus, () => {})
  await beginLogAfter(own.bus, 1022)
  await own.bus.log.append(said('a', 0))
  const block = folder.fileOf(folder.numbers().at(-1))
  const earlier = readFileSync(block)
  await own.bus.log.appendImported(Array.from({ length: 1030 }, (_, at) => said('lost', at)))
  const first = await run(own.bus)
  // Once the second delivery is in the consumer's file, so is the first acknowledgement.
  for (const batch of [1, 2]) {
    await own.bus.log.append(fact('lost', 'DigestRequested', { batch }))
    await expect.poll(() => serviceLag(own.bus.wire, 'learner')).toBe(0)
  }
  await expect.poll(() => folder.delivered()).toBe(2055)
  await first.stop()
  writeFileSync(block, earlier)
  await own.restart()

  const bus = await own.connect()
  await bus.log.append(fact('a', 'DigestRequested', { batch: 1 }))
  await compressAll(bus)
  expect([await bus.log.compressedSeq(), (await logState(bus)).firstSeq]).toEqual([1024, 1024])
  onTestFinished((await run(bus)).stop)
  await expect.poll(() => done).toEqual([2054, 2055, 1024])
})

test('a consumer has finished only what it was given and has acknowledged, and nothing if it is ahead of the log', () => {
  const idle = { delivered: { stream_seq: 50 }, ack_floor: { stream_seq: 40 }, num_pending: 0, num_ack_pending: 0 }
  expect([floorOf(idle, 100), floorOf({ ...idle, num_ack_pending: 1 }, 100), floorOf(idle, 49)]).toEqual([50, 40, 0])
})

test('a log of an earlier format is known by its file, until its upgrade is finished', async () => {
  expect(hasOldLog(nats.home)).toBe(false)
  await labelLog(bus, 1)
  expect([hasOldLog(nats.home), await backlogOf(bus)]).toMatchObject([true, { upgrading: true }])
  await raiseFormat(bus.wire, await bus.wire.manager.streams.info('TRISOUL'))
  expect([hasOldLog(nats.home), await backlogOf(bus)]).toMatchObject([true, { upgrading: true }])
  await finishUpgrade(bus.wire)
  expect(hasOldLog(nats.home)).toBe(false)
})

test('a purge leaves a file of compressed events after it, and passes nothing that stays', () => {
  const events = Array.from({ length: 30 }, (_, seq) => ({ seq, subject: '', bytes: 1024 * 1024 }))
  expect([-1, 20, 5].map((stays) => purgeable(events, ({ seq }) => seq === stays))).toEqual([21, 11, 0])
})

test('a large request to a gateway and its answer are not stored', async () => {
  const gateway = await nats.connect()
  gateway.gateways.serve(
    'g',
    operations.call,
    async (_, { prompt }) => fact('', 'ModelCalled', { reply: { text: `${prompt}!` } }).data,
  )
  await gateway.flush()
  const stored = await bus.blobs.storedBytes()
  const { reply } = await bus.gateways.call('g', 'a', { prompt: LARGE.repeat(5) })
  expect([reply.text === `${LARGE.repeat(5)}!`, await bus.blobs.storedBytes()]).toEqual([true, stored])
})

test('of old blobs, only those go that no event names', async () => {
  const [stray, archived] = await Promise.all(['lent', 'archived'].map((text) => bus.blobs.put('c', Buffer.from(text))))
  await log.append(fact('c', 'TextArchived', { handle: 'h', blob: archived }))
  const large = await log.append(said('c', 0, LARGE))
  const held = () => Promise.all([stray, archived].map((blob) => bus.blobs.has('c', blob)))
  vi.spyOn(console, 'error').mockImplementation(() => {})
  await removeStrayBlobs(bus, Date.now() - 60_000)
  expect(await held()).toEqual([true, true])
  await removeStrayBlobs(bus, Date.now() + 60_000)
  expect([await held(), await log.get('c', messageSlot(0))]).toEqual([[false, true], large])
})
