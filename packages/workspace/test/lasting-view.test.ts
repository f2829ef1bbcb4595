import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeFolder } from '@trisoul/testkit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { openView, type ViewFile, type Work } from '../src/index.ts'
import { openLastingView, whyNoLastingView } from '../src/views/lasting/index.ts'
import { failedToRename, readCommand } from '../src/views/lasting/renamed.ts'
import { sweepViews } from '../src/views/scratch.ts'
import {
  asUser,
  base,
  bubblewrap,
  canSeal,
  open,
  optionsFor,
  ourHome,
  project,
  repository,
  scratch,
  start,
  userHome,
} from './lasting.ts'

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8')
const nap = (): string => `sleep 60.${String(Math.random()).slice(2, 12)}`
const processes = (): string[] => execFileSync('ps', ['-A', '-ww', '-o', 'args='], { encoding: 'utf8' }).split('\n')

async function runOver(over: Work, command: string, files: Record<string, ViewFile> = {}, homeLayer?: string) {
  const changes = { over, homeLayer, files: new Map(Object.entries(files)) }
  const view = await openView({ ...optionsFor(over.workspace), ...changes, confine: async (argv) => argv })
  const result = await view.run(command, { timeoutMs: 60_000, signal: new AbortController().signal })
  await view.close()
  return result.output
}

describe.runIf(canSeal)('a lasting view', () => {
  test('has its own files, commits, temp folder and caches, from one command to the next', async () => {
    const workspace = repository({ a: 'a\n' })
    const homeLayer = makeFolder({ '.cache/fetched': 'fetched\n' }, ourHome)
    const [one, other] = await Promise.all([open(workspace, { homeLayer }), open(workspace)])
    const temporary = join(base, 'temporary')
    await one.run(`echo b > a; git commit -qam second; mkdir 新; echo t > '${temporary}'; echo new > ~/.cache/new`)
    const look = `git log --format=%s; cat ~/.cache/{fetched,new,warm} '${temporary}' 2>/dev/null`

    expect(await one.run(`pwd; ${look}`, '新')).toBe(`${workspace}/新\nsecond\nfirst\nfetched\nnew\nwarm\nt\n`)
    expect(await other.run(look)).toBe('first\nwarm\n')
    expect(asUser(workspace, `git status -s; ${look} || :`)).toBe('first\nwarm\n')
    expect(readdirSync(join(homeLayer, '.cache'))).toEqual(['fetched'])
  })

  test("cannot write the user's own files, sees nothing hidden, and runs what is shown", async () => {
    const tools = makeFolder({ 'a=b/greet': '#!/bin/sh\necho hello\n' }, ourHome)
    chmodSync(join(tools, 'a=b/greet'), 0o755)
    const { view, run } = await open(project(), { shown: [tools] })
    expect(await run(`touch ~/notes/x ~/x ${tools}/x /var/tmp/x 2>&1 | grep -c Read-only; ls ${ourHome} | wc -l`)).toBe(
      '4\n1\n',
    )
    const [program = '', ...args] = view.joining([join(tools, 'a=b/greet')], '.').argv
    expect(execFileSync(program, args, { cwd: '/', encoding: 'utf8' })).toBe('hello\n')
  })

  test("gives a command the rights of a sealed view's, and the user's library path", async () => {
    vi.stubEnv('LD_LIBRARY_PATH', '/opt/some libs')
    const { view, run } = await open(project())
    const command = `grep -E 'Cap(Prm|Eff)|NoNewPrivs' /proc/self/status; echo "$LD_LIBRARY_PATH"`
    const output = await run(command)
    expect(output).toMatch(/NoNewPrivs:\t1\n\/opt\/some libs\n$/)
    expect(await runOver(await view.stop(), command)).toBe(output)
  })

  test('reads what the host writes to /tmp later', async () => {
    const { view, run } = await open(project())
    await run(`ls -R '${base}'`)
    const spilled = join(project({ 'output.log': 'long' }), 'output.log')
    expect([await run(`cat '${spilled}'`), read(view.root + view.realPath(spilled))]).toEqual(['long', 'long'])
  })

  test('follows links as its own processes do, so that no path leads out of it', async () => {
    const workspace = project({ 'src/deep/a': 'real' })
    const { view, run } = await open(workspace)
    await run(`ln -s "$PWD/src" absolute; ln -s src/deep relative; ln -s "$PWD/new/file" broken; ln -s loop loop
      ln -s ../../../../../../../.. top; ln -s ${ourHome} hidden`)
    const paths = [
      'absolute/deep/a',
      'relative/../x',
      'broken',
      'none/../absolute/y',
      `top${workspace}/z`,
      'src/deep/a/b',
    ]
    expect(paths.map((path) => view.realPath(`${workspace}/${path}`))).toEqual(
      ['src/deep/a', 'src/x', 'new/file', 'src/y', 'z', 'src/deep/a/b'].map((path) => join(workspace, path)),
    )
    expect(() => view.realPath('loop')).toThrow('too many links')
    expect(existsSync(view.root + view.realPath('hidden/token'))).toBe(false)
    writeFileSync(view.root + view.realPath('absolute/deep/a'), 'written')
    expect([await run('cat src/deep/a'), read(workspace, 'src/deep/a')]).toEqual(['written', 'real'])
  })

  test.for(['a linked worktree', 'a subfolder'])('commits in %s, and not in the real repository', async (kind) => {
    const main = repository({ 'sub/a': 'a', beside: 'b' })
    const workspace = kind === 'a subfolder' ? join(main, 'sub') : join(project(), 'tree')
    if (kind === 'a linked worktree') asUser(main, `git worktree add -q '${workspace}'`)
    const { view, run } = await open(workspace)
    expect(await run('echo n > new; git add new; git commit -qm second; git log --format=%s')).toBe('second\nfirst\n')
    if (kind === 'a subfolder') expect(await run('echo x > ../beside')).toContain('Read-only')
    const work = await view.stop()
    expect(work.git?.folder).toBe(join(main, '.git'))
    expect(await runOver(work, 'git log --format=%s; git status -s')).toBe('second\nfirst\n')
    expect(asUser(workspace, 'git log --all --format=%s; git status -s')).toBe('first\n')
  })

  test('shows each command what the user has saved, replaced, added or deleted, unless it has its own', async () => {
    const workspace = project({ saved: 'old', replaced: 'old', deleted: 'old', both: 'old', 'remade/a': '', kind: '' })
    const { run } = await open(workspace)
    await run('cat * added remade/b kind/c; echo mine > both; echo mine > remade/mine')
    asUser(
      workspace,
      `for name in replaced both; do echo new > x; mv x $name; done; rm -r deleted remade kind
      mkdir remade kind; echo new | tee saved added remade/b kind/c`,
    )
    const seen = [
      'added:new',
      'both:mine',
      'kind/c:new',
      'remade/b:new',
      'remade/mine:mine',
      'replaced:new',
      'saved:new',
    ]
    expect(await run('grep -r ^ * | LC_ALL=C sort; cat deleted 2>/dev/null')).toBe(`${seen.join('\n')}\n`)
    expect(await run('echo more >> replaced; cat replaced; rm -r *; ls')).toBe('new\nmore\n')
  })

  test.for(['loose', 'packed'])("does not take back a commit of the user's, on a %s branch", async (kind) => {
    const workspace = repository({ theirs: 'old', mine: 'old' })
    if (kind === 'packed') asUser(workspace, 'git pack-refs --all')
    const { run } = await open(workspace)
    await run('echo new > mine; git add mine')
    asUser(workspace, 'echo new > theirs; git commit -qam "by the user"; git repack -adq')
    expect(
      await run('git commit -qm second; git log --format=%s; git show --name-only --format=; git fsck --no-dangling'),
    ).toBe('second\nfirst\nmine\n')
  })

  test('renames a folder with git, or with code in the command', async () => {
    const files = { 'a b/deep/x': 'x', 'src/b/x': '', 'src/c/x': '', 'd/x': '', 'e/1/x': '', 'e/2/x': '', 'kept/x': '' }
    const workspace = repository(files)
    asUser(workspace, 'chmod 755 "a b/deep/x"; touch -d @1000 "a b/deep/x"; git commit -qam mode')
    const { view, run } = await open(workspace)
    expect(
      await run(`git mv 'a b' f && git mv e/* kept && cd src && git mv b g && node -e "fs.renameSync('c', 'h')"`),
    ).toBe('')
    expect(await run(`node -e 'fs.renameSync("d", "i")'; LC_ALL=C ls -Am . kept src; stat -c '%a %Y' f/deep/x`)).toBe(
      '.:\n.git, e, f, i, kept, src\n\nkept:\n1, 2, x\n\nsrc:\ng, h\n755 1000\n',
    )
    expect(existsSync(join((await view.stop()).upper, 'kept/x'))).toBe(false)
    expect(asUser(workspace, 'git status -s')).toBe('')
  })

  test('renames a folder at the second try, if only the error names it', async () => {
    const workspace = project({ 'tools/move.js': "require('fs').renameSync('old', 'new')", 'tools/old/x': 'x' })
    const { view, run } = await open(workspace)
    const output = await run('cd tools && node move.js')
    expect(await view.afterFailure(output, workspace)).toEqual([join(workspace, 'tools/old')])
    expect(await view.afterFailure(output, workspace)).toEqual([])
    expect(await view.afterFailure(`EXDEV: rename '${base}' -> 'x'`, workspace)).toEqual([])
    expect(await run('cd tools && node move.js && ls -A && cat new/x')).toBe('move.js\nnew\nx')
  })

  test('ends a command with its process group, outlives a command that kills its others, and ends all at stop', async () => {
    const [killed, daemon] = [nap(), nap()]
    const { view, run } = await open(project())
    const child = start(view, `${killed} & wait`)
    await expect.poll(processes).toContain(killed)
    process.kill(-Number(child.pid), 'SIGKILL')
    await expect.poll(processes).not.toContain(killed)

    expect(await run('readlink /proc/self/ns/pid')).not.toBe(asUser(base, 'readlink /proc/self/ns/pid'))
    await run(`kill 1; kill -9 1; setsid ${daemon} >/dev/null 2>&1 &`)
    await expect.poll(processes).toContain(daemon)
    const work = await view.stop()
    expect(processes()).not.toContain(daemon)
    expect(await view.stop()).toBe(work)
    expect(() => view.joining(['true'], '.')).toThrow('has stopped')
    await view.close()
    expect(readdirSync(scratch)).toEqual([])
  })

  test('ends when TriSoul is killed, and its folder is swept', async () => {
    const [workspace, sleeper] = [project(), nap()]
    const script = `const { openLastingView } = await import(${JSON.stringify(import.meta.resolve('../src/views/lasting/index.ts'))})
      const view = await openLastingView(${JSON.stringify(optionsFor(workspace))})
      const [program, ...args] = view.joining(['bash', '-c', 'mkdir -p a/b; chmod 0 a; ${sleeper}; :'], '.').argv
      process.getBuiltinModule('child_process').spawn(program, args, { detached: true })`
    const child = spawn(process.execPath, ['--input-type=module', '-e', script], { stdio: 'inherit' })
    await expect.poll(processes).toContain(sleeper)
    child.kill('SIGKILL')
    await once(child, 'exit')
    await expect.poll(() => processes().filter((line) => line === sleeper || line.includes(workspace))).toEqual([])
    expect(readdirSync(scratch)).toHaveLength(1)
    await sweepViews(scratch)
    expect(readdirSync(scratch)).toEqual([])
  })

  test('leaves work that several sealed views show at once, with other files on top', async () => {
    const workspace = project({ gone: '', 'remade/old': '', 'kind/x': '', 'run.sh': '', same: 'same\n' })
    const homeLayer = makeFolder({ '.cache/fetched': '', '.cache/dropped': '' }, ourHome)
    const { view, run } = await open(workspace, { homeLayer })
    await run(`rm -r gone remade kind ~/.cache/{old,dropped}; mkdir remade ~/.cache/old ~/.local/new; touch remade/new kind
      chmod +x run.sh; ln -s "$PWD/remade" link`)
    const work = await view.stop()
    const look = 'echo * remade/*; cd ~; echo .cache/* .cache/old/* .local/*'
    const files = { 'run.sh': '#!/bin/sh\ncat kind', kind: 'a file\n', 'link/test': '', 'remade/new': undefined }
    const home = '.cache/fetched .cache/old .cache/warm .cache/old/* .local/new\n'

    expect(
      await Promise.all([runOver(work, look, {}, homeLayer), runOver(work, `./run.sh; ${look}`, files, homeLayer)]),
    ).toEqual([
      `kind link remade run.sh same remade/new\n${home}`,
      `a file\nkind link remade run.sh same remade/test\n${home}`,
    ])
    expect(readdirSync(join(work.upper, 'remade'))).toEqual(['new'])
  })

  test('has its own layer over a cache outside the home', async () => {
    const cache = makeFolder({ warm: 'warm\n' }, '/var/tmp')
    onTestFinished(() => rmSync(cache, { recursive: true }))
    vi.stubEnv('GOCACHE', cache)
    const { view, run } = await open(project())
    await run('echo new > $GOCACHE/new')
    expect([await runOver(await view.stop(), 'cat $GOCACHE/*'), readdirSync(cache)]).toEqual(['new\nwarm\n', ['warm']])
  })

  test('moves a cache that its tool could not make', async () => {
    vi.stubEnv('GOCACHE', join(userHome, 'notes/none'))
    const { run } = await open(project())
    expect(await run('mkdir -p $GOCACHE && echo made')).toBe('made\n')
  })

  test('says why it cannot be had', async () => {
    expect(await whyNoLastingView(optionsFor(project()))).toBeUndefined()
    await expect(openLastingView(optionsFor(userHome))).rejects.toThrow(`the workspace holds ${userHome}`)
    await expect(openLastingView({ ...optionsFor(base), scratch: join(base, 'views') })).rejects.toThrow('holds')
    expect(await whyNoLastingView({ bubblewrap, scratch, workspace: '/dev' })).toBeDefined()
  })
})

test('without bubblewrap there is no lasting view', async () => {
  await expect(openLastingView({ ...optionsFor(project()), bubblewrap: undefined })).rejects.toThrow('no bubblewrap')
})

test.for([
  ['git -C src -c a=b mv -k a "b c" to', ['/w/src/a', '/w/src/b c']],
  [`cd lib; python3 -c "import os; os.rename('a', 'b'); os.replace(\\"c\\", 'd')"`, ['/w/lib/a', '/w/lib/c']],
  [`python3 - <<'END'\nPath("a").rename("b")\nEND`, ['/w/a']],
  ['mv a b; grep -rn rename src; git commit -m "git mv src lib"', []],
] as const)('what %s will rename', ([command, renamed]) => {
  expect(readCommand(command, '/w').renamed).toEqual(renamed)
})

test.for([
  "fatal: renaming 'old' failed: Invalid cross-device link",
  "OSError: [Errno 18] Invalid cross-device link: 'old' -> 'new'\r",
  "Error: EXDEV: cross-device link not permitted, rename 'old' -> 'new'",
  "fatal: 重命名 'old' 失败: 无效的跨设备链接",
  'panic: rename old new: invalid cross-device link',
  'Invalid cross-device link @ rb_file_s_rename - (old, new) (Errno::EXDEV)',
])('the folder in %s', (line) => {
  expect(failedToRename(`cannot read 'other'\n${line}\n`)).toEqual(['old'])
})
