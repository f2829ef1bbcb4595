import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, linkSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { makeFolder } from '@trisoul/testkit'
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { openView, runForWrites, viewKind } from '../src/index.ts'

const BUBBLEWRAP = process.env.TRISOUL_BUBBLEWRAP
const canSeal = (await viewKind(BUBBLEWRAP)) === 'sealed'
const hasPython = spawnSync('python3', ['-c', 'import venv']).status === 0
const base = makeFolder({ 'home/token': 'the token', 'tools/greet': '#!/bin/sh\necho hello\n' })
const home = join(base, 'home')
const scratch = join(home, 'views')
const project = (files = {}) => makeFolder(files, base)
const read = (...path) => readFileSync(join(...path), 'utf8')
const limits = { timeoutMs: 60_000, signal: new AbortController().signal }
afterAll(() => rmSync(base, { recursive: true }))

/** A sleep that `isAsleep` can find among the machine's processes, whatever its namespace. */
const nap = () => `sleep 60.${String(Math.random()).slice(2, 12)}`
const isAsleep = (command) => execFileSync('ps', ['-A', '-o', 'args=']).toString().split('\n').includes(command)

async function open(bubblewrap, workspace, files = {}, options = {}) {
  const view = await openView({
    workspace,
    files: new Map(Object.entries(files)),
    bubblewrap,
    scratch,
    hidden: [home],
    confine: async (argv) => argv,
    ...options,
  })
  onTestFinished(() => view.close())
  return view
}

// Many tests are skipped where no view can be sealed.
test.runIf(process.env.CI && process.platform === 'linux')('CI has a bubblewrap that works', () =>
  expect(canSeal).toBe(true),
)

test('without a bubblewrap that works, views are clones', async () => {
  expect([await viewKind(undefined), await viewKind(join(base, 'none'))]).toEqual(['clone', 'clone'])
})

test('a workspace that takes too long to copy is given up, and not copied again', async () => {
  const workspace = project(Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`folder${n}/file`, 'text'])))
  await expect(open(undefined, workspace, {}, { copyMs: 0 })).rejects.toThrow('takes too long to copy')
  await expect(open(undefined, workspace)).rejects.toThrow('takes too long to copy')
})

describe.for(canSeal ? ['sealed', 'clone'] : ['clone'])('a %s view', (kind) => {
  const bubblewrap = kind === 'sealed' ? BUBBLEWRAP : undefined
  const run = async (workspace, files, command, options = {}) =>
    (await open(bubblewrap, workspace, files)).run(command, { ...limits, ...options })

  test('shows the changes with their modes, and no write reaches the workspace by any link', async () => {
    const workspace = project({ 'run.sh': 'old', 'src/a': 'a', gone: 'here' })
    chmodSync(join(workspace, 'run.sh'), 0o755)
    linkSync(join(workspace, 'src/a'), join(workspace, 'hard'))
    symlinkSync(join(workspace, 'src'), join(workspace, 'absolute'))
    const files = { 'run.sh': '#!/bin/sh\necho new\n', 'absolute/-新 dir/b': 'b\r\n' }
    const command = `../run.sh; cat ./-*/b; echo x >../hard; echo y >../absolute/a; rm ${workspace}/gone; pwd >&2; exit 3`

    expect(await run(workspace, files, command, { workdir: 'src' })).toMatchObject({
      exitCode: 3,
      output: `new\nb\r\n${workspace}/src\n`,
    })
    expect(['run.sh', 'src/a', 'hard', 'gone'].map((name) => read(workspace, name))).toEqual(['old', 'a', 'a', 'here'])
    expect(readdirSync(join(workspace, 'src'))).toEqual(['a'])
  })

  test('refuses a file that leads outside', async () => {
    const workspace = project()
    symlinkSync(home, join(workspace, 'out'))
    symlinkSync(join(base, 'nowhere'), join(workspace, 'broken'))
    for (const path of ['../x', join(base, 'x'), 'out/token', 'out/new/x', 'broken', 'broken/x', '.'])
      await expect(open(bubblewrap, workspace, { [path]: 'x' })).rejects.toThrow(/outside|broken link|not a plain file/)
  })

  test("has the user's tools, and none of their keys", async () => {
    chmodSync(join(base, 'tools/greet'), 0o755)
    vi.stubEnv('PATH', `${join(base, 'tools')}:${process.env.PATH}`)
    vi.stubEnv('My_Api_Key', 'private-value')
    vi.stubEnv('TRISOUL_DATABASE_URL', 'private-value')
    onTestFinished(() => void vi.unstubAllEnvs())
    expect((await run(project(), {}, 'greet; env | grep -c private-value')).output).toBe('hello\n0\n')
  })

  test('keeps the two ends of a long output', async () => {
    const { output } = await run(project(), {}, 'seq 1 500000')
    expect(output).toMatch(/^1\n2\n.*\[… \d+ bytes …\].*\n500000\n$/s)
    expect(output.length).toBeLessThan(65_000)
  })

  test('leaves no process behind: at its end, a timeout or a cancel', async () => {
    const [left, late, cancelled] = [nap(), nap(), nap()]
    expect((await run(project(), {}, `${left} & echo done`)).exitCode).toBe(0)
    expect(await run(project(), {}, `${late} & wait`, { timeoutMs: 200 })).toMatchObject({
      exitCode: undefined,
      timedOut: true,
    })
    const cancel = new AbortController()
    const running = run(project(), {}, `trap '' TERM; ${cancelled} & wait`, { signal: cancel.signal })
    await expect.poll(() => isAsleep(cancelled), { timeout: 20_000 }).toBe(true)
    cancel.abort()
    expect(await running).toMatchObject({ exitCode: undefined, timedOut: false })
    await expect.poll(() => [left, late, cancelled].filter(isAsleep)).toEqual([])
  })

  test('ends when TriSoul is killed, and the next view sweeps its folder', async () => {
    const sleeper = nap()
    const options = JSON.stringify({ workspace: project(), bubblewrap, scratch, hidden: [] })
    const script = `const { openView } = await import(${JSON.stringify(import.meta.resolve('../src/index.ts'))})
      const view = await openView({ ...${options}, files: new Map(), confine: async (argv) => argv })
      await view.run('${sleeper} & wait', { timeoutMs: 60000, signal: new AbortController().signal })`
    const child = spawn(process.execPath, ['--input-type=module', '-e', script], { stdio: 'inherit' })
    await expect.poll(() => isAsleep(sleeper), { timeout: 20_000 }).toBe(true)
    child.kill('SIGKILL')
    await once(child, 'exit')
    await expect.poll(() => isAsleep(sleeper), { timeout: 5000 }).toBe(false)
    expect(readdirSync(scratch)).toHaveLength(1)
    await (await open(bubblewrap, project())).close()
    expect(readdirSync(scratch)).toEqual([])
  })

  test.skipIf(!hasPython)('runs the changed code of an editable Python install, not its bytecode', async () => {
    const workspace = project({ 'src/calc.py': 'N = 1\n' })
    const python = join(workspace, '.venv/bin/python')
    execFileSync('python3', ['-m', 'venv', '--without-pip', join(workspace, '.venv')])
    // What `pip install -e .` leaves: the path of the sources, and a script that names its interpreter.
    const packages = execFileSync(python, ['-c', 'import site; print(site.getsitepackages()[0])']).toString().trim()
    writeFileSync(join(packages, '__editable__.calc-1.pth'), `${workspace}/src\n`)
    writeFileSync(join(workspace, '.venv/bin/calc'), `#!${python}\nimport calc\nprint(calc.N)\n`, { mode: 0o755 })
    writeFileSync(join(workspace, 'src/calc.py'), 'N = 1\n')
    execFileSync(python, ['-m', 'py_compile', 'src/calc.py'], { cwd: workspace })

    expect((await run(workspace, { 'src/calc.py': 'N = 2\n' }, '.venv/bin/calc')).output).toBe('2\n')
    expect(execFileSync(join(workspace, '.venv/bin/calc')).toString()).toBe('1\n')
  })

  test('runs the changed code of a sibling package in a pnpm monorepo', async () => {
    const workspace = project({
      'package.json': '{}',
      'pnpm-workspace.yaml': 'packages: [app, lib]',
      'lib/package.json': '{ "name": "lib", "version": "1.0.0", "bin": "cli.js" }',
      'lib/index.js': 'exports.n = 1',
      'lib/cli.js': "#!/usr/bin/env node\nconsole.log(require('./index.js').n)",
      'app/package.json': '{ "name": "app", "dependencies": { "lib": "workspace:*" } }',
    })
    execFileSync(process.env.TRISOUL_PNPM ?? 'pnpm', ['install', '--offline', '--store-dir', join(base, 'store')], {
      cwd: workspace,
    })
    const command = `node -p "require('lib').n" && node_modules/.bin/lib`
    expect((await run(workspace, { 'lib/index.js': 'exports.n = 2' }, command, { workdir: 'app' })).output).toBe(
      '2\n2\n',
    )
  })
})

test('a sandbox that does not start is an error, and no failing check', async () => {
  const view = await open(undefined, project(), {}, { confine: async (argv) => [join(base, 'none'), ...argv] })
  await expect(view.run('true', limits)).rejects.toThrow('the sandbox did not start')
})

describe.skipIf(!canSeal)('a sealed view', () => {
  test("reaches no server, by port or by socket, and neither sees TriSoul's home nor writes outside", async () => {
    const outside = makeFolder({}, '/var/tmp')
    onTestFinished(() => rmSync(outside, { recursive: true }))
    const places = [{ host: '127.0.0.1', port: 0 }, { path: join(base, 's') }, { path: join(outside, 's') }]
    const servers = places.map((place) => createServer((socket) => socket.destroy()).listen(place))
    await Promise.all(servers.map((server) => once(server, 'listening')))
    onTestFinished(() => servers.forEach((server) => void server.close()))
    places[0].port = servers[0].address().port
    const dial = `for (const place of ${JSON.stringify(places)})
      net.connect(place).on('connect', () => console.log('reached')).on('error', () => console.log('refused'))`

    const view = await open(BUBBLEWRAP, project())
    const { output } = await view.run(`node -e "$(cat <<'END'\n${dial}\nEND\n)"; ls -A ${home}`, limits)
    expect(output).toBe('refused\n'.repeat(3))
    await view.run(`touch ${outside}/x ${base}/x`, limits)
    expect([...readdirSync(outside), ...readdirSync(base)]).not.toContain('x')
  })

  test('hides a folder inside the workspace, and shows a workspace inside a hidden folder', async () => {
    mkdirSync(join(home, 'inner'))
    const around = await open(BUBBLEWRAP, base, { note: 'a' })
    const inside = await open(BUBBLEWRAP, join(home, 'inner'), { note: 'b' })
    expect((await around.run('cat note; ls -A home', limits)).output).toBe('a')
    expect(await inside.run('cat note; test -e ../token', limits)).toMatchObject({ output: 'b', exitCode: 1 })
  })
})

describe.runIf(canSeal)('only a sealed view', () => {
  test("can read the kernel's settings, and not write them, even as root", async () => {
    const view = await open(BUBBLEWRAP, project())
    const command = 'cd /proc/sys/kernel && test -r core_pattern && ! test -w core_pattern'
    expect((await view.run(command, limits)).exitCode).toBe(0)
  })

  test("has a layer over the user's home, which is thrown away", async () => {
    const userHome = makeFolder({ '.cache/warm': 'warm\n', '.profile': 'mine' }, '/var/tmp')
    onTestFinished(() => rmSync(userHome, { recursive: true }) ?? vi.unstubAllEnvs())
    vi.stubEnv('HOME', userHome)
    const homeLayer = makeFolder({ '.cache/fetched': 'fetched\n', 'go/mod': '' }, userHome)
    const view = await open(BUBBLEWRAP, project(), {}, { homeLayer })
    const { output } = await view.run(
      'echo new > ~/.cache/new && echo x > ~/.profile && cat ~/go/mod ~/.cache/*',
      limits,
    )
    expect([output, readdirSync(join(userHome, '.cache')), read(userHome, '.profile')]).toEqual([
      'fetched\nnew\nwarm\n',
      ['warm'],
      'mine',
    ])
  })

  test('gives what a command wrote, without what the project ignores', async () => {
    const workspace = project({ '.gitignore': 'out\n', "src/it's": 'a', 'src/b': 'b', 'old/c': 'c', gone: 'x' })
    const writesOf = async (command, files) => {
      const { writes } = await runForWrites(await open(BUBBLEWRAP, workspace, files), workspace, command, limits)
      return Object.fromEntries(Array.from(writes, ([path, content]) => [path, content?.toString()]))
    }
    const command = 'test ! -e gone && sed -i s/b/新/ src/b && rm -r old && mkdir out && touch out/d'
    expect(await writesOf(command, { gone: undefined })).toStrictEqual({
      gone: undefined,
      'old/c': undefined,
      'src/b': '新',
    })
    await expect(writesOf('rm -r src && mkdir src')).rejects.toThrow('replaces a whole folder')
    expect(read(workspace, 'src/b')).toBe('b')
  })
})
