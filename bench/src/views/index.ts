import { execFile } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { scratchFolder } from '@trisoul/runtime/scratch'
import { makeFolder } from '@trisoul/testkit'
import { type LastingView, openLastingView } from '@trisoul/workspace/lasting'
import { type Measurement, measured, memoryOf, p50, sum, timed } from '../figures.ts'
import { fillFolder } from '../workspaces.ts'

const SIZES = [100, 100_000]
const ROUNDS = 11
const NOTHING = ['bash', '-c', ':']
const STATUS = ['git', 'status', '--short']

const run = ([program = '', ...args]: string[], cwd: string): Promise<unknown> =>
  promisify(execFile)(program, args, { cwd })

async function runIn(view: LastingView, argv: string[], cwd: string): Promise<void> {
  await view.beforeCommand(argv.join(' '), cwd)
  await run(view.joining(argv, cwd).argv, '/')
}

/** The processes below one. */
function descendantsOf(pid: number): number[] {
  const list = `/proc/${pid}/task/${pid}/children`
  const children = existsSync(list) ? readFileSync(list, 'utf8').split(' ').filter(Boolean).map(Number) : []
  return children.flatMap((child) => [child, ...descendantsOf(child)])
}

async function measureWith(files: number, folder: string): Promise<Record<string, number>> {
  const workspace = makeFolder({}, folder)
  fillFolder(join(workspace, 'src'), files / 10)
  fillFolder(join(workspace, 'node_modules'), files - files / 10)
  const commit = 'git -c user.name=bench -c user.email=bench@example.org -c gc.auto=0 commit -qm start'
  await run(['sh', '-c', `echo node_modules > .gitignore && git init -q && git add . && ${commit}`], workspace)
  const options = { workspace, bubblewrap: process.env.TRISOUL_BUBBLEWRAP, scratch: join(folder, 'views'), hidden: [] }
  const rounds: Record<'open' | 'command' | 'status' | 'stop' | 'memory', number>[] = []
  for (let left = ROUNDS; left > 0; left--) {
    const started = performance.now()
    const view = await openLastingView(options)
    const open = performance.now() - started
    const addedTo = async (argv: string[]): Promise<number> =>
      (await timed(() => runIn(view, argv, workspace))) - (await timed(() => run(argv, workspace)))
    const [command, status] = [await addedTo(NOTHING), await addedTo(STATUS)]
    const memory = sum(descendantsOf(process.pid).map((pid) => memoryOf(pid)))
    rounds.push({ open, command, status, memory, stop: await timed(() => view.stop()) })
    await view.close()
  }
  const middle = (name: keyof (typeof rounds)[number]): number => p50(rounds.map((one) => one[name]))
  return {
    files,
    'open, ms': middle('open'),
    'a command adds, ms': middle('command'),
    'git status adds, ms': middle('status'),
    'stop, ms': middle('stop'),
    "its processes' memory, MB": middle('memory'),
  }
}

/** What the lasting view of one attempt costs, in a small workspace and a large one. A tenth of the files is tracked. */
export async function measure(): Promise<Measurement> {
  using folder = scratchFolder('bench')
  const rows = []
  for (const files of SIZES) rows.push(await measureWith(files, folder.path))
  return measured(rows, `Each is the median of ${ROUNDS}.`)
}
