// What the agent's commands inherit and may write, and what they leave behind.
import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { DSH } from '@trisoul/gateway/launch'
import { bash, call, createSandbox, makeFolder, moves, ROOT } from '@trisoul/testkit'
import { viewKind } from '@trisoul/workspace'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'

const box = await createSandbox()
const { model } = box
// Not in /tmp, where DSH's sandbox lets a command write anyway.
const HOME = makeFolder(
  { '.bashrc': 'mine\n', '.tool/cache/warm': 'warm\n', '.cargo/config.toml': 'mirror\n', 'notes/todo': 'mine\n' },
  '/var/tmp',
)
const TMPDIR = box.project()
const tools = makeFolder({}, HOME)
writeFileSync(join(tools, 'builder'), '#!/bin/sh\neval "$1"', { mode: 0o755 })
const PATH = `${tools}:${process.env.PATH}`
afterAll(async () => {
  await box.stop()
  rmSync(HOME, { recursive: true })
})
await box.configure({ 'memory.enabled': false, 'consensus.mode': 'off' })

const SECRET = 'q8Zr2LmV7xTn4KpW9sYb3HdF'
const DOTENV = `DATABASE_URL=sqlite:dev.db\nSHOP_PASSWORD=${SECRET}\n`
/** DSH refuses to start over each of these. */
const REFUSED = 'ENV=dev\nPYTHONPATH=src\nXDG_DATA_HOME=data\nDSH_HOME=x\n'
const first = box.project({ '.env': DOTENV + REFUSED })
const page = await box.startPage({
  cwd: first,
  env: { HOME, TMPDIR, PATH, CARGO_HOME: undefined, GOCACHE: undefined, XDG_CACHE_HOME: undefined },
})

const answering = (command) => moves([bash(command), ({ result }) => result])
/** One turn of a new conversation: each call's result, and the notes on the sandbox that the model was given. */
async function play(cwd, ...calls) {
  model.script = moves(calls.map((one) => (typeof one === 'string' ? bash(one) : one)))
  const chat = await page.chat(cwd)
  await chat.say('Run it')
  const { messages } = model.requests.findLast(({ result }) => result)
  const textsOf = (wanted) => messages.filter(({ role }) => role === wanted).map(({ content }) => content)
  return { id: chat.id, results: textsOf('tool'), notes: textsOf('user').filter((text) => /^\[sandbox/.test(text)) }
}
const resultOf = async (cwd, command) => (await play(cwd, command)).results[0]
const job = (command) => call('bash', { command, description: 'Start a job', run_in_background: true })
/** Runs a command as a build tool would, unseen by the guard, which asks before a write outside the workspace. */
const byTool = (command) => `builder '${command}'`
const real = (path) => readFileSync(join(HOME, path), 'utf8')

describe("the project's .env", () => {
  const PRINT = 'echo "[$DATABASE_URL$ENV] $NODE_OPTIONS"'

  test('reaches no command on the page, in its own project or in another, and stays masked', async () => {
    expect(await resultOf(box.project(), PRINT)).toBe('[] \n')
    const result = await resultOf(first, `${PRINT}; cat .env`)
    expect(result).toMatch(/^\[\] \nDATABASE_URL=sqlite:dev\.db\nSHOP_PASSWORD=./)
    expect(result).not.toContain(SECRET)
  })

  test('gives no key: run, chat and start name a fix, and the fix works', async () => {
    const line = `DEEPSEEK_API_KEY=${model.env.DEEPSEEK_API_KEY}\n`
    const cwd = box.project({ '.env': `\ufeff${line}${DOTENV}${REFUSED}`.replaceAll('\n', '\r\n') })
    const options = { cwd, env: { DEEPSEEK_API_KEY: undefined } }
    const advice = `DEEPSEEK_API_KEY is only in ${join(cwd, '.env')}`
    const [run, chat, start] = await Promise.all([
      box.cli(['run', 'Hello'], options),
      box.cli(['chat'], { ...options, input: 'Hello\n' }),
      box.cli(['start', '--no-open'], options),
    ])
    for (const { stdout, stderr } of [run, chat, start]) expect(stdout + stderr).toContain(advice)
    expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining(join(box.home.dsh, '.env')) })

    writeFileSync(join(box.home.dsh, '.env'), line)
    model.script = answering(PRINT)
    const fixed = await box.cli(['run', 'Hello'], options)
    expect(fixed).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\[\]\s*$/) })
    expect(fixed.stderr).not.toContain(advice)
  })

  test("reaches no command of the user's own DSH, with the plugin or under `with`", async () => {
    const DSH_HOME = box.project()
    const env = { ...box.env, DSH_HOME, DSH_TELEMETRY_DISABLED: '1' }
    model.script = answering(PRINT)
    const bin = box.project()
    writeFileSync(join(bin, 'dsh'), `#!/bin/sh\nexec '${process.execPath}' '${DSH}' "$@"`, { mode: 0o755 })
    const under = await box.cli(['with', '--', join(bin, 'dsh'), '--profile', 'headless', 'Work'], { cwd: first, env })
    expect(under).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\[\]\s*$/) })

    mkdirSync(join(DSH_HOME, 'profiles', 'node_modules'), { recursive: true })
    symlinkSync(ROOT, join(DSH_HOME, 'profiles', 'node_modules', 'trisoul'))
    const args = [DSH, '--profile', 'headless', '--patch', join(ROOT, 'plugin', 'patch.yml'), 'Work']
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: box.project({ '.env': DOTENV }), env })
    expect(stdout).toMatch(/^\[\]\s*$/)
  })
})

describe.runIf((await viewKind(process.env.TRISOUL_BUBBLEWRAP)) === 'sealed')('the layer over the home', () => {
  test("lets any tool keep its cache for the project, and changes nothing of the user's", async () => {
    const cwd = box.project()
    const { results, notes } = await play(
      cwd,
      byTool('mkdir -p ~/.cache/new && echo built > ~/.cache/new/a && cat ~/.tool/cache/warm'),
      byTool('echo more >> ~/.tool/cache/warm'),
      byTool('echo again >> ~/.tool/cache/warm'),
    )
    expect(results[0]).toBe('warm\n')
    expect(notes).toEqual([expect.stringMatching(/Changes to ~\/\.tool\/cache went .* real home is unchanged/)])
    expect([real('.tool/cache/warm'), existsSync(join(HOME, '.cache'))]).toEqual(['warm\n', false])

    const READ = 'cat ~/.tool/cache/warm ~/.cache/new/a 2>/dev/null; true'
    expect(await play(cwd, READ)).toMatchObject({ results: ['warm\nmore\nagain\nbuilt\n'], notes: [] })
    expect(await resultOf(box.project(), READ)).toBe('warm\n')
    writeFileSync(join(HOME, '.tool/cache/warm'), 'newer\n')
    expect(await resultOf(cwd, READ)).toBe('newer\nbuilt\n')
  })

  test("refuses aloud a write to the user's own files, so that the agent can ask", async () => {
    const writes = ['echo x >> ~/.bashrc', 'sed -i s/mine/x/ ~/.bashrc', 'touch ~/notes/new', 'mkdir ~/feature']
    const { results } = await play(box.project(), ...writes.map(byTool))
    expect(results).toEqual(Array(4).fill(expect.stringContaining('[sandbox: escalation available')))
    expect([real('.bashrc'), readdirSync(join(HOME, 'notes'))]).toEqual(['mine\n', ['todo']])
  })

  test('is one for a job and the commands beside it, locks included', async () => {
    const { results } = await play(
      box.project(),
      job("flock ~/.tool/lock sh -c 'touch held; until [ -e ~/.tool/go ]; do sleep 0.05; done'"),
      'until [ -e held ]; do sleep 0.05; done; flock -n ~/.tool/lock true || echo locked',
      'touch ~/.tool/go; flock ~/.tool/lock echo free',
    )
    expect(results.slice(1)).toEqual(['locked\n', 'free\n'])
  })
})

test('with no overlay a cache is moved: at once if its tool must write there, and else once it is denied', async () => {
  const provided = readFileSync(box.home.bubblewrap)
  writeFileSync(box.home.bubblewrap, '')
  onTestFinished(() => writeFileSync(box.home.bubblewrap, provided))
  const download = 'cd "${CARGO_HOME:-$HOME/.cargo}" && mkdir "$PWD/registry" && cat config.toml'
  const { results, notes } = await play(box.project(), 'touch "$GOCACHE/a" && echo built', download, download)
  expect(results).toEqual(['built\n', expect.stringContaining('file access denied'), 'mirror\n'])
  expect(notes).toEqual([expect.stringContaining('Run the command again')])
  expect(readdirSync(join(HOME, '.cargo'))).toEqual(['config.toml'])
})

describe('a long output', () => {
  const copies = () => readdirSync(TMPDIR, { recursive: true }).filter((path) => /\.(?:log|txt)$/.test(path))

  test("is archived whole past DSH's own limit, and `forget` erases DSH's copies of that conversation's", async () => {
    await play(box.project(), 'seq 30000')
    const others = copies()
    const recall = ({ result }) => call('obs_recall', { id: /obs_\w{16}/.exec(result)[0], pattern: 'first' })
    const { id, results } = await play(
      box.project({ 'many.txt': 'match\n'.repeat(1000) }),
      `echo first; yes "$(printf '%0999s' .)" | head -n 68000`,
      recall,
      call('grep', { pattern: 'match' }),
    )
    expect(results[0]).toMatch(/^\[68000006 bytes in 68001 lines, shown in part\. Read or search all of it/)
    expect(results[1]).toContain('matches=1')
    expect([others.length, copies().length]).toEqual([1, 3])
    await box.json(['forget', '--conversation', id, '--yes'])
    expect(copies()).toEqual(others)
  })

  test('is not called whole when only its end is at hand', async () => {
    const read = ({ result }) => call('job_output', { job_id: result.split(' ').at(-1), wait: true })
    const { results } = await play(box.project(), job('seq 50000'), read)
    expect(results[1]).toMatch(/^\[.*Only the end of a longer output is archived.*full output: /s)
    expect(results[1]).not.toContain('all of it')
  })
})

test.runIf(process.platform === 'linux')('a command, a job and a daemon all end when DSH is killed', async () => {
  const cwd = box.project({ 'loop.sh': 'echo $$ > "$1.pid"; while [ -e loop.sh ]; do sleep 0.1; done' })
  model.script = moves([
    job('sh loop.sh job'),
    bash('setsid -f sh loop.sh daemon >/dev/null 2>&1'),
    bash('env -i /bin/sh loop.sh bare & timeout 600 sh loop.sh command; true'),
  ])
  const content = [{ type: 'text', text: 'Go' }]
  await page.rpc('session.prompt', { sessionId: (await page.chat(cwd)).id, mode: 'queue', content })
  const running = () =>
    readdirSync(cwd)
      .filter((name) => name.endsWith('.pid'))
      .filter((name) => existsSync(`/proc/${Number(readFileSync(join(cwd, name), 'utf8'))}/cwd`))
  await expect.poll(running).toHaveLength(4)
  process.kill(await box.pid('dsh'), 'SIGKILL')
  await expect.poll(running).toEqual([])
})
