// When a context gets surgery.
import { phrase, type Said } from '@trisoul/problems'
import type { ContextLent, ContextMeasured, Payoff, SurgeryReason, Tier } from '@trisoul/proto'
import { ACCOUNT_TOKENS, costOf, gainOf, payoffOf } from './payoff.ts'
import { chooseRange, type Range, TAIL_TOKENS } from './range.ts'
import { tokensOf } from './units.ts'

const RETRY_TOKENS = 25_000
/** A surgery for bloat aims at this share of the trigger. */
const AIM = 0.55
/** One that would free less than this share of the context is not worth the cache that it loses. */
const LEAST_SHARE = 0.15
/** If handles free this share of what a rewrite would, the rest is not worth a model. */
const NEARLY_ALL = 0.8
/**
 * A cut that is made only to save money waits for this share of the trigger, and frees at least this many tokens. So
 * however dear a cached token is, the agent is not cut early or often.
 */
const EARLIEST_SHARE = 0.5
const LEAST_PAYOFF_TOKENS = 20_000
/** As `enoughTokens`, these leave the surgeon no choice of tier. */
const ENOUGH_FOR: Record<Tier, number> = { 1: 0, 2: Number.MAX_SAFE_INTEGER }

/** Whether enough has been added since the last surgery for another to end differently. */
function hasRested({ lastSurgery, tokensSinceSurgery, triggerTokens }: ContextMeasured): boolean {
  if (lastSurgery === '') return true
  if (lastSurgery === 'abandoned') return tokensSinceSurgery >= RETRY_TOKENS
  return tokensSinceSurgery >= Math.min(RETRY_TOKENS, triggerTokens * LEAST_SHARE) / 2
}

/** Why the context is worth a look now, if it is. */
export function reasonToLook(measured: ContextMeasured): SurgeryReason | undefined {
  const { enabled, manual, early, tokens, triggerTokens, lastSurgery, tokensAtSurgery, plan, zones } = measured
  if (!enabled || lastSurgery === 'running') return undefined
  if (manual) return 'manual'
  const rested = hasRested(measured)
  if (tokens > triggerTokens) {
    // What was tried below the trigger does not put off the surgery that is due at it.
    return rested || tokensAtSurgery <= triggerTokens ? 'bloat' : undefined
  }
  const work = zones?.work ?? 0
  const planGoesOn = plan !== undefined && plan.left > 0
  if (planGoesOn && work > 1.5 * TAIL_TOKENS && (rested || lastSurgery === 'declined')) return 'plan'
  const large = tokens > triggerTokens * EARLIEST_SHARE && work > TAIL_TOKENS + LEAST_PAYOFF_TOKENS
  // A rewrite that fails is paid for and saves nothing, so after one the next waits for the trigger.
  return early && large && rested && lastSurgery !== 'abandoned' ? 'payoff' : undefined
}

export interface Decision {
  why: Said
  payoff?: Payoff
  /** Unset if the surgery is declined. */
  order?: Range & { enoughTokens: number }
}

/** Handles need no model and leave the agent's own words, so they are chosen unless a rewrite does clearly better. */
function tierOf(handles: Payoff, rewrite: Payoff, leastTokens: number): Tier {
  if (rewrite.freedTokens < leastTokens) return 1
  if (handles.freedTokens < leastTokens) return 2
  const freeNearlyAll = handles.freedTokens >= rewrite.freedTokens * NEARLY_ALL
  return freeNearlyAll || gainOf(handles) >= gainOf(rewrite) ? 1 : 2
}

function decideByPayoff(measured: ContextMeasured, range: Range, leastTokens: number): Decision {
  const handles = payoffOf(measured, range, 1)
  const rewrite = payoffOf(measured, range, 2)
  const tier = tierOf(handles, rewrite, leastTokens)
  const payoff = tier === 1 ? handles : rewrite
  const cut = `Cutting ${payoff.freedTokens} tokens for about ${payoff.remainingSteps} more steps`
  const money = `saves $${payoff.savedUsd.toFixed(4)} and costs $${costOf(payoff).toFixed(4)}`
  return {
    why: `${cut}, at ${payoff.reads} reads a step, ${money}.`,
    payoff,
    order: gainOf(payoff) > 0 ? { ...range, enoughTokens: ENOUGH_FOR[tier] } : undefined,
  }
}

function leastToFree(reason: SurgeryReason, tokens: number): number {
  if (reason === 'manual') return 1
  return Math.max(tokens * LEAST_SHARE, reason === 'payoff' ? LEAST_PAYOFF_TOKENS : 0)
}

export function decideSurgery(
  reason: SurgeryReason,
  measured: ContextMeasured,
  { entries, workspace }: Pick<ContextLent, 'entries' | 'workspace'>,
): Decision {
  const { tokens, triggerTokens } = measured
  const tailTokens = Math.min(TAIL_TOKENS, reason === 'manual' ? tokensOf(entries) / 5 : triggerTokens / 4)
  const wantedTokens = reason === 'bloat' ? Math.round(tokens - triggerTokens * AIM) : 0
  const range = chooseRange(entries, { triggerTokens, tailTokens, wantedTokens, workspace })
  const most = Math.max(0, range.handles.freed, range.rewrite.freed - ACCOUNT_TOKENS)
  const least = leastToFree(reason, tokens)
  if (most < least) return { why: `Only ${most} of ${tokens} tokens can be cut.` }
  switch (reason) {
    case 'manual':
      return { why: phrase('surgery.asked'), order: { ...range, enoughTokens: ENOUGH_FOR[2] } }
    case 'bloat':
      return {
        why: phrase('surgery.trigger', { tokens, trigger: triggerTokens }),
        order: { ...range, enoughTokens: Math.min(wantedTokens, Math.round(most * NEARLY_ALL)) },
      }
    case 'plan':
    case 'payoff':
      return decideByPayoff(measured, range, least)
  }
}
