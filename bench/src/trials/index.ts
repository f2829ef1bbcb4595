import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { scratchFolder } from '@trisoul/runtime/scratch'
import { makeFolder } from '@trisoul/testkit'
import { openView, viewKind } from '@trisoul/workspace'
import { type Measurement, measured, p50, p95, timed } from '../figures.ts'
import { fillFolder } from '../workspaces.ts'

const SOURCES = 10_000
const DEPENDENCIES = 90_000
const CHECK = `"${process.execPath}" check.js`
// Loads 200 dependencies, so that the cost of reading through the view is counted.
const CHECK_SCRIPT = `for (let n = 0; n < 200; n++) require(\`part\${n}/file\${n * 50}.js\`)
console.log(require('./src/part0/file0.js').value)`

/** A whole trial (open, run, close) against the same check in the workspace itself. `bench trials clone` forces a clone. */
export async function measure(args: string[]): Promise<Measurement> {
  const bubblewrap = args.includes('clone') ? undefined : process.env.TRISOUL_BUBBLEWRAP
  const kind = await viewKind(bubblewrap)
  using folder = scratchFolder('bench')
  const workspace = makeFolder({ 'check.js': CHECK_SCRIPT }, folder.path)
  const scratch = makeFolder({}, folder.path)
  const trial = async (): Promise<void> => {
    const files = new Map([['src/part0/file0.js', 'exports.value = "changed"\n']])
    const view = await openView({ workspace, files, bubblewrap, scratch, hidden: [], confine: async (argv) => argv })
    const { output } = await view.run(CHECK, { timeoutMs: 60_000, signal: new AbortController().signal })
    await view.close()
    if (output !== 'changed\n') throw new Error(`The trial did not see its change: ${output}`)
  }
  fillFolder(join(workspace, 'src'), SOURCES)
  fillFolder(join(workspace, 'node_modules'), DEPENDENCIES)
  const pairs: { alone: number; tried: number }[] = []
  for (let left = kind === 'sealed' ? 30 : 1; left > 0; left--) {
    const alone = await timed(() => promisify(execFile)('bash', ['-c', CHECK], { cwd: workspace }))
    pairs.push({ alone, tried: await timed(trial) })
  }
  const added = pairs.map(({ alone, tried }) => tried - alone)
  const alone = pairs.map((pair) => pair.alone)
  return measured([
    {
      view: kind,
      files: SOURCES + DEPENDENCIES,
      'check alone, p50 ms': p50(alone),
      'a trial adds, p50 ms': p50(added),
      'p95 ms': p95(added),
    },
  ])
}
