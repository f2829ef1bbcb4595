import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeFolder } from '@trisoul/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { markInUse, removeOldCopies } from '../old-copies.js'

const app = (digit) => `app-${String(digit).repeat(12)}`
const age = (path, days) => utimesSync(path, new Date(), new Date(Date.now() - days * 86_400_000))

test('a copy goes only when no process, home or running stack can be using it', () => {
  const [unused, running, installed, recent, unmarked, supervising] = [1, 2, 3, 4, 5, 6].map(app)
  const home = makeFolder({ installation: join('cache', installed), 'run/supervisor.json': '{}' })
  const cache = makeFolder({ 'homes/one': home, [`${app(7)}-old/file`]: '', 'app-mine/file': '' })
  onTestFinished(() => {
    for (const folder of [home, cache]) rmSync(folder, { recursive: true })
  })
  mkdirSync(join(cache, unmarked))
  age(join(cache, unmarked), 30)
  for (const copy of [unused, installed, recent, supervising]) {
    mkdirSync(join(cache, copy, '.users'), { recursive: true })
    writeFileSync(join(cache, copy, '.users', String(spawnSync(process.execPath, ['--version']).pid)), '')
  }
  markInUse(join(cache, running))
  for (const copy of [unused, running, installed]) age(join(cache, copy, '.users'), 30)
  age(join(cache, supervising, '.users'), 10)
  age(join(home, 'run', 'supervisor.json'), 10)

  removeOldCopies(cache)
  expect(readdirSync(cache).sort()).toEqual([running, installed, recent, unmarked, supervising, 'app-mine', 'homes'])
  rmSync(join(home, 'run'), { recursive: true })
  removeOldCopies(cache)
  expect(readdirSync(cache).sort()).toEqual([running, installed, recent, unmarked, 'app-mine', 'homes'])
})

test('compiled code goes with an old copy, and not otherwise', () => {
  const cache = makeFolder({ 'compiled/file': '', [`${app(1)}/.users/.keep`]: '' })
  onTestFinished(() => rmSync(cache, { recursive: true }))
  removeOldCopies(cache)
  expect(readdirSync(cache).sort()).toEqual([app(1), 'compiled'])
  age(join(cache, app(1), '.users'), 30)
  removeOldCopies(cache)
  expect(readdirSync(cache)).toEqual([])
})
