import { existsSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { phrase } from '@trisoul/problems'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { blobFor, readBlobs } from '../src/checkpoints/blobs.ts'
import { MAX_FILE_BYTES } from '../src/checkpoints/holding.ts'
import {
  contentsOfTurn,
  forgetCheckpoints,
  preview,
  prune,
  Recorder,
  removeUnused,
  reverse,
  Store,
  storeNear,
  takeUntold,
} from '../src/checkpoints/index.ts'
import { elsewhere, many, workbench } from './agent.ts'

const COMMIT = 'git add -A && git -c user.name=t -c user.email=t@example.com commit -qm first'
const DAY_MS = 86_400_000
const holds = async ({ git }, text) => (await readBlobs(git, [blobFor(Buffer.from(text))])).size === 1

afterEach(() => {
  vi.unstubAllEnvs()
  vi.useRealTimers()
})

describe('undo', () => {
  test('goes back a turn at a time, or to a step, past a turn that changed nothing', async () => {
    const { agent, undo, redo, read } = workbench({ a: '0' })
    for (const [turn, text] of [1, 2, 2].map((turn, step) => [turn, step + 1]))
      await agent(`printf ${text} > a`, { turn })
    await agent('touch b', { turn: 3 })
    await agent('rm b', { turn: 3 })

    const texts = []
    for (const move of [undo, undo, undo, redo, redo, redo, () => undo({ toStep: 3 })])
      texts.push((await move()) ? read('a') : 'nothing')
    expect(texts).toEqual(['1', '0', 'nothing', '1', '3', 'nothing', '2'])
  })

  test('leaves alone and names what the user has changed since, where it cannot be merged', async () => {
    const { agent, user, undo, read, tree } = workbench({ line: 'one\n', binary: '\0a', deleted: 'old', other: 'old' })
    await agent('echo agent | tee line other > made; printf "\\0b" > binary; rm deleted; mkdir folder; touch folder/a')
    user('echo user | tee line deleted folder/mine >> made; printf "\\0bc" > binary')
    const { other, 'folder/a': removed, ...kept } = tree()
    expect(await undo()).toEqual({
      line: 'edited',
      binary: 'edited',
      deleted: 'edited',
      made: 'edited',
      folder: 'not-empty',
      'folder/a': 'removed',
      other: 'restored',
    })
    expect([tree(), read('other')]).toMatchObject([kept, 'old'])
  })

  test('writes through no link that has taken the place of a folder', async () => {
    const { agent, user, undo, base } = workbench({ 'src/a': 'a', 'src/b': 'b' })
    await agent('rm src/a')
    user('mv src ../moved; ln -s ../moved src')
    expect([await undo(), readdirSync(join(base, 'moved'))]).toEqual([{ 'src/a': 'edited' }, ['b']])
  })

  test("keeps the user's edit that is made while an edit or a background job runs", async () => {
    const { begin, user, undo, workspace } = workbench({ a: 'a', b: 'b', c: 'c' })
    const job = await begin({ reach: 'hinted' })
    const edit = await begin({ reach: 'files', targets: [join(workspace, 'new/[id].js')] })
    user('mkdir new; echo agent > "new/[id].js"; echo user > b; rm c')
    await edit.end()
    await job.end()
    expect(await undo()).toEqual({ 'new/[id].js': 'removed', c: 'restored' })
  })

  test('waits for no call that is running, and does only what was shown', async () => {
    const { agent, begin, store } = workbench()
    await agent('touch a')
    const { key } = await preview(store, { direction: 'undo' })
    const running = await begin()
    await expect(preview(store, { direction: 'undo' })).rejects.toThrow('The agent is at work')
    await running.end()
    await agent('touch b', { turn: 2 })
    await expect(reverse(store, { direction: 'undo' }, key)).rejects.toThrow('changed meanwhile')
  })

  test('is told to its conversation, once', async () => {
    const { agent, undo, store } = workbench()
    await agent('touch a')
    await undo()
    expect(['two', 'one', 'one'].map((conversation) => takeUntold(store, conversation).length)).toEqual([0, 1, 0])
  })

  test('is right for files that git vouches for, too', async () => {
    const { agent, undo, tree, recorder, store } = workbench({ ...many(250), 'inner/.git/HEAD': '', 'inner/a': 'a' })
    const before = tree()
    await sleep(2100)
    await recorder.warm()
    expect(store.all('SELECT path FROM files WHERE indexed')).toHaveLength(251)
    await agent('mv many away')
    await agent('mv away many')
    await agent('touch -r many/1 time; printf "file X" > many/1; touch -r time many/1; chmod 600 many/2; rm many/3')
    await agent('rm many/4 inner/a; mkdir many/4; touch many/4/new inner/new')
    await undo()
    expect(tree()).toEqual(before)
  })
})

test('a diff shows what the agent changed, without what the user did in between, and git can apply it', async () => {
  const { agent, user, diff, tree } = workbench({ '文 a': '1\n2\n3\n4\n5\n6\n7\n8\n9\n', gone: 'x\r\n' })
  await agent('sed -i.bak s/1/agent/ "文 a"; rm *.bak gone')
  user('sed -i.bak s/5/user/ "文 a"; rm *.bak')
  await agent('sed -i.bak s/9/again/ "文 a"; rm *.bak; echo new > new')
  const patch = await diff()
  expect(patch.match(/^[+-](?![+-]).*/gm)).toEqual(['-x', '+new', '-1', '+agent', '-9', '+again'])
  user(`git apply -R <<'END'\n${patch}END`)
  expect(tree()).toEqual({
    '文 a': expect.stringMatching(/1\n2\n3\n4\nuser\n6\n7\n8\n9\n$/),
    gone: expect.stringContaining('x\r\n'),
  })
})

test("a turn's files are given as they were and are, without build output and what is as it was", async () => {
  const files = { '.gitignore': 'lib/\ndist\n', a: '1', b: '1', same: '1', 'lib/tracked': '1' }
  const { agent, user, recorder, workspace } = workbench(files)
  user('git init -q; git add -f lib; chmod 644 a b lib/*')
  await recorder.warm()
  await agent('touch earlier')
  await agent('printf 2 | tee a same lib/tracked; rm b; mkdir new; ln -s a new/link', { turn: 2 })
  const edit = { turn: 2, reach: 'files', targets: [join(workspace, 'dist/x')] }
  await agent('mkdir dist; touch dist/x', edit)
  await agent('printf 1 > same', { turn: 2 })
  const file = (text) => ({ content: Buffer.from(text), mode: 0o644 })
  expect(await contentsOfTurn(recorder, 'one', 2)).toEqual([
    { path: 'a', before: file('1'), after: file('2') },
    { path: 'b', before: file('1'), after: undefined },
    { path: 'lib/tracked', before: file('1'), after: file('2') },
    { path: 'new/link', before: undefined, after: { link: 'a' } },
  ])
})

describe('no work is lost', () => {
  test.each([
    ['with a commit', COMMIT],
    ['without one', 'true'],
  ])('in a nested repository %s', async (_, commit) => {
    const { agent, user, undo, tree, unsaved } = workbench({ 'inner/a': 'a', 'inner/deep/b': 'b' })
    user(`git init -q; cd inner; git init -q; ${commit}`)
    const before = tree()
    await agent('echo changed > inner/a; rm -r inner/deep; touch inner/c')
    await undo()
    expect(tree()).toEqual(before)
    expect(await unsaved('inner')).toMatch(/^inner\/\.git\//)
  })

  test("to line endings or attributes, and none of the project's filters or hooks runs", async () => {
    const attributes = '* text=auto eol=lf filter=mark ident\n*.txt working-tree-encoding=UTF-16\n'
    const files = { '.gitattributes': attributes, 'a.txt': '\ufeff$Id: x $\r\nb\n', ...many(250) }
    const { agent, user, undo, tree, diff, base, workspace } = workbench(files)
    const mark = `touch ${base}/ran`
    user(
      `git init -q; for key in filter.mark.clean filter.mark.smudge core.fsmonitor; do git config $key '${mark}'; done`,
    )
    vi.stubEnv('GIT_CONFIG_GLOBAL', join(workspace, '.git/config'))
    vi.stubEnv('GIT_INDEX_FILE', join(workspace, '.git/index'))
    vi.setSystemTime(Date.now() + 3000)
    const before = tree()
    await agent('echo plain > a.txt')
    expect(await diff()).toContain('$Id: x $\r\n')
    await undo()
    expect([tree(), existsSync(join(base, 'ran'))]).toEqual([before, false])
  })

  test('to a changed .gitignore', async () => {
    const files = {
      '.gitignore': '\ufeff.env\r\ndata/\r\n*.db\r\n',
      '.env': 'KEY',
      'data/a': 'a',
      'b.db': 'b',
      notes: 'n',
    }
    const { agent, undo, tree } = workbench(files)
    const before = tree()
    await agent('echo notes > .gitignore; sed -i.bak s/b/b/ b.db; rm b.db.bak')
    await agent('echo changed > notes')
    expect(await undo()).toEqual({ '.gitignore': 'restored', notes: 'restored' })
    expect(tree()).toEqual(before)
  })

  test.each(['git init -q', 'git init -q --separate-git-dir ../elsewhere'])(
    'when the project tracks a file that it ignores: %s',
    async (init) => {
      const { agent, user, undo, tree, recorder } = workbench({ '.gitignore': 'lib/', 'src/lib/a.ts': 'committed' })
      user(`${init} && git add -f src && ${COMMIT} && echo uncommitted >> src/lib/a.ts`)
      const before = tree()
      await recorder.warm()
      await agent('rm -r src')
      await undo()
      expect(tree()).toEqual(before)
    },
  )

  test('when a file that is not held is moved into view', async () => {
    const { agent, undo, read } = workbench({ '.gitignore': 'dist', 'dist/a': 'built' })
    await sleep(30)
    await agent('mv dist/a b')
    expect([await undo(), read('b')]).toEqual([{ b: 'not-held' }, 'built'])
  })

  test('to a snapshot that failed: it says so, and holds what the call names', async () => {
    const { agent, user, undo, read, base, workspace } = workbench({ a: 'old', b: 'old' })
    await agent('true')
    user('printf user > a; printf user > b; printf user > c')
    writeFileSync(join(base, 'git'), '#!/bin/sh\necho broken >&2; exit 1\n', { mode: 0o755 })
    vi.stubEnv('PATH', `${base}:${process.env.PATH}`)
    const ended = await agent('rm a; echo agent > c', { targets: [join(workspace, 'c')] })
    expect(ended).toEqual({ gap: 'broken', changed: ['a', 'c'] })
    vi.unstubAllEnvs()
    await undo()
    expect(['a', 'b', 'c'].map(read)).toEqual(['user', 'user', 'user'])
  })

  test('to a store that cannot be written, or that has lost its contents', async () => {
    const { agent, undo, unsaved, begin, store, root, read } = workbench({ a: 'old' })
    await agent('true')
    rmSync(join(store.git.folder, 'objects'), { recursive: true })
    await agent('rm a')
    expect([await undo(), read('a')]).toEqual([{ a: 'restored' }, 'old'])
    rmSync(root, { recursive: true })
    writeFileSync(root, '')
    await expect(begin()).rejects.toThrow()
    expect([await unsaved('a'), await unsaved('absent')]).toEqual(['a', undefined])
  })

  test('to a kill during a restore: the next undo finishes it, and goes no further', async () => {
    const bench = workbench(many(20))
    await bench.agent('touch first')
    const before = bench.tree()
    await bench.agent('for file in many/*; do echo agent > $file; done', { turn: 2 })
    await elsewhere(
      bench,
      `const { renameSync } = fs
      let count = 0
      fs.renameSync = (from, to) => (to.includes('many') && ++count > 5 ? process.kill(process.pid, 'SIGKILL') : renameSync(from, to))
      syncBuiltinESMExports()
      await reverse(store, { direction: 'undo' }, (await preview(store, { direction: 'undo' })).key)`,
    )
    expect(Object.values(bench.tree()).filter((entry) => entry.includes('agent'))).toHaveLength(15)
    bench.user('echo user > many/9')
    expect(await bench.undo()).toMatchObject({ 'many/0': 'restored', 'many/8': 'restored', 'many/9': 'edited' })
    expect(bench.tree()).toEqual({ ...before, 'many/9': expect.stringContaining('user') })
  })

  test('to a failure after the call: the next checkpoint records it', async () => {
    const { begin, user, undo, store } = workbench({ a: 'a' })
    const recording = await begin()
    user('rm a')
    const full = vi.spyOn(store, 'transaction').mockThrow(new Error('disk full'))
    await expect(recording.end()).rejects.toThrow('disk full')
    full.mockRestore()
    expect(await undo()).toEqual({ a: 'restored' })
  })

  test('to a kill during a call', async () => {
    const bench = workbench({ a: 'a', b: 'b' })
    await elsewhere(
      bench,
      `await new Recorder(store).begin({ conversation: 'one', turn: 1, step: 1, reach: 'all', targets: [], mention: '' })
      fs.rmSync('a')
      fs.writeFileSync('c', '')
      process.kill(process.pid, 'SIGKILL')`,
    )
    await sleep(300)
    bench.user('echo user > b')
    expect(await bench.undo()).toEqual({ a: 'restored', c: 'removed' })
    // It might have been the command's last deed.
    expect([await bench.undo({ including: 'all' }), bench.read('b')]).toEqual([{ b: 'restored' }, 'b'])
  })

  test('between two conversations in one folder', async () => {
    const { begin, agent, user, undo, diff } = workbench({ shared: '1\n2\n3\n4\n5\n' })
    const slow = await begin({ mention: 'sleep 1; touch slow' })
    user('touch slow')
    await agent('touch quick; echo two >> shared', { conversation: 'two' })
    await slow.end()
    await agent('sed -i.bak s/1/one/ shared; rm shared.bak')
    expect(await diff('two')).not.toContain('slow')
    expect(await undo({ conversation: 'two' })).toEqual({ quick: 'removed', shared: 'merged' })
    expect(await undo()).toEqual({ slow: 'removed', shared: 'merged' })
    expect(user('cat shared')).toBe('1\n2\n3\n4\n5\n')
  })

  test('in the home folder, of which only what a call names is copied', async () => {
    const { workspace, user, read } = workbench({ '.ssh/id': 'private', 'notes/a': 'a' })
    vi.stubEnv('HOME', workspace)
    const store = new Store(join(workspace, '.trisoul/checkpoints'), workspace)
    const call = { conversation: 'one', turn: 1, step: 1, reach: 'all', mention: '' }
    const recording = await new Recorder(store).begin({ ...call, targets: [join(workspace, 'notes')] })
    user('rm -r notes')
    expect(await recording.end()).toEqual({ gap: phrase('why.homeFolder'), changed: ['notes/a'] })
    await reverse(store, { direction: 'undo' }, (await preview(store, { direction: 'undo' })).key)
    expect([read('notes/a'), await holds(store, 'private')]).toEqual(['a', false])
  })

  test("and none of TriSoul's own home is held, if it lies in the workspace", async () => {
    const { workspace } = workbench({ 'home/token': 'the token', a: 'a' })
    const store = new Store(join(workspace, 'home/checkpoints'), workspace)
    await new Recorder(store).warm()
    expect(store.all('SELECT path FROM files')).toEqual([{ path: 'a' }])
  })
})

describe('what a checkpoint does not hold', () => {
  const files = {
    '.gitignore': '.env\n*.db\n*.key\n*.o\ndist/\n/bin/*\ndata\n',
    '.env': 'KEY',
    'app/.gitignore': '!kept.db',
    'app/kept.db': '',
    'db/local.db': '',
    'lib/secret.key': '',
    'data/deep/a': '',
    'src/a.c': '',
    'src/a.o': '',
    'src/node_modules/b/.env': '',
    'dist/a.db': '',
    'bin/tool.js': '',
    'media/film': '',
    'old (c++)/a.db': '',
  }

  test('is named before it is deleted, but for build output and dependencies', async () => {
    const { unsaved, workspace, recorder } = workbench(files)
    for (const path of ['db/local.db', 'lib/secret.key', 'data/deep/a', 'old (c++)/a.db'])
      writeFileSync(join(workspace, path), 'past the quota')
    await recorder.warm({ conversation: 'one', quotaBytes: 1 })
    truncateSync(join(workspace, 'media/film'), MAX_FILE_BYTES + 1)
    const expected = {
      '.e*': '.env',
      '.[!g]*': '.env',
      'old (c++)/*.db': 'old (c++)/a.db',
      'db/**/*.DB': 'db/local.db',
      db: 'db/local.db',
      '**/l*.db': 'db/local.db',
      lib: 'lib/secret.key',
      data: 'data/deep/a',
      'media/film': 'media/film',
      media: 'media/film',
    }
    for (const [target, lost] of Object.entries(expected))
      expect([target, await unsaved(target)]).toEqual([target, lost])
    for (const target of [
      '.env',
      'app',
      'src',
      'dist',
      'dist/a.db',
      'bin',
      'src/node_modules',
      '**/*.o',
      'new.db',
      '*.env',
    ])
      expect([target, await unsaved(target)]).toEqual([target, undefined])
    expect(await unsaved('db', false)).toBeUndefined()
  })

  test('is held once a call names it, and so is what a command makes', async () => {
    const { agent, undo, tree, workspace, unsaved } = workbench(files)
    const before = tree()
    await agent('echo more >> .env', { reach: 'files', targets: [join(workspace, '.env')] })
    await agent('touch test.db; mkdir -p src/data; touch src/data/a')
    expect(await unsaved('test.db')).toBeUndefined()
    await undo()
    expect(tree()).toEqual(before)
  })

  test("may go if it is the agent's own work, until the user changes it", async () => {
    const { agent, user, unsaved } = workbench()
    await agent('sleep 0.02; git init -q clone')
    expect(await unsaved('clone')).toBeUndefined()
    await sleep(20)
    user('echo "# mine" >> clone/.git/config')
    expect(await unsaved('clone')).toBe('clone/.git/config')
  })
})

describe('old checkpoints', () => {
  async function threeTurns() {
    const bench = workbench({ a: 'version 0' })
    for (const turn of [1, 2, 3]) await bench.agent(`printf 'version ${turn}' > a`, { turn })
    return bench
  }

  test('go by a quota, but for the last turn, and their contents with them', async () => {
    const { store, undo, redo, read } = await threeTurns()
    await undo()
    await prune(store, { keepDays: 30, quotaBytes: 1 })
    expect([await holds(store, 'version 1'), await undo()]).toEqual([false, undefined])
    await redo()
    expect(read('a')).toBe('version 3')
  })

  test('go by age, and at last the whole store', async () => {
    const { store, root, undo } = await threeTurns()
    await prune(store, { keepDays: 30, quotaBytes: 1e9 }, Date.now() + 29 * DAY_MS)
    await removeUnused(root, 30, Date.now() + 29 * DAY_MS)
    expect(await holds(store, 'version 0')).toBe(true)
    await prune(store, { keepDays: 30, quotaBytes: 1e9 }, Date.now() + 31 * DAY_MS)
    expect([await holds(store, 'version 0'), await undo()]).toEqual([false, undefined])
    await removeUnused(root, 30, Date.now() + 31 * DAY_MS)
    expect(existsSync(store.folder)).toBe(false)
  })

  test("go when their conversation is forgotten, and another's stay", async () => {
    const { store, root, agent, undo } = await threeTurns()
    await agent('touch b', { conversation: 'two' })
    await forgetCheckpoints(root, 'one')
    expect([await holds(store, 'version 3'), await undo(), await undo()]).toEqual([false, { b: 'removed' }, undefined])
    await forgetCheckpoints(root, 'two')
    expect(existsSync(store.folder)).toBe(false)
  })
})

test("a folder within a repository means the repository's checkpoints, and one outside any means its own", async () => {
  const { agent, user, root, workspace } = workbench({ 'src/a': '' })
  await agent('touch b')
  expect(storeNear(root, join(workspace, 'src')).workspace).toBe(join(workspace, 'src'))
  user('git init -q')
  expect(storeNear(root, join(workspace, 'src')).workspace).toBe(workspace)
})
