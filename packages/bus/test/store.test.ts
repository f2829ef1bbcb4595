import { spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { homeAt, prepareHome } from '@trisoul/home'
import { fact, MEMORIES, slot } from '@trisoul/proto'
import { makeFolder } from '@trisoul/testkit'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { connectBus } from '../src/bus.ts'
import { Segments } from '../src/compressed/segments.ts'
import { natsCommand } from '../src/server.ts'
import { blockOf, checksumFor, piecesOf } from '../src/store/block.ts'
import { StreamFolder } from '../src/store/folder.ts'
import { Keeper, seemsDamaged } from '../src/store/keeper.ts'
import { missingFrom, seqsIn } from '../src/store/losses.ts'
import { damageIn, describeDamage, dropCopies, takeUntold } from '../src/store/salvage.ts'

const EVENTS = 40
const MEMORY_AT = 20

/** A home whose NATS is started and stopped as the supervisor does it, with 40 events of which one is a memory. */
async function filledHome() {
  const home = homeAt(makeFolder())
  prepareHome(home)
  const folder = new StreamFolder(home, 'TRISOUL')
  const it = { home, folder, block: folder.fileOf(1), bus: undefined, keeper: undefined }
  let server = null
  it.start = async () => {
    const { command, args, version, connection } = await natsCommand(home, 'token')
    it.keeper = new Keeper(home, version)
    const damage = await it.keeper.prepare()
    server = spawn(command, args, { stdio: 'ignore' })
    it.bus = await connectBus({ ...connection, persistent: true })
    return damage
  }
  it.stop = async (signal = 'SIGTERM') => {
    await it.bus.close()
    if (server.kill(signal)) await once(server, 'exit')
    if (signal === 'SIGTERM') await it.keeper.rest()
  }
  it.seqs = async () => (await Array.fromAsync(it.bus.log.read({}))).map(({ seq }) => seq)
  it.add = (turn) => it.bus.log.append(fact('talk', 'TurnEnded', { turn, reason: `words of turn ${turn}.` }))
  onTestFinished(async () => {
    await it.stop('SIGKILL')
    rmSync(home.root, { recursive: true })
  })
  await it.start()
  const memory = { id: 'm1', version: 1, text: 'We deploy on Fridays.' }
  for (const seq of seqsIn(1, EVENTS))
    await (seq === MEMORY_AT ? it.bus.log.append(fact(MEMORIES, 'MemoryLearned', { memory })) : it.add(seq))
  await it.keeper.watch()
  return it
}

function zero(file, text, length) {
  const bytes = readFileSync(file)
  writeFileSync(file, bytes.fill(0, bytes.indexOf(text), bytes.indexOf(text) + length))
}
/** Cuts a block as NATS would compact it: in a new file. */
function shorten(file, length) {
  writeFileSync(`${file}.new`, readFileSync(file).subarray(0, length))
  renameSync(`${file}.new`, file)
}
async function offsetOf({ folder }, seq) {
  const pieces = await folder.read(1)
  return pieces.find((piece) => piece.seq === seq).bytes.byteOffset - pieces[0].bytes.byteOffset
}
const lostIn = (damage) => damage.streams.flatMap(({ lost }) => lost.flatMap((range) => seqsIn(...range)))

/** All but the lost events are there, and it stays so through another event and a crash. */
async function expectWholeBut(it, lost, removed = []) {
  const kept = seqsIn(1, EVENTS).filter((seq) => !lost.includes(seq) && !removed.includes(seq))
  expect(await it.seqs()).toEqual(kept)
  const { seq } = await it.add(1000)
  expect(seq).toBeGreaterThan(EVENTS)
  await it.stop('SIGKILL')
  expect(await it.start()).toBeUndefined()
  expect(await it.seqs()).toEqual([...kept, seq])
}

test('zeroed bytes cost only the events that they hit, and no memory', async () => {
  const it = await filledHome()
  await it.stop()
  zero(it.block, 'words of turn 19.', 512)
  const found = readFileSync(it.block)
  const damage = await it.start()

  const lost = lostIn(damage)
  expect([lost[0], lost[1], lost.length < 5]).toEqual([19, 21, true])
  expect(describeDamage(damage)).toMatch(/Lost: \d events \(19, 21( to 2\d)?\)\. .*Memories came back/)
  expect(readFileSync(join(damage.folder, 'TRISOUL-1.blk'))).toEqual(found)
  expect([takeUntold(it.home), takeUntold(it.home)]).toEqual([[damage], []])
  await expectWholeBut(it, lost)

  dropCopies(it.home)
  expect([readdirSync(damage.folder), damageIn(it.home)]).toEqual([['report.json'], [damage]])
})

test.each([
  ['between two records after a stop', 'SIGTERM', 0],
  ['within a record after a crash', 'SIGKILL', 7],
])('a tail that is cut %s is reported, and its numbers are not used again', async (_, signal, extraBytes) => {
  const it = await filledHome()
  await it.stop(signal)
  truncateSync(it.block, (await offsetOf(it, 11)) + extraBytes)
  const lost = seqsIn(11, EVENTS).filter((seq) => seq !== MEMORY_AT)
  expect(lostIn(await it.start())).toEqual(lost)
  await expectWholeBut(it, lost)
})

test.each([
  ['block', 'SIGTERM', (it) => it.block],
  ['stream', 'SIGTERM', (it) => it.folder.path],
  ['stream', 'SIGKILL', (it) => it.folder.path],
])('the memory outlives its whole %s, after %s', async (_, signal, pathOf) => {
  const it = await filledHome()
  await it.stop(signal)
  rmSync(pathOf(it), { recursive: true })
  const lost = lostIn(await it.start())
  expect(lost).toHaveLength(EVENTS - 1)
  await expectWholeBut(it, lost)
})

test.each([
  ['in a new file', () => {}],
  ['with the marks lost', ({ home }) => rmSync(join(home.nats, 'marks.json'))],
])('the memory outlives a tail that is cut after a crash, %s', async (_, worsen) => {
  const it = await filledHome()
  await it.stop('SIGKILL')
  shorten(it.block, await offsetOf(it, 11))
  worsen(it)
  expect(describeDamage(await it.start())).toContain('Memories came back')
  expect(await it.seqs()).toEqual([...seqsIn(1, 10), MEMORY_AT])
})

test('a mend that is killed loses no memory, and leaves no copy behind', async () => {
  const it = await filledHome()
  await it.stop()
  const found = readFileSync(it.block)
  rmSync(it.block)
  const { endAt } = StreamFolder.prototype
  const killed = vi.spyOn(StreamFolder.prototype, 'endAt').mockImplementation(async function (...args) {
    await endAt.apply(this, args)
    throw new Error('killed')
  })
  await expect(it.start().finally(() => killed.mockRestore())).rejects.toThrow('killed')
  const unreported = join(it.home.salvage, 'unreported')
  mkdirSync(unreported)
  const leftovers = [`${it.block}.123`, join(unreported, 'TRISOUL-1.blk'), join(unreported, 'TRISOUL-2.blk.123')]
  for (const file of leftovers) writeFileSync(file, found)

  await it.start()
  expect(await it.seqs()).toEqual([MEMORY_AT])
  dropCopies(it.home)
  expect(leftovers.filter((file) => existsSync(file))).toEqual([])
})

test('an earlier block that is compacted twice between two looks is no damage', async () => {
  const it = await filledHome()
  await it.stop('SIGKILL')
  await it.folder.endAt(2, EVENTS + 1)
  await it.keeper.watch()
  // On ext4 the second new file gets the inode that the block had at first.
  for (const seq of [35, 30]) shorten(it.block, await offsetOf(it, seq))
  expect(await seemsDamaged(it.home)).toBe(false)
})

test.each([
  ['is lost, if it was not compressed', (segments) => segments.raiseMark(EVENTS - 1), EVENTS - 1],
  ['was emptied, if it was compressed', (segments) => segments.raiseMark(EVENTS), undefined],
  ['was emptied, if only the mark was lost', (segments) => segments.write(0, [], 0), undefined],
])('an earlier block that is gone after a crash %s', async (_, compress, lostEvents) => {
  const it = await filledHome()
  await compress(new Segments(it.bus.wire))
  await it.stop('SIGKILL')
  await it.folder.endAt(2, EVENTS + 1)
  await it.keeper.watch()
  rmSync(it.block)
  const damage = await it.start()
  expect(damage && lostIn(damage).length).toBe(lostEvents)
  expect((await it.bus.log.get(MEMORIES, slot('memory', 'm1', 1)))?.seq).toBe(lostEvents && MEMORY_AT)
})

test.each([
  ['is damage, if nothing explains it', async () => {}, true],
  ['was emptied, if it was compressed', (it) => new Segments(it.bus.wire).raiseMark(EVENTS), false],
  ['may have been emptied by forgetting', (it) => it.bus.log.append(fact('talk', 'ConversationForgotten', {})), false],
])('an earlier block that goes while NATS runs %s', async (_, explain, isDamage) => {
  const it = await filledHome()
  await it.stop('SIGKILL')
  await it.folder.endAt(2, EVENTS + 1)
  await it.start()
  await it.add(1000)
  await explain(it)
  await it.keeper.watch()
  rmSync(it.block)
  expect([await it.keeper.watch(), await it.keeper.watch(), await it.keeper.watch()]).toEqual([false, false, isDamage])
  expect(existsSync(join(it.home.nats, 'spare', 'TRISOUL-1'))).toBe(isDamage)
})

test("NATS's own small files may be ruined at no cost", async () => {
  const it = await filledHome()
  await it.stop()
  for (const name of readdirSync(it.home.nats, { recursive: true })) {
    const file = join(it.home.nats, name)
    if (statSync(file).isFile() && !name.endsWith('.blk')) writeFileSync(file, Buffer.alloc(statSync(file).size))
  }
  expect(await it.start()).toBeUndefined()
  await expectWholeBut(it, [])
})

test('what was removed on purpose is no damage, and is not reported or brought back with damage', async () => {
  const it = await filledHome()
  const { streams } = it.bus.wire.manager
  await streams.purge('TRISOUL', { filter: 'trisoul.talk.talk.turn.30' })
  await streams.deleteMessage('TRISOUL', MEMORY_AT, true)
  await it.bus.blobs.put('talk', Buffer.from('a long output'))
  await it.keeper.watch()
  await it.bus.blobs.shred('talk')
  expect(await seemsDamaged(it.home)).toBe(false)
  await it.stop()
  expect([await seemsDamaged(it.home), existsSync(join(it.home.nats, 'spare', 'TRISOUL-1'))]).toEqual([false, false])

  zero(it.block, 'words of turn 5.', 4)
  expect(lostIn(await it.start())).toEqual([5])
  await expectWholeBut(it, [5], [MEMORY_AT, 30])
})

test('damage under a running NATS is seen, and a single sighting is not believed', async () => {
  const it = await filledHome()
  zero(it.block, 'words of turn 5.', 4)
  expect([await it.keeper.watch(), await it.keeper.watch(), await it.keeper.watch()]).toEqual([false, false, true])
})

test.each([
  ['whole', []],
  ['with a bad byte', [5]],
])('a home that NATS 2.9.10 wrote opens %s', async (_, lost) => {
  const it = await filledHome()
  await it.stop()
  rmSync(it.home.nats, { recursive: true })
  // The same 40 events but for number 30, which was erased, and a stream of blobs that was emptied.
  const files = JSON.parse(gunzipSync(readFileSync(join(import.meta.dirname, 'fixtures', 'nats-2.9.json.gz'))))
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(it.home.nats, name)), { recursive: true })
    writeFileSync(join(it.home.nats, name), bytes, 'base64')
  }
  for (const turn of lost) zero(it.block, `words of turn ${turn}.`, 1)
  await it.start()
  expect(damageIn(it.home).map(lostIn)).toEqual(lost.length > 0 ? [lost] : [])
  await expectWholeBut(it, lost, [30])
})

test('a NATS older than 2.10 is refused before it touches the home', async () => {
  const home = homeAt(makeFolder())
  const command = join(home.root, 'nats-server')
  writeFileSync(command, '#!/bin/sh\necho nats-server: v2.9.25\n', { mode: 0o755 })
  vi.stubEnv('TRISOUL_NATS_SERVER', command)
  const started = natsCommand(home, 'token').finally(() => vi.unstubAllEnvs())
  await expect(started).rejects.toThrow(`TriSoul needs NATS 2.10 or later, and ${command} is 2.9.`)
  expect(readdirSync(home.root)).toEqual(['nats-server'])
  rmSync(home.root, { recursive: true })
})

test('the files of an untested NATS are reported on once, and not changed', async () => {
  const it = await filledHome()
  await it.stop()
  zero(it.block, 'words of turn 5.', 4)
  writeFileSync(`${it.block}.123`, 'may mean something to that version')
  const files = () =>
    readdirSync(it.folder.blocksPath).map((name) => [name, readFileSync(join(it.folder.blocksPath, name))])
  const found = files()

  const damage = await new Keeper(it.home, '3.0').prepare()
  expect(lostIn(damage)).toEqual([5])
  expect(describeDamage(damage)).toMatch(/was not mended, .* NATS 3\.0\./)
  expect(readFileSync(join(damage.folder, 'TRISOUL-1.blk'))).toEqual(readFileSync(it.block))
  expect([await new Keeper(it.home, '3.0').prepare(), await seemsDamaged(it.home)]).toEqual([undefined, false])
  // The files are still those of 3.0 when a tested version first meets them.
  expect(await new Keeper(it.home, '2.10').prepare()).toBeUndefined()
  expect([files(), damageIn(it.home)]).toEqual([found, [damage]])
})

test('damage under an untested NATS is reported once, and does not stop it', async () => {
  const it = await filledHome()
  const keeper = new Keeper(it.home, '3.0')
  zero(it.block, 'words of turn 5.', 4)
  for (let looks = 0; looks < 7; looks++) expect(await keeper.watch()).toBe(false)
  expect(takeUntold(it.home)).toMatchObject([{ unmendedOn: '3.0', streams: [{ lost: [[5, 5]] }] }])
})

test('wherever a block is overwritten or cut, each event is either saved unchanged or reported', async () => {
  const it = await filledHome()
  const checksum = await checksumFor('TRISOUL', 1)
  const whole = readFileSync(it.block)
  const records = piecesOf(whole, checksum)
  const offset = fc.nat(whole.length - 1)
  const blows = fc.array(fc.tuple(offset, fc.uint8Array({ minLength: 1, maxLength: 600, size: 'max' })), {
    maxLength: 3,
  })
  const property = fc.property(blows, fc.option(offset), (overwrites, cut) => {
    const bytes = Buffer.from(whole)
    for (const [at, junk] of overwrites) Buffer.from(junk).copy(bytes, at)
    const pieces = piecesOf(bytes.subarray(0, cut ?? undefined), checksum)
    const saved = pieces.filter(({ kind }) => kind === 'message')
    const lost = missingFrom(pieces, { after: 0, reached: EVENTS, limit: EVENTS })
    expect([...saved.map(({ seq }) => seq), ...lost].sort((a, b) => a - b)).toEqual(seqsIn(1, EVENTS))
    const mended = piecesOf(blockOf(saved, [], checksum), checksum).filter(({ kind }) => kind !== 'erased')
    expect(mended.map(({ seq }) => seq)).toEqual(saved.map(({ seq }) => seq))
    expect(
      mended.every((record) => record.bytes.subarray(-40).equals(records[record.seq - 1].bytes.subarray(-40))),
    ).toBe(true)
  })
  await fc.assert(property, { seed: 1, numRuns: 100 })
})
