import { expect, test } from 'vitest'
import { decodeEvent, events, fact } from '../src/index.ts'

const read = (type, data) => decodeEvent(type, events[type].codec.encode(fact('c', type, data).data).finish())
const marked = 'Updated.\n[then_run:failed]\nno rule'
const standing = (verdict, doubt = '') => ({ standing: { verdict, doubt } })

test.each([
  ['MessageLogged', { role: 'tool', text: marked }, { thenRun: 'failed' }],
  ['MessageLogged', { role: 'tool', text: 'grep found [then_run:failed]' }, { thenRun: '' }],
  ['MessageLogged', { role: 'user', text: marked }, { thenRun: undefined }],
  ['ModelCalled', { id: 'ab12-draft-0', purpose: 'draft' }, { soul: 0 }],
  ['ModelCalled', { id: 'ab12-draft-2-1', purpose: 'draft' }, { soul: 2 }],
  ['ModelCalled', { id: 'ab12-ballot-1', purpose: 'ballot' }, { soul: undefined }],
  ['CheckFinished', { passed: true }, standing('passes')],
  ['CheckFinished', { ranHere: true }, standing('fails')],
  ['CheckFinished', {}, standing('unknown', 'refused')],
  ['TrialRun', { check: {}, own: { passed: true } }, { check: standing('fails'), own: standing('passes') }],
  ['TrialRun', { check: { timedOut: true } }, { check: standing('unknown', 'timeout'), own: undefined }],
  ['ToolJudged', { verdict: 'ask', rule: 'git-push' }, { findings: [{ verdict: 'ask', rule: 'git-push' }] }],
  ['ToolJudged', { verdict: 'allow' }, { findings: [] }],
])('an older %s, %j, is read as %j', (type, written, expected) => {
  expect(read(type, written)).toMatchObject(expected)
})

test.each([
  ['MessageLogged', { role: 'tool', text: marked, thenRun: '' }],
  ['ModelCalled', { id: 'ab12-draft-1', purpose: 'draft', soul: 0 }],
  ['CheckFinished', { ranHere: true, ...standing('unknown', 'network') }],
])('a %s that has the value keeps it, whatever its text says', (type, written) => {
  expect(read(type, written)).toMatchObject(written)
})
