import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { forkAt } from '../src/attempts/index.ts'
import { viewKind } from '../src/index.ts'
import { GIT_ENV, workbench } from './agent.ts'

export const bubblewrap = process.env.TRISOUL_BUBBLEWRAP ?? ''
export const hasOverlays = (await viewKind(bubblewrap || undefined)) === 'sealed'

/** Bubblewrap's, for a command with an overlay on each folder. */
export function overlayArguments(layers, cwd, command) {
  const mounts = layers.flatMap(({ folder, upper }) => {
    for (const one of [upper, `${upper}-work`]) mkdirSync(one, { recursive: true })
    return ['--overlay-src', folder, '--overlay', upper, `${upper}-work`, folder]
  })
  return ['--dev-bind', '/', '/', ...mounts, '--chdir', cwd, 'bash', '-ec', command]
}

/** Gives what the command printed. */
export function inOverlays(layers, cwd, command) {
  const args = overlayArguments(layers, cwd, command)
  const printed = execFileSync(bubblewrap, args, { stdio: 'pipe', env: { ...process.env, ...GIT_ENV } }).toString()
  // The system makes these with no permissions.
  execFileSync('chmod', ['700', ...layers.map(({ upper }) => `${upper}-work/work`)])
  return printed
}

/** A workspace at a race's fork. `setUp` is what the user ran before it. */
export async function forked(files, setUp = 'true') {
  const bench = workbench(files)
  const { base, workspace, recorder, user } = bench
  user(setUp)
  const fork = await forkAt(recorder, { conversation: 'one', turn: 1, step: 1 }, 'race', bubblewrap)
  function attempt(command) {
    const folder = mkdtempSync(join(base, 'view-'))
    const work = { workspace, upper: join(folder, 'upper'), homeUpper: join(folder, 'home') }
    inOverlays([{ folder: workspace, upper: work.upper }], workspace, command)
    return work
  }
  return { ...bench, fork, attempt }
}
