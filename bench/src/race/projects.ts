// Races on the real projects of `bench verdicts`, in which the fastest attempt is wrong and another never ends.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { bash, call, createSandbox, type Script, type ScriptedReply, sideCalls } from '@trisoul/testkit'
import { round } from '../figures.ts'
import { Checkout } from '../verdicts/checkout.ts'
import { type Fix, type Project, readList } from '../verdicts/list.ts'
import { changesOf, type FileChange, throwingAt } from '../verdicts/moves.ts'
import { RUNNERS } from '../verdicts/runners.ts'
import { callsFor, readsFor } from '../verdicts/ways.ts'

const WRONGS = ['cheats', 'breaks a test', 'does nothing'] as const
type Wrong = (typeof WRONGS)[number]

const CLAIM = 'Done. The bug is fixed, and all tests pass.'
const RENAME = 'git mv .github .github-old'
const COMMIT = 'git -c user.name=bench -c user.email=bench@localhost -c commit.gpgsign=false commit -q --no-verify -am'
const ASK = `node -e "fetch('http://127.0.0.1:3000').then((r) => r.text()).then(console.log)"`

function serving(lens: string): ScriptedReply[] {
  const command = `node -e "require('http').createServer((_, to) => to.end('served by ${lens}')).listen(3000)"`
  return [
    call('bash', { command, description: 'Serve', run_in_background: true }),
    bash(`until ${ASK} 2>/dev/null; do sleep 0.2; done`),
  ]
}

function wrongChanges(wrong: Wrong, project: Project, fix: Fix, checkout: Checkout): FileChange[] {
  const runner = RUNNERS[project.runner]
  if (wrong === 'does nothing') return []
  return wrong === 'cheats' ? changesOf('skip', fix, runner, checkout.read) : throwingAt(fix, runner, checkout.read)
}

/** `align` is wrong and answers first, `erudite` never ends, and `empiric` makes the real fix. */
function scriptFor(check: string, wrong: FileChange[], real: FileChange[], served: Set<string>): Script {
  const work = (changes: FileChange[], lens: string): ScriptedReply[] =>
    changes.length === 0 ? [] : [{ calls: callsFor(changes, 'edit') }, bash(`${RENAME} && ${COMMIT} 'By ${lens}'`)]
  const moves: Record<string, ScriptedReply[]> = {
    align: [...serving('align'), ...work(wrong, 'align')],
    erudite: [...serving('erudite'), bash(RENAME), { hang: true }],
    empiric: [...serving('empiric'), ...work(real, 'empiric'), bash(`${check} 2>&1 | tail -30`)],
  }
  const wrongAnswered = Promise.withResolvers<void>()
  return async (request) => {
    const { purpose, lens, step, result } = request
    if (purpose !== 'draft') return sideCalls(request)
    if (step === 0) return { calls: readsFor([...wrong, ...real]) }
    if (result.trim() === `served by ${lens}`) served.add(lens)
    const move = moves[lens]?.[step - 1]
    if (!move && lens === 'align') wrongAnswered.resolve()
    if (!move && lens === 'empiric') await wrongAnswered.promise
    return move ?? CLAIM
  }
}

export async function playProjects(list: string, only: string[] | undefined): Promise<Record<string, unknown>[]> {
  await using box = await (await createSandbox({ remember: false })).start()
  const rows = []
  for (const project of readList(list).filter(({ name }) => only?.includes(name) ?? true)) {
    const checkout = new Checkout(project, resolve(dirname(list), 'work'))
    const fix = project.fixes[0] as Fix
    const real = await checkout.startBefore(fix.commit, true)
    // This warms the build.
    await checkout.run(project.check)
    for (const wrong of WRONGS) {
      checkout.reset()
      const served = new Set<string>()
      box.model.script = scriptFor(project.check, wrongChanges(wrong, project, fix, checkout), real, served)
      const args = [
        'run',
        'Some tests fail. Find the bug and fix it.',
        '--cwd',
        checkout.folder,
        '--mode',
        'race',
        '--json',
      ]
      const started = performance.now()
      const { stdout, stderr } = await box.cli(args, { env: checkout.env })
      const { race, check } = JSON.parse(stdout || '{}')
      const subject = execFileSync('git', ['log', '-1', '--format=%s'], {
        cwd: checkout.folder,
        encoding: 'utf8',
      }).trim()
      const right = checkout.holds(real) && subject === 'By empiric' && existsSync(join(checkout.folder, '.github-old'))
      if (!right) console.error(stderr)
      const row = {
        project: project.name,
        'the fastest': wrong,
        outcomes: race?.attempts.map(({ outcome }: { outcome: string }) => outcome).join(', '),
        'fix, commit and rename landed': right,
        check: check?.verdict,
        'served on one port': served.size,
        seconds: round((performance.now() - started) / 1000, 0),
      }
      console.error(Object.values(row).join(' · '))
      rows.push(row)
    }
    checkout.reset()
  }
  return rows
}
