import { phrase } from '@trisoul/problems'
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
  ['StepPassed', { reason: 'voter is down' }, { why: phrase('why.down', { what: 'voter' }) }],
  ['StepAbandoned', { reason: 'expired', why: { code: 'from a later release' } }, { why: phrase('pass.expired') }],
  ['StepDecided', { flaws: [{ reason: 'cut off' }] }, { flaws: [{ reason: 'cut off', why: phrase('flaw.cut') }] }],
  ['TrialRun', { skipped: 'no check is known' }, { why: phrase('trial.noCheck') }],
  [
    'TrialRun',
    { flaw: 'cannot be applied to empty: it is a folder' },
    { why: phrase('flaw.edit', { path: 'empty', why: phrase('edit.folder') }) },
  ],
  ['BallotCast', { abstention: 'HTTP 500' }, { why: 'HTTP 500' }],
  [
    'NoticeRaised',
    { text: 'No consensus, because the bus is down. Steps run on one plain model call for now.' },
    { why: phrase('fallback', { why: phrase('why.down', { what: phrase('down.bus') }) }) },
  ],
  [
    'StepPassed',
    { reason: 'expired', why: phrase('why.down', { what: phrase('later') }) },
    { why: phrase('pass.expired') },
  ],
  ['BallotCast', { pick: 1 }, { why: undefined }],
  ['SurgeryOrdered', { reasoning: 'The user asked for it.' }, { why: phrase('surgery.asked') }],
  [
    'RewriteRejected',
    { faults: ['It does not answer: Why?'] },
    { why: [phrase('rewrite.question', { question: 'Why?' })] },
  ],
  [
    'ToolJudged',
    { verdict: 'ask', reason: 'It changes keys (a).' },
    { findings: [{ why: phrase('finding.about', { why: phrase('rule.keys'), subjects: 'a' }) }] },
  ],
  ['ToolJudged', { verdict: 'ask', reason: 'Ask me (a).' }, { findings: [{ why: 'Ask me (a).' }] }],
  ['ToolJudged', { verdict: 'allow' }, { findings: [] }],
])('an older %s, %j, is read as %j', (type, written, expected) => {
  expect(read(type, written)).toMatchObject(expected)
})

test.each([
  ['MessageLogged', { role: 'tool', text: marked, thenRun: '' }],
  ['ModelCalled', { id: 'ab12-draft-1', purpose: 'draft', soul: 0 }],
  ['StepPassed', { reason: 'expired', why: 'expired' }],
  ['TrialRun', { flaw: 'empty', why: phrase('flaw.edit', { path: 'a', why: phrase('edit.ambiguous', { count: 2 }) }) }],
  ['CheckFinished', { ranHere: true, ...standing('unknown', 'network') }],
])('a %s that has the value keeps it, whatever its text says', (type, written) => {
  expect(read(type, written)).toMatchObject(written)
})
