import { readFileSync } from 'node:fs'
import { fact } from '@trisoul/proto'
import { expect, test } from 'vitest'
import { StepView } from '../src/chat/step.ts'
import { Narrator } from '../src/task/narrator.ts'
import { plainLine } from '../src/task/rows.ts'

const call = (id, name, args) => ({ id, name, arguments: JSON.stringify(args) })
const event = (type, data) => fact('c', type, data)
const asks = (...calls) => event('MessageLogged', { role: 'assistant', calls })
const result = (id, text, failed, thenRun) => event('MessageLogged', { role: 'tool', call: id, text, failed, thenRun })
const told = (events, narrator = new Narrator()) =>
  events.flatMap((one) => narrator.rows(one)).map((row) => plainLine(row).trim())

const souls = ['align', 'erudite', 'empiric']
const requested = event('StepRequested', { step: 's', souls: souls.map((officer) => ({ officer })) })
const draft = (soul, path) =>
  event('DraftWritten', {
    step: 's',
    soul,
    lens: souls[soul],
    reply: { calls: [call('1', 'write', { file_path: path })] },
  })
const lost = event('DraftFailed', {
  step: 's',
  soul: 1,
  lens: 'erudite',
  failure: { code: 'QUOTA', message: 'No credit' },
})
const decided = (basis) => event('StepDecided', { step: 's', winner: 0, basis, votes: [2, 0, 1] })

test("a failed test run is told by its tests, and not by npm's banner", () => {
  const log = readFileSync(new URL('../../services/pruner/test/fixtures/jest.log', import.meta.url), 'utf8')
  const output = `\n> shop@1.0.0 test\n> jest\n\n${log}\n[exit code: 1]`
  const lines = told([asks(call('1', 'bash', { command: 'npm test' })), result('1', output, true)])
  expect(lines[1]).toMatch(/^failed +● .+\.test\.js:\d+\)$/)
  expect(lines.join()).not.toContain('shop@1.0.0')
  expect(lines.length).toBeLessThan(10)
})

test('any other failure is told by its errors, and says whose it is among several calls', () => {
  const calls = [call('1', 'bash', { command: 'make\nmake install' }), call('2', 'read', { file_path: '/work/a' })]
  const events = [event('ConversationStarted', { cwd: '/work' }), asks(...calls)]
  expect(
    told([...events, result('1', '> x\ncc: not found\nbye\n[exit code: 127]', true), result('2', 'text')]),
  ).toEqual([
    'tool      bash make ⏎ make install',
    'tool      read ./a',
    'result    bash make ⏎ make install',
    'failed    cc: not found',
    'exit code: 127',
  ])
})

test('an edit shows the lines that differ, and then how its command went, but only if it was made', () => {
  const args = { file_path: 'a', old_string: 'a\nb\nc', new_string: 'a\nB\x1b[2J\nc', then_run: { command: 'make' } }
  const edit = asks(call('1', 'edit', args))
  expect(told([edit, result('1', 'Updated.\n[then_run:failed]\nError: no rule', true, 'failed')]).slice(1)).toEqual([
    '- b',
    '+ B',
    'then      make',
    'failed    Error: no rule',
  ])
  expect(told([edit, result('1', 'Error: not there\n[then_run:skipped]', true, 'skipped')]).join()).not.toContain('+ B')
})

test('a lost soul has its cause, and is not counted among those that agree', () => {
  expect(told([requested, draft(0, 'a'), lost, draft(2, 'a'), decided('agreement')]).slice(2)).toEqual([
    'erudite   failed: QUOTA: No credit',
    'empiric   write a',
    'vote      align and empiric agree',
  ])
})

test('a chat keeps the drafts of a step only where one was chosen over another', () => {
  function kept(events) {
    const [narrator, view] = [new Narrator({ earlierSteps: 6 }), new StepView()]
    return events.flatMap((one) => view.hear(one, narrator.rows(one))).map((row) => plainLine(row).trim())
  }
  expect(kept([requested, draft(0, 'a'), lost, draft(2, 'a'), decided('agreement')])).toEqual([
    'step 7 · align and empiric agree',
    'erudite   failed: QUOTA: No credit',
  ])
  expect(kept([requested, draft(2, 'c'), draft(0, 'a'), draft(1, 'b'), decided('votes')])).toEqual([
    'step 7',
    'align     write a',
    'erudite   write b',
    'empiric   write c',
    'vote      align wins 2–1–0',
  ])
})
