import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { hostCommand } from '@trisoul/gateway/launch'
import { bash, createSandbox, moves, ROOT } from '@trisoul/testkit'
import { viewKind } from '@trisoul/workspace'
import getPort from 'get-port'
import { expect, onTestFinished, test } from 'vitest'

async function sandbox() {
  const box = await createSandbox()
  onTestFinished(() => box.stop())
  return box
}
function alive(pid) {
  try {
    process.kill(pid, 0)
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'))
  } catch {
    return false
  }
}
async function pids(box) {
  const { pid, services } = await box.json(['status'])
  return [pid, ...services.map((service) => service.pid)]
}
async function listener() {
  const server = createServer((socket) => socket.destroy())
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return server.address().port
}
const noKey = { env: { DEEPSEEK_API_KEY: undefined } }

test('start works with no key, a key saved in the page serves run, and stop leaves no process', async () => {
  const box = await sandbox()
  const cwd = box.project()
  const page = await box.startPage({ ...noKey, cwd })
  await expect.poll(async () => JSON.stringify(await page.rpc('workspace.list', {}))).toContain(cwd)

  const refused = await box.cli(['run', 'Hello.'], noKey)
  expect(refused).toMatchObject({ code: 1, stdout: '' })
  expect(refused.stderr).toMatch(/^trisoul: There is no API key\. Set DEEPSEEK_API_KEY.*\n$/)

  await page.rpc('credentials.set', { ref: 'DEEPSEEK_API_KEY', value: box.model.env.DEEPSEEK_API_KEY })
  expect(await box.cli(['run', 'Hello.'], noKey)).toMatchObject({ code: 0, stdout: 'Done.\n' })
  expect(readFileSync(join(box.home.dsh, '.credentials.yaml'), 'utf8')).toContain(box.model.env.DEEPSEEK_API_KEY)

  const { services } = await box.json(['status'])
  expect(services.filter((service) => !service.healthy)).toEqual([])
  expect(services.map((service) => service.name)).toEqual(
    expect.arrayContaining(['nats', 'soul-runner', 'voter', 'dsh']),
  )
  expect((await box.cli(['log', '500'])).stdout).toContain('supervisor started')
  for (const name of ['.', ...readdirSync(box.home.root)])
    expect(statSync(join(box.home.root, name)).mode & 0o077).toBe(0)

  // The supervisor's secret is in a file that the agent's shell can read.
  const { port, secret } = JSON.parse(readFileSync(join(box.home.run, 'supervisor.json'), 'utf8'))
  async function withSecretAlone(order) {
    const socket = connect(port, '127.0.0.1')
    socket.write(`${JSON.stringify({ secret, order })}\n`)
    const [answer] = await once(socket, 'data')
    socket.end()
    return JSON.parse(answer)
  }
  const running = await pids(box)
  const host = { port: 1, workspace: cwd, env: {} }
  expect((await withSecretAlone({ do: 'stay', host })).error).toContain("the agent's sandbox")
  expect((await withSecretAlone({ do: 'stop' })).report).not.toHaveProperty('host')

  await box.cli(['stop'])
  await expect.poll(() => running.filter(alive)).toEqual([])
  expect(await box.json(['status'])).toMatchObject({ running: false, services: [] })
})

test('the page asks for its login from the first moment, also while the gateway fails to load', async () => {
  const box = await sandbox()
  const port = await getPort({ host: '127.0.0.1' })
  box.configureHost({})
  const { args, env } = hostCommand(box.home, { port }, {}, box.env)
  const installation = box.project({
    // It fails once the test has had some answers.
    'gateway/main.mjs': `await new Promise((resolve) => process.stdin.once('data', resolve)); throw new Error('Broken')`,
  })
  const patch = args[args.indexOf('--patch') + 1]
  const swap = (key, value) => (key === 'entry' ? join(installation, 'gateway', 'main.mjs') : value)
  writeFileSync(patch, JSON.stringify(JSON.parse(readFileSync(patch, 'utf8'), swap)))
  const dsh = spawn(process.execPath, args, { env, cwd: box.project(), stdio: ['pipe', 'ignore', 'ignore'] })
  onTestFinished(() => void dsh.kill('SIGKILL'))

  const statuses = []
  while (dsh.exitCode === null) {
    const response = await fetch(`http://127.0.0.1:${port}`, { method: 'HEAD' }).catch(() => sleep(2))
    if (response && statuses.push(response.status) === 20) dsh.stdin.end('fail')
  }
  expect([...new Set(statuses)]).toEqual([401])
  expect(dsh.exitCode).not.toBe(0)
})

test("two runs at once share one stack, which then stops, and the agent's shell sees no secret", async () => {
  const box = await sandbox()
  const both = Promise.withResolvers()
  let running = []
  box.model.script = moves([
    async () => {
      if (box.model.requests.filter((request) => request.purpose === 'draft').length === 6) both.resolve(pids(box))
      running = await both.promise
      if (process.platform === 'linux') {
        for (const pid of running)
          expect(readFileSync(`/proc/${pid}/environ`, 'utf8')).not.toContain(box.model.env.DEEPSEEK_API_KEY)
      }
      return bash('env')
    },
  ])
  const runs = await Promise.all([box.run('One.', box.project()), box.run('Two.', box.project())])

  expect(runs.map((run) => [run.code, run.steps])).toEqual([
    [0, 2],
    [0, 2],
  ])
  expect(box.model.complaints).toEqual([])
  await expect.poll(() => running.filter(alive)).toEqual([])
  const { result } = box.model.requests.findLast((request) => request.purpose === 'draft')
  expect(result).toContain('PATH=')
  expect(result).not.toContain(readFileSync(box.home.token, 'utf8'))

  const lines = (await box.cli(['events', '--conversation', runs[0].conversation, '--json'])).stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  expect(Object.keys(lines[0])).toEqual(['seq', 'type', 'conversation', 'time', 'data'])
  expect(lines.filter((line) => line.type === 'StepDecided')).toHaveLength(2)
  expect(new Set(lines.map((line) => line.conversation)).size).toBe(1)
})

test.each(['SIGINT', 'SIGKILL'])(
  'after %s no process or call is left, and a restart calls no model',
  async (signal) => {
    const box = await sandbox()
    const drafts = () => box.model.requests.filter((request) => request.purpose === 'draft')
    box.model.script = moves([{ hang: true }])
    const run = box.spawn(['run', 'Wait.'])
    await expect.poll(() => drafts().length).toBe(3)
    const running = await pids(box)
    run.kill(signal)
    expect((await run.outcome).code).toBe(signal === 'SIGINT' ? 130 : null)
    await expect.poll(() => running.filter(alive)).toEqual([])
    await expect.poll(() => drafts().every((request) => request.aborted)).toBe(true)

    const before = box.model.requests.length
    await box.start()
    await expect
      .poll(async () => (await box.json(['status'])).services.filter(({ name, lag }) => /soul|voter/.test(name) && lag))
      .toEqual([])
    expect(box.model.requests).toHaveLength(before)
  },
)

test('a killed supervisor takes its processes with it, and the next start works', async () => {
  const box = await (await sandbox()).start()
  const running = await pids(box)
  process.kill(running[0], 'SIGKILL')
  await expect.poll(() => running.filter(alive)).toEqual([])
  await box.start()
  expect((await box.json(['status'])).running).toBe(true)

  // With the reaper killed too, the services end themselves, and the next supervisor ends NATS.
  if (process.platform !== 'linux') return
  const [supervisor, ...parts] = await pids(box)
  const children = readFileSync(`/proc/${supervisor}/task/${supervisor}/children`, 'utf8').trim().split(' ').map(Number)
  process.kill(supervisor, 'SIGSTOP')
  for (const pid of [...children.filter((child) => !parts.includes(child)), supervisor]) process.kill(pid, 'SIGKILL')
  await box.start()
  await expect.poll(() => parts.filter(alive)).toEqual([])
})

test('a task outlives its supervisor, bars uninstall, and is ended in order by stop', async () => {
  const box = await sandbox()
  const drafts = (step) => box.model.requests.filter((request) => request.purpose === 'draft' && request.step === step)
  // The command waits for the new stack, so that the step after it is the souls' again.
  box.model.script = moves([bash('touch began; until [ -e back ]; do sleep 0.1; done'), { hang: true }])
  const cwd = box.project()
  const run = box.spawn(['run', 'Wait.', '--cwd', cwd])
  await expect.poll(() => existsSync(join(cwd, 'began'))).toBe(true)
  const refused = await box.cli(['uninstall', '--yes'])
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('A task is running') })

  const first = await pids(box)
  process.kill(first[0], 'SIGKILL')
  await expect.poll(() => first.filter(alive)).toEqual([])
  await expect.poll(async () => (await box.json(['status'])).mechanisms?.consensus).toBe('active')
  writeFileSync(join(cwd, 'back'), '')
  await expect.poll(() => drafts(1).length).toBe(3)

  const second = await pids(box)
  expect((await box.cli(['stop'])).stderr).toBe('Ended 1 running task.\nTriSoul has stopped.\n')
  expect(drafts(1).every((request) => request.aborted)).toBe(true)
  expect(await run.outcome).toMatchObject({ stderr: expect.stringContaining('TriSoul is being stopped') })
  await expect.poll(() => second.filter(alive)).toEqual([])
  const logged = (await box.cli(['events', '--json'])).stdout
  expect(logged.match(/"Step(?:Decided|Abandoned|Passed)"/g)).toEqual(['"StepDecided"', '"StepAbandoned"'])
  expect(logged.match(/"purpose":"draft"/g)).toHaveLength(6)
})

test('a task ends when its launcher is killed', async () => {
  const box = await sandbox()
  const drafts = () => box.model.requests.filter((request) => request.purpose === 'draft')
  box.model.script = moves([{ hang: true }])
  const script = `(await import(${JSON.stringify(join(ROOT, 'launcher', 'launch.js'))})).handOver(process.execPath, process.argv.slice(1))`
  const args = ['--input-type=module', '-e', script, join(ROOT, 'cli', 'src', 'main.ts'), 'run', 'Wait.']
  const launcher = spawn(process.execPath, args, { env: box.env, cwd: box.folder, stdio: 'ignore' })
  await expect.poll(() => drafts().length).toBe(3)
  const running = await pids(box)
  launcher.kill('SIGKILL')
  await expect.poll(() => running.filter(alive)).toEqual([])
  expect(drafts().map((request) => request.aborted)).toEqual([true, true, true])
})

test('a frozen bus or supervisor is reported as that, and stop still ends them', async () => {
  const box = await (await sandbox()).start()
  const running = await pids(box)
  const nats = await box.pid('nats')
  process.kill(nats, 'SIGSTOP')
  const { services } = await box.json(['status']).finally(() => process.kill(nats, 'SIGCONT'))
  expect(services.filter(({ healthy }) => healthy)).toEqual([])

  process.kill(running[0], 'SIGSTOP')
  const [status, stop] = await Promise.all([box.cli(['status']), sleep(3000).then(() => box.cli(['stop']))])
  expect(status).toMatchObject({ code: 1, stderr: expect.stringContaining('does not answer') })
  expect(stop.stderr).toBe('TriSoul has stopped.\n')
  await expect.poll(() => running.filter(alive)).toEqual([])
})

test('with NATS down a task runs on one call a step, says so, and its events are logged later', async () => {
  const box = await sandbox()
  box.model.script = moves([bash('echo hi'), ({ result }) => result.trim()])
  const run = await box.cli(['run', 'Say hi.'], { env: { TRISOUL_NATS_URL: `nats://127.0.0.1:${await listener()}` } })
  expect(run).toMatchObject({ code: 0, stdout: 'hi\n' })
  expect(run.stderr.match(/No consensus, because the bus is down/g)).toHaveLength(1)
  expect(box.model.bill.plain.calls).toBe(2)
  expect(box.model.bill.draft).toBeUndefined()

  expect(run.stderr).toMatch(/\d+ events wait in/)
  const logged = (await box.cli(['events', '--json'])).stdout
  expect([logged.match(/"StepPassed"/g).length, logged.match(/"TurnEnded"/g).length]).toEqual([2, 1])
  expect(readdirSync(box.home.unlogged)).toEqual([])
})

test('a mistake gets one line with its cause and its fix', async () => {
  const box = await sandbox()
  const port = await listener()
  for (const [args, code, line] of [
    [['run', 'x', '--cwd', 'missing'], 2, /missing does not exist\. Give --cwd/],
    [
      ['run', 'x', '--set', 'consensus.mode=most'],
      2,
      /consensus\.mode must be one of full, adaptive, race, off, not "most"/,
    ],
    [['config', 'set', 'budget', '3'], 2, /no setting "budget"\. See them all with: trisoul config list/],
    [['serve', 'baker'], 2, /no service "baker"\. Choose from: soul-runner, voter/],
    [['start', '--no-open', '--port', String(port)], 1, /is in use\. Choose another with --port/],
  ]) {
    const outcome = await box.cli(args)
    expect(outcome).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(line) })
    expect(outcome.stderr.trim().split('\n')).toHaveLength(1)
  }
  expect((await box.json(['status'])).running).toBe(false)
})

test('the demo fixes its bug with no key, and says that it is scripted', async () => {
  const box = await sandbox()
  const demo = await box.cli(['demo'], noKey)
  expect(demo).toMatchObject({ code: 0, stdout: expect.stringContaining('Fixed') })
  expect(demo.stderr).toMatch(/is scripted.*Checked on disk: the test passes/s)
})

const sealed = (await viewKind(process.env.TRISOUL_BUBBLEWRAP)) === 'sealed'

test.runIf(sealed)("in the demo's race the lead cheats, and a sound attempt lands", async () => {
  const box = await sandbox()
  const { code, stdout } = await box.cli(['demo', '--mode', 'race', '--json'], noKey)
  const { race, check } = JSON.parse(stdout)
  expect([code, check.verdict, race.attempts[0].outcome]).toEqual([0, 'passes', 'weakened'])
  expect(['erudite', 'empiric']).toContain(race.winner)
})
