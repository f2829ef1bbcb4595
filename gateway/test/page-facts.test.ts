import { fact } from '@trisoul/proto'
import { Story, stepOf } from '@trisoul/story'
import { expect, test } from 'vitest'
import { pageWithoutCodes } from '../core/page/printed.ts'
import { viewOf } from '../core/page/step-view.ts'
import { fusedIn, isRefusal } from '../web/chat/blocks.ts'
import { partsOf } from '../web/figures.ts'
import { filesIn } from '../web/parts/patch.ts'
import { headingOf } from '../web/reversal.ts'
import { wasStopped } from '../web/words/guard.ts'

const event = (type, data) => fact('c', type, data)
const drafted = (soul, text) => event('DraftWritten', { soul, reply: { text } })
const decided = (basis, more) => event('StepDecided', { winner: 0, basis, ...more })
const story = (...events) => viewOf(stepOf(events), { providers: new Map() })
const [same, different] = [
  [0, 1, 2].map((soul) => drafted(soul, 'Yes')),
  [0, 1, 2].map((soul) => drafted(soul, `${soul}`)),
]

test.each([
  ['agreement', [...same, decided('agreement')]],
  ['rest-agree', [...same.slice(0, 2), event('DraftFailed', { soul: 2, failure: {} }), decided('agreement')]],
  [
    'rest-agree',
    [...same.slice(0, 2), drafted(2, ''), decided('agreement', { flaws: [{ soul: 2, reason: 'empty' }] })],
  ],
  ['alone', [same[0], decided('only')]],
  [
    'abstained',
    [...different, event('BallotCast', { abstention: 'No reply' }), decided('rotation', { votes: [0, 0, 0] })],
  ],
  ['rotation', [...different, event('BallotCast', { pick: 0 }), decided('rotation', { votes: [1, 1, 1] })]],
  ['plain', [event('StepAbandoned', {}), event('StepPassed', {})]],
  ['abandoned', [same[0], event('StepAbandoned', {})]],
])('a step ends as %s', (ending, events) => {
  expect(story(...events).ending).toBe(ending)
})

test('a sound draft that no ballot compared is marked, but only where there was a vote', () => {
  const unjudged = (...events) => story(...different, ...events).candidates.map((one) => one.unjudged)
  const ballot = event('BallotCast', { first: 2, second: 0, pick: 0 })
  expect(unjudged(ballot, decided('votes'))).toEqual([false, true, false])
  expect(unjudged(ballot, decided('votes', { flaws: [{ soul: 1, reason: 'empty' }] }))).not.toContain(true)
  expect(unjudged(decided('trial'))).not.toContain(true)
})

test.each([
  ['undo.done', ['restored', 'merged', 'removed']],
  ['undo.partly', ['restored', 'edited']],
  ['allLeftAlone', ['not-held', 'failed']],
])('an undo is headed %s when its files are %j', (heading, results) => {
  expect(headingOf({ direction: 'undo', files: results.map((result) => ({ result })) })).toBe(heading)
})

test.each([
  [false, { verdict: 'ask', kin: 'own' }],
  [false, { verdict: 'ask', kin: 'own', approval: { answer: 'approved' } }],
  [true, { verdict: 'ask', kin: 'own', approval: { answer: 'refused' } }],
  [true, { verdict: 'ask', kin: 'subagent' }],
  [true, { verdict: 'deny', kin: 'own' }],
])('a call counts as stopped only if it is known not to have run: %s for %j', (stopped, stop) => {
  expect(wasStopped(stop)).toBe(stopped)
})

test('twins are one candidate with its trial, and an edit that had no trial is still a diff', () => {
  const edit = (soul, file_path, new_string) =>
    event('DraftWritten', {
      soul,
      reply: { calls: [{ name: 'edit', arguments: JSON.stringify({ file_path, old_string: 'a', new_string }) }] },
    })
  const trial = event('TrialRun', { soul: 0, diff: 'tried' })
  const { candidates } = story(
    edit(0, 'x.js', 'b'),
    edit(1, 'x.js', 'c'),
    edit(2, './x.js', 'b'),
    trial,
    decided('votes'),
  )
  expect(candidates).toMatchObject([
    { souls: [0, 2], won: true, trial: { diff: 'tried' } },
    { souls: [1], won: false, trial: undefined },
  ])
  expect(filesIn(candidates[1].moves[0].diff)).toEqual([{ name: 'x.js', lines: ['@@ -1,1 +1,1 @@', '-a', '+c'] }])
})

test("a diff is split by file, and a line that only looks like a heading stays the file's own", () => {
  const hunk = ['@@ -1 +1 @@', '--- a comment', '+++ more', ' kept']
  const plain = ['--- a.sql', '+++ a.sql', ...hunk, '--- /dev/null', '+++ b c', '@@ -0,0 +1 @@', '+cut sho']
  expect(filesIn(plain.join('\n'))).toEqual([
    { name: 'a.sql', lines: hunk },
    { name: 'b c', lines: ['@@ -0,0 +1 @@', '+cut sho'] },
  ])
  const gits = [
    'diff --git a/a b b/a b',
    'new file mode 100644',
    'index 0..1',
    '--- /dev/null',
    '+++ b/a b',
    ...hunk,
    '',
  ]
  expect(filesIn(gits.join('\n'))).toEqual([{ name: 'a b', lines: ['new file mode 100644', ...hunk] }])
})

test('the parts of a context add up to it, also where the estimates are above the count', () => {
  expect(partsOf({ tokens: 100, pinned: 10, state: 5, work: 25 })).toEqual({
    frame: 60,
    pinned: 10,
    state: 5,
    work: 25,
  })
  expect(partsOf({ tokens: 100, pinned: 100, state: 0, work: 200 })).toEqual({
    frame: 1,
    pinned: 33,
    state: 0,
    work: 66,
  })
})

test("a command's end is read from the last marker, and its output cannot pose as a refusal", () => {
  const call = { name: 'write', argsRaw: JSON.stringify({ then_run: { command: 'make' } }) }
  const ended = (text) => ({ kind: 'tool-result', call, isError: false, content: [{ text: 'Written' }, { text }] })
  expect(fusedIn(ended('\n[then_run:failed]\n[exit code: 0]\nmore\n[exit code: 2]'))).toMatchObject({
    end: 'failed',
    exitCode: 2,
    output: '[exit code: 0]\nmore',
  })
  expect(fusedIn(ended('\n[then_run:failed]\nslow\n[timed out after 5ms]')).cutOff).toBe('timed out after 5ms')
  expect(fusedIn(ended('\n[then_run:skipped] The change was not made.'))).toBeUndefined()
  expect(isRefusal({ isError: false, content: [{ text: 'This was not run, because it could x' }] })).toBe(false)
})

test('a draft is dropped by its trial only if no ballot compared its change', () => {
  const ballot = event('BallotCast', { first: 2, second: 1, pick: 1 })
  const dropped = (diff, ...events) =>
    story(...different, ...[diff, 'b', 'c'].map((one, soul) => event('TrialRun', { soul, diff: one })), ...events)
      .dropped
  expect([dropped('a', ballot), dropped('b', ballot), dropped('a')]).toEqual([[0], [], []])
})

test("a step's line names the calls that did not run, each once, and only the command of an edit that was made", () => {
  const calls = [
    { id: 'a', name: 'bash', arguments: '{"command": "make"}' },
    { id: 'b', name: 'write', arguments: '{"file_path": "x", "then_run": {"command": "make test"}}' },
    { id: 'c', name: 'bash', arguments: '{"command": "ls"}' },
  ]
  const told = new Story()
  const denied = event('ToolJudged', { call: 'a', verdict: 'deny' })
  for (const one of [
    event('StepPassed', { step: 's' }),
    event('MessageLogged', { role: 'assistant', calls }),
    denied,
    denied,
    event('ApprovalAnswered', { call: 'b:then_run', answer: 'refused' }),
    event('ApprovalAnswered', { call: 'c', answer: 'approved' }),
  ])
    told.hear(one)
  expect(told.lines[0].notRun).toEqual(['bash make', 'make test'])
})

test("a colour code that an archive's page cuts in two is left to the next page", () => {
  expect(pageWithoutCodes('\x1b[31mred\x1b[0;3', false)).toEqual({ text: 'red', heldBack: 5 })
  expect(pageWithoutCodes('\x1b[0', false).heldBack).toBe(0)
})
