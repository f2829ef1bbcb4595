import { spawnSync } from 'node:child_process'
import { globSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { makeFolder } from '@trisoul/testkit'
import { expect, onTestFinished, test } from 'vitest'

const ROOT = join(import.meta.dirname, '..', '..')
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8')
const from = (source: string) => `export { thing } from '${source}'\n`

const CROSSINGS = {
  'packages/judge/src/one.ts': from('./other.ts'),
  'packages/judge/src/other.ts': "import type { Shape } from './one.ts'\nexport const thing: Shape = 1\n",
  'gateway/core/one.ts': from('./other.ts'),
  'gateway/core/other.ts': from('./one.ts'),
  'cli/src/nats.ts': from('nats'),
  'cli/src/dsh.ts': from('@deepseek-ai/dsh-llm'),
  'cli/src/wire.ts': 'export const thing = (link) => link.bus?.wire.nats\n',
  'cli/src/operator.ts': from('@trisoul/bus/operator'),
  'bench/src/cli.ts': from('@trisoul/cli/output'),
  'bench/src/live/path.ts': from('../../../cli/src/output.ts'),
  'deploy/cli.ts': "export const thing = await import('@trisoul/cli/commands/serve')\n",
  'deploy/path.ts': from('../cli/src/output.ts'),
  'eval/src/cli.ts': from('@trisoul/cli/output'),
  'runtime/src/cli.ts': from('@trisoul/cli/output'),
  'runtime/src/operator.ts': from('@trisoul/bus/operator'),
  'packages/story/src/runtime.ts': from('@trisoul/runtime/session'),
  'e2e/test/wire.test.ts': 'export const thing = (box) => box.bus.wire\n',
  'e2e/test/unpacked.test.ts': 'export const thing = ({ wire }) => wire\n',
  'gateway/core/dsh.ts': from('@deepseek-ai/dsh-llm'),
  'gateway/core/guard/host.ts': from('../../dsh/host.ts'),
  'gateway/core/service.ts': from('@trisoul/service-voter/audit'),
  'gateway/dsh/service.ts': from('@trisoul/service-voter'),
  'gateway/dsh/path.ts': from('../../services/voter/src/tally.ts'),
  'services/voter/src/peer.ts': from('@trisoul/service-guard/policy'),
  'services/voter/src/path.ts': from('../../guard/src/policy.ts'),
  'services/voter/src/policy.ts': from('@trisoul/bus'),
  'services/voter/src/prompts.ts': from('node:fs'),
  'services/guard/src/policy.ts': "export { loadSettings } from '@trisoul/settings'\n",
  'services/guard/src/prompts.ts': 'export const thing = process.env.HOME\n',
}
const ALLOWED = {
  'bench/src/runtime.ts': from('@trisoul/runtime/task'),
  'bench/src/operator.ts': from('@trisoul/bus/operator'),
  'deploy/runtime.ts': from('@trisoul/runtime/serve'),
  'packages/bus/src/nats.ts': from('nats'),
  'packages/bus/src/wire.ts': 'export const thing = (bus) => bus.wire\n',
  'gateway/dsh/dsh.ts': from('@deepseek-ai/dsh-llm'),
  'gateway/core/policy.ts': from('@trisoul/service-voter/policy'),
  'services/canvas/src/policy.ts': from('./prompts.ts'),
  'services/canvas/src/prompts.ts': from('@trisoul/prompting'),
}

test('the linter faults each crossing of a boundary, and nothing else', () => {
  const setUp = {
    '.gitignore': 'node_modules',
    'biome.json': read('biome.json'),
    'scripts/wire.grit': read('scripts/wire.grit'),
  }
  const cwd = makeFolder({ ...setUp, ...CROSSINGS, ...ALLOWED })
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  const args = ['lint', '--reporter=github', '--max-diagnostics=none']
  const { stdout } = spawnSync(join(ROOT, 'node_modules/.bin/biome'), args, { cwd, encoding: 'utf8' })
  const faults = stdout.matchAll(/title=(?:plugin|\S*no(?:Restricted\w+|ImportCycles)),file=([^,]+)/g)
  const faulted = new Set(Array.from(faults, ([, file = '']) => file.replace(`${cwd}/`, '')))
  expect([...faulted].sort()).toEqual(Object.keys(CROSSINGS).sort())
})

/** The linter sees one file at a time, so it cannot see what a policy reaches through its neighbours. */
test('no policy reaches the bus or I/O through another file', () => {
  const files = new Set(globSync('services/*/src/{policy,prompts}.ts', { cwd: ROOT }))
  const impure = []
  for (const file of files) {
    for (const [, source = ''] of read(file).matchAll(/^(?:import|export) (?!type )[^'=(]*from '([^']+)'/gm)) {
      if (source.startsWith('.')) files.add(join(dirname(file), source))
      else if (/^@trisoul\/(?:bus|home|archive|workspace)|^node:(?!path|crypto|util)/.test(source))
        impure.push(`${file} imports ${source}`)
    }
  }
  expect(files.size).toBeGreaterThan(7)
  expect(impure).toEqual([])
})
