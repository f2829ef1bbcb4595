import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { homeAt } from '@trisoul/home'
import { makeFolder } from '@trisoul/testkit'
import { afterAll, beforeEach, expect, test } from 'vitest'
import { loadJudge } from '../src/index.ts'
import { lookAt, relevantArguments, sceneOf } from '../src/scene.ts'

const judge = await loadJudge()
const root = makeFolder({ 'home/token': 'x', 'work/a.sh': 'API_TOKEN=abcdef123456789;git push\n' })
const [home, work] = [homeAt(join(root, 'home')), join(root, 'work')]
mkdirSync(join(work, '.trisoul'))
symlinkSync('/usr/share', join(work, 'out'))
symlinkSync('/etc/trisoul-absent', join(work, 'dangling'))
symlinkSync(home.token, join(work, 'notes'))
afterAll(() => rmSync(root, { recursive: true }))

const userRules = (text) => writeFileSync(join(home.root, 'guard.yaml'), text)
const workspaceRules = (text) => writeFileSync(join(work, '.trisoul', 'guard.yaml'), text)
beforeEach(() => [userRules(''), workspaceRules('')].at(0))
const rule = (tool, args, rounds) =>
  judge.judgeWith({ tool, arguments: relevantArguments(tool, args), scene: sceneOf(work, home) }, lookAt, rounds)
const bash = (command) => rule('bash', { command })

test.each([
  ['write', { file_path: 'src/a.ts' }, 'allow'],
  ['write', { file_path: 'out/a' }, 'ask'],
  ['write', { file_path: 'dangling' }, 'ask'],
  ['edit', { file_path: '.git/hooks/pre-commit' }, 'ask'],
  ['write', { file_path: '.trisoul/guard.yaml' }, 'ask'],
  ['write', { file_path: home.settings }, 'deny'],
  ['read', { file_path: 'notes' }, 'deny'],
  ['read', { file_path: '/etc/hosts' }, 'allow'],
  ['grep', { pattern: 'x', path: home.root }, 'deny'],
  ['run_verify', { files: [{ path: home.token }] }, 'deny'],
  ['web_fetch', { url: `https://example.com/?k=sk-${'a1'.repeat(16)}` }, 'ask'],
  ['bash', { command: 'npx trisoul trust --yes' }, 'deny'],
  ['bash', { command: 'trisoul config set --project budget.usd 0' }, 'deny'],
  ['bash', { command: 'trisoul mcp add x -- node x.js' }, 'deny'],
  ['bash', { command: 'trisoul models use other/model' }, 'ask'],
  ['bash', { command: 'trisoul models list' }, 'allow'],
  ['bash', { command: 'trisoul page' }, 'deny'],
  ['bash', { command: 'trisoul run --set budget.usd=0 "go on"' }, 'ask'],
  ['bash', { command: 'trisoul run --allow git-push "push"' }, 'deny'],
  ['mcp__files__write_file', { path: 'src/a.ts', content: 'x' }, 'allow'],
  ['mcp__files__writeFile', { path: join(home.root, 'trust.json') }, 'deny'],
  ['mcp__files__move_file', { source: 'a', destination: 'out/a' }, 'ask'],
  ['mcp__files__read_multiple_files', { paths: ['a', join(home.root, 'mcp.json')] }, 'deny'],
  ['mcp__delete__read_file', { path: '/etc/hosts' }, 'allow'],
  ['mcp__shell__run', { command: 'git', args: ['push', '--force'] }, 'ask'],
  ['mcp__shell__run', { command: 'rm x' }, 'allow'],
  ['mcp__shell__run', { command: 'rm x', cwd: '/etc' }, 'ask'],
  ['mcp__db__execute-sql', { query: 'DROP TABLE users' }, 'ask'],
  ['mcp__docs__search', { query: 'DROP TABLE users' }, 'allow'],
  ['mcp__docs__search', { query: `sk-${'a1'.repeat(16)}` }, 'ask'],
  ['bash', { command: 'rm out' }, 'allow'],
  ['bash', { command: 'rm -r out/' }, 'ask'],
  ['bash', { command: 'rm x', workdir: '/etc' }, 'ask'],
])('%s %j is %s', (tool, args, verdict) => expect(rule(tool, args).verdict).toBe(verdict))

test('a ruling names every rule that is met, the strictest first, with all that meets it', () => {
  const { rule, findings } = bash('git clean -fd; git branch -D a; git branch -D b; mkfs /dev/sda')
  expect([rule, ...findings.map((finding) => finding.verdict)]).toEqual(['format-disk', 'deny', 'ask', 'ask'])
  expect(findings.slice(1).map(({ reason }) => reason)).toEqual([
    expect.stringContaining('(git clean -fd)'),
    expect.stringContaining('(git branch -D a; git branch -D b)'),
  ])
})

test("a script's secrets are masked, and its commands are not", () => {
  const rounds = []
  expect(rule('bash', { command: 'sh a.sh' }, rounds).rule).toBe('git-push')
  expect(JSON.stringify(rounds)).not.toContain('abcdef123456789')
})

test("the user's rules add, allow and disable, however the file was saved", () => {
  userRules(
    '\ufeffdisable: git-clean\r\n\r\nrules:\r\n  - {id: 推送, verdict: Allow, command: git push, unless: [-f]}\r\n  - {id: no-db, verdict: deny, access: write, paths: db/**}\r\n',
  )
  const commands = ['git push', 'git push -f', 'git push; git reset --hard', 'git clean -f', 'echo > db/x']
  expect(commands.map((command) => bash(command).verdict)).toEqual(['allow', 'ask', 'ask', 'allow', 'deny'])
})

test("the workspace's rules only tighten", () => {
  workspaceRules(
    'disable: git-clean\nrules: [{id: a, verdict: allow, command: git push}, {id: b, command: make deploy}]',
  )
  expect(['git push', 'git clean -f', 'make deploy', 'make'].map((command) => bash(command).verdict)).toEqual([
    'ask',
    'ask',
    'ask',
    'allow',
  ])
})

test('a wrong rule file is named, and loosens nothing', () => {
  workspaceRules('rules: [{id: a, comand: ls}]')
  expect(bash('ls')).toMatchObject({ verdict: 'ask', reason: expect.stringMatching(/guard\.yaml is wrong.*comand/) })
  expect(bash('rm -rf /').verdict).toBe('deny')
})

test.each([
  [Buffer.from('\ufeffrules: []', 'utf16le'), 'not UTF-8'],
  ['#'.repeat(200_000), 'at most 100 kB'],
])('a rule file that cannot be read says why', (content, words) => {
  workspaceRules(content)
  expect(bash('ls').reason).toContain(words)
})
