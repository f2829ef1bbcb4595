import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { homeAt } from '@trisoul/home'
import { makeFolder, ROOT } from '@trisoul/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { leaveCache, settleIn } from '../src/installation.ts'

function places(files: Record<string, string>) {
  const folder = makeFolder(files)
  const cache = join(folder, 'cache')
  vi.stubEnv('TRISOUL_TOOLS', cache)
  onTestFinished(() => {
    vi.unstubAllEnvs()
    rmSync(folder, { recursive: true })
  })
  return { cache, home: homeAt(join(folder, 'home')) }
}

test('a tool cache that cannot be written does not keep a new home from being used', () => {
  const { home } = places({ 'cache/homes': 'a file, in which not even root can write a claim' })
  settleIn(home)
  expect(readFileSync(home.installation, 'utf8')).toBe(ROOT)
})

test('the last home takes the bundles and the setups with it, also a bundle whose removal was cut short', () => {
  const { cache, home } = places({
    'cache/bundle-0123456789ab/main.mjs': '',
    'cache/bundle-ba9876543210-old/main.mjs': '',
    'cache/setups/one.json': '',
  })
  settleIn(home)
  expect(leaveCache(cache, home)).toEqual([])
  expect(existsSync(cache)).toBe(false)
})
