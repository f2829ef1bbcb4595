import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { homeAt } from '@trisoul/home'
import { makeFolder } from '@trisoul/testkit'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { cachesOf, wasDenied } from '../src/layer/caches.ts'
import { layerOf, MAX_BYTES, MAX_UNUSED_MS, takeLayer, toDrop } from '../src/layer/folders.ts'
import { removeFolder } from '../src/views/scratch.ts'

function newHome() {
  const home = homeAt(makeFolder())
  onTestFinished(() => removeFolder(home.root))
  return home
}

test('the layers that stay are recent and fit, and none goes while all do', () => {
  const now = 2 * MAX_UNUSED_MS
  const usage = fc.record({
    bytes: fc.integer({ min: 0, max: MAX_BYTES / 2 }),
    usedAt: fc.integer({ min: 0, max: now }),
  })
  const total = (layers) => layers.reduce((sum, { bytes }) => sum + bytes, 0)
  const fits = (layers) => total(layers) <= MAX_BYTES && layers.every(({ usedAt }) => now - usedAt <= MAX_UNUSED_MS)
  const property = fc.property(fc.array(usage), (layers) => {
    const dropped = toDrop(layers, now)
    expect(fits(layers.filter((layer) => !dropped.includes(layer)))).toBe(true)
    expect(dropped.length === 0).toBe(fits(layers))
  })
  return fc.assert(property, { seed: 1 })
})

test('a layer has one holder at a time, and an old one is removed unless it is held', async () => {
  const home = newHome()
  const [held, second] = [takeLayer(home, '/a'), takeLayer(home, '/a')]
  expect([held.files, second.files]).toEqual([layerOf(home, '/a').files, layerOf(home, '/a', 1).files])
  const old = layerOf(home, '/old')
  mkdirSync(old.files, { recursive: true, mode: 0o700 })
  writeFileSync(old.size, '4\n')
  await expect.poll(() => readFileSync(held.size, 'utf8')).toMatch(/^\d+/)
  for (const { size } of [old, held]) utimesSync(size, 0, 0)

  takeLayer(home, '/b').close()
  expect([existsSync(held.files), existsSync(old.files)]).toEqual([true, false])
  await expect.poll(() => readdirSync(home.layers)).toHaveLength(3)
  for (const layer of [held, second]) layer.close()
})

test.each([
  ['error: failed to open `/h/.cargo/registry/cache/x.crate`\n\nCaused by:\n  Permission denied', ['CARGO_HOME']],
  ['go: mkdir /h/go/pkg/mod/cache/download/x: read-only file system', ['GOPATH']],
  ['Could not transfer artifact a: /h/.m2/repository/a/a.pom.part.lock (No such file or directory)', ['MAVEN']],
  ['go: open /h/go/bin/tool: permission denied', []],
  ['panic at /h/.cargo/registry/src/x/lib.rs:3', []],
])('%j is a denied write to %j', (output, names) => {
  const caches = cachesOf({ home: '/h', accountHome: '/h', env: {} })
  expect(caches.filter((cache) => wasDenied(output, cache)).map(({ name }) => name)).toEqual(names)
})
