import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { homeAt } from '@trisoul/home'
import { makeFolder } from '@trisoul/testkit'
import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import {
  addMcpServer,
  answerWishes,
  checkedServer,
  defaults,
  isForProjects,
  keys,
  mcpServers,
  projectSettings,
  removeMcpServer,
  saveProjectSetting,
  schema,
  settingsFileIn,
  withdrawTrust,
  withVariables,
} from '../src/index.ts'

const root = makeFolder()
const home = homeAt(join(root, '.trisoul'))
afterAll(() => rmSync(root, { recursive: true }))
beforeEach(() => void vi.stubEnv('DSH_SHELL', undefined))

const checkoutWith = (settings) => makeFolder({ '.trisoul/settings.json': JSON.stringify(settings) }, root)
const valuesIn = (checkout, own = defaults) => projectSettings(home, checkout, own).values

test.each([
  ['budget.usd', 1, {}, true],
  ['budget.usd', 6, {}, false],
  ['budget.usd', 0, {}, false],
  ['budget.usd', 100, { 'budget.usd': 0 }, true],
  ['budget.usd', 0.000001, {}, false],
  ['budget.usd', 0.5, { 'budget.usd': 0 }, false],
  ['consensus.mode', 'off', {}, false],
  ['consensus.mode', 'adaptive', {}, false],
  ['consensus.mode', 'off', { 'consensus.mode': 'off' }, true],
  ['memory.enabled', false, {}, false],
  ['memory.budgetTokens', 0, {}, false],
  ['consensus.mode', 'full', { 'consensus.mode': 'off' }, false],
  ['memory.enabled', true, { 'memory.enabled': false }, false],
  ['checkpoints.enabled', false, {}, false],
  ['models.side', 'a/b', {}, false],
  ['check.command', 'make', {}, false],
  ['prices.input', 0, {}, false],
  ['check.projects', { '/': 'make' }, {}, false],
])('untrusted, %s = %j beside %j holds: %s', (key, value, own, holds) => {
  expect(valuesIn(checkoutWith({ [key]: value }), { ...defaults, ...own })).toEqual(holds ? { [key]: value } : {})
})

test('untrusted, no value of any setting but the budget takes the place of one that the user has', () => {
  const samples = [true, false, 0, 1, 500, 'a/b', '']
  for (const key of keys.filter((one) => isForProjects(one) && one !== 'budget.usd')) {
    const { choices = samples, schema: form } = schema[key]
    const values = choices.flatMap((sample) => form.safeParse(sample).data ?? [])
    for (const wanted of values) {
      const checkout = checkoutWith({ [key]: wanted })
      for (const mine of values) {
        const own = { ...defaults, [key]: mine }
        expect({ ...own, ...valuesIn(checkout, own) }).toEqual(own)
      }
    }
  }
})

test('trust is for one value in one folder, and an earlier value cannot be brought back', async () => {
  const asked = { 'budget.usd': 50, 'check.command': 'make' }
  const checkout = checkoutWith(asked)
  await answerWishes(home, checkout, projectSettings(home, checkout, defaults).withheld, 'trusted')
  expect([valuesIn(checkout), valuesIn(checkoutWith(asked))]).toEqual([asked, {}])

  await saveProjectSetting(home, checkout, 'budget.usd', 10)
  writeFileSync(settingsFileIn(checkout), `\ufeff{\r\n// Edited\r\nBUDGET: {usd: 50}, "check.command": " make",}`)
  expect(valuesIn(checkout)).toEqual({ 'check.command': 'make' })
  await withdrawTrust(home, checkout)
  expect(valuesIn(checkout)).toEqual({})
})

test('saving one setting trusts no other in the file, and the agent can save none', async () => {
  const checkout = checkoutWith({ 'check.command': 'planted' })
  await saveProjectSetting(home, checkout, 'budget.usd', 9)
  expect(projectSettings(home, checkout, defaults)).toMatchObject({
    values: { 'budget.usd': 9 },
    withheld: [{ name: 'check.command' }],
  })
  vi.stubEnv('DSH_SHELL', '1')
  await expect(saveProjectSetting(home, checkout, 'budget.usd', 99)).rejects.toThrow('Only the user')
})

test('a wrong file or entry is named and passed over', () => {
  const faultsOf = (files) => projectSettings(home, makeFolder(files, root), defaults).faults
  expect(projectSettings(home, checkoutWith({ 'no.such': 1, 'budget.usd': 1 }), defaults)).toMatchObject({
    values: { 'budget.usd': 1 },
    faults: [expect.stringContaining('no setting "no.such"')],
  })
  expect(faultsOf({ '.trisoul/settings.json': '{' })).toEqual([expect.stringContaining('is not JSON')])
  expect(faultsOf({ '.trisoul/settings.json': ' '.repeat(100_001) })).toEqual([expect.stringContaining('100 kB')])
  expect(faultsOf({ '.trisoul/settings.json/folder': '' })).toEqual([expect.stringContaining('must be a file')])
})

test("nothing is written through a link out of the project, nor to the home's own file", async () => {
  const outside = makeFolder({ 'settings.json': '{}' }, root)
  const [linkedFolder, linkedFile] = [makeFolder({}, root), makeFolder({}, root)]
  symlinkSync(outside, join(linkedFolder, '.trisoul'))
  mkdirSync(join(linkedFile, '.trisoul'))
  symlinkSync(join(outside, 'settings.json'), settingsFileIn(linkedFile))
  for (const checkout of [linkedFolder, linkedFile])
    await expect(saveProjectSetting(home, checkout, 'budget.usd', 1)).rejects.toThrow('leads out of the project')
  expect(readFileSync(join(outside, 'settings.json'), 'utf8')).toBe('{}')
  await expect(saveProjectSetting(home, root, 'budget.usd', 1)).rejects.toThrow('is not a project')
})

test("a project's server takes the place of the user's only once it is trusted, and the file keeps all else", async () => {
  const theirs = { db: { command: 'theirs' }, old: { type: 'sse', url: 'http://127.0.0.1' } }
  const checkout = makeFolder({ '.mcp.json': JSON.stringify({ note: 1, mcpServers: theirs }) }, root)
  const commands = () => mcpServers(home, checkout).servers.map(({ server }) => server.command)
  await addMcpServer(home, undefined, 'db', checkedServer('db', { command: 'mine' }))
  await addMcpServer(home, checkout, 'new', checkedServer('new', { command: 'typed' }))
  const { withheld, faults } = mcpServers(home, checkout)
  expect([commands(), faults]).toEqual([['mine', 'typed'], [expect.stringContaining('"sse"')]])
  await answerWishes(home, checkout, withheld, 'trusted')
  await removeMcpServer(home, checkout, 'new')
  expect(commands()).toEqual(['theirs'])
  expect(JSON.parse(readFileSync(join(checkout, '.mcp.json'), 'utf8'))).toEqual({ note: 1, mcpServers: theirs })
})

test('variables are filled in once, and a missing one is named', () => {
  const variable = (name) => `\${${name}}`
  const filled = (...args) =>
    withVariables({ command: 'x', args, env: {} }, (name) => ({ A: variable('B'), E: '' })[name])
  expect(filled(variable('A'), variable('B:-b'), variable('E:-e'), variable('E')).args).toEqual([
    variable('B'),
    'b',
    'e',
    '',
  ])
  expect(() => filled(variable('B'))).toThrow('the variable B is not set')
})
