import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { basename, join, matchesGlob, relative } from 'node:path'
import { promisify } from 'node:util'
import { createSandbox, makeFolder, moves, Page, ROOT, write } from '@trisoul/testkit'
import { dockerAnswers, startPostgres } from '@trisoul/testkit/postgres'
import getPort from 'get-port'
import { DockerComposeEnvironment, Wait } from 'testcontainers'
import { expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'

const { services } = parse(readFileSync(join(ROOT, 'compose.yaml'), 'utf8'), { merge: true })
const docker = await dockerAnswers()
const run = promisify(execFile)

test('no port is published beyond loopback', () => {
  const published = Object.values(services).flatMap(({ ports = [] }) => ports)
  expect(new Set(published.map((port) => port.split(':')[0]))).toEqual(new Set(['127.0.0.1']))
})

test.runIf(process.getuid?.() === 0).each([
  ['that Docker made is given to the agent', {}, 1000],
  ['with files in it keeps its owner', { 'main.py': '' }, 0],
])('a workspace %s', async (_, files, owner) => {
  const cwd = makeFolder(files)
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  await run(process.execPath, [join(ROOT, 'deploy/entry.ts'), ...services.workspace.command], { cwd })
  expect(statSync(cwd).uid).toBe(owner)
})

/** The image's files: the build context, after the Dockerfile's own pnpm commands. */
async function buildFiles(app) {
  const ignored = readFileSync(join(ROOT, '.dockerignore'), 'utf8').trim().split('\n')
  cpSync(ROOT, app, {
    recursive: true,
    filter: (path) => !ignored.some((pattern) => matchesGlob(relative(ROOT, path), pattern)),
  })
  for (const [, command] of readFileSync(join(ROOT, 'deploy/Dockerfile'), 'utf8').matchAll(/^RUN pnpm (.*)/gm)) {
    await run('pnpm', command.split(' '), { cwd: app, env: { ...process.env, CI: 'true' } })
  }
}

test.skipIf(docker)(
  "its commands, as processes, finish a task, and serve another home's too",
  { timeout: 400_000 },
  async () => {
    const [box, postgres] = await Promise.all([createSandbox(), startPostgres()])
    const children = []
    onTestFinished(async () => {
      for (const child of children.reverse()) if (child.kill('SIGTERM')) await once(child, 'exit')
      await Promise.all([box.stop(), postgres.stop()])
    })
    const [app, cwd] = [join(box.folder, 'app'), box.project()]
    await buildFiles(app)
    const ports = new Map([['5432', new URL(postgres.url).port]])
    for (const port of ['3080', '3081', '3082', '3083', '3084', '8222'])
      ports.set(port, String(await getPort({ host: '127.0.0.1' })))
    // Paths, host names and ports are all that differ from the containers'.
    const here = (text) =>
      text
        .replace(/\b(?:308\d|8222|5432)\b/, (port) => ports.get(port))
        .replace(/(?<=[/@])(?:nats|postgres)(?=:\d)|^0\.0\.0\.0$/, '127.0.0.1')
        .replace(/^\/(?:data|tmp)\//, `${box.folder}/`)
        .replace(/^\$\{(\w+):-\}$/, (_, name) => box.model.env[name])
    const environmentOf = (name) => ({
      PATH: process.env.PATH,
      HOME: box.folder,
      ...Object.fromEntries(Object.entries(services[name].environment ?? {}).map(([key, value]) => [key, here(value)])),
    })
    const entry = (name, command = services[name].command) => [
      process.execPath,
      [join(app, 'deploy/entry.ts'), ...command],
      { cwd, env: environmentOf(name) },
    ]
    for (const volume of services.secrets.volumes) mkdirSync(here(volume.split(':')[1]), { recursive: true })
    await run(...entry('secrets'))

    const program = process.env.TRISOUL_NATS_SERVER || 'nats-server'
    children.push(
      spawn(program, [...services.nats.command.slice(1).map(here), '--addr', '127.0.0.1'], { stdio: 'ignore' }),
    )
    await expect.poll(async () => (await fetch(here(services.nats.healthcheck.test.at(-1)))).ok).toBe(true)
    const names = Object.keys(services).filter((name) => services[name].build && services[name].restart !== 'no')
    for (const name of [...names, 'voter', 'voter']) children.push(spawn(...entry(name)))
    let said = ''
    children.find(({ spawnargs }) => spawnargs.includes('host')).stdout.on('data', (text) => (said += text))

    await box.cli(['connect', '-'], { input: (await run(...entry('dsh', ['connection']))).stdout })
    await expect
      .poll(async () => (await box.json(['status'])).services.filter(({ healthy }) => healthy))
      .toHaveLength(7)
    await expect.poll(() => said).toContain('?token=')
    const page = new Page((await run(...entry('dsh', ['page']))).stdout.trim())
    expect(page.url).toBe(`http://127.0.0.1:${ports.get('3081')}`)
    expect(said).toContain(page.address)
    for (const port of ['3080', '3081']) expect((await fetch(`http://127.0.0.1:${ports.get(port)}`)).status).toBe(401)
    await expect.poll(() => page.rpc('workspace.list', {})).toBeDefined()
    box.model.script = moves([({ lens }) => write('made', lens)])
    expect((await (await page.chat(cwd)).say('Make a file')).reason).toBe('completed')
    expect(existsSync(join(cwd, 'made'))).toBe(true)
    expect((await box.run('Make a file', box.project())).code).toBe(0)
    expect(await box.json(['replay', '--verify'])).toMatchObject({ votes: 4, differences: [] })
    for (const name of names) {
      const check = services[name].healthcheck.test[1].replace('$$', '$')
      await expect.poll(() => run('sh', ['-c', check], { env: environmentOf(name) })).toBeDefined()
    }
  },
)

test.runIf(docker)('docker compose brings up a healthy stack with three voters', { timeout: 900_000 }, async () => {
  const box = await createSandbox()
  onTestFinished(() => box.stop())
  const compose = new DockerComposeEnvironment(ROOT, 'compose.yaml')
    .withProjectName(basename(box.folder).toLowerCase())
    .withBuild()
  const stack = await compose
    .withEnvironment({ WORKSPACE: box.project(), DEEPSEEK_API_KEY: '' })
    .withClientOptions({ commandOptions: ['--scale', 'voter=3'] })
    .withDefaultWaitStrategy(Wait.forHealthCheck())
    .withWaitStrategy('secrets-1', Wait.forOneShotStartup())
    .withWaitStrategy('workspace-1', Wait.forOneShotStartup())
    .up()
  onTestFinished(() => stack.down({ removeVolumes: true }))
  await box.cli(['connect', '-'], {
    input: (await stack.getContainer('dsh-1').exec(['node', '/app/deploy/entry.ts', 'connection'])).stdout,
  })
  box.model.script = moves([({ lens }) => write('made', lens)])
  expect((await box.run('Make a file', box.project())).code).toBe(0)
  expect(await box.json(['replay', '--verify'])).toMatchObject({ votes: 2, differences: [] })
})
