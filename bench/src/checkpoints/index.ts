import { execFile } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { makeFolder } from '@trisoul/testkit'
import { type Reach, Recorder, Store, takeUntold } from '@trisoul/workspace/checkpoints'
import { type Measurement, measured, medianIn, round, timed } from '../figures.ts'
import { AGE_MS, fillFolder } from '../workspaces.ts'
import { measureLanding } from './landing.ts'

const ROUNDS = 21
/** A checkpoint holds these, and git passes over them. */
const IGNORED_FILES = 5000

type Row = Record<string, number>

async function measureAt(files: number, ignored: number, base: string): Promise<Row> {
  const workspace = makeFolder({ '.gitignore': 'data\n' }, base)
  fillFolder(workspace, files)
  fillFolder(join(workspace, 'data'), ignored)
  await sleep(AGE_MS)
  const env = { PATH: process.env.PATH, GIT_DIR: `${workspace}.git`, GIT_WORK_TREE: workspace }
  const git = (...args: string[]): Promise<unknown> => promisify(execFile)('git', args, { cwd: workspace, env })
  await git('init')
  // One pack in place of a file for each content. That shortens the setting up, and not the warm runs.
  await git('-c', 'core.bigFileThreshold=1', 'add', '-A')

  const store = new Store(join(base, 'home', 'checkpoints'), workspace)
  const recorder = new Recorder(store)
  const first = await timed(() => recorder.warm())
  const { held } = store.get<{ held: number }>('SELECT COUNT(ignored_bytes) AS held FROM files') ?? {}
  if (held !== ignored) throw new Error(`The checkpoint holds ${held} of ${ignored} ignored files.`)
  let step = 0
  const change = (): string => {
    const file = join(workspace, 'part0', `file${step % 50}.js`)
    writeFileSync(file, `exports.value = 'step ${++step}'\n`)
    return file
  }
  /** Both checkpoints of one call, and the guard's question before them. */
  const call = (reach: Reach): Promise<number> =>
    timed(async () => {
      const target = join(workspace, 'part0', `file${step % 50}.js`)
      await recorder.protect(target, false)
      const recording = await recorder.begin({
        conversation: 'c',
        turn: 1,
        step,
        reach,
        targets: [target],
        mention: '',
      })
      change()
      const { gap, changed } = await recording.end()
      if (gap || changed.length !== 1) throw new Error(`The checkpoint is wrong: ${gap || changed.join()}`)
    })

  const rounds: Row[] = []
  while (rounds.length < ROUNDS) {
    const [command, edit] = [await call('all'), await call('files')]
    rounds.push({
      command,
      edit,
      git: await timed(() => git('add', '-A')),
      read: await timed(() => takeUntold(store, 'c')),
    })
  }
  store.close()
  const median = (name: string): number => medianIn(rounds, name)
  return {
    files,
    'ignored files': ignored,
    'warm git add -A, ms': round(median('git'), 0),
    'a command waits, ms': round(median('command'), 0),
    'times git': round(median('command') / median('git')),
    'an edit waits, ms': round(median('edit'), 1),
    'a read waits, ms': round(median('read')),
    'the first, s': round(first / 1000, 1),
  }
}

/** Medians of what a step waits for its checkpoints, beside git's own time on the same tree. Arguments are sizes. With `landing`, it times a race's landing instead. */
export async function measure(args: string[]): Promise<Measurement> {
  const base = makeFolder()
  try {
    const rows: Row[] = []
    const sizes = args.filter((arg) => arg !== 'landing').map(Number)
    for (const files of sizes.length > 0 ? sizes : [10_000, 100_000]) {
      if (args.includes('landing')) rows.push(await measureLanding(files, base))
      else for (const ignored of [0, IGNORED_FILES]) rows.push(await measureAt(files, ignored, base))
    }
    return measured(rows)
  } finally {
    rmSync(base, { recursive: true })
  }
}
