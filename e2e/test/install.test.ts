import { execFile, execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { DSH } from '@trisoul/gateway/launch'
import { bash, counting, createSandbox, moves, ROOT, write } from '@trisoul/testkit'
import { afterAll, expect, test } from 'vitest'

const box = await createSandbox()
afterAll(() => box.stop())
const cache = join(box.folder, 'tool cache 缓存')
const cwd = box.project()
const dshHome = join(box.folder, 'own dsh')
const env = {
  ...box.env,
  TRISOUL_CACHE: cache,
  npm_config_cache: join(box.folder, 'npm'),
  DSH_TELEMETRY_DISABLED: '1',
  DSH_HOME: dshHome,
}
const run = (program, args, options) => promisify(execFile)(program, args, { cwd, env, ...options })
const dsh = (...args) => run(process.execPath, [DSH, ...args])

const source = join(box.folder, 'source')
for (const file of execFileSync('git', ['ls-files', '-zco', '--exclude-standard'], {
  cwd: ROOT,
  encoding: 'utf8',
}).split('\0')) {
  if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(source, file))
}
for (const args of [
  ['init', '-q'],
  ['add', '.'],
  ['-c', 'user.name=t', '-c', 'user.email=t@example.com', 'commit', '-qm', 'a'],
])
  await run('git', args, { cwd: source })
const tarball = join(source, (await run('npm', ['pack', '--silent'], { cwd: source })).stdout.trim())
const npx = (from, ...args) => run('npx', ['--yes', from, ...args])
const fromTarball = `file:${tarball}`

test.each([
  ['a tarball', fromTarball],
  ['a git address', `git+file://${source}`],
])('npx runs a task from %s', { timeout: 400_000 }, async (name, from) => {
  box.model.script = moves([write(name, 'made')])
  expect((await npx(from, 'run', 'Make a file')).stdout).toBe('Done.\n')
  expect(existsSync(join(cwd, name))).toBe(true)
})

test("in the user's own DSH it yields to a rival, and leaves conversations that open without it", async () => {
  await dsh('plugin', '--profile', 'headless', 'add', tarball)
  await npx(fromTarball, 'start', '--no-host')
  await box.start()
  await box.configure({ 'canvas.triggerTokens': 24_000, 'consensus.mode': 'adaptive' })
  const rival = join(box.folder, 'sol-dsh.mjs')
  writeFileSync(rival, 'export function apply() {}')
  writeFileSync(
    join(box.folder, 'rival.yml'),
    JSON.stringify([{ insert: [{ id: 'rival', name: rival, config: { actionFusion: true } }] }]),
  )
  box.model.script = counting(40, (index) =>
    index < 20
      ? { command: `seq ${index} 900` }
      : { command: 'true', text: `Thought ${index}. ${'Aloud. '.repeat(500)}` },
  )
  const after = await box.bus.log.lastSeq()
  const { stdout, stderr } = await dsh('--profile', 'headless', '--patch', join(box.folder, 'rival.yml'), 'Work')
  expect([stdout, stderr]).toEqual(['Done.\n', 'trisoul: fusion is off, because sol-dsh provides it.\n'])
  const events = await Array.fromAsync(box.bus.log.read({}, after))
  expect(new Set(events.flatMap(({ type, data }) => (type === 'SurgeryApplied' ? data.tier : [])))).toEqual(
    new Set([1, 2]),
  )

  await dsh('plugin', '--profile', 'headless', 'remove', 'trisoul')
  const plain = await createSandbox()
  try {
    mkdirSync(plain.home.dsh, { recursive: true })
    cpSync(join(dshHome, 'sessions'), join(plain.home.dsh, 'sessions'), { recursive: true })
    plain.model.script = moves([bash('true')])
    expect((await (await plain.startPlainPage()).resume(events[0].conversation).say('And now?')).reason).toBe(
      'completed',
    )
    expect([
      JSON.stringify(plain.model.requests.at(-1).messages).includes('<earlier-work>'),
      plain.model.complaints,
    ]).toEqual([true, []])
  } finally {
    await plain.stop()
  }
})

test('uninstall keeps the tools for another home, and then removes them', async () => {
  const other = { env: { ...env, TRISOUL_HOME: join(box.folder, 'second') } }
  await run('npx', ['--yes', fromTarball, 'init'], other)
  await npx(fromTarball, 'uninstall', '--yes')
  expect([existsSync(box.home.root), readdirSync(cache).some((name) => name.startsWith('app-'))]).toEqual([false, true])
  await run('npx', ['--yes', fromTarball, 'uninstall', '--yes'], other)
  expect(existsSync(cache)).toBe(false)
})
