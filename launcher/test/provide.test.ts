import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeFolder, ROOT } from '@trisoul/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import { provide, provideIfPossible, reasonIn } from '../provide.js'
import { debianMirrorIn, tarProgram } from '../sources.js'
import { foldersIn, onPath, run } from '../system.js'
import { nats, node } from '../tools.js'

function folder(files) {
  const path = makeFolder(files)
  onTestFinished(() => rmSync(path, { recursive: true }))
  return path
}
const tool = (sources) => ({
  name: 'no-such-tool',
  folder: 'tool',
  accepts: (text) => text.includes('1.0'),
  sources,
  byHand: 'get it',
})
const fails = () => Promise.reject(new Error('offline'))
function works(into) {
  writeFileSync(join(into, 'tool'), '#!/bin/sh\necho 1.0\n', { mode: 0o755 })
  return join(into, 'tool')
}

test('versions are compared by number', () => {
  expect(['v20.20.2', 'v24.9.0', 'v24.12.0', 'v26.0.0'].map(node.accepts)).toEqual([false, false, true, true])
  expect(['nats-server: v2.9.25', 'nats-server: v2.10.1'].map(nats.accepts)).toEqual([false, true])
})

function setVariable(name, value) {
  vi.stubEnv(name, value)
  onTestFinished(() => void vi.unstubAllEnvs())
}

test('a program is found however its folder is spelled on PATH, unless that is relative', () => {
  const bin = folder()
  const program = works(bin)
  for (const entry of [bin, `${bin}/`, `${bin}//`, `${bin}/.`]) {
    setVariable('PATH', `:.:bin:${entry}:`)
    expect(onPath('tool')).toEqual([program])
  }
  expect(foldersIn(':.:node_modules/.bin:/usr/bin/', false)).toEqual(['/usr/bin/'])
})

test("Windows' PATH may hold trailing separators, quotes and forward slashes", () => {
  const path = String.raw`C:\Program Files\nodejs\;"D:\a;b";;.\bin;c:/tools; E:\spaced`
  expect(foldersIn(path, true)).toEqual(['C:\\Program Files\\nodejs\\', 'D:\\a;b', 'c:/tools', 'E:\\spaced'])
})

test("on Windows, archives go to the system's tar and never to one on PATH", () => {
  setVariable('SystemRoot', 'D:\\Windows')
  expect(tarProgram(true)).toBe('D:\\Windows\\System32\\tar.exe')
})

test('two launchers at once fetch a tool once, from the first source that works, over an interrupted try', async () => {
  const cache = folder({ 'tool/half.deb': '' })
  let fetched = 0
  const wanted = tool({ first: fails, second: (into) => ++fetched && works(into) })
  expect(await Promise.all([provide(wanted, cache), provide(wanted, cache)])).toEqual(
    Array(2).fill(join(cache, 'tool', 'tool')),
  )
  expect([fetched, existsSync(join(cache, 'tool', 'half.deb'))]).toEqual([1, false])
})

test('with no source left, it gives the one command to run', async () => {
  await expect(provide(tool({ first: fails }), folder())).rejects.toThrow(
    'Could not get no-such-tool (first: offline). Install it with: get it',
  )
})

test('a tool that TriSoul can do without is not sought again by every command', async () => {
  const cache = folder()
  let tries = 0
  const wanted = tool({ first: () => ++tries && fails() })
  expect([await provideIfPossible(wanted, cache), await provideIfPossible(wanted, cache), tries]).toEqual(['', '', 1])
})

test("another suite is sought in the system's own mirror of Debian, and in no other archive", () => {
  const debian = 'http://m.example/security/ bookworm-security\nhttp://m.example/debian/ bookworm\n'
  expect([debian, 'http://m.example/ubuntu/ noble\n'].map(debianMirrorIn)).toEqual([
    'http://m.example/debian/',
    undefined,
  ])
})

test('a full disk is named, no other source is tried, and it is not taken for a tool that cannot be had', async () => {
  const cache = folder()
  const full = () => run('sh', ['-c', 'echo "tar: x: Cannot write: No space left on device" >&2; exit 2'])
  await expect(provideIfPossible(tool({ first: full, second: works }), cache)).rejects.toThrow(/^The disk is full/)
  expect(readdirSync(cache)).toEqual([])
})

test("a failure's cause is found among a program's last words", () => {
  const npm =
    'npm error code E\nnpm error unable to verify the first certificate\nnpm error A log is in: /a/debug-0.log'
  expect(reasonIn(npm)).toBe('npm error unable to verify the first certificate')
  expect(reasonIn('npm error No matching version.\nnpm error A log is in: /a/debug-0.log')).toMatch(/version$/)
})

test('the lockfile names no registry', () => {
  expect(readFileSync(join(ROOT, 'pnpm-lock.yaml'), 'utf8')).not.toMatch(/tarball:/)
})
