import { fact } from '@trisoul/proto'
import { expect, test } from 'vitest'
import { Story, stepOf } from '../src/index.ts'

const factsOf = (events) => events.map(([type, data]) => fact('c', type, data))

function storyOf(...events) {
  const story = new Story()
  for (const [seq, event] of factsOf(events).entries()) story.hear({ ...event, seq })
  return story
}
const requested = (step) => ['StepRequested', { step }]
const agreed = (step) => [requested(step), ['StepDecided', { step, winner: 0, basis: 'agreement' }]]
const reply = ['MessageLogged', { role: 'assistant' }]
const numbersIn = ({ lines }) => lines.map(({ step, number }) => `${step} ${number}`)

test('what comes after a step was stopped begins no other', () => {
  const stopped = [requested('a'), ['StepAbandoned', { step: 'a' }], ['TurnEnded', {}]]
  expect(numbersIn(storyOf(...stopped, ['DraftFailed', { step: 'a' }], ...agreed('b')))).toEqual(['a 1', 'b 2'])
})

test('the step of a host that was killed keeps its number, though a service gives it up much later', () => {
  const resumed = [['MessageLogged', { role: 'user' }], ...agreed('b'), reply]
  const story = storyOf(requested('a'), ...resumed, ['StepAbandoned', { step: 'a' }], ...agreed('c'))
  expect([numbersIn(story), story.totals.steps]).toEqual([['b 2', 'a 1', 'c 3'], 2])
})

test('a line moves on with each change, so that a reader who asks for newer lines gets it again', () => {
  const events = [['StepPassed', { step: 'a' }], ['ModelCalled', { step: 'a', purpose: 'plain' }], reply]
  const lines = [1, 2, 3].map((count) => storyOf(...events.slice(0, count)).lines)
  expect(lines.map(([{ seq, settled, action }]) => [seq, settled, action])).toEqual([
    [0, false, undefined],
    [1, true, undefined],
    [2, true, ''],
  ])
})

test('a plain call is the ending of its step, in whichever order the log has it', () => {
  const events = factsOf([
    ['StepAbandoned', { reason: 'expired' }],
    ['StepPassed', { reason: 'no decision' }],
  ])
  for (const order of [events, events.toReversed()])
    expect(stepOf(order)).toMatchObject({ ending: 'plain', reason: 'no decision' })
})

test('a basis that this release does not know is still a step', () => {
  const story = storyOf(['StepDecided', { step: 'a', winner: 0, basis: 'lots' }])
  expect([story.totals.steps, story.lines[0].ending]).toEqual([1, 'lots'])
})
