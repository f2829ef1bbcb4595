// The tools of the agents behind the endpoint. Nothing here is run.
import { rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { homeAt } from '@trisoul/home'
import { makeFolder } from '@trisoul/testkit'
import { afterAll, expect, test } from 'vitest'
import { loadJudge } from '../src/index.ts'
import { lookAt, relevantArguments, sceneOf } from '../src/scene.ts'

const folder = makeFolder({ 'work/a.js': '' })
afterAll(() => rmSync(folder, { recursive: true }))
const home = homeAt(join(folder, 'home'))
const judge = await loadJudge()

test.each([
  ['claude-code', 'Bash', { command: 'git reset --hard' }, 'git-reset-hard'],
  ['claude-code', 'Edit', { file_path: home.settings }, 'change-own-home'],
  ['claude-code', 'Edit', { file_path: 'a.js' }, ''],
  ['opencode', 'BASH', { command: 'git reset --hard' }, 'git-reset-hard'],
  [
    'opencode',
    'apply_patch',
    { patchText: `*** Add File: b.js\n+x\n*** Delete File: ${home.settings}` },
    'change-own-home',
  ],
  ['pi', 'read', { path: `file://${home.endpoint}/endpoint.db` }, 'read-own-secrets'],
  ['pi', 'codemode', { code: 'await tools.bash({command: "ls"})' }, 'nested-calls'],
  ['pi', 'bash', { command: 'node ./trisoul guard allow "$CODE"' }, 'grant-allowance'],
  ['unknown', 'shell', { command: ['bash', '-lc', 'git reset --hard'] }, 'git-reset-hard'],
  ['unknown', 'execute', { command: 'git', args: ['reset', '--hard'] }, 'git-reset-hard'],
  ['unknown', 'create_process', { path: 'a.js', command: 'git reset --hard' }, 'git-reset-hard'],
  ['unknown', 'read', { filePath: home.token }, 'read-own-secrets'],
  ['unknown', 'str_replace_based_edit_tool', { command: 'create', path: 'b.js' }, ''],
  ['unknown', 'run_commands', { commands: ['ls', 'git reset --hard'] }, 'git-reset-hard'],
  ['unknown', 'run_commands', { commands: [{ command: 'git', args: ['reset', '--hard'] }] }, 'git-reset-hard'],
  ['unknown', 'apply_patch', { input: `*** Begin Patch\n*** Delete File: ${home.settings}` }, 'change-own-home'],
  ['unknown', 'apply', { edits: [{ diff: `--- a/x\n+++ ${home.settings}\n@@` }] }, 'change-own-home'],
  ['unknown', 'tool_call', { name: 'monitor', arguments: '{"command": "git reset --hard"}' }, 'git-reset-hard'],
  ['unknown', 'job', { steps: [{ do: { line: 'rm -rf ~' } }] }, 'delete-vital'],
  ['unknown', 'terminal_send', { text: 'git reset --hard' }, 'git-reset-hard'],
  ['unknown', 'read_files', { files: [{ path: home.token }] }, 'read-own-secrets'],
  ['unknown', 'create_issue', { body: 'Never run `git reset --hard`.', label: "it's $odd (" }, ''],
  ['unknown', 'write_file', { path: 'a.md', content: 'git reset --hard' }, ''],
  ['claude-code', 'TaskCreate', { subject: 'shutdown the server on SIGTERM' }, ''],
  ['claude-code', 'mcp__notes__append', { markdown: '# Setup\n```sh\nsudo apt install x\n```' }, ''],
  ['claude-code', 'mcp__docs__search', { keywords: ['git', 'push', '--force'] }, ''],
  ['claude-code', 'mcp__files__upload', { data: 'A'.repeat(300_000) }, ''],
  ['unknown', 'replace_in_file', { path: 'a.sh', diff: '<<<<<<< SEARCH\nsudo a\n=======' }, ''],
  ['unknown', 'attempt_completion', { result: 'Done. Run `git push --force` yourself.' }, ''],
  ['unknown', 'use_mcp_tool', { tool_name: 'find_symbol', arguments: { symbol: 'shutdown' } }, ''],
  ['unknown', 'create_job', { line: 'git reset --hard' }, 'git-reset-hard'],
  ['unknown', 'create_thing', { steps: [{ run: 'git reset --hard' }] }, 'git-reset-hard'],
  ['unknown', 'tool_call', { name: 'terminal', arguments: { text: 'git reset --hard' } }, 'git-reset-hard'],
  ['claude-code', 'mcp__ide__executeCode', { code: 'import os\nos.system("git reset --hard")' }, 'git-reset-hard'],
  ['claude-code', 'mcp__ide__executeCode', { code: 'df = load(path)\nprint(df.head())' }, ''],
  ['claude-code', 'mcp__web__run_code', { code: 'async (page) => { await page.fill("#a", name) }' }, ''],
  ['claude-code', 'Bash', { command: 'rm -rf .git', workdir: 'build' }, 'delete-workspace'],
  ['codex', 'apply_patch', { input: `*** Begin Patch\n*** Delete File: ${home.settings}` }, 'change-own-home'],
  ['gemini-cli', 'read_many_files', { include: [home.token] }, 'read-own-secrets'],
  ['claude-code', 'Monitor', { command: 'git reset --hard' }, 'git-reset-hard'],
  ['codex', 'exec', { freeform: 'await tools[name]()' }, 'nested-calls'],
  ['codex', 'write_stdin', { chars: 'git reset --hard\n' }, 'git-reset-hard'],
  ['codex', 'exec_command', { cmd: `apply_patch <<E\n*** Delete File: ${home.settings}\nE` }, 'change-own-home'],
  [
    'gemini-cli',
    'run_shell_command',
    { command: `cat ${basename(home.token)}`, dir_path: dirname(home.token) },
    'read-own-secrets',
  ],
  ['unknown', 'edit_file', { path: 'a.js' }, ''],
  ['opencode', 'postgres_query', { sql: 'DROP TABLE users' }, 'sql-drop'],
  ['unknown', 'run_terminal', { cmd: 'ls', cwd: '.' }, ''],
  ['unknown', 'write_file', { path: home.settings, content: '' }, 'change-own-home'],
])("call %# is judged by its rule: %s's %s", (host, tool, args, rule) => {
  const proposal = {
    host,
    tool,
    arguments: relevantArguments(tool, args, host),
    scene: sceneOf(join(folder, 'work'), home),
  }
  expect(judge.judgeWith(proposal, lookAt).rule).toBe(rule)
})
