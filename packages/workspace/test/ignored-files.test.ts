import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { MAX_FILE_BYTES } from '../src/checkpoints/holding.ts'
import { many, workbench } from './agent.ts'

vi.mock('../src/checkpoints/holding.ts', async (original) => ({ ...(await original<object>()), MAX_IGNORED_FILES: 30 }))

const heldIn = (store) =>
  store.all('SELECT path FROM files WHERE ignored_bytes IS NOT NULL ORDER BY path').map(({ path }) => path)

test.each(['cp -r template/. .', 'tar cf - -C template . | tar xf -', 'sh template/reset'])(
  'ignored files that are overwritten by `%s` are reported and restored',
  async (command) => {
    const { agent, undo, tree } = workbench({
      '.gitignore': '/.env\n/data\n',
      '.env': 'KEY',
      'data/deep/dev.db': 'rows',
      'template/.env': '',
      'template/data/deep/dev.db': '',
      'template/reset': ': > .env; : > data/deep/dev.db',
    })
    const before = tree()
    expect((await agent(command)).changed).toEqual(expect.arrayContaining(['.env', 'data/deep/dev.db']))
    await undo()
    expect(tree()).toEqual(before)
  },
)

test('the smallest are held within the quota, and neither dependencies nor build output', async () => {
  const { recorder, store, user } = workbench({
    '.gitignore': '*.db\ndist\nnode_modules\n',
    'a.db': 'x'.repeat(60),
    'b.db': 'x'.repeat(50),
    'c.db': 'x'.repeat(30),
    'dist/a': '',
    'node_modules/a': '',
  })
  const turn = { conversation: 'one', quotaBytes: 100 }
  await recorder.warm(turn)
  expect(heldIn(store)).toEqual(['b.db', 'c.db'])
  user('head -c 40 a.db > d.db')
  await recorder.warm(turn)
  expect(heldIn(store)).toEqual(['c.db', 'd.db'])
  await recorder.warm({ ...turn, quotaBytes: 1000 })
  expect(heldIn(store)).toEqual(['a.db', 'b.db', 'c.db', 'd.db'])
})

test('a change to a file that could not be held is reported, unless the user made it', async () => {
  const files = { '.gitignore': '*.db\n', 'over.db': 'past the quota', 'mine.db': 'past the quota', film: '' }
  const { agent, user, undo, recorder, workspace } = workbench(files)
  truncateSync(join(workspace, 'film'), MAX_FILE_BYTES + 1)
  await recorder.warm({ conversation: 'one', quotaBytes: 1 })
  await agent('touch first')
  user('echo more >> mine.db')
  const { changed } = await agent('echo more | tee -a over.db film; cp film copy; cp film passing', { turn: 2 })
  await agent('rm passing', { turn: 2 })
  expect(changed).toEqual(['copy', 'film', 'over.db', 'passing'])
  expect(await undo()).toEqual({ copy: 'not-held', film: 'not-held', 'over.db': 'not-held' })
  expect(await undo()).toEqual({ first: 'removed' })
})

test('a crowded folder crowds out nothing else, and is reported and guarded as a whole', async () => {
  const { agent, store, unsaved } = workbench({
    '.gitignore': 'data\n',
    'data/z/dev.db': '',
    ...many(40, 'data/images'),
  })
  expect([await unsaved('data'), await unsaved('data/z')]).toEqual([expect.stringContaining('data/images/'), undefined])
  expect([(await agent('true')).changed, heldIn(store)]).toEqual([[], ['data/z/dev.db']])
  expect((await agent('rm data/images/1')).changed).toEqual(['data/images'])
  expect((await agent('rm -r data/images')).changed).toEqual(['data/images'])
})

test("what a server adds to its log is not the agent's, unless the agent made the log", async () => {
  const { agent, undo, read } = workbench({ '.gitignore': '*.log', 'server.log': 'a', 'old.log': 'a' })
  await agent('echo > own.log')
  await agent('printf b | tee -a server.log own.log; : > old.log')
  expect([await undo(), read('server.log')]).toEqual([{ 'old.log': 'restored', 'own.log': 'removed' }, 'ab'])
})
