import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { lstatSync, readdirSync, readFileSync, readlinkSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { makeFolder } from '@trisoul/testkit'
import { onTestFinished } from 'vitest'
import { diffOf, preview, Recorder, reverse, Store } from '../src/checkpoints/index.ts'

/** All that is in a folder: each path's mode and bytes, or where it links to. */
export function treeOf(folder, prefix = '') {
  const entries = readdirSync(folder).flatMap((name) => {
    const file = join(folder, name)
    const stats = lstatSync(file)
    const mode = (stats.mode & 0o7777).toString(8)
    if (stats.isSymbolicLink()) return [[prefix + name, `-> ${readlinkSync(file)}`]]
    if (stats.isFile()) return [[prefix + name, `${mode} ${readFileSync(file, 'latin1')}`]]
    return [[prefix + name, mode], ...Object.entries(treeOf(file, `${prefix}${name}/`))]
  })
  return Object.fromEntries(entries)
}

export const many = (count, folder = 'many') =>
  Object.fromEntries(Array.from({ length: count }, (_, number) => [`${folder}/${number}`, `file ${number}`]))

/** Runs `code` in another process, which has the same store as `store`. */
export function elsewhere({ root, workspace }, code) {
  const script = `import fs from 'node:fs'
    import { syncBuiltinESMExports } from 'node:module'
    import { preview, Recorder, reverse, Store } from ${JSON.stringify(import.meta.resolve('../src/checkpoints/index.ts'))}
    const store = new Store(${JSON.stringify(root)}, ${JSON.stringify(workspace)})
    ${code}`
  return once(
    spawn(process.execPath, ['--input-type=module', '-e', script], { cwd: workspace, stdio: 'inherit' }),
    'exit',
  )
}

export const GIT_ENV = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 't',
  GIT_AUTHOR_EMAIL: 't@example.com',
  GIT_COMMITTER_NAME: 't',
  GIT_COMMITTER_EMAIL: 't@example.com',
}

/** A throwaway workspace with checkpoints, and the two who work in it. */
export function workbench(files = {}) {
  const base = makeFolder()
  const workspace = makeFolder(files, base)
  const root = join(base, 'home', 'checkpoints')
  const store = new Store(root, workspace)
  const recorder = new Recorder(store)
  onTestFinished(() => {
    store.close()
    rmSync(base, { recursive: true })
  })
  let steps = 0
  const user = (command) =>
    execFileSync('bash', ['-c', command], {
      cwd: workspace,
      stdio: 'pipe',
      env: { ...process.env, ...GIT_ENV },
    }).toString()
  const begin = (call = {}) =>
    recorder.begin({ conversation: 'one', turn: 1, step: ++steps, reach: 'all', targets: [], mention: '', ...call })
  async function agent(command, call = {}) {
    const recording = await begin(call)
    user(command)
    return recording.end()
  }
  /** Each path with its result, or undefined if there was nothing to take back. */
  async function take(direction, options = {}) {
    const plan = await preview(store, { direction, ...options })
    const done = plan && (await reverse(store, { direction, ...options }, plan.key))
    return done && Object.fromEntries(done.files.map(({ path, result }) => [path, result]))
  }
  return {
    base,
    workspace,
    root,
    store,
    recorder,
    user,
    begin,
    agent,
    undo: (options) => take('undo', options),
    redo: (options) => take('redo', options),
    diff: async (conversation) => (await diffOf(store, conversation)).text.toString(),
    unsaved: async (path, whole = true) => (await recorder.protect(join(workspace, path), whole)).unsaved,
    tree: () => treeOf(workspace),
    read: (path) => readFileSync(join(workspace, path), 'utf8'),
  }
}
