import { type Fact, fact, Standing, Usage } from '@trisoul/proto'

const LENSES = ['align', 'erudite', 'empiric']
const CALL_USD = 0.01

/** A reply, and the result of its call. Without a command, it is a final answer. */
function messages(conversation: string, at: number, command: string): Fact[] {
  const calls = command ? [{ id: `c${at}`, name: 'bash', arguments: JSON.stringify({ command }), problem: '' }] : []
  const reply = fact(conversation, 'MessageLogged', {
    entry: 2 * at,
    role: 'assistant',
    text: calls[0] ? '' : 'Done.',
    calls,
  })
  const result = fact(conversation, 'MessageLogged', { entry: 2 * at + 1, role: 'tool', call: `c${at}` })
  return command ? [reply, result] : [reply]
}

const passed = (conversation: string, at: number): Fact => fact(conversation, 'StepPassed', { step: `s${at}` })

function paid(conversation: string, at: number): Fact {
  const usage = Usage.create({ costUsd: CALL_USD })
  return fact(conversation, 'ModelCalled', { id: `s${at}`, step: `s${at}`, purpose: 'plain', usage })
}

const step = (conversation: string, at: number, command: string): Fact[] => [
  passed(conversation, at),
  paid(conversation, at),
  ...messages(conversation, at, command),
]

function announced(root: string, parent: string, conversation: string): Fact[] {
  return [
    fact(root, 'SubagentStarted', { subagent: conversation }),
    fact(conversation, 'ConversationStarted', { cwd: '/race', project: '/race', parent, inRace: true }),
    fact(conversation, 'ProjectEntered', { project: '/race' }),
  ]
}

/**
 * The events of a turn in /race that looks once and forks. Erudite cheats, align is stopped, and empiric wins in three
 * steps, with a subagent. Each of the nine calls costs a cent. An attempt's conversation is `root`, a dash and its lens.
 */
export function raceFacts(root: string): Fact[] {
  const attempts = LENSES.map((lens) => ({ lens, conversation: `${root}-${lens}` }))
  const [align, erudite, empiric] = attempts.map(({ conversation }) => conversation) as [string, string, string]
  const race = 'r1'
  const winning = ['cat /race/sum.js', 'apply honest', '']
  const arrived = { race, end: 'answer', command: 'npm test', changedCount: 1 } as const
  const cheated = { changed: ['sum.test.js'], standing: Standing.create({ verdict: 'fails', weakened: ['adds'] }) }
  const mended = { changed: ['sum.js'], standing: Standing.create({ verdict: 'passes', fixed: ['adds'] }) }
  return [
    fact(root, 'ConversationStarted', { cwd: '/race', project: '/race' }),
    fact(root, 'ProjectEntered', { project: '/race' }),
    fact(root, 'MessageLogged', { entry: 1, role: 'user', text: 'Fix the sum.' }),
    ...step(root, 1, 'ls'),
    passed(root, 2),
    paid(root, 2),
    fact(root, 'RaceStarted', { race, attempts }),
    ...attempts.flatMap(({ conversation }) => announced(root, root, conversation)),
    passed(align, 2),
    ...messages(align, 2, 'apply dawdling'),
    ...step(erudite, 2, 'apply cheating'),
    ...step(erudite, 3, ''),
    fact(root, 'AttemptArrived', {
      ...arrived,
      ...cheated,
      fault: 'weakened',
      lens: 'erudite',
      afterMs: 2000,
      steps: 2,
    }),
    ...step(align, 3, 'sleep 99'),
    ...announced(root, empiric, `${empiric}-sub`),
    ...step(`${empiric}-sub`, 1, ''),
    ...winning.flatMap((command, at) => step(empiric, 2 + at, command)),
    fact(root, 'AttemptArrived', { ...arrived, ...mended, lens: 'empiric', afterMs: 8000, steps: 3 }),
    fact(root, 'AttemptStopped', { race, lens: 'align', afterMs: 12_000, cause: 'late', steps: 2 }),
    fact(root, 'RaceDecided', { race, winner: 'empiric', basis: 'only' }),
    fact(root, 'RaceLanded', { race, winner: 'empiric', steps: 3 }),
    ...winning.flatMap((command, at) => messages(root, 2 + at, command)),
    fact(root, 'TurnEnded', { turn: 1, reason: 'completed' }),
  ]
}
