// Git's index only makes a checkpoint quick: git checks many files at once. It knows times to the second and one bit of
// a mode, so it is given only files that have settled, and whatever it reports is looked at again.
import { copyFileSync, existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pacer, stampOf, statsAt } from './disk.ts'
import { nulEnded } from './git.ts'
import type { Store } from './store.ts'
import { pathsOf } from './tree.ts'

/** The index is written anew once this many files have to be checked one by one. */
const REINDEX_AT = 200

const indexName = (number: number): string => `tree-${number}`

export const indexFileOf = (store: Store): string => join(store.git.folder, indexName(store.mark('index')))

/** Of the files that git vouches for, those that may have changed since the last checkpoint. */
export async function changedInIndex(store: Store): Promise<string[]> {
  const list = (index: string): Promise<Buffer> =>
    store.git.run(['diff-files', '--name-only', '-z'], { index, workspace: store.workspace })
  const listed = await list(indexName(store.mark('index'))).catch(async () => {
    // Throws if it is git that is broken. A damaged index is written anew.
    await list('none')
    rmSync(indexFileOf(store), { force: true })
    return ''
  })
  if (existsSync(indexFileOf(store))) return listed.toString().split('\0').slice(0, -1)
  return pathsOf(store.all('UPDATE files SET indexed = 0 WHERE indexed = 1 RETURNING path'))
}

/** Hands the files that have settled over to git. */
export async function reindexIfDue(store: Store): Promise<void> {
  const settled = store.all<{ path: string; stamp: string }>(
    "SELECT path, stamp FROM files WHERE indexed = 0 AND stamp != '' AND version ->> 'kind' = 'file'",
  )
  const gone = pathsOf(store.all('SELECT path FROM gone'))
  if (settled.length + gone.length < REINDEX_AT) return

  // A new file, which the database adopts together with its list of what is in it.
  const number = store.mark('index')
  const old = indexFileOf(store)
  const fresh = join(store.git.folder, indexName(number + 1))
  for (const file of [fresh, `${fresh}.lock`]) rmSync(file, { force: true })
  if (existsSync(old)) copyFileSync(old, fresh)
  const options = { index: indexName(number + 1), workspace: store.workspace }
  const update = (flags: string[], paths: string[]): Promise<unknown> =>
    store.git.run(['update-index', ...flags, '-z', '--stdin'], { ...options, input: nulEnded(paths) })
  if (gone.length > 0) await update(['--force-remove'], gone)
  await update(['--add', '--remove', '--replace', '--info-only'], pathsOf(settled))

  const unchanged: string[] = []
  const pace = pacer()
  for (const { path, stamp } of settled) {
    const stats = statsAt(join(store.workspace, path))
    if (stats && stampOf(stats, Date.now()) === stamp) unchanged.push(path)
    await pace()
  }
  store.transaction(() => {
    for (const path of unchanged) store.run('UPDATE files SET indexed = 1 WHERE path = ?', path)
    store.run('DELETE FROM gone')
    store.setMark('index', number + 1)
  })
  rmSync(old, { force: true })
}
