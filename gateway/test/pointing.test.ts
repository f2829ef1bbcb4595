// How `with` points an agent at the endpoint. No agent is started, and no server is called.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { makeFolder } from '@trisoul/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { claude } from '../endpoint/agents/claude.ts'
import { codex } from '../endpoint/agents/codex.ts'

const endpoint = {
  serve: (url) => `via:${url.host}`,
  serveBy: (_, upstreamFor) => `via:${upstreamFor({}).host}|${upstreamFor({ 'chatgpt-account-id': 'a' }).host}`,
}

function pointed(pointer, files, args = [], env = {}) {
  const cwd = makeFolder(files)
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  const folders = { CODEX_HOME: join(cwd, 'user'), CLAUDE_CONFIG_DIR: join(cwd, 'user') }
  return pointer({ args, env: { ...folders, ...env } }, { endpoint, cwd, keep: (_, text) => text })
}

test("Codex's servers are replaced wherever it has them, and beside the user's own settings", () => {
  expect(pointed(codex, {}, ['exec']).args).toEqual(['-c', 'openai_base_url="via:api.openai.com|chatgpt.com"', 'exec'])
  const files = { 'user/config.toml': '\ufeff[model_providers.mine]\r\nbase_url = "https://mine.example/v1"\r\n' }
  expect(pointed(codex, files, ['exec', '-c', 'openai_base_url="https://own.example"', 'Go.']).args).toEqual([
    'exec',
    ...['-c', 'model_providers.mine.base_url="via:mine.example"'],
    ...['-c', 'openai_base_url="via:own.example"'],
    'Go.',
  ])
})

test("Claude Code's own settings choose its server, and a project's cannot", () => {
  const settings = JSON.stringify({ env: { ANTHROPIC_BASE_URL: 'https://mine.example' } })
  expect(pointed(claude, {})).toMatchObject({ args: [], env: { ANTHROPIC_BASE_URL: 'via:api.anthropic.com' } })
  expect(pointed(claude, { 'user/settings.json': settings }).args).toEqual([
    '--settings',
    '{"env":{"ANTHROPIC_BASE_URL":"via:mine.example"}}',
  ])
  expect(() => pointed(claude, { '.claude/settings.json': settings })).toThrow('--upstream')
  expect(() => pointed(claude, {}, [], { CLAUDE_CODE_USE_BEDROCK: '1' })).toThrow('cannot read')
})
