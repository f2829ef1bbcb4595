import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runService } from '@trisoul/bus'
import { beginLogAfter, compressAll, loseLiveStream, loseMessages } from '@trisoul/bus/operator'
import { AddMemoriesRequest, fact, THE_LOG } from '@trisoul/proto'
import { appendSteps, startBus } from '@trisoul/testkit'
import { startPostgres } from '@trisoul/testkit/postgres'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { reindexer } from '../src/damage.ts'
import { discardOutdated, takeFiles } from '../src/projection/files.ts'
import { createProjections } from '../src/projection/index.ts'
import { callTotals } from '../src/projection/tables.ts'
import { Store } from '../src/store.ts'

const { bus, home, stop } = await startBus()
afterAll(stop)
const postgres = await startPostgres()
afterAll(() => postgres.stop())
const report = (found, stream) => bus.log.append(fact(THE_LOG, 'LogDamaged', { found, losses: [{ stream }] }))
await beginLogAfter(bus, 990)

test('the tables drop the rows of events that were lost', async () => {
  const { projector } = createProjections(bus, postgres.url, home)
  onTestFinished(() => projector.close())
  const differences = async () =>
    (await Array.fromAsync(projector.verify(new Set()))).flatMap((part) => part.differences)
  await appendSteps(bus, 'one', 0, 1)
  expect(await differences()).toEqual([])

  await loseMessages(bus, 'trisoul.step.>')
  expect(await differences()).not.toEqual([])
  await report(1, 'TRISOUL')
  expect(await differences()).toEqual([])
})

test('the tables of another log are built again, whether it is shorter, as long or longer', async () => {
  for (const [conversation, steps] of Object.entries({ first: 2, shorter: 1, same: 1, longer: 3 })) {
    const other = await startBus()
    const { projector } = createProjections(other.bus, postgres.url, other.home)
    onTestFinished(() => projector.close().then(other.stop))
    await appendSteps(other.bus, conversation, 0, steps)
    const rows = await projector.read((db) => db.selectDistinct({ of: callTotals.conversation }).from(callTotals))
    expect(rows).toEqual([{ of: conversation }])
  }
})

test('memories are read again from a log that has become shorter', async () => {
  const other = await startBus()
  onTestFinished(other.stop)
  const add = (store, text) => store.add(AddMemoriesRequest.fromPartial({ memories: [{ text, scope: 'global' }] }))
  const store = new Store(other.bus)
  await appendSteps(other.bus, 'lost', 0, 1)
  await add(store, 'Use tabs.')
  await store.current()

  await loseLiveStream(other.bus)
  await add(new Store(await other.connect()), 'Deploy on Fridays.')
  expect((await store.current()).list({}).map(({ text }) => text)).toEqual(['Deploy on Fridays.'])
})

test("an earlier release's database is deleted unopened, and this release's is kept", async () => {
  const table = join(home.database, 'table')
  mkdirSync(home.database, { recursive: true })
  writeFileSync(table, 'the start of a command')
  discardOutdated(home)
  expect(existsSync(table)).toBe(false)

  await takeFiles(home)()
  writeFileSync(table, 'checksums')
  discardOutdated(home)
  expect(existsSync(table)).toBe(true)
})

test('a compressed memory whose extract was lost comes back by itself', async () => {
  await new Store(bus).add(AddMemoriesRequest.fromPartial({ memories: [{ text: 'Use tabs.', scope: 'global' }] }))
  await compressAll(bus)
  await loseMessages(bus, 'extract.memory')
  const store = new Store(bus)
  const texts = async () => (await store.current()).list({}).map(({ text }) => text)
  expect(await texts()).toEqual([])

  const running = await runService(reindexer(store), bus, () => {})
  onTestFinished(() => running.stop())
  await report(2, 'TRISOUL_EXTRACTS')
  await expect.poll(texts).toEqual(['Use tabs.'])
})
