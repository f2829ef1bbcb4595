// One log with every kind of step, as the terminal, the page and `report` tell it.
import { fact, Selection, Usage } from '@trisoul/proto'
import { startBus } from '@trisoul/testkit'
import { raceFacts } from '@trisoul/testkit/race-events'
import { afterAll, expect, test } from 'vitest'
import { Narrator } from '../../cli/src/task/narrator.ts'
import { stepsApi } from '../../gateway/core/page/steps.ts'
import { ENDINGS, Outcome, SETTLED_BY } from '../../packages/story/src/index.ts'
import { Readings } from '../../services/memory/src/figures/readings.ts'
import { createProjections } from '../../services/memory/src/projection/index.ts'

const LENSES = ['align', 'erudite', 'empiric']
const usage = Usage.create({ costUsd: 0.25 })
const failure = { code: 'SERVER', message: 'Down' }
const reply = ['MessageLogged', { role: 'assistant', text: 'Done.' }]

/** A soul that is not among those that `draft` is asked and fails, unless `asked` leaves it out. */
function drafts({ asked = [0, 1, 2], draft = asked } = {}) {
  const ofSoul = (soul) => [
    ['ModelCalled', { purpose: 'draft', soul, usage }],
    draft.includes(soul)
      ? ['DraftWritten', { soul, lens: LENSES[soul], reply: { text: `Answer ${soul}` } }]
      : ['DraftFailed', { soul, lens: LENSES[soul], failure }],
  ]
  return [['StepRequested', {}], ...asked.flatMap(ofSoul)]
}
const decided = (basis, more) => [['StepDecided', { winner: 1, basis, ...more }], reply]
const passing = (...souls) => souls.map((soul) => ['TrialRun', { soul, check: { passed: true } }])
const plain = (more) => [
  ['StepPassed', { reason: 'consensus is off' }],
  ['ModelCalled', { purpose: 'plain', usage, ...more }],
]
function voted(basis, votes) {
  const ballot = { soul: 2, first: 0, second: 1, pick: votes[1] > 0 ? 1 : undefined }
  return [...drafts(), ['BallotCast', ballot], ...decided(basis, { votes })]
}
const failed = [...drafts({ draft: [] }), ['StepDecided', { basis: 'failure', failure }]]
const givenUp = [...drafts(), ['StepAbandoned', { reason: 'cancelled' }]]

/** Each step's number, its ending, and its events. */
const STEPS = [
  [1, 'alone', [...drafts({ asked: [1] }), ...decided('only')]],
  [2, 'only', [...drafts({ draft: [1] }), ...decided('only')]],
  [3, 'agreement', [...drafts(), ...decided('agreement')]],
  [4, 'rest-agree', [...drafts({ draft: [1, 2] }), ...decided('agreement')]],
  [5, 'merged', [...drafts(), ...decided('merged')]],
  [6, 'trial', [...drafts(), ...passing(1, 2), ...decided('trial')]],
  [7, 'only-passing', [...drafts(), ...passing(1), ...decided('trial')]],
  [8, 'votes', voted('votes', [1, 2, 0])],
  [9, 'margins', voted('margins', [1, 1, 1])],
  [10, 'authors', voted('authors', [1, 1, 0])],
  [11, 'rotation', voted('rotation', [1, 1, 1])],
  [12, 'abstained', voted('rotation', [0, 0, 0])],
  [13, 'abstained-authors', voted('authors', [0, 0, 0])],
  [14, 'least-flawed', [...drafts(), ...decided('least-flawed')]],
  [15, 'plain', [...givenUp, ...plain(), reply]],
  [16, 'plain', [...failed, ...plain(), reply]],
  // The host tries these again.
  [17, 'plain', plain({ failure })],
  [17, 'failure', failed],
  [17, 'plain', [...plain(), reply]],
  // These end their turns.
  [18, 'abandoned', [...givenUp, ['TurnEnded', { turn: 1, reason: 'aborted' }]]],
  [19, 'failure', [...failed, ['TurnEnded', { turn: 2, reason: 'error' }]]],
  [20, 'agreement', [...drafts(), ...decided('agreement'), ['TurnEnded', { turn: 3 }]]],
  // A decision that named a draft which the host did not hold, and one that came too late.
  [21, 'plain', [...drafts(), decided('agreement')[0], ...plain(), reply]],
  [22, 'plain', [...drafts(), plain()[0], decided('agreement')[0], plain()[1], reply]],
  [23, 'equivalent', [...drafts(), ...decided('equivalent')]],
]

const { bus, home, stop } = await startBus()
const projections = createProjections(bus, undefined, home)
afterAll(() => projections.projector.close().then(stop))
const facts = STEPS.flatMap(([, , events], at) =>
  events.map(([type, data], index) => fact('c', type, { step: `s${at}`, id: `${at}-${index}`, entry: at, ...data })),
)
for (const event of [fact('c', 'ConversationStarted', {}), ...facts]) await bus.log.append(event)

const [narrator, outcome] = [new Narrator(), new Outcome('c', '/')]
const told = []
for await (const event of bus.log.read({ conversation: 'c' })) {
  told.push(...narrator.rows(event))
  outcome.hear(event)
}
const readings = new Readings(bus.log)
const summary = await readings.summarise('c')
const lines = JSON.parse((await readings.listRows({ table: 'steps', conversation: 'c', after: 0 })).rows)
const report = await projections.report(Selection.create())

test('the log has every way in which a step can end, and both views of the Monitor name the same', async () => {
  const endings = STEPS.map(([, ending]) => ending)
  // A race spans several conversations, and has the last test to itself.
  expect(new Set([...endings, 'race'])).toEqual(new Set(Object.keys(ENDINGS)))
  const views = await Promise.all(lines.map((line) => stepsApi(() => bus).step({ conversation: 'c', ...line })))
  for (const steps of [lines, views]) expect(steps.map(({ ending }) => ending)).toEqual(endings)
})

test('the terminal and the Monitor give each step the same number', () => {
  const numbers = STEPS.map(([number]) => number)
  expect(told.filter(({ label }) => label === undefined).map(({ text }) => text)).toEqual(
    numbers.map((number) => `step ${number}`),
  )
  expect(lines.map(({ number }) => number)).toEqual(numbers)
})

test('the terminal, the page, `conversations` and `report` count the same steps and the same cost', async () => {
  const { conversations } = await projections.listConversations({ offset: 0, limit: 0 })
  const listed = lines.filter(({ settled }) => settled)
  expect([outcome.steps, summary.steps, listed.length, conversations[0].steps, report.steps]).toEqual(Array(5).fill(21))
  const onPage = summary.spending.reduce((sum, spent) => sum + spent.usage.costUsd, 0)
  expect([outcome.usage.costUsd, onPage, report.total.costUsd]).toEqual(Array(3).fill(18.25))
  expect([summary.consensusUsd, report.extra.costUsd]).toEqual([11.25, 11.25])
})

test('a vote in which every judge abstained is said to be so everywhere, and is no tie and no win', () => {
  const settled = Object.fromEntries(report.settled.map(({ basis, steps }) => [basis, steps]))
  const once = Object.fromEntries(Object.keys(SETTLED_BY).flatMap((basis) => (basis === 'race' ? [] : [[basis, 1]])))
  expect(settled).toEqual({ ...once, only: 2, agreement: 4, trial: 2, abstained: 2, plain: 4 })
  const rowsWith = (words) => told.filter(({ label, text }) => label === 'vote' && text.includes(words)).length
  expect([rowsWith('all judges abstained'), rowsWith('wins a tie'), rowsWith('wins')]).toEqual([2, 3, 4])
  expect([summary.ties, summary.wins, summary.turns[0].votes, report.overruledByVote]).toEqual([3, [0, 4, 0], 4, 3])
})

test('they count the same steps and the same cost for a race', async () => {
  const raced = new Outcome('raced', '/race')
  for (const event of raceFacts('raced')) {
    await bus.log.append(event)
    raced.hear(event)
  }
  const onPage = await readings.summarise('raced')
  const reported = await projections.report(Selection.create({ conversation: 'raced' }))
  const { conversations } = await projections.listConversations({ offset: 0, limit: 0 })
  const listed = conversations.find(({ id }) => id === 'raced')
  expect([raced.steps, onPage.steps, listed.steps, reported.steps]).toEqual(Array(4).fill(4))
  const pageUsd = onPage.spending.reduce((sum, { spent }) => sum + spent.costUsd, 0)
  expect([pageUsd, listed.spent.costUsd, reported.total.costUsd]).toEqual(
    Array(3).fill(expect.closeTo(raced.usage.costUsd, 9)),
  )
  expect(reported.extra.costUsd).toBeCloseTo(onPage.consensusUsd, 9)
})
