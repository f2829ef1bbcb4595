import { expect, test } from 'vitest'
import { violationsOf } from '../src/chaos/checker.ts'
import { runChaos } from '../src/chaos/run.ts'

test('a short run of faults breaks no promise, and the checker finds each planted one', {
  timeout: 300_000,
}, async () => {
  const { evidence, faults, violations } = await runChaos({ seed: 1, steps: 60, every: 12, cluster: false })
  const { events, ran } = evidence
  expect([violations, ran.length, faults.slice(0, 2)]).toEqual([[], 60, ['kill NATS', 'kill Postgres']])
  const decided = events.find(({ type, id }) => type === 'StepDecided' && evidence.acknowledged.includes(id))
  expect(violationsOf({ ...evidence, events: events.filter((event) => event !== decided) }).join()).toMatch(
    /is lost.*0 outcomes/,
  )
  expect(violationsOf({ ...evidence, events: [...events, decided] }).join()).toContain('2 outcomes')
  expect(violationsOf({ ...evidence, ran: [...ran, ran[0]] }).join()).toContain('ran 2 times')
  expect(violationsOf({ ...evidence, events: events.filter(({ type }) => type !== 'ToolJudged') }).join()).toContain(
    'without a verdict',
  )
})
