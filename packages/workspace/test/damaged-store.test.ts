import { globSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { afterEach, expect, test, vi } from 'vitest'
import { BlobWriter, blobFor } from '../src/checkpoints/blobs.ts'
import { prune } from '../src/checkpoints/index.ts'
import { many, workbench } from './agent.ts'

vi.mock('node:fs/promises', { spy: true })
afterEach(() => vi.useRealTimers())

const TURN = { conversation: 'one', quotaBytes: 1e9 }
const empty = (file) => truncateSync(file)
const halve = (file) => truncateSync(file, Math.floor(statSync(file).size / 2))
const garble = (file) => {
  const bytes = readFileSync(file)
  writeFileSync(file, bytes.fill(7, 16, bytes.length - 20))
}

/** Its files have settled, so that no checkpoint reads them again by itself. */
async function damaged(count, pattern, damage) {
  const bench = workbench({ ...many(count), a: 'the work of many days, which is kept nowhere else' })
  vi.setSystemTime(Date.now() + 3000)
  await bench.recorder.warm(TURN)
  bench.store.close()
  bench.user(`chmod -R u+w ${bench.store.folder}`)
  const files = globSync(pattern, { cwd: bench.store.folder })
  expect(files).not.toEqual([])
  for (const file of files) damage(join(bench.store.folder, file))
  return bench
}

test.each([
  ['emptied', 12, 'git/objects/??/*', empty],
  ['cut short', 12, 'git/objects/??/*', halve],
  ['in an emptied pack', 110, 'git/objects/pack/*.pack', empty],
  ['in a garbled pack', 110, 'git/objects/pack/*.pack', garble],
])('a copy that is %s is taken again before a deletion relies on it', async (_, count, pattern, damage) => {
  const { agent, undo, tree, workspace } = await damaged(count, pattern, damage)
  const before = tree()
  await agent('rm a', { targets: [join(workspace, 'a')] })
  await agent('rm -r many', { targets: [join(workspace, 'many')] })
  await undo()
  expect(tree()).toEqual(before)
})

test.each([
  ['contents', 2, 'git/objects/??/*'],
  ['packs', 110, 'git/objects/pack/*'],
  ['index', 210, 'git/tree-*'],
  ["git's own files", 2, 'git/{HEAD,config,info/attributes}'],
  ['database', 2, 'history.db'],
])(
  'a store with emptied %s is mended when a turn starts, for deletions that nobody foresaw',
  async (_, count, pattern) => {
    const { agent, undo, tree, recorder } = await damaged(count, pattern, empty)
    const before = tree()
    expect(await recorder.warm(TURN)).toEqual({ gap: '' })
    await agent('rm a many/1')
    await undo()
    expect(tree()).toEqual(before)
  },
)

test('a database that cannot be read is made anew', async () => {
  const { agent, undo } = await damaged(2, 'history.db', garble)
  await agent('rm a')
  expect(await undo()).toEqual({ a: 'restored' })
})

test('a copy that is lost for good costs only its own file, and stops no clearing out', async () => {
  const { agent, undo, store } = workbench({ a: 'the first of the two files', b: 'the second', c: '' })
  await agent('echo > c')
  await agent('rm a b', { turn: 2 })
  const { id } = blobFor(Buffer.from('the first of the two files'))
  empty(join(store.git.folder, 'objects', id.slice(0, 2), id.slice(2)))
  await prune(store, { keepDays: 30, quotaBytes: 1 })
  expect(await undo()).toEqual({ a: 'not-held', b: 'restored' })
})

test('no call begins until the copies are on the disk', async () => {
  const { begin } = workbench({ a: 'a' })
  const failing = { sync: () => Promise.reject(new Error('the disk failed')), close: async () => {} }
  const { open: real } = await vi.importActual<typeof import('node:fs/promises')>('node:fs/promises')
  const isCopy = (path) => path.endsWith(blobFor(Buffer.from('a')).id.slice(2))
  vi.mocked(open).mockImplementation(async (path, flags) => (isCopy(path) ? failing : real(path, flags)))
  await expect(begin()).rejects.toThrow('the disk failed')
  vi.mocked(open).mockRestore()
})

test('a store of release 0.1.0 redoes and undoes, and takes in the ignored files', async () => {
  const bench = workbench({ a: '1', '.gitignore': '.env\ndata\n', '.env': 'KEY', 'data/dev.db': 'rows' })
  const { agent, undo, redo, read, store, user } = bench
  user('chmod 644 a')
  await store.locked(async () => {
    const writer = new BlobWriter(store.git)
    for (const content of ['0', '1', '2', read('.gitignore')].map((text) => Buffer.from(text)))
      await writer.add(blobFor(content), content)
    await writer.flush()
  })
  store.close()
  rmSync(join(store.folder, 'history.db'))
  const old = new DatabaseSync(join(store.folder, 'history.db'), { enableForeignKeyConstraints: false })
  old.exec(readFileSync(join(import.meta.dirname, 'fixtures/checkpoints-0.1.0.sql'), 'utf8'))
  old.close()

  const texts = []
  for (const move of [redo, undo, undo, undo]) texts.push((await move()) ? read('a') : 'nothing')
  expect(texts).toEqual(['2', '1', '0', 'nothing'])
  await agent('rm -r .env data', { turn: 3 })
  expect(await undo()).toEqual({ '.env': 'restored', 'data/dev.db': 'restored' })
})
