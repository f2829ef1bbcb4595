import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { readArchive } from '@trisoul/archive'
import { backlogOf } from '@trisoul/bus'
import { beginLogAfter, compressAll, labelLog, storeMessage } from '@trisoul/bus/operator'
import { events } from '@trisoul/proto'
import { bash, createSandbox, moves, startBus } from '@trisoul/testkit'
import { expect, onTestFinished, test } from 'vitest'

test.each([1, 2])('a log in format %i opens whole, compressed or not', async (format) => {
  const { bus, connection, stop } = await startBus()
  onTestFinished(stop)
  const box = await createSandbox()
  onTestFinished(() => box.stop())
  const stored = JSON.parse(gunzipSync(readFileSync(join(import.meta.dirname, 'fixtures', `format-${format}.json.gz`))))
  await labelLog(bus, format)
  if (stored.liveAfter) await beginLogAfter(bus, stored.liveAfter)
  for (const [subject, bytes] of stored.messages) await storeMessage(bus, [subject, Buffer.from(bytes, 'base64')])
  const readAll = async () =>
    (await Array.fromAsync(bus.log.read({}))).filter(({ conversation }) => conversation !== 'filler')
  const read = await readAll()
  expect(read.map((event) => ({ ...event, data: events[event.type].codec.toJSON(event.data) }))).toMatchObject(
    stored.events,
  )
  if (format === 1) {
    await compressAll(bus)
    expect([await bus.log.compressedSeq(), await readAll()]).toEqual([1024, read])
  }

  await box.start({ env: { TRISOUL_NATS_URL: connection.url, TRISOUL_TOKEN: connection.token } })
  await expect.poll(() => backlogOf(bus)).toMatchObject({ upgrading: false })
  writeFileSync(box.home.settings, JSON.stringify(stored.settings))
  expect(await box.json(['config', 'list'])).toMatchObject(stored.settings)
  expect((await box.json(['memory', 'list', '--all'])).map(({ text }) => text)).toEqual(stored.memories)
  for (const { conversation, data } of read.filter(({ type }) => type === 'TextArchived'))
    expect(Buffer.byteLength(await readArchive(bus, conversation, data.handle, 1e7))).toBe(data.blob.size)
  expect((await box.json(['replay', '--verify'])).differences).toEqual([])

  const exported = (await box.cli(['export', '--conversation', read[0].conversation, '--no-redact'])).stdout
  const own = read.filter(({ conversation }) => conversation === read[0].conversation)
  expect(await box.json(['import', '-'], { input: exported })).toMatchObject({ added: 0, known: own.length })
})

test('a conversation whose events are compressed is resumed, and reads as one', async () => {
  const box = await (await createSandbox()).start()
  onTestFinished(() => box.stop())
  await beginLogAfter(box.bus, 900)
  const cwd = box.project()
  box.model.script = moves([bash('echo before the compression')])
  const { conversation } = await box.run('Begin', cwd)
  const earlier = await box.events(conversation)
  await compressAll(box.bus)
  expect(await box.bus.log.compressedSeq()).toBeGreaterThan(earlier.at(-1).seq)

  box.model.script = moves([])
  expect(await box.json(['run', 'Go on', '--continue'], { cwd })).toMatchObject({ conversation, steps: 1 })
  const all = await box.events(conversation)
  expect(all.slice(0, earlier.length)).toEqual(earlier)
  const prompts = all.filter(({ type, data }) => type === 'MessageLogged' && data.role === 'user')
  expect(prompts.map(({ data }) => data.text)).toEqual(['Begin', 'Go on'])
  expect(all.filter(({ type }) => type === 'StepDecided')).toHaveLength(3)
})
