import { pageOf, resultOf } from '@trisoul/eval/report'
import { fact, Spent } from '@trisoul/proto'
import { stepOf } from '@trisoul/story'
import { expect, test } from 'vitest'
import { moment } from '../src/arguments.ts'
import { costText } from '../src/conversations/figures.ts'
import { contestRows } from '../src/task/contests.ts'
import { plainLine } from '../src/task/rows.ts'

test('an unknown price is never shown as dollars', () => {
  const text = (spent) => costText(Spent.create(spent))
  expect([
    text({ calls: 2, costUsd: 1.5 }),
    text({ calls: 2, costUsd: 0.01, priceUnknown: true, unpricedCalls: 1 }),
    text({ calls: 2, priceUnknown: true, unpricedCalls: 2 }),
  ]).toEqual(['$1.50', '$0.0100 + unknown', 'unknown'])

  const trials = [{ task: 'a', mode: 'off', repeat: 0, passed: true, usd: 0.5, priceUnknown: true, seconds: 1 }]
  const modes = [resultOf('off', trials)]
  expect(pageOf({ complete: true, spentUsd: 0.5, priceUnknown: true, modes, trials, verdicts: [] })).not.toContain('$')
})

test('a date alone is local midnight, as the days of `cost` are', () => {
  expect(moment('2026-03-01')).toBe(new Date(2026, 2, 1).getTime())
})

function retold(replies, basis, more = []) {
  const step = 's'
  const drafts = replies.map((reply, soul) => ['DraftWritten', { step, soul, lens: 'abc'[soul], reply }])
  const events = [['StepRequested', { step }], ...drafts, ...more, ['StepDecided', { step, basis }]]
  return contestRows(stepOf(events.map(([type, data]) => fact('c', type, data)))).map((row) => plainLine(row).trim())
}
const edit = (to) => ({
  calls: [{ name: 'edit', arguments: JSON.stringify({ file_path: 'f', old_string: 'x', new_string: to }) }],
})

test('a contest shows twins once, edits as diffs, and each ballot', () => {
  const more = [
    ['TrialRun', { step: 's', soul: 0, diff: '-x\n+y\u001b[2J' }],
    ['TrialRun', { step: 's', soul: 1, diff: '-x\n+z' }],
    ['BallotCast', { step: 's', soul: 2, first: 0, second: 1, pick: 1, margin: 3, difference: 'z is right' }],
    ['BallotCast', { step: 's', soul: 0, abstention: 'no reply' }],
  ]
  expect(retold([edit('y'), edit('z'), edit('y')], 'votes', more)).toEqual([
    ...['draft     of a and c', '-x', '+y', 'draft     of b', '-x', '+z'],
    'ballot    a abstains: no reply',
    'ballot    c picks b over a, decisively: z is right',
  ])
  expect(retold([edit('y'), edit('z')], 'agreement')).toEqual([])
})

test('long candidates are cut down to where they differ', () => {
  const answer = (middle) => ({ text: Array.from({ length: 200 }, (_, at) => (at === 100 ? middle : at)).join('\n') })
  const lines = retold([answer('yes'), answer('no')], 'votes')
  const shared = '… as in the others'
  expect(lines.slice(1, 10)).toEqual(['0', '1', shared, '98', '99', 'yes', '101', '102', shared])
})
