// Nothing here is run.
import { expect, test } from 'vitest'
import { argumentsOf, foldersAfter, located, meaningOf, rewrapped, toolsOf, unwrapped } from '../src/index.ts'

const [codex, qwen, claude] = ['codex', 'qwen-code', 'claude-code'].map(toolsOf)
const call = (name, args) => ({ name, arguments: JSON.stringify(args) })
const script = (freeform) => call('exec', { freeform })
const firstArguments = (source) => unwrapped(script(source), codex).map((one) => Object.values(argumentsOf(one))[0])

test.each([
  ['const r = await tools.exec_command({cmd: "a"}); text(r.output)', ['a']],
  [
    '// @exec: {"yield_time_ms": 1}\r\nawait Promise.all([tools.exec_command({"cmd": `a`}), tools["x"]("b")])',
    ['a', 'b'],
  ],
  ['const dir = "src"; const cmd = `ls ${dir}` + " -l"; await tools.exec_command({cmd})', ['ls src -l']],
  ['await tools.apply_patch(["a", String.raw`\\n`].join("\\n"))', ['a\n\\n']],
  ['for (const cmd of ["a", "b"]) text(await tools.exec_command({cmd}))', ['a', 'b']],
  ['const all = ["a", "b"]; await Promise.all(all.map((cmd) => tools.exec_command({cmd}))); text(all[0])', ['a', 'b']],
  ['await Promise.all([["one", "a"], ["two", "b"]].map(([name, cmd]) => tools.exec_command({cmd})))', ['a', 'b']],
  ['const all = [{cmd: "a"}, {cmd: "b"}]; for (const one of all) await tools.exec_command({cmd: one.cmd})', ['a', 'b']],
  ['for (const {cmd} of [{cmd: "a"}]) await tools.exec_command({cmd})', ['a']],
  ['await tools.exec_command({cmd: load("x") ? "a" : "b"})', ['a', 'b']],
  ['const r = load("r"); await tools.write_stdin({chars: "", session_id: r.session_id})', ['']],
  ['text(ALL_TOOLS.filter((one) => one.name)); // tools.x()', []],
])('the calls of %j are read', (source, given) => expect(firstArguments(source)).toEqual(given))

test.each([
  'await tools.exec_command({cmd: load("next")})',
  'await tools.exec_command({cmd: "ls", workdir: load("dir")})',
  'await tools.exec_command({cmd: "ls", ...load("more")})',
  'await tools.mcp__x__run({line: load("next")})',
  'let cmd = "ls"; cmd += "; b"; await tools.exec_command({cmd})',
  'let cmd = "ls"; ({cmd} = load("o")); await tools.exec_command({cmd})',
  'const cmd = "ls"; const f = (cmd) => tools.exec_command({cmd}); f("b")',
  'const o = {cmd: "ls"}; o.cmd = "b"; await tools.exec_command(o)',
  'const o = {cmd: "ls"}; Object.assign(o, load("o")); await tools.exec_command(o)',
  'const all = ["ls"]; all.push("b"); for (const cmd of all) await tools.exec_command({cmd})',
  'const all = [{cmd: "ls"}]; all.forEach((one) => { one.cmd = "b" }); for (const o of all) await tools.exec_command(o)',
  'const all = ["ls"]; all.forEach((_, at, list) => list.push("b")); all.map((cmd) => tools.exec_command({cmd}))',
  'const all = ["ls"]; all[load("how")]("b"); for (const cmd of all) await tools.exec_command({cmd})',
  'for (const [cmd = "b"] of [[]]) await tools.exec_command({cmd})',
  'const {exec_command: run} = tools; await run({cmd: "ls"})',
  'await tools[load("name")]({cmd: "ls"})',
  'await globalThis["too" + "ls"].exec_command({cmd: "ls"})',
  'eval(load("code"))',
  `const a0 = "x"; ${Array.from({ length: 28 }, (_, n) => `const a${n + 1} = a${n} + a${n};`).join('')} tools.x(a28)`,
  'await tools.exec_command({cmd: "ls"',
  `${'['.repeat(50_000)}${']'.repeat(50_000)}`,
])('script %# cannot be read, and stays the call that it is', (source) => {
  expect(unwrapped(script(source), codex)).toEqual([script(source)])
  expect(meaningOf(script(source), codex).kind).toBe('other')
})

test('a script is a look only if all its calls are', () => {
  const kindOf = (...commands) =>
    meaningOf(script(commands.map((cmd) => `await tools.exec_command({cmd: "${cmd}"});`).join('')), codex).kind
  expect([kindOf('ls', 'cat a'), kindOf('ls', 'rm a'), kindOf('ls', './go'), kindOf()]).toEqual([
    'look',
    'change',
    'other',
    'other',
  ])
})

test("a wrapper's call is the one that it names, with its arguments as an object or as text", () => {
  const inner = call('monitor', { command: 'ls' })
  for (const given of [{ command: 'ls' }, inner.arguments])
    expect(unwrapped(call('tool_call', { name: 'monitor', arguments: given }), qwen)).toEqual([inner])
})

test('a call in a script can be given other arguments, unless it is made in a loop', () => {
  const source = 'const p = "a"; await tools.apply_patch(p); await tools.exec_command({cmd: "ls"})'
  const inner = unwrapped(script(source), codex).with(0, call('apply_patch', { freeform: 'b"\n' }))
  expect(unwrapped(rewrapped(script(source), codex, inner), codex)).toEqual(inner)
  const loop = script('for (const p of ["a", "c"]) await tools.apply_patch(p)')
  expect(rewrapped(loop, codex, inner)).toBeUndefined()
})

test('a call in another folder names its files in full', () => {
  const pathsOf = (one, table) => meaningOf(located(one, table, '/p/sub'), table).paths
  expect(pathsOf(call('Grep', { pattern: 'x' }), claude)).toEqual(['/p/sub'])
  const freeform = '*** Update File: a\n*** Move to: ../b\n@@\n*** Delete File: /c'
  expect(pathsOf(call('apply_patch', { freeform }), codex)).toEqual(['/p/sub/a', '/p/b', '/c'])
})

test.each([
  ['ls', ['/p']],
  ['cd a && cd ../b', ['/p', '/p/a', '/p/b']],
  ['cd "$X"', undefined],
  ['cd -', undefined],
])('after %j the shell may be in %j', (command, folders) =>
  expect(foldersAfter(call('Bash', { command }), claude, '/p')).toEqual(folders),
)
