import { fact } from '@trisoul/proto'
import { expect, test } from 'vitest'
import { StepView } from '../src/chat/step.ts'
import { Narrator } from '../src/task/narrator.ts'

const souls = ['align', 'erudite', 'empiric']
const requested = fact('c', 'StepRequested', { step: 's', souls: souls.map((officer) => ({ officer })) })

test('a ballot that failed is not counted as cast while the vote runs', () => {
  const view = new StepView()
  view.hear(requested, new Narrator().rows(requested))
  const progress = {
    'ballot-0': { tokens: 9, done: true },
    'ballot-1': { tokens: 0, done: true, failure: { code: 'SERVER' } },
    'ballot-2': { tokens: 3, done: false },
  }
  expect(view.live(progress).activity).toBe('voting, 1 of 3, 1 failed')
})

test('and it is named with the decision', () => {
  const narrator = new Narrator()
  const rows = [
    requested,
    ...souls.map((lens, soul) => fact('c', 'DraftWritten', { step: 's', soul, lens, reply: { text: lens } })),
    fact('c', 'BallotCast', { step: 's', soul: 0, first: 1, second: 2, pick: 1 }),
    fact('c', 'BallotCast', { step: 's', soul: 1, first: 2, second: 0, abstention: 'Server Error' }),
    fact('c', 'StepDecided', { step: 's', winner: 1, basis: 'votes', votes: [0, 1, 0] }),
  ].flatMap((event) => narrator.rows(event))
  expect(rows.filter(({ label }) => label === 'ballot')).toMatchObject([{ text: 'erudite abstains: Server Error' }])
})
