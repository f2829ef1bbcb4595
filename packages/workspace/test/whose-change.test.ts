import { join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { preview, takeUntold } from '../src/checkpoints/index.ts'
import { elsewhere, workbench } from './agent.ts'

afterEach(() => vi.useRealTimers())

describe('an undo or a redo that clashes', () => {
  test('stays available, and neither goes further back nor leaves anything to redo or to tell', async () => {
    const { agent, user, undo, redo, read, store, diff } = workbench({ a: 'old' })
    await agent('touch first')
    await agent('printf agent > a', { turn: 2 })
    user('printf user > a')
    expect([await undo(), await undo(), await redo()]).toEqual([{ a: 'edited' }, { a: 'edited' }, undefined])
    expect([takeUntold(store, 'one'), await diff()]).toEqual([[], expect.stringContaining('+agent')])
    user('printf agent > a')
    expect([await undo(), read('a')]).toEqual([{ a: 'restored' }, 'old'])
    user('printf user > a')
    expect([await redo(), await redo()]).toEqual([{ a: 'edited' }, { a: 'edited' }])
    user('mv a mine')
    expect([await redo(), read('a'), await redo()]).toEqual([{ a: 'restored' }, 'agent', undefined])
  })

  test('in some files stays available for those alone', async () => {
    const { agent, user, undo, redo, tree } = workbench({ a: 'old' })
    const before = tree()
    await agent('mkdir new; echo agent | tee a new/b')
    const after = tree()
    user('echo user > new/b')
    expect(await undo()).toEqual({ a: 'restored', new: 'not-empty', 'new/b': 'edited' })
    user('echo agent > new/b')
    expect([await undo(), tree()]).toEqual([{ 'new/b': 'removed' }, before])
    await redo()
    await redo()
    expect(tree()).toEqual(after)
  })

  test('brings back no file that the user deleted', async () => {
    const { agent, user, undo } = workbench({ a: 'old' })
    await agent('echo agent > a')
    user('rm a')
    expect([await undo(), await undo()]).toEqual([{ a: 'edited' }, { a: 'edited' }])
  })
})

test('none starts while a turn runs, between its calls too, and a killed turn holds up nothing', async () => {
  const bench = workbench()
  await bench.agent('touch a')
  const turns = [bench.recorder.holdForTurn(), bench.recorder.holdForTurn()]
  for (const turn of turns) {
    await expect(bench.undo()).rejects.toThrow('The agent is at work')
    turn.close()
  }
  await elsewhere(bench, "new Recorder(store).holdForTurn(); process.kill(process.pid, 'SIGKILL')")
  expect(await bench.undo()).toEqual({ a: 'removed' })
})

describe('a change during a command', () => {
  const files = { '.gitignore': '.env\n*.db', '.env': '', 'a.js': '', 'named.js': '', 'yarn.lock': '', gone: '' }
  const SAVES = 'mkdir made; echo x | tee .env a.js named.js yarn.lock new.js new.db made/b; rm gone'
  const EVERY = ['.env', 'a.js', 'made/b', 'named.js', 'new.js']

  test.each([
    ['that only checks', { purpose: 'checks' }, 0, ['a.js'], ['.env', 'made/b', 'named.js', 'new.js']],
    ['that checks and does more', { purpose: 'also-checks' }, 0, [], ['.env', 'a.js', 'made/b', 'new.js']],
    ['that takes long', {}, 6000, [], ['.env', 'a.js', 'new.js']],
    ['that is quick', {}, 0, [], []],
  ])("%s is the user's, the agent's, or asked about", async (_, call, lasts, users, unsure) => {
    const { begin, user, undo, redo, store, tree } = workbench(files)
    const before = tree()
    vi.useFakeTimers({ toFake: ['Date'] })
    const recording = await begin({ mention: 'run data.js ./named.js', ...call })
    user(SAVES)
    vi.advanceTimersByTime(lasts)
    const { changed } = await recording.end()
    expect(EVERY.filter((path) => !changed.includes(path))).toEqual(users)
    expect((await preview(store, { direction: 'undo' })).unsure).toEqual(unsure)

    const saved = () => EVERY.filter((path) => tree()[path]?.endsWith('x\n'))
    await undo({ including: 'unsure' })
    expect(saved()).toEqual(users)
    await redo()
    expect(await undo()).toMatchObject({ 'yarn.lock': 'restored', 'new.db': 'removed', gone: 'restored' })
    expect([saved(), await undo()]).toEqual([[...users, ...unsure].sort(), undefined])
    await undo({ including: 'all' })
    expect(saved()).toEqual([])
    expect(tree()).toMatchObject(before)
  })

  test("is the user's in the very file whose edit started the check", async () => {
    const { begin, user, undo, read, workspace } = workbench({ a: '1\n2\n3\n4\n' })
    const edit = await begin({ reach: 'files', targets: [join(workspace, 'a')] })
    user("printf 'agent\\n2\\n3\\n4\\n' > a")
    const check = await begin({ purpose: 'checks', mention: 'npm test' })
    user('echo user >> a')
    await check.end()
    await edit.end()
    expect([await undo(), read('a')]).toEqual([{ a: 'merged' }, '1\n2\n3\n4\nuser\n'])
  })
})

test('an ignored file that the user creates while the tests run is asked about', async () => {
  const { agent, undo } = workbench({ '.gitignore': '.env.local\n*.log' })
  await agent('touch .env.local test.log', { purpose: 'checks' })
  expect(await undo()).toEqual({ '.env.local': 'kept', 'test.log': 'removed' })
})
