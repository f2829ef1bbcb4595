import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { worded } from '@trisoul/problems'
import { routeFault } from '@trisoul/settings'
import { makeFolder } from '@trisoul/testkit'
import { expect, onTestFinished, test } from 'vitest'
import {
  addListedProvider,
  addServer,
  editHostSettings,
  keyStateOf,
  providersOf,
  readHostSettings,
  removeServer,
  routesOf,
  setDefaultRoute,
} from '../dsh/models.ts'

const LOCAL = { name: 'local', url: 'http://127.0.0.1:8080/v1', model: 'org/a:1b', api: 'openai' }

function dshWith(files = {}) {
  const folder = makeFolder(files)
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return {
    folder,
    text: () => readFileSync(join(folder, 'settings.yaml'), 'utf8'),
    edit: (change) => editHostSettings(folder, change),
    add: (more) =>
      editHostSettings(folder, (document, settings) => addServer(document, settings, { ...LOCAL, ...more })),
    remove: (target) => editHostSettings(folder, (document, settings) => removeServer(document, settings, target)),
    providers: () => providersOf(readHostSettings(folder), {}),
  }
}

test.each(['\n', '\r\n'])(
  'adding and removing a server leaves the rest of the file as it was, with %j',
  async (end) => {
    const lines = [
      '# 我的设置',
      'theme: "dark" # for the evening',
      'llm-pi-ai:',
      '  providers:',
      '    # work',
      '    groq:',
    ]
    const before = [...lines, '      apiKeyEnv: GROQ_API_KEY', ''].join(end)
    const dsh = dshWith({ 'settings.yaml': `\ufeff${before}` })
    await Promise.all([dsh.add(), dsh.add({ model: '1.5' })])
    expect(dsh.text().startsWith(before)).toBe(true)
    await dsh.remove('local/org/a:1b')
    expect(dsh.providers().at(-1)).toMatchObject({ name: 'local', models: ['1.5'] })
    await dsh.remove('local/1.5')
    expect(dsh.text()).toBe(before)
  },
)

test.each(['', '# only a note\n', 'llm-pi-ai: # only a note\n', '{"llm-pi-ai": {"providers": {}}}'])(
  'a server can be added to %j',
  async (before) => {
    const dsh = dshWith({ 'settings.yaml': before })
    await dsh.add()
    expect(routesOf(dsh.providers())).toContain('local/org/a:1b')
    expect(dsh.text().includes('only a note')).toBe(before.includes('only a note'))
  },
)

test.each([
  ['a: [secret\n', /not YAML at line \d+\. Correct it\.$/],
  ['llm-pi-ai:\n  providers: []\n', /llm-pi-ai.providers is wrong/],
  ['base: &base {}\nllm-pi-ai: *base\n', /alias/],
])('%j is refused and left alone', async (before, message) => {
  const dsh = dshWith({ 'settings.yaml': before })
  await expect(dsh.add()).rejects.toThrow(message)
  expect(dsh.text()).toBe(before)
})

test('a key stays with its server, and does not follow the name to another', async () => {
  const dsh = dshWith({ '.credentials.yaml': 'SAVED_KEY: abc\n' })
  const state = () => keyStateOf(dsh.providers().at(-1), dsh.folder)
  await dsh.add()
  expect(await state()).toBe('not needed')
  await dsh.add({ keyVariable: 'NO_SUCH_KEY' })
  expect(await state()).toBe('missing')
  await dsh.add({ keyVariable: 'SAVED_KEY' })
  await dsh.add({ model: 'b' })
  expect(await state()).toBe('set')
  await dsh.add({ url: 'https://example.com/v1' })
  expect([await state(), dsh.text()]).toEqual(['not needed', expect.not.stringContaining('SAVED_KEY')])
})

test('another model at the same address leaves its API as it is', async () => {
  const dsh = dshWith()
  await dsh.add({ api: 'anthropic' })
  await dsh.add({ api: undefined, model: 'b' })
  expect(dsh.text()).toContain('api: anthropic-messages')
  await dsh.add({ api: undefined, url: 'http://127.0.0.1:8080/other' })
  expect(dsh.text()).toContain('api: openai-completions')
})

test("a new default drops the old model's effort", async () => {
  const dsh = dshWith({ 'settings.yaml': 'agent-default-model:\n  provider: a\n  model: b\n  reasoningEffort: max\n' })
  await dsh.edit((document) => setDefaultRoute(document, { provider: 'a', model: 'c' }))
  expect(dsh.text()).toBe('agent-default-model:\n  provider: a\n  model: c\n')
})

test.each([
  ['anthropic/claude-sonnet-4-5', undefined],
  ['anthropic/claude-sonnet-4.5', /has no model "claude-sonnet-4.5". Choose from: anthropic\/claude-sonnet-4-5,/],
  ['deepseek/deepseek-v4-flash', /no provider "deepseek". Choose from: deepseek-official\/deepseek-v4-flash,/],
  ['deepseek-v4-pro', /not provider\/model. Choose from: deepseek-official\/deepseek-v4-pro,/],
])('the route %s gets %s', async (route, fault) => {
  const dsh = dshWith()
  await dsh.edit((document) => addListedProvider(document, 'anthropic', 'ANTHROPIC_API_KEY'))
  const found = routeFault(route, routesOf(dsh.providers()))
  expect(found && worded(found)).toEqual(fault && expect.stringMatching(fault))
})
