import { compressAll, loseMessages } from '@trisoul/bus/operator'
import { fact, THE_LOG, Usage } from '@trisoul/proto'
import { Story } from '@trisoul/story'
import { appendSteps, startBus } from '@trisoul/testkit'
import { raceFacts } from '@trisoul/testkit/race-events'
import { afterAll, expect, test } from 'vitest'
import { Readings } from '../src/figures/readings.ts'
import { summaryOf } from '../src/figures/summary.ts'

const { bus, stop } = await startBus()
afterAll(stop)
const readings = new Readings(bus.log)
const stepsIn = async (conversation) => (await readings.summarise(conversation)).steps

function storyOf(events) {
  const story = new Story()
  for (const [seq, [type, data]] of events.entries()) story.hear({ ...fact('c', type, data), seq })
  return story
}
const called = (id, purpose, usage, soul) => [
  'ModelCalled',
  { id, purpose, soul, step: 's', usage: Usage.create(usage) },
]

test("a summary takes in the subagents' spending and savings, and only the conversation's own steps and turns", () => {
  const own = storyOf([
    ['ContextMeasured', { tokens: 1000, zones: { pinned: 10, state: 20, work: 70 } }],
    called('s-draft-0', 'draft', { costUsd: 1, pricesDate: '2026-12-01' }, 0),
    called('s-draft-1', 'draft', { costUsd: 2, pricesDate: '2026-11-01', estimated: true }, 1),
    called('r', 'rewrite', { inputTokens: 30, outputTokens: 20 }),
    ['StepDecided', { step: 's', winner: 1, basis: 'rotation', votes: [1, 1, 1] }],
    ['StepAbandoned', { step: 't' }],
    ['SurgeryApplied', { tokensBefore: 500, tokensAfter: 100 }],
    ['TokensSaved', { mechanism: 'receipt', tokensBefore: 90, tokensAfter: 10 }],
    ['MessageLogged', { id: 'answer', role: 'assistant' }],
    ['TurnEnded', {}],
  ])
  const subagent = storyOf([
    called('p', 'draft', { costUsd: 4, priceUnknown: true }),
    ['StepPassed', { step: 'p' }],
    ['TokensSaved', { mechanism: 'receipt', tokensBefore: 30, tokensAfter: 10 }],
    ['TurnEnded', {}],
  ])
  const summary = summaryOf(own, new Map([['sub', subagent]]))
  expect(summary).toMatchObject({
    spending: [
      {
        purpose: 'draft',
        calls: 3,
        usage: { costUsd: 7, estimated: true, priceUnknown: true, pricesDate: '2026-11-01' },
        spent: { costUsd: 3, calls: 3, unpricedCalls: 1 },
      },
      { purpose: 'rewrite', calls: 1 },
    ],
    savings: [
      { mechanism: 'receipt', times: 2, tokens: 100 },
      { mechanism: 'surgery', times: 1, tokens: 350 },
    ],
    unsavedTokens: 1000,
    consensusUsd: 2,
    steps: 1,
    wins: [0, 1, 0],
    ties: 1,
    turns: [{ message: 'answer', votes: 1, receipts: 1, compactions: 1 }],
  })
  expect(summaryOf(own, new Map([['sub', subagent]]))).toEqual(summary)
})

test('a conversation is summed and paged, and read on when it has grown', async () => {
  await appendSteps(bus, 'one', 0, 20)
  expect(await Promise.all([stepsIn('one'), stepsIn('one')])).toEqual([20, 20])
  await appendSteps(bus, 'one', 20, 30)
  const summary = await readings.summarise('one')
  expect(summary).toMatchObject({ steps: 30, wins: [10, 10, 10], ties: 0, consensusUsd: expect.closeTo(0.015) })
  expect(summary.spending[1]).toMatchObject({ purpose: 'draft', calls: 90, usage: { cachedTokens: 90 * 9000 } })

  const page = (after) => readings.listRows({ table: 'steps', conversation: 'one', after, limit: 19 })
  const first = await page(0)
  const rest = await page(JSON.parse(first.rows).at(-1).seq)
  expect([first.more, rest.more, JSON.parse(rest.rows).length]).toEqual([true, false, 11])
  expect(JSON.parse(rest.rows)[0]).toMatchObject({
    step: 's19',
    number: 20,
    winner: 1,
    action: expect.stringContaining('bash echo'),
  })
  await expect(readings.listRows({ table: 'constructor', conversation: 'one' })).rejects.toThrow('no table')
})

test('what was lost or forgotten since it was read is no longer told', async () => {
  await appendSteps(bus, 'two', 0, 2)
  expect(await stepsIn('two')).toBe(2)
  await loseMessages(bus, 'trisoul.step.two.s1.*')
  await bus.log.append(fact(THE_LOG, 'LogDamaged', { found: 1, losses: [{ stream: 'TRISOUL' }] }))
  expect(await stepsIn('two')).toBe(1)
  await bus.log.erase('two')
  expect(await stepsIn('two')).toBe(0)
})

test('steps that were compressed before anyone asked are told', async () => {
  expect(await stepsIn('one')).toBe(30)
  await appendSteps(bus, 'one', 30, 31)
  await compressAll(bus)
  expect(await stepsIn('one')).toBe(31)
})

test("what a race adds to the bill is the other attempts than the lead's, with their subagents", () => {
  const stories = new Map()
  for (const event of raceFacts('c')) {
    if (!stories.has(event.conversation)) stories.set(event.conversation, new Story())
    stories.get(event.conversation).hear(event)
  }
  const [[, own], ...subagents] = stories
  expect(summaryOf(own, new Map(subagents))).toMatchObject({ steps: 4, consensusUsd: expect.closeTo(0.06) })
})
