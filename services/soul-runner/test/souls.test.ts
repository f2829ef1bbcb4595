import { Reply, Soul, StepRequested } from '@trisoul/proto'
import { expect, test } from 'vitest'
import { laneOf } from '../src/lanes.ts'
import { reasonToJoin } from '../src/stakes.ts'

const calling = (name, args) => Reply.fromPartial({ calls: [{ name, arguments: JSON.stringify(args) }] })
const edit = (file_path) => calling('edit', { file_path })
const joins = (reply, ...commands) =>
  reasonToJoin(
    StepRequested.fromPartial({
      mode: 'adaptive',
      commands: commands.map(([command, failed]) => ({ command, failed })),
    }),
    reply,
  ) !== undefined

test.each(['align', 'erudite', 'empiric'])('each level of %s presses harder than the last', (officer) => {
  const [off, light, standard, strong] = ['off', 'light', 'standard', 'strong'].map(
    (level) => laneOf(Soul.fromPartial({ officer, level })).lens,
  )
  expect(off).toMatch(/^\[trisoul:draft\] lens=(steady|bold|thorough)\n/)
  expect(strong.startsWith(`[trisoul:draft] lens=${officer}\n`)).toBe(true)
  expect(light.length < standard.length && standard.length < strong.length).toBe(true)
})

test.each([
  'a.test.ts',
  'tests/a.py',
  'pkg/a_test.go',
  'test_a.py',
  'src\\__tests__\\a.js',
  'src/ParserTest.java',
  'a.spec.js',
])('%s is a test', (path) => expect(joins(edit(path))).toBe(true))

test.each(['src/latest.ts', 'contest/a.py', 'inspector.js'])('%s is not a test', (path) =>
  expect(joins(edit(path))).toBe(false),
)

test('a failure stays open until the check passes, and matters only to a change', () => {
  expect(joins(edit('a.js'), ['npm test', true], ['git log', false])).toBe(true)
  expect(joins(calling('bash', { command: "sed -i 's/a/b/' a.js" }), ['npm test', true])).toBe(true)
  expect(joins(calling('bash', { command: 'npm test 2>&1 >/dev/null' }), ['npm test', true])).toBe(false)
  expect(joins(edit('a.js'), ['npm test', true], ['npm test', false])).toBe(false)
  expect(joins(edit('a.js'), ['grep test a.js', true])).toBe(false)
})

test('a single soul stays single, even for the final answer', () => {
  expect(
    reasonToJoin(StepRequested.fromPartial({ mode: 'single' }), Reply.fromPartial({ text: 'Done.' })),
  ).toBeUndefined()
})
