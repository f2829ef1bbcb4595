import fs, { readdirSync, readFileSync, renameSync } from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { Problem } from '@trisoul/problems'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { letGo } from '../src/checkpoints/calls.ts'
import { preview, reverse } from '../src/checkpoints/index.ts'
import { workbench } from './agent.ts'

const RUNS = Number(process.env.TRISOUL_PROPERTY_RUNS ?? 12)
const PATHS = ['a', 'src/b', '.env', 'data/dev.db', 'new']
const START = { '.gitignore': '.env\ndata\n', a: '<0>\n', 'src/b': '<1>\n', '.env': '<2>\n', 'data/dev.db': '<3>\n' }
const SET_UP = `git init -qb main; git add -A; git commit -qm first
  git switch -qc other; echo other >> a; git commit -qam other; git switch -q main`

const path = fc.constantFrom(...PATHS)
const gitMove = fc.constantFrom(
  'git switch other',
  'git switch main',
  'git commit -am more',
  'git merge --no-edit other',
  'git stash',
  'git stash pop',
)
const command = fc.oneof(
  path.map((file) => `echo agent > ${file}`),
  path.map((file) => `echo agent >> ${file}`),
  fc.constantFrom(...PATHS, 'src', 'data').map((file) => `rm -rf ${file}`),
  fc.tuple(path, path).map(([from, to]) => `mv ${from} ${to}`),
  fc.constantFrom('git clean -fdx', 'git checkout .', ': > .gitignore'),
  gitMove,
)
const agentMove = fc.record({
  agent: command,
  purpose: fc.constantFrom(undefined, 'checks', 'also-checks'),
  savedMeanwhile: fc.option(path, { freq: 2 }),
  killed: fc.constantFrom(false, false, true),
})
const reversal = fc.record({
  direction: fc.constantFrom('undo', 'undo', 'redo'),
  including: fc.constantFrom(undefined, 'unsure', 'all'),
  killedAfter: fc.option(fc.nat(1), { freq: 2 }),
})
const move = fc.oneof(agentMove, agentMove, reversal, fc.record({ saved: path }), fc.record({ git: gitMove }))

/** As after a kill, nothing more is written: no file after the first `writes`, and nothing in the database. */
async function killedReversal(store, request, key, writes) {
  let left = writes
  const killed = new Error('killed')
  const transaction = store.transaction.bind(store)
  const begun = () => store.get('SELECT 1 FROM reversals WHERE NOT finished')
  const spies = ['renameSync', 'unlinkSync'].map((name) => {
    const real = fs[name]
    return vi.spyOn(fs, name).mockImplementation((...args) => {
      if (args[0].startsWith(store.workspace) && left-- <= 0) throw killed
      return real(...args)
    })
  })
  const stop = vi.spyOn(store, 'transaction').mockImplementation((work) => {
    if (begun()) throw killed
    transaction(work)
  })
  syncBuiltinESMExports()
  await reverse(store, request, key).catch((error) => expect(error).toBe(killed))
  for (const spy of [...spies, stop]) spy.mockRestore()
  syncBuiltinESMExports()
}

/** The user only ever adds a line with a number of its own, so each of those must be found again. */
function player() {
  const bench = workbench(START)
  const { store, begin, user } = bench
  const run = (line) => user(`{ ${line}; } >/dev/null 2>&1; true`)
  const written = [0, 1, 2, 3]
  let turn = 0
  function save(file) {
    written.push(written.length)
    user(`mkdir -p $(dirname ${file}); echo '<${written.at(-1)}>' >> ${file}`)
  }
  async function play(one) {
    if (one.saved) return save(one.saved)
    if (one.git) return run(one.git)
    if (one.agent) {
      const recording = await begin({ turn: ++turn, mention: one.agent, purpose: one.purpose })
      run(one.agent)
      if (one.savedMeanwhile) save(one.savedMeanwhile)
      if (!one.killed) return recording.end()
      // Its process is gone, and never takes the checkpoint after it.
      return letGo(store, store.get('SELECT MAX(id) AS id FROM calls').id)
    }
    const { killedAfter, ...request } = one
    const plan = await preview(store, request).catch((error) => expect(error).toBeInstanceOf(Problem) && undefined)
    if (!plan) return
    return killedAfter === null
      ? reverse(store, request, plan.key)
      : killedReversal(store, request, plan.key, killedAfter)
  }
  user(SET_UP)
  return { ...bench, run, written, play }
}

/** Looks for the lines as a user could: in the files and in git, and by undo and redo, doing what their messages say. */
async function lostLines({ store, workspace, base, user, run, written }) {
  const missing = new Set(written)
  let asides = 0
  function search() {
    const files = readdirSync(workspace, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.parentPath.includes('.git'))
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))
    const history = user('git log -p -m --all $(git stash list --format=%H)')
    for (const [, number] of [...files, history].join().matchAll(/<(\d+)>/g)) missing.delete(Number(number))
  }
  async function attempt(direction) {
    const request = { direction, including: 'all' }
    const plan = await preview(store, request).catch((error) => error)
    if (plan instanceof Error) {
      const [, named] = /irst run: (.*)/.exec(plan.message) ?? expect.unreachable(plan.message)
      // What is in git's way has been searched already.
      run(`${named} || { git reset --hard; git clean -fd; ${named}; }`)
    } else if (plan) {
      for (const file of (await reverse(store, request, plan.key)).open)
        if (fs.existsSync(join(workspace, file))) renameSync(join(workspace, file), join(base, `aside-${asides++}`))
        // A file that is in the way by being gone is made, so that it can be moved away.
        else run(`mkdir -p $(dirname ${file}); echo other > ${file}`)
    }
    search()
    return plan !== undefined
  }
  search()
  for (const direction of ['redo', 'undo'])
    for (let tries = 0; tries < 60 && missing.size > 0 && (await attempt(direction)); tries++);
  return [...missing]
}

test('no content that the user wrote is ever beyond recovery', { timeout: RUNS * 10_000 }, async () => {
  const property = fc.asyncProperty(fc.array(move, { minLength: 4, maxLength: 9 }), async (moves) => {
    const bench = player()
    for (const one of moves) await bench.play(one)
    expect(await lostLines(bench)).toEqual([])
  })
  await fc.assert(property, { seed: 25, numRuns: RUNS, endOnFailure: true })
})
