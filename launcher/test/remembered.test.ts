import { rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { makeFolder } from '@trisoul/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { recall, remember } from '../remembered.js'

const ready = { main: 'main.mjs' }
/** Longer than a tick of the clock that stamps files. */
const TICK_MS = 30

async function installation() {
  const origin = makeFolder({ 'source.ts': 'one', 'main.mjs': '' })
  onTestFinished(() => rmSync(origin, { recursive: true }))
  const [source, main, absent, cache] = ['source.ts', 'main.mjs', '.npmrc', 'cache'].map((name) => join(origin, name))
  await sleep(TICK_MS)
  return { origin, cache, source, main, absent, setup: { ready, files: { given: [source, absent], made: [main] } } }
}

test.each([
  [
    'a source changes, and is given its old time back',
    ({ source }) => {
      const { atime, mtime } = statSync(source)
      writeFileSync(source, 'two')
      utimesSync(source, atime, mtime)
    },
  ],
  ['a file appears that was looked for', ({ absent }) => writeFileSync(absent, '')],
  ['what it made is removed', ({ main }) => rmSync(main)],
  [
    'the user names a NATS of their own, or no longer does',
    () => {
      vi.stubEnv('TRISOUL_NATS_SERVER', process.env.TRISOUL_NATS_SERVER ? '' : 'nats-server')
      onTestFinished(() => void vi.unstubAllEnvs())
    },
  ],
])('a setup is remembered until %s', async (_, change) => {
  const installed = await installation()
  const { origin, cache, setup } = installed
  remember(origin, cache, setup, Date.now())
  expect(recall(origin, cache)).toEqual(ready)
  expect(recall(join(origin, 'another'), cache)).toBeUndefined()
  change(installed)
  expect(recall(origin, cache)).toBeUndefined()
})

test('a setup is not remembered if a source changed while it ran', async () => {
  const { origin, cache, source, setup } = await installation()
  const began = Date.now()
  await sleep(TICK_MS)
  writeFileSync(source, 'two')
  remember(origin, cache, setup, began)
  expect(recall(origin, cache)).toBeUndefined()
})

test('two checkouts whose names differ only in Chinese are both remembered', async () => {
  const { origin, cache, setup } = await installation()
  const checkouts = ['项目甲', '项目乙'].map((name) => join(origin, name))
  for (const checkout of checkouts) remember(checkout, cache, setup, Date.now())
  expect(checkouts.map((checkout) => recall(checkout, cache))).toEqual([ready, ready])
})

test('a cache that cannot be written stops no command', async () => {
  const { origin, source, setup } = await installation()
  remember(origin, source, setup, Date.now())
  expect(recall(origin, source)).toBeUndefined()
})
