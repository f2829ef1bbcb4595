import type { Bus } from '@trisoul/bus'
import { draftCallId, type Fact, fact, Usage } from '@trisoul/proto'

const WORDS =
  'parser cart invoice module render socket cache schema token branch widget queue retry locale cursor'.split(' ')
const AT_ONCE = 20

const words = (seed: number, count: number): string =>
  Array.from({ length: count }, (_, at) => `${WORDS[(seed * 7 + at * at) % WORDS.length]}${(seed + at) % 50}`).join(' ')

/** The events of one step that came to a vote, for a long log with no DSH. Import them, or the services set to work. */
export function stepFacts(conversation: string, index: number): Fact[] {
  const step = `s${index}`
  const calls = (soul: number) => [
    {
      id: `c${index}`,
      name: 'bash',
      arguments: JSON.stringify({ command: `echo ${words(index + soul, 5)}` }),
      problem: '',
    },
  ]
  const usage = Usage.create({ inputTokens: 200, cachedTokens: 9000, outputTokens: 100, costUsd: 0.0001 })
  const winner = index % 3
  return [
    fact(conversation, 'StepRequested', { step }),
    ...[0, 1, 2].flatMap((soul) => [
      fact(conversation, 'ModelCalled', { id: draftCallId(step, soul), purpose: 'draft', step, soul, usage }),
      fact(conversation, 'DraftWritten', {
        step,
        soul,
        lens: ['align', 'erudite', 'empiric'][soul],
        reply: { text: '', calls: calls(soul), cut: false },
      }),
    ]),
    ...[0, 1, 2].flatMap((soul) => [
      fact(conversation, 'ModelCalled', { id: `${step}-ballot-${soul}`, purpose: 'ballot', step, usage }),
      fact(conversation, 'BallotCast', {
        step,
        soul,
        first: (soul + 1) % 3,
        second: (soul + 2) % 3,
        pick: soul === winner ? (soul + 1) % 3 : winner,
        margin: 1,
      }),
    ]),
    fact(conversation, 'StepDecided', {
      step,
      winner,
      basis: 'votes',
      votes: [0, 1, 2].map((soul) => [2, 1, 0][(soul - winner + 3) % 3] ?? 0),
    }),
    fact(conversation, 'MessageLogged', { entry: 2 * index, role: 'assistant', calls: calls(winner) }),
    fact(conversation, 'MessageLogged', { entry: 2 * index + 1, role: 'tool', text: `${words(index, 60)}\0` }),
    fact(conversation, 'ContextMeasured', {
      id: step,
      tokens: 9000 + 100 * (index % 900),
      zones: { pinned: 100, state: 0, work: 100 * (index % 900) },
    }),
  ]
}

export async function appendSteps({ log }: Bus, conversation: string, from: number, to: number): Promise<void> {
  for (let index = from; index < to; index += AT_ONCE) {
    const facts = Array.from({ length: Math.min(AT_ONCE, to - index) }, (_, at) =>
      stepFacts(conversation, index + at),
    ).flat()
    await log.appendImported(facts)
  }
}
