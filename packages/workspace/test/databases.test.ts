import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'
import { workbench } from './agent.ts'

/** A project with an ignored SQLite database, which the user's app opens and closes. */
function project() {
  const bench = workbench({ '.gitignore': 'dev.db*\n' })
  const open = () => new DatabaseSync(join(bench.workspace, 'dev.db'))
  const add = (app, note) => app.prepare('INSERT INTO notes VALUES (?)').run(note)
  function once(work) {
    const app = open()
    try {
      return work(app)
    } finally {
      app.close()
    }
  }
  once((app) => app.exec('PRAGMA journal_mode = WAL; CREATE TABLE notes (note)'))
  const notes = () => once((app) => app.prepare('SELECT note FROM notes').all()).map(({ note }) => note)
  return { ...bench, open, add, once, notes }
}

test('an old journal is not put back beside a database that has gone on since', async () => {
  const { begin, undo, open, add, once, notes } = project()
  const app = open()
  add(app, 'first')
  const call = await begin({ purpose: 'checks' })
  app.close()
  await call.end()
  once((again) => add(again, 'second'))
  await undo()
  expect(notes()).toEqual(['first', 'second'])
})

test("a database is not taken back from under a journal that holds the user's later rows", async () => {
  const { begin, undo, open, add, once, notes, read } = project()
  const call = await begin()
  once((app) => add(app, 'agent'))
  await call.end()
  const app = open()
  add(app, 'user')
  const before = read('dev.db')
  expect([await undo(), read('dev.db') === before]).toEqual([{ 'dev.db': 'edited' }, true])
  app.close()
  expect(notes()).toEqual(['agent', 'user'])
})

test('a database that was deleted with its journal comes back with it, and goes again', async () => {
  const { agent, user, undo, redo, open, add, notes, tree } = project()
  const app = open()
  add(app, 'first')
  user('mkdir copy; cp dev.db* copy')
  app.close()
  user('mv copy/* .; rmdir copy')
  await agent('rm dev.db*')
  await undo()
  await redo()
  expect(Object.keys(tree())).toEqual(['.gitignore'])
  await undo()
  expect(notes()).toEqual(['first'])
})

test("what the user's app writes to its journal during a quick command stays", async () => {
  const { begin, user, undo, open, add, read } = project()
  const call = await begin()
  const app = open()
  add(app, 'user')
  user('touch new')
  await call.end()
  expect(await undo()).toEqual({ 'dev.db-shm': 'kept', 'dev.db-wal': 'kept', new: 'removed' })
  expect(read('dev.db-wal')).toContain('user')
  app.close()
})
