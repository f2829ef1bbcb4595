import { randomBytes } from 'node:crypto'
import { because, type Phrase, phrase, type Said } from '@trisoul/problems'
import {
  type Event,
  type Fact,
  type Failure,
  fact,
  type StepDecided,
  type StepRequested,
  stepSlots,
} from '@trisoul/proto'
import { modeOf } from '@trisoul/service-soul-runner/policy'
import { overBudget } from '../budget.ts'
import type { Gateway } from '../gateway.ts'
import type { Conversation } from '../host.ts'
import type { Answer, Request } from '../messages.ts'
import { failureIn } from '../model/bad-replies.ts'
import type { OpenStep } from '../model/calls.ts'
import { mayBeOurDoing } from '../model/retry.ts'
import { withCalls } from './looks.ts'
import { describeStep } from './request.ts'

type Parts = Pick<Gateway, 'id' | 'host' | 'settings' | 'link' | 'journal' | 'ledger' | 'modelCalls'>

const SERVICES = ['soul-runner', 'voter']

type Outcome = Event<'StepDecided' | 'StepAbandoned'>

/** How a step ends. For `plain`, the host makes the call that it would have made without TriSoul. */
export type StepEnd =
  | { end: 'answer'; answer: Answer; decision: StepDecided }
  | { end: 'failure'; failure: Failure; decision?: StepDecided }
  | { end: 'plain'; step: string }
  | { end: 'cancelled' }

/** Waits for the step's outcome. If none comes, it takes the outcome's place, unless a decision gets there first. */
async function outcomeOf(
  gateway: Parts,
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
    progress: (event) => event.type === 'StepDecided' || gateway.journal.report(event),
    send: (bus) => bus.log.append(request),
  })
  if (outcome) return outcome

  const abandon = (why: Phrase): Promise<Event | undefined> =>
    gateway.journal.record(fact(conversation, 'StepAbandoned', { step: data.step, ...because(why) }, request.id))
  if (cancel?.aborted) return void abandon(phrase('pass.cancelled'))
  return (await abandon(phrase(expiry.aborted ? 'pass.expired' : 'pass.serviceGone'))) as Outcome | undefined
}

/** The winner's answer. Its input is counted as its lane's first request, so that the host's meter sees one context. */
function winningAnswer({ exchanges }: OpenStep, { call }: StepDecided): Answer | undefined {
  const winner = exchanges.get(call)
  const first = exchanges.values().find(({ request }) => request.system === winner?.request.system)
  if (!winner?.answer.tokens || !first?.answer.tokens) return winner?.answer
  const { outputTokens, reasoningTokens } = winner.answer.tokens
  const tokens = { ...first.answer.tokens, outputTokens, ...(reasoningTokens === undefined ? {} : { reasoningTokens }) }
  return { ...winner.answer, tokens }
}

const newStep = (): string => randomBytes(8).toString('hex')

/** Leaves a step to one plain call. */
export function passStep(
  { journal }: Pick<Gateway, 'journal'>,
  conversation: string,
  why: Said,
  step = newStep(),
): StepEnd {
  void journal.record(fact(conversation, 'StepPassed', { step, ...because(why) }))
  return { end: 'plain', step }
}

/** Has the souls answer one of the host's requests. */
export async function runStep(
  gateway: Parts,
  { id: conversation, parent, workspace }: Conversation,
  request: Request,
  turn: Pick<StepRequested, 'failureOpen' | 'circling' | 'mayReopen' | 'answerIsChecked'>,
  signal: AbortSignal | undefined,
): Promise<StepEnd> {
  const { journal, modelCalls, link } = gateway
  const step = newStep()
  const settings = gateway.settings(conversation)

  const pass = (why: Phrase): StepEnd => passStep(gateway, conversation, why, step)
  function fallBack(why: Phrase): StepEnd {
    journal.notice(conversation, 'fallback', phrase('fallback', { why }))
    return pass(why)
  }

  if (settings['consensus.mode'] === 'off') return pass(phrase('pass.off'))
  const missing = await link.missingForGood(SERVICES, signal)
  if (signal?.aborted) return { end: 'cancelled' }
  if (missing) return fallBack(phrase('why.down', { what: missing }))
  if (await link.bus?.log.isForgotten(conversation).catch(() => false)) return fallBack(phrase('why.erased'))

  const spent = await overBudget(gateway, conversation, settings['budget.usd'])
  const requested = fact(conversation, 'StepRequested', {
    ...describeStep(request, settings),
    ...turn,
    step,
    host: gateway.host.name,
    workspace,
    mode: modeOf(settings, { subagent: parent !== undefined, overBudget: spent }),
    gateway: gateway.id,
  })
  const open = modelCalls.open(step, conversation, request)
  const outcome = await outcomeOf(gateway, requested, signal).finally(open.close)

  // Steps are counted by their decisions, so one that was read from the log must be told like one that was heard.
  if (outcome?.type === 'StepDecided') journal.report(outcome)
  if (signal?.aborted) return { end: 'cancelled' }
  if (outcome?.type !== 'StepDecided') return fallBack(phrase('why.undecided'))
  const decision = outcome.data
  if (decision.failure && mayBeOurDoing(decision.failure))
    return fallBack(phrase('why.refused', { message: decision.failure.message }))
  journal.notice(conversation, 'fallback')
  if (decision.failure) return { end: 'failure', failure: decision.failure, decision }
  const answer = winningAnswer(open, decision)
  if (!answer) return fallBack(phrase('why.notHeld'))
  // The least flawed of the drafts may be no answer at all.
  const failure = failureIn(answer)
  if (failure) return { end: 'failure', failure: { ...failure, status: 0 }, decision }
  return { end: 'answer', answer: withCalls(answer, decision.merged, open), decision }
}
