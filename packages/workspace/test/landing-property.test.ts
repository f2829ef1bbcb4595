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

/** Code that has its process killed just before one of its writes, counted from when `landings` has a row. */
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

const withoutGit = (tree) => Object.fromEntries(Object.entries(tree).filter(([path]) => !/^\.git(?:\/|$)/.test(path)))
const withoutModules = (tree) => Object.entries(withoutGit(tree)).filter(([path]) => !path.startsWith('node_modules'))

test.runIf(hasOverlays)(
  'a landing that is killed, even twice, ends as one that is not',
  { timeout: RUNS * 30_000 },
  async () => {
    let cutShort = 0
    const cases = [
      fc.array(command, { minLength: 3, maxLength: 7 }),
      fc.nat(22),
      fc.option(fc.nat(12), { freq: 2 }),
    ] as const
    const property = fc.asyncProperty(...cases, async (commands, first, second) => {
      const script = `{ sed -i '2s/^/agent /' shared\n${commands.join('\n')}\n} >/dev/null 2>&1 || true`
      const [bench, direct, alone] = [workbench(START), workbench(START), workbench(START)]
      const { base, workspace, store, user, tree, undo } = bench
      user(SET_UP)
      direct.user(`${SET_UP}; ${script}; ${EDIT}`)
      alone.user(EDIT)
      const work = { workspace, upper: join(base, 'upper') }
      const args = overlayArguments([{ folder: workspace, upper: work.upper }], workspace, script)
      const [, signal] = await elsewhere(
        bench,
        `await new Recorder(store).warm()
      ${dying(first)}
      const { execFileSync } = await import('node:child_process')
      const moment = { conversation: 'one', turn: 1, step: 1 }
      const fork = await attempts.forkAt(new Recorder(store), moment, 'race', ${JSON.stringify(bubblewrap)})
      execFileSync(...${JSON.stringify([bubblewrap, args])}, { env: { ...process.env, ...${JSON.stringify(GIT_ENV)} } })
      fs.chmodSync(${JSON.stringify(`${work.upper}-work/work`)}, 0o700)
      execFileSync('bash', ['-c', ${JSON.stringify(EDIT)}])
      await fork.land('align', ${JSON.stringify(work)})`,
      )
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
      expect(existsSync(work.upper) || readdirSync(store.folder).includes('landing')).toBe(false)
      await undo()
      expect(withoutModules(tree())).toEqual(withoutModules(alone.tree()))
    })
    await fc.assert(property, { seed: 27, numRuns: RUNS, endOnFailure: true })
    expect(cutShort).toBeGreaterThan(RUNS / 3)
  },
)
