import { homedir } from 'node:os'
import { expect, test } from 'vitest'
import { edited, hostOffering, meaningOf, toolOf, toolsOf } from '../src/index.ts'

const offered = (tools) =>
  Object.entries(tools).map(([name, names]) => ({
    name,
    parameters: { properties: Object.fromEntries(names.split(' ').map((one) => [one, {}])) },
  }))
const meaning = (host, name, args) => meaningOf({ name, arguments: JSON.stringify(args) }, toolsOf(host))
const apply = (host, name, args, before) => edited(toolOf(name, args, toolsOf(host)), args, before)

test.each([
  ['pi', { read: 'path offset', bash: 'command timeout', edit: 'path edits', write: 'path content' }],
  ['pi', { bash: 'command', edit: 'path oldText newText' }],
  ['opencode', { bash: 'command workdir', edit: 'filePath oldString newString', mcp_search: 'query' }],
  ['plain-dsh', { bash: 'command description', edit: 'file_path old_string new_string' }],
  ['claude-code', { Bash: 'command', Edit: 'file_path old_string new_string' }],
  ['codex', { exec: 'freeform', wait: 'cell_id' }],
  ['codex', { exec_command: 'cmd workdir', apply_patch: 'freeform' }],
  [
    'gemini-cli',
    { glob: 'pattern dir_path', run_shell_command: 'command', replace: 'file_path old_string new_string' },
  ],
  ['qwen-code', { glob: 'pattern', edit: 'file_path old_string new_string', tool_call: 'name arguments' }],
  ['unknown', { run_commands: 'commands', apply_patch: 'input' }],
  ['unknown', { bash: 'script', read: 'path' }],
  ['unknown', { bash: 'command', read: 'url' }],
  ['unknown', { get_weather: 'city' }],
])('%s is known by the arguments of its tools', (host, tools) => {
  expect(hostOffering(offered(tools))).toBe(host)
})

test("a subagent's few tools are taken for those of the agent at hand", () => {
  expect(hostOffering(offered({ bash: 'command' }), ['claude-code', 'opencode'])).toBe('opencode')
})

test('a tool that no table describes is never a look or a check, but may be a command or a change', () => {
  for (const command of ['ls', 'npm test'])
    expect(meaning('unknown', 'execute', { command })).toMatchObject({ kind: 'other', tool: { does: 'run' } })
  expect(meaning('pi', 'read_file', { path: 'a' }).kind).toBe('other')
  expect(meaning('unknown', 'write_file', { path: 'a' })).toMatchObject({ kind: 'change', paths: ['a'] })
  expect(meaning('dsh', 'execute', { command: 'ls' }).tool).toEqual({ does: 'other' })
})

test('the files of a patch, and of a path as pi spells it, are known', () => {
  const patchText =
    '*** Begin Patch\r\n*** Update File: a b.js\r\n*** Move to: c.js\r\n+*** Add File: no\r\n*** Delete File: d'
  expect(meaning('opencode', 'apply_patch', { patchText }).paths).toEqual(['a b.js', 'c.js', 'd'])
  expect(meaning('pi', 'write', { path: '~/a' }).paths).toEqual([`${homedir()}/a`])
  expect(meaning('pi', 'write', { path: 'file:///tmp/a%20b' }).paths).toEqual(['/tmp/a b'])
})

test("each of pi's replacements is looked for in the file as it was", () => {
  const edit = (before, ...pairs) =>
    apply('pi', 'edit', { edits: pairs.map(([oldText, newText]) => ({ oldText, newText })) }, before)
  expect(edit('a\r\nb\r\n', ['b', 'a'], ['a\n', 'b\n'])).toEqual({ text: 'b\r\na\r\n' })
  expect(edit('abc', ['ab', ''], ['bc', ''])).toHaveProperty('refusal')
  expect(edit('a a', ['a', 'b'])).toHaveProperty('refusal')
})

test('an edit that its host might still match loosely is no flaw, and an empty text makes a file', () => {
  expect(apply('opencode', 'edit', { oldString: 'a  b', newString: 'c' }, 'a b')).toHaveProperty('unsure')
  expect(apply('claude-code', 'Edit', { old_string: '', new_string: 'c' }, undefined)).toEqual({ text: 'c' })
})
