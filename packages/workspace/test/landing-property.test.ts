import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { finishLanding } from '../src/attempts/index.ts'
import { elsewhere, GIT_ENV, workbench } from './agent.ts'
import { bubblewrap, hasOverlays, overlayArguments } from './attempt.ts'

const RUNS = Number(process.env.TRISOUL_PROPERTY_RUNS ?? 8)
const SHARED = Array.from({ length: 20 }, (_, line) => `line ${line + 1}\r\n`).join('')
const START = {
  '.gitignore': 'node_modules\n',
  a: 'a\n',
  'd/e': '\0',
  'd/f/g': 'g',
  '文/-h': 'h',
  'node_modules/m/old': '',
  shared: SHARED,
}
const SET_UP = 'git init -qb main; git add .; git commit -qm first'
const EDIT = "sed -i '18s/^/user /' shared; echo user > mine"
const STATE = 'git fsck --no-dangling; git status -sb; git log --format=%s'

const path = fc.constantFrom('a', 'd', 'd/e', 'd/f', '文', 'new', 'new/i').map((one) => `'./${one}'`)
const command = fc.oneof(
  path.map((file) => `echo agent >> ${file}`),
  path.map((file) => `rm -rf ${file}`),
  path.map((file) => `rm -rf ${file}; mkdir -p ${file}; echo anew > ${file}/anew`),
  path.map((file) => `rm -rf ${file}; ln -s nowhere ${file}`),
  path.map((file) => `chmod 700 ${file}`),
  fc.tuple(path, path).map(([from, to]) => `mv ${from} ${to}`),
  fc.constantFrom(
    'rm -r node_modules/m; mkdir node_modules/{m,n}; touch node_modules/{m,n}/new',
    'rm node_modules/m/old',
  ),
  fc.constantFrom('git add -A; git commit -m more', 'git add -A', 'git switch -c fix'),
)

/** Code that has its process killed just before one of its writes, counted from the one that stores the plan. */
const dying = (writes) => `let left = ${writes}
  const step = () => left-- <= 0 && process.kill(process.pid, 'SIGKILL')
  const counted = (owner, name, counts = () => true) => {
    const real = owner[name]
    owner[name] = function (...args) {
      if (store.get('SELECT 1 FROM landings') && counts(...args)) step()
      return real.apply(this, args)
    }
  }
  for (const name of ['renameSync', 'unlinkSync', 'rmdirSync', 'mkdirSync', 'chmodSync']) counted(fs, name)
  counted(store.git, 'run', (args) => /update-|symbolic-ref,HEAD/.test(args.join()))
  counted(store, 'run', (sql) => sql === 'COMMIT')
  syncBuiltinESMExports()
  const attempts = await import(${JSON.stringify(import.meta.resolve('../src/attempts/index.ts'))})`

/** Lands `script` over the user's edit in another process. Gives the signal that ended that, if one did. */
async function killedLanding(bench, script, writes) {
  const { base, workspace } = bench
  const work = { workspace, upper: join(base, 'upper') }
  const args = overlayArguments([{ folder: workspace, upper: work.upper }], workspace, script)
  const [, signal] = await elsewhere(
    bench,
    `await new Recorder(store).warm()
      ${dying(writes)}
      const { execFileSync } = await import('node:child_process')
      const moment = { conversation: 'one', turn: 1, step: 1 }
      const fork = await attempts.forkAt(new Recorder(store), moment, 'race', ${JSON.stringify(bubblewrap)})
      execFileSync(...${JSON.stringify([bubblewrap, args])}, { env: { ...process.env, ...${JSON.stringify(GIT_ENV)} } })
      fs.chmodSync(${JSON.stringify(`${work.upper}-work/work`)}, 0o700)
      execFileSync('bash', ['-c', ${JSON.stringify(EDIT)}])
      await fork.land('align', ${JSON.stringify(work)})`,
  )
  return signal
}

const withoutGit = (tree) => Object.fromEntries(Object.entries(tree).filter(([path]) => !/^\.git(?:\/|$)/.test(path)))
const withoutModules = (tree) => Object.entries(withoutGit(tree)).filter(([path]) => !path.startsWith('node_modules'))

test.runIf(hasOverlays)(
  'a landing that is killed, even twice, ends as one that is not',
  { timeout: RUNS * 30_000 },
  async () => {
    let cutShort = 0
    const cases = [
      fc.array(command, { minLength: 3, maxLength: 7 }),
      fc.integer({ min: 1, max: 22 }),
      fc.option(fc.nat(12), { freq: 2 }),
    ] as const
    const property = fc.asyncProperty(...cases, async (commands, first, second) => {
      const script = `{ sed -i '2s/^/agent /' shared\n${commands.join('\n')}\n} >/dev/null 2>&1 || true`
      const [bench, direct, alone] = [workbench(START), workbench(START), workbench(START)]
      const { base, store, user, tree, undo } = bench
      user(SET_UP)
      direct.user(`${SET_UP}; ${script}; ${EDIT}`)
      alone.user(EDIT)
      const signal = await killedLanding(bench, script, first)
      if (signal) cutShort++
      if (signal && second !== null)
        await elsewhere(bench, `store.connect()\n${dying(second)}\nawait attempts.finishLanding(store)`)

      expect((await finishLanding(store)) ?? { clashes: [], commits: [], failures: [] }).toMatchObject({
        clashes: [],
        commits: [],
        failures: [],
      })
      expect(withoutGit(tree())).toEqual(withoutGit(direct.tree()))
      expect(user(STATE)).toBe(direct.user(STATE))
      expect(existsSync(join(base, 'upper')) || readdirSync(store.folder).includes('landing')).toBe(false)
      await undo()
      expect(withoutModules(tree())).toEqual(withoutModules(alone.tree()))
    })
    await fc.assert(property, { seed: 27, numRuns: RUNS, endOnFailure: true })
    expect(cutShort).toBeGreaterThan(RUNS / 3)
  },
)

test.runIf(hasOverlays)(
  'what the user saves and commits after the kill is kept when the next turn finishes the landing',
  async () => {
    const bench = workbench(START)
    const { user, read, recorder, undo } = bench
    user(SET_UP)
    await killedLanding(bench, "sed -i '2s/^/agent /' shared; echo agent > a; rm -r d; git commit -qam agent", 1)
    user("sed -i '10s/^/later /' shared; echo later > a; echo later > d/new; git commit -qam later")
    const mine = withoutGit(bench.tree())
    const { notices } = await recorder.warm({ conversation: 'one', quotaBytes: 1e9 })
    expect(notices?.map(({ code, values }) => `${code} ${values.path ?? ''}`).sort()).toEqual([
      'race.clash a',
      'race.commitsKept ',
      'race.finishedLate ',
      'race.spared d/new',
    ])
    expect(read('shared')).toMatch(/agent line 2.*later line 10.*user line 18/s)
    expect([read('a'), read('a.attempt-align'), read('d/new')]).toEqual(['later\n', 'agent\n', 'later\n'])
    expect(user(`git log --format=%s; git log --format=%s ${notices?.at(-1)?.values.branch}`)).toBe(
      'later\nfirst\nagent\nfirst\n',
    )
    await undo()
    expect(withoutGit(bench.tree())).toEqual(mine)
  },
)

test.runIf(hasOverlays)(
  'a landing that is killed before its plan is stored changes nothing, and leaves nothing',
  async () => {
    const [bench, alone] = [workbench(START), workbench(START)]
    alone.user(EDIT)
    expect(await killedLanding(bench, 'echo agent > a', 0)).toBe('SIGKILL')
    expect(await finishLanding(bench.store)).toBeUndefined()
    expect(bench.tree()).toEqual(alone.tree())
    expect(readdirSync(bench.store.folder)).not.toContain('landing')
  },
)
