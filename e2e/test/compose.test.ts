import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join, matchesGlob, relative } from 'node:path'
import { promisify } from 'node:util'
import { createSandbox, makeFolder, moves, Page, ROOT, write } from '@trisoul/testkit'
import { dockerAnswers, startPostgres } from '@trisoul/testkit/postgres'
import getPort from 'get-port'
import { expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { forAgent } from '../../deploy/agent-variables.ts'
import { withAccount } from '../../deploy/owner.ts'
import { homeAt, prepareHome, savedConnection, writePrivate } from '../../packages/home/src/index.ts'

const { services } = parse(readFileSync(join(ROOT, 'compose.yaml'), 'utf8'), { merge: true })
const docker = await dockerAnswers()
const run = promisify(execFile)

test('no port is published beyond loopback', () => {
  const published = Object.values(services).flatMap(({ ports = [] }) => ports)
  expect(new Set(published.map((port) => port.split(':')[0]))).toEqual(new Set(['127.0.0.1']))
})

test('no container is privileged, and only two start as root', () => {
  const all = Object.entries(services)
  expect(all.filter(([, { privileged, cap_add = [] }]) => privileged || cap_add.includes('SYS_ADMIN'))).toEqual([])
  expect(all.filter(([, { user }]) => user === 'root').map(([name]) => name)).toEqual(['workspace', 'dsh'])
})

test.runIf(process.getuid?.() === 0).each([
  ['that Docker made is given to user 1000', {}, 0, 1000],
  ['of root stays so', { 'main.py': '' }, 0, 0],
  ['of another user stays so', {}, 1234, 1234],
])('a workspace %s, and its owner gets the homes', async (_, files, before, owner) => {
  const folders = [makeFolder(files), makeFolder({ 'dsh/old': '' }), makeFolder(), makeFolder({ token: 'secret' })]
  onTestFinished(() => folders.forEach((folder) => void rmSync(folder, { recursive: true })))
  const [WORKSPACE_FOLDER, TRISOUL_HOME, AGENT_HOME, BUS_SECRETS] = folders
  chownSync(WORKSPACE_FOLDER, before, before)
  const env = { ...services.workspace.environment, WORKSPACE_FOLDER, TRISOUL_HOME, AGENT_HOME, BUS_SECRETS }
  await run(process.execPath, [join(ROOT, 'deploy/entry.ts'), ...services.workspace.command], { env })
  const home = homeAt(TRISOUL_HOME)
  const owned = [WORKSPACE_FOLDER, AGENT_HOME, join(home.dsh, 'old'), home.remote]
  expect(owned.map((path) => statSync(path).uid)).toEqual(Array(4).fill(owner))
  expect(savedConnection(home)).toEqual({ url: 'nats://nats:3084', token: 'secret' })
})

test("the agent's account replaces the image's of that id, and an earlier owner's", () => {
  const passwd = 'root:x:0:0::/root:/bin/sh\nnode:x:1000:1000::/home/node:/bin/sh\nagent:x:7:7::/home/agent:/bin/bash\n'
  expect(withAccount(passwd, { uid: 1000, gid: 50 }, '/home/agent')).toBe(
    'root:x:0:0::/root:/bin/sh\nagent:x:1000:50::/home/agent:/bin/bash\n',
  )
})

test("the agent gets the user's proxy, and of the image's caches only those that are filled", () => {
  const HOME = makeFolder({ 'go/bin/tool': '', 'cargo/registry/index': '' })
  onTestFinished(() => rmSync(HOME, { recursive: true }))
  const kept = { HOME, HTTPS_PROXY: 'http://proxy.test', CARGO_HOME: join(HOME, 'cargo') }
  expect(forAgent({ ...kept, GOPATH: join(HOME, 'go'), DEEPSEEK_API_KEY: '', NATS_URL: 'nats://nats' })).toEqual(kept)
})

const RULES = readFileSync(join(ROOT, '.dockerignore'), 'utf8').match(/^[^#\n].*/gm)

/** The last rule that matches a path decides. Docker's `*` matches a name that starts with a dot too. */
function isIgnored(path) {
  const matches = (rule) => (rule === '*' ? !path.includes('/') : matchesGlob(path, rule.replace(/^!/, '')))
  return RULES.findLast(matches)?.startsWith('!') === false
}

test('the build context has every package, and nothing that the user keeps in the checkout', () => {
  const { packages } = parse(readFileSync(join(ROOT, 'pnpm-workspace.yaml'), 'utf8'))
  expect(packages.map((folder) => folder.split('/')[0]).filter(isIgnored)).toEqual([])
  const own = ['.env', '.envrc', '.npmrc', 'prod.env', 'compose.override.yaml', 'my-project', 'deploy/.env']
  expect(own.filter(isIgnored)).toEqual(own)
})

/** The image's files: the build context, after the Dockerfile's own pnpm commands. */
async function buildFiles(app) {
  cpSync(ROOT, app, { recursive: true, filter: (path) => path === ROOT || !isIgnored(relative(ROOT, path)) })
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
        .replace(/^\/(?:data|home|tmp)\//, `${box.folder}/`)
        .replace(/^\$\{(\w+):-\}$/, (_, name) => box.model.env[name])
    const environmentOf = (name) => ({
      PATH: process.env.PATH,
      HOME: box.folder,
      ...Object.fromEntries(Object.entries(services[name].environment).map(([key, value]) => [key, here(value ?? '')])),
    })
    const entry = (name, command = services[name].command) => [
      process.execPath,
      [join(app, 'deploy/entry.ts'), ...command],
      { cwd, env: environmentOf(name) },
    ]
    for (const volume of services.secrets.volumes) mkdirSync(here(volume.split(':')[1]), { recursive: true })
    await run(...entry('secrets'))
    // What the `workspace` container does needs root.
    const { TRISOUL_HOME, NATS_URL, BUS_SECRETS } = environmentOf('workspace')
    const token = readFileSync(join(BUS_SECRETS, 'token'), 'utf8')
    prepareHome(homeAt(TRISOUL_HOME))
    writePrivate(homeAt(TRISOUL_HOME).remote, JSON.stringify({ url: NATS_URL, token }))

    const program = process.env.TRISOUL_NATS_SERVER || 'nats-server'
    children.push(
      spawn(program, [...services.nats.command.slice(1).map(here), '--addr', '127.0.0.1'], { stdio: 'ignore' }),
    )
    await expect.poll(async () => (await fetch(here(services.nats.healthcheck.test.at(-1)))).ok).toBe(true)
    const names = Object.keys(services).filter((name) => ['serve', 'host'].includes(services[name].command?.[0]))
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
      const check = services[name].healthcheck.test[1].replaceAll('$$', '$')
      await expect.poll(() => run('sh', ['-c', check], { env: environmentOf(name) })).toBeDefined()
    }
  },
)
