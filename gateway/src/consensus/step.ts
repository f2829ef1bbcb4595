import { randomBytes } from 'node:crypto'
import type { GenerateOptions, StreamChunk } from '@deepseek-ai/dsh-llm'
import { type Event, type Fact, Failure, fact, type StepDecided, stepSlots } from '@trisoul/proto'
import type { Settings } from '@trisoul/settings'
import { overBudget } from '../budget.ts'
import type { Gateway } from '../gateway.ts'
import { type Answer, chunksOf, failureChunk } from '../model/chunks.ts'
import type { OpenStep } from '../model/lender.ts'
import { metered } from '../model/metered.ts'
import { describeStep } from './request.ts'

const SERVICES = ['soul-runner', 'voter']

type Outcome = Event<'StepDecided' | 'StepAbandoned'>

async function modeOf(gateway: Gateway, conversation: string, settings: Settings): Promise<string> {
  const subagent = gateway.ledger.rootOf(conversation) !== conversation
  const alone = subagent && settings['consensus.subagents'] === 'single'
  return (await overBudget(gateway, conversation, settings['budget.usd'])) || alone
    ? 'single'
    : settings['consensus.mode']
}

/** Waits for the step's outcome. If none comes, it takes the outcome's place, unless a decision gets there first. */
async function outcomeOf(
  gateway: Gateway,
  request: Fact<'StepRequested'>,
  cancel: AbortSignal | undefined,
): Promise<Outcome | undefined> {
  const { conversation, data } = request
  const expiry = AbortSignal.timeout(data.deadline - Date.now())
  const outcome = await gateway.link.answer({
    conversation,
    slot: stepSlots.outcome(data.step),
    services: SERVICES,
    signal: cancel ? AbortSignal.any([cancel, expiry]) : expiry,
    progress: (event) => gateway.journal.report(event),
    send: (bus) => bus.log.append(request),
  })
  if (outcome) return outcome
  const reason = cancel?.aborted ? 'cancelled' : expiry.aborted ? 'expired' : 'a service or the bus went away'
  const abandoned = gateway.journal.record(fact(conversation, 'StepAbandoned', { step: data.step, reason }, request.id))
  return cancel?.aborted ? undefined : ((await abandoned) as Outcome | undefined)
}

/** The winner's answer. Its input is counted as its lane's first request, so that DSH's meter sees one context. */
function winningAnswer({ exchanges }: OpenStep, { call }: StepDecided): Answer | undefined {
  const winner = exchanges.get(call)
  const first = exchanges.values().find(({ request }) => request.system === winner?.request.system)
  if (!winner?.answer.usage || !first?.answer.usage) return winner?.answer
  const { outputTokens, reasoningTokens } = winner.answer.usage
  const usage = { ...first.answer.usage, outputTokens, ...(reasoningTokens === undefined ? {} : { reasoningTokens }) }
  return { ...winner.answer, usage }
}

/** Answers one of DSH's requests with the draft that wins, or else with one plain call. */
export async function* runStep(
  gateway: Gateway,
  options: GenerateOptions,
  plain: () => AsyncIterable<StreamChunk>,
  decided: (decision: StepDecided) => void,
): AsyncGenerator<StreamChunk> {
  const { journal, lender, link } = gateway
  const conversation = options.sessionId as string
  const step = randomBytes(8).toString('hex')
  const settings = gateway.settings()

  function pass(reason: string): AsyncIterable<StreamChunk> {
    void journal.record(fact(conversation, 'StepPassed', { step, reason }))
    return metered(gateway, options, plain(), { purpose: 'plain', step })
  }
  function fallBack(reason: string): AsyncIterable<StreamChunk> {
    journal.notice(
      conversation,
      'fallback',
      `No consensus, because ${reason}. Steps run on one plain model call for now.`,
    )
    return pass(reason)
  }

  if (settings['consensus.mode'] === 'off') return yield* pass('consensus is off')
  const missing = await link.missing(SERVICES)
  if (missing) return yield* fallBack(`${missing} is down`)
  if (await link.bus?.log.isForgotten(conversation).catch(() => false))
    return yield* fallBack('this conversation was erased')

  const mode = await modeOf(gateway, conversation, settings)
  const request = fact(conversation, 'StepRequested', {
    ...describeStep(options.messages, settings),
    step,
    mode,
    gateway: gateway.id,
  })
  const open = lender.open(step, options)
  const outcome = await outcomeOf(gateway, request, options.signal).finally(open.close)

  if (options.signal?.aborted)
    return yield failureChunk(Failure.create({ code: 'ABORTED', message: 'Cancelled.' }), 'aborted')
  if (outcome?.type !== 'StepDecided') return yield* fallBack('the services did not decide a step')
  journal.notice(conversation, 'fallback')
  decided(outcome.data)
  if (outcome.data.failure) return yield failureChunk(outcome.data.failure)
  const answer = winningAnswer(open, outcome.data)
  yield* answer ? chunksOf(answer) : fallBack('a decision named a draft that is not held here')
}
