import { fact } from '@trisoul/proto'
import { raceFacts } from '@trisoul/testkit/race-events'
import { expect, test } from 'vitest'
import { landingRemarks, Outcome, phaseOf, RACE_WORDS, Story, stateOf } from '../src/index.ts'

const events = raceFacts('c')
const upTo = (type) =>
  events.slice(
    0,
    events.findIndex((event) => event.type === type),
  )

function heard(listener, facts) {
  for (const [seq, event] of facts.entries()) listener.hear({ ...event, seq })
  return listener
}
const outcomeOf = (facts) => heard(new Outcome('c', '/race'), facts)
const storyOf = (facts) =>
  heard(
    new Story(),
    facts.filter(({ conversation }) => conversation === 'c'),
  )

test("a turn's steps are the lead's and the winner's, and its bill is everyone's", () => {
  const { steps, usage, race } = outcomeOf(events)
  expect([steps, storyOf(events).totals.steps, usage.calls]).toEqual([4, 4, 9])
  expect(race.attempts.map((one) => [one.lens, race.outcomeOf(one), one.steps, one.costUsd])).toEqual([
    ['align', 'stopped', 2, 0.01],
    ['erudite', 'weakened', 2, 0.02],
    ['empiric', 'won', 3, 0.04],
  ])
})

test("the winner's steps are numbered after the fork, and a later step goes on from them", () => {
  const later = [
    fact('c', 'StepPassed', { step: 'next' }),
    fact('c', 'MessageLogged', { entry: 20, role: 'assistant' }),
  ]
  const { lines } = storyOf([...events.slice(0, -1), ...later])
  expect(lines.map(({ number, ending, lens, action }) => [number, ending, lens, action])).toEqual([
    [1, 'plain', undefined, 'bash ls'],
    [2, 'race', undefined, undefined],
    [3, 'race', 'empiric', 'bash cat /race/sum.js'],
    [4, 'race', 'empiric', 'bash apply honest'],
    [5, 'race', 'empiric', ''],
    [6, 'plain', undefined, ''],
  ])
  expect(new Set(lines.map(({ step }) => step)).size).toBe(6)
  expect(lines.filter(({ settled }) => settled).map(({ number }) => number)).toEqual([1, 3, 4, 5])
})

test('a race that was cut off has no attempt that still runs', () => {
  const { race } = outcomeOf(upTo('AttemptStopped'))
  expect(phaseOf(race).word).toBe('racePhase.closing')
  race.cutOff()
  expect([phaseOf(race), stateOf(race, race.attempts[0]).word, landingRemarks(race)[0].word]).toEqual([
    undefined,
    'attempt.stopped',
    'raceEnd.cutOff',
  ])
})

test('both languages name the same values', () => {
  const valuesIn = (text) => new Set(text.match(/\{\w+\}/g))
  for (const [english, chinese] of Object.values(RACE_WORDS)) expect(valuesIn(chinese)).toEqual(valuesIn(english))
})
