import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { fingerprintOf } from '../src/fingerprint.ts'

test('a fingerprint changes with a file or with git, and not with what is ignored or put back', async () => {
  const root = mkdtempSync(join(tmpdir(), 'trisoul-test-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@t.test', ...args], { cwd: root })
  const write = (path, text) => writeFileSync(join(root, path), text)
  mkdirSync(join(root, 'src'))
  write('.gitignore', '*.log\r\n')
  write('src/文.txt', 'one')
  git('init', '--quiet')
  const since = Date.now()
  async function changes(work) {
    const before = await fingerprintOf(root, since)
    work()
    return before !== (await fingerprintOf(root, since))
  }
  expect({
    staged: await changes(() => git('add', '.')),
    committed: await changes(() => git('commit', '--quiet', '--message=One')),
    rewritten: await changes(() => write('src/文.txt', 'one')),
    edited: await changes(() => write('src/文.txt', 'two')),
    logged: await changes(() => write('src/run.log', 'noise')),
    looked: await changes(() => git('status')),
    removed: await changes(() => rmSync(join(root, 'src/文.txt'))),
  }).toEqual({
    staged: true,
    committed: true,
    rewritten: false,
    edited: true,
    logged: false,
    looked: false,
    removed: true,
  })
})
