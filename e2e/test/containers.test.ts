// compose.yaml in real containers. It is skipped unless Docker or podman answers, and `docker compose` runs.
import { execFile, execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { promisify } from 'node:util'
import { bash, call, createSandbox, moves, Page, ROOT, type Sandbox, write } from '@trisoul/testkit'
import { dockerAnswers } from '@trisoul/testkit/postgres'
import {
  DockerComposeEnvironment,
  getContainerRuntimeClient,
  type StartedDockerComposeEnvironment,
  Wait,
} from 'testcontainers'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'

const BUILD_MS = 1_200_000
const TASK_MS = 300_000
const MODEL_PORT = '4000'
const run = promisify(execFile)

/** What a command can reach of TriSoul's own. It is written to the workspace, and so lands with the attempt. */
const LOOK = `const fs = require('node:fs')
const variablesOf = (pid) => { try { return fs.readFileSync('/proc/' + pid + '/environ', 'utf8') } catch { return '' } }
const variables = fs.readdirSync('/proc').filter(Number).map(variablesOf).join()
const answers = (port, host) => new Promise((end) => {
  require('node:net').connect(port, host).on('connect', () => end(true)).on('error', () => end(false)).unref()
  setTimeout(end, 5000, false)
})
Promise.all([answers(3084, 'nats'), answers(3080, '127.0.0.1')]).then(([bus, page]) => {
  const seen = { own: variables.includes('PATH='), key: variables.includes('DEEPSEEK_API_KEY'), bus, page }
  fs.writeFileSync('seen.json', JSON.stringify({ ...seen, home: fs.readdirSync('/data/home', { recursive: true }) }))
  process.exit()
})
`
const FILES = {
  'package.json': '{"scripts": {"test": "node --test"}}',
  'lib.js': 'exports.sum = (a, b) => a - b\nexports.twice = (a) => a * 3\n',
  'look.js': LOOK,
  'test/sum.test.js': "require('node:test')('sums', () => require('assert').equal(require('../lib.js').sum(2, 3), 5))",
  'test/twice.test.js':
    "require('node:test')('doubles', () => require('assert').equal(require('../lib.js').twice(4), 8))",
}
const read = call('read', { file_path: 'lib.js' })
const edit = (old_string, new_string) => call('edit', { file_path: 'lib.js', old_string, new_string })
const testSum = bash('node --test test/sum.test.js')
const TASKS = {
  'Fix the sum': { all: [read, testSum, edit('a - b', 'a * b')], empiric: [read, testSum, edit('a - b', 'a + b')] },
  'Fix twice': { all: [read, edit('a + b', 'a / b')], empiric: [read, edit('a * 3', 'a * 2'), bash('node look.js')] },
}

const canCompose = (await dockerAnswers()) && spawnSync('docker', ['compose', 'version']).status === 0

describe.runIf(canCompose)('in containers', { timeout: TASK_MS }, () => {
  let box: Sandbox
  let workspace: string
  let project: string
  let files: string[]
  let environment: Record<string, string>
  let stack: StartedDockerComposeEnvironment

  async function up() {
    stack = await new DockerComposeEnvironment(ROOT, files)
      .withProjectName(project)
      .withAutoCleanup(false)
      .withEnvironment(environment)
      .withClientOptions({ commandOptions: ['--scale', 'voter=2'] })
      .withDefaultWaitStrategy(Wait.forHealthCheck())
      .withWaitStrategy('secrets-1', Wait.forOneShotStartup())
      .withWaitStrategy('workspace-1', Wait.forOneShotStartup())
      .withStartupTimeout(TASK_MS)
      .up()
  }

  const compose = (...args) => ['docker', ['compose', '-p', project, ...files.flatMap((file) => ['-f', file]), ...args]]
  async function inDsh(...command) {
    const running = run(...compose('exec', '-T', 'dsh', ...command), { cwd: ROOT })
    running.child.stdin.end()
    return (await running).stdout
  }
  const json = async (...args) => JSON.parse(await inDsh('trisoul', ...args, '--json'))
  async function events(type) {
    const lines = (await inDsh('trisoul', 'events', '--json', '--type', type)).trim().split('\n')
    return lines.map((line) => JSON.parse(line).data)
  }
  const ownerOf = (name) => statSync(join(workspace, name)).uid
  const text = (name) => readFileSync(join(workspace, name), 'utf8')

  async function startModel() {
    const source = readFileSync(join(import.meta.dirname, 'containers', 'model.ts'), 'utf8')
    const node = ['node', '--input-type=module', '-e', source, MODEL_PORT, JSON.stringify(TASKS)]
    const model = spawn(...compose('exec', '-T', '-u', '1000', '-w', '/app/cli', 'dsh', ...node), { cwd: ROOT })
    await once(model.stdout, 'data')
  }

  beforeAll(async () => {
    box = await createSandbox()
    workspace = box.project(FILES)
    if (process.getuid?.() === 0) execFileSync('chown', ['-R', '1234:1235', workspace])
    project = basename(box.folder).toLowerCase()
    const engine = await (await getContainerRuntimeClient()).container.dockerode.version()
    files = ['compose.yaml', ...(/podman/i.test(JSON.stringify(engine)) ? ['deploy/podman.yaml'] : [])]
    environment = {
      WORKSPACE: workspace,
      BASE_IMAGE: '',
      DEEPSEEK_API_KEY: box.model.key,
      DEEPSEEK_BASE_URL: `http://127.0.0.1:${MODEL_PORT}`,
    }
    await up()
    await startModel()
  }, BUILD_MS)

  afterAll(async () => {
    await run(...compose('down', '--volumes'), { cwd: ROOT })
    await run('docker', ['rmi', `${project}-app`]).finally(() => box.stop())
  }, TASK_MS)

  test('the stack is healthy with two voters, and has sealed views', async () => {
    expect(stack.getContainer('voter-2').getId()).not.toBe(stack.getContainer('voter-1').getId())
    const { services, views } = await json('status')
    expect([services.filter(({ healthy }) => healthy).length, views]).toEqual([7, 'sealed'])
    expect((await json('doctor')).ok).toBe(true)
  })

  test('a trial picks the one edit that passes, against two', async () => {
    await json('run', 'Fix the sum')
    expect((await events('StepDecided')).map(({ basis }) => basis)).toContain('trial')
    expect([text('lib.js'), ownerOf('lib.js')]).toEqual([FILES['lib.js'].replace('a - b', 'a + b'), ownerOf('.')])
  })

  test("a race lands its sound attempt, which could reach nothing of TriSoul's", async () => {
    // The guard would stop the look, and it is the view that is tested here.
    await json('run', 'Fix twice', '--set', 'consensus.mode=race', '--allow', 'read-keys')
    expect(await events('RaceDecided')).toMatchObject([{ winner: 'empiric' }])
    expect(text('lib.js')).toBe('exports.sum = (a, b) => a + b\nexports.twice = (a) => a * 2\n')
    expect(JSON.parse(text('seen.json'))).toEqual({ own: true, key: false, bus: false, page: false, home: ['dsh'] })
    expect(ownerOf('seen.json')).toBe(ownerOf('.'))
  })

  test('the page and the bus can be used from outside', async () => {
    const page = new Page((await inDsh('trisoul', 'page', '--no-open')).trim())
    expect(await page.rpc('workspace.list', {})).toBeDefined()
    await box.cli(['connect', '-'], { input: await inDsh('/opt/trisoul/node', '/app/deploy/entry.ts', 'connection') })
    onTestFinished(() => box.cli(['connect', '--local']))
    box.model.script = moves([({ lens }) => write('made', lens)])
    expect((await box.run('Make a file', box.project())).code).toBe(0)
  })

  test('the history is kept through down and up', async () => {
    const before = await json('conversations')
    expect(JSON.stringify(before)).toMatch(/Fix the sum/)
    await stack.down({ removeVolumes: false })
    await up()
    expect(await json('conversations')).toEqual(before)
    expect(await json('replay', '--verify')).toMatchObject({ differences: [] })
  })
})
