import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { complete } from '../src/completion/candidates.ts'
import { createProgram } from '../src/program.ts'

test.each([
  ['cos', ['cost']],
  ['memory un', ['unpin']],
  ['cost --b', ['--by']],
  ['cost --since 7d --by p', ['project', 'purpose']],
  ['config set --project consensus.m', ['consensus.mode']],
  ['config set --cwd . consensus.mode ', ['full', 'adaptive', 'race', 'off']],
  ['run --mode r', ['race']],
  ['config set memory.enabled ', ['true', 'false']],
  ['completion z', ['zsh']],
  ['diff --cwd ', 'folders'],
  ['mcp add x -- ./', 'files'],
  ['nonsense ', []],
])('%j completes to %j', (line, expected) => {
  const found = complete(createProgram(), line.split(' '))
  expect(typeof found === 'string' ? found : found.map(({ word }) => word)).toEqual(expected)
})

test('bash completes through the real command', () => {
  const script = `trisoul() { "$NODE" "$MAIN" "$@"; }; eval "$(trisoul completion bash)"
    COMP_WORDS=(trisoul cost --by p); COMP_CWORD=3; _trisoul trisoul; echo "\${COMPREPLY[@]}"`
  const env = { ...process.env, NODE: process.execPath, MAIN: join(import.meta.dirname, '..', 'src', 'main.ts') }
  expect(execFileSync('bash', ['-c', script], { env, encoding: 'utf8' })).toBe('project purpose\n')
})

test.each(['cots', 'costs', 'cst', 'cest', 'most', 'best'])('the typo %s is never taken for `test`', async (typo) => {
  let said = ''
  const program = createProgram().configureOutput({ writeErr: (text) => (said += text) })
  await program.parseAsync([typo], { from: 'user' }).catch(() => {})
  expect(said).toMatch(/Did you mean (?!.*\btest\b).*cost/)
})
