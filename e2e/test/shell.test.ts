// What the agent's commands inherit and may write, and what they leave behind.
import { execFile } from 'node:child_process'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { DSH } from '@trisoul/gateway/launch'
import { bash, createSandbox, moves, ROOT } from '@trisoul/testkit'
import { afterAll, describe, expect, test } from 'vitest'

const box = await createSandbox()
const { model } = box
afterAll(() => box.stop())
await box.configure({ 'memory.enabled': false, 'consensus.mode': 'off' })

const SECRET = 'q8Zr2LmV7xTn4KpW9sYb3HdF'
const DOTENV = `DATABASE_URL=sqlite:dev.db\nSHOP_PASSWORD=${SECRET}\n`
/** DSH refuses to start over each of these. */
const REFUSED = 'ENV=dev\nPYTHONPATH=src\nXDG_DATA_HOME=data\nDSH_HOME=x\n'
const first = box.project({ '.env': DOTENV + REFUSED })
const page = await box.startPage({ cwd: first })

const answering = (command) => moves([bash(command), ({ result }) => result])
async function resultOf(cwd, command) {
  model.script = answering(command)
  await (await page.chat(cwd)).say('Run it')
  return model.requests.findLast(({ result }) => result).result
}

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
