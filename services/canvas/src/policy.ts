// What the gateway must decide or say for this service, in the host's own process. All of it is pure.
import type { ContextMeasured } from '@trisoul/proto'
import type { Settings } from '@trisoul/settings'

export { lostInstructions } from './kept.ts'
export { Plan } from './plan.ts'
export { stateIn, stateNote } from './prompts.ts'
export { roleOf, rolesOf, type Sketch, zoneOf } from './roles.ts'

type Readers = Pick<ContextMeasured, 'lanes' | 'reads'>

const USUAL_TRIGGER_TOKENS = 120_000
/** DSH compacts by itself at 0.8 of the window. Just short of that, the agent waits for a surgery in flight. */
const WAIT_SHARE = 0.75

/** The size past which a context gets surgery. A window of zero is one that is not known. */
export function triggerOf(settings: Settings, windowTokens: number): number {
  if (settings['canvas.triggerTokens']) return settings['canvas.triggerTokens']
  return windowTokens > 0 ? Math.min(USUAL_TRIGGER_TOKENS, Math.floor(windowTokens / 2)) : USUAL_TRIGGER_TOKENS
}

export function mustWait(contextTokens: number, windowTokens: number): boolean {
  return windowTokens > 0 && contextTokens > windowTokens * WAIT_SHARE
}

/**
 * How many caches hold the context, and how many calls read it in an average step. A judge reads its own lane, and
 * about half of all steps need ballots. In `adaptive`, the souls that join now and then read the lead's.
 */
const READERS: Record<Settings['consensus.mode'], Readers> = {
  off: { lanes: 1, reads: 1 },
  race: { lanes: 1, reads: 1 },
  adaptive: { lanes: 1, reads: 1.5 },
  full: { lanes: 3, reads: 4.5 },
}

export function readersOf(settings: Settings, subagent: boolean): Readers {
  const alone = subagent && settings['consensus.subagents'] === 'single'
  return READERS[alone ? 'off' : settings['consensus.mode']]
}
