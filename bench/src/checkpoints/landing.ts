// What a race's fork and its landing take, beside a checkpoint of the same workspace.
import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { makeFolder } from '@trisoul/testkit'
import { forkAt } from '@trisoul/workspace/attempts'
import { Recorder, Store } from '@trisoul/workspace/checkpoints'
import { type LastingView, openLastingView } from '@trisoul/workspace/lasting'
import { medianIn, round, timed } from '../figures.ts'
import { AGE_MS, fillFolder } from '../workspaces.ts'

const ROUNDS = 7
const EDITED_FILES = 10
const INSTALLED_FILES = 1000
const GIT = 'git -c user.name=bench -c user.email=bench@example.com -c commit.gpgSign=false -c gc.auto=0'

type Row = Record<string, number>

const run = promisify(execFile)

async function runIn(view: LastingView, command: string): Promise<void> {
  const { argv, env } = view.joining(['/bin/bash', '-ec', command], '.')
  await run(argv[0] ?? '', argv.slice(1), { cwd: '/', env: { ...process.env, ...env } })
}

/** The attempt edits some files, installs a package and commits. The checkpoint is the one that a turn starts with. */
export async function measureLanding(files: number, base: string): Promise<Row> {
  const bubblewrap = process.env.TRISOUL_BUBBLEWRAP ?? ''
  const workspace = makeFolder({ '.gitignore': 'node_modules\n' }, base)
  fillFolder(workspace, files)
  await sleep(AGE_MS)
  await run('bash', ['-ec', `git init -q; git -c core.bigFileThreshold=1 add -A; ${GIT} commit -qnm first`], {
    cwd: workspace,
  })
  const store = new Store(join(base, 'home', 'checkpoints'), workspace)
  const recorder = new Recorder(store)
  await recorder.warm()

  const rounds: Row[] = []
  for (let turn = 1; turn <= ROUNDS; turn++) {
    const moment = { conversation: 'c', turn, step: turn }
    const checkpoint = await timed(() => recorder.warm({ conversation: 'c', quotaBytes: 1e9 }))
    const started = performance.now()
    const fork = await forkAt(recorder, moment, `race-${turn}`, bubblewrap)
    const forking = performance.now() - started
    const view = await openLastingView({ workspace, bubblewrap, scratch: join(base, 'home', 'views'), hidden: [] })
    try {
      await runIn(
        view,
        `for n in $(seq ${EDITED_FILES}); do echo '// turn ${turn}' >> part0/file$n.js; done
        mkdir -p node_modules/package${turn}; (cd node_modules/package${turn}; touch $(seq ${INSTALLED_FILES}))
        ${GIT} commit -qnam 'turn ${turn}'`,
      )
      const work = await view.stop()
      const landing = await timed(() => fork.land('align', work, { homeLayer: join(base, 'home', 'layer') }))
      const { stdout } = await run('git', ['log', '-1', '--format=%s'], { cwd: workspace })
      if (stdout !== `turn ${turn}\n` || !readFileSync(join(workspace, 'part0', 'file1.js'), 'utf8').endsWith(stdout))
        throw new Error('The attempt has not landed.')
      const call = await recorder.begin({ ...moment, reach: 'all', targets: [], mention: '' })
      rounds.push({ checkpoint, forking, landing, afterCommand: await timed(() => call.end()) })
    } finally {
      await view.close()
    }
  }
  store.close()
  const median = (name: string): number => medianIn(rounds, name)
  return {
    files,
    "a turn's checkpoint, ms": round(median('checkpoint'), 0),
    "a command's checkpoint, ms": round(median('afterCommand'), 0),
    'the fork, ms': round(median('forking'), 0),
    'the landing, ms': round(median('landing'), 0),
    "times a turn's": round(median('landing') / median('checkpoint')),
    "times a command's": round(median('landing') / median('afterCommand')),
  }
}
