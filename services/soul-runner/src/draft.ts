import { type Bus, operations, UNNEEDED } from '@trisoul/bus'
import { phrase, worded } from '@trisoul/problems'
import { clip } from '@trisoul/prompting'
import {
  draftCallId,
  type Event,
  type Evidence,
  type Fact,
  fact,
  type ModelCall,
  type Reply,
  type Soul,
  type ToolCall,
} from '@trisoul/proto'
import { briefOf, lensName } from './lanes.ts'
import { LAST_ROUND, NOT_RUN } from './prompts.ts'

const MAX_ROUNDS = 3
const MAX_CALLS_A_ROUND = 5
/** The soul reads a whole result. This much of it travels on with the draft. */
const EVIDENCE_CHARS = 4000

const whyStopped = (late: AbortSignal): string =>
  worded(phrase(late.reason === UNNEEDED ? 'call.unneeded' : 'call.late'))

function shortened({ call, result, failed }: Evidence): Evidence {
  return {
    call: call && { ...call, arguments: clip(call.arguments, EVIDENCE_CHARS / 4) },
    result: clip(result, EVIDENCE_CHARS),
    failed,
  }
}

/** A draft that still asks its officer's tool after the last round is flawed. */
function final(reply: Reply, own: string[]): Reply {
  const problem = `asks its own tool for more than ${MAX_ROUNDS} rounds`
  return { ...reply, calls: reply.calls.map((call) => (own.includes(call.name) ? { ...call, problem } : call)) }
}

/**
 * Has one soul draft the step. It sees the conversation and its own lens, and nothing of the other drafts. A call to
 * its officer's tool is answered in private, and it goes on drafting. That is work and no delay, so `late` ends only
 * its first call.
 */
export async function writeDraft(
  request: Event<'StepRequested'>,
  soul: number,
  bus: Bus,
  late: AbortSignal | undefined,
): Promise<Fact<'DraftWritten' | 'DraftFailed'>> {
  const { conversation, id: cause } = request
  const { step, gateway, souls } = request.data
  const settings = souls[soul] as Soul
  const { lane, prompt: lens, privateTools: own } = briefOf(request.data, soul)
  const opening = draftCallId(step, soul)
  const draft = { step, soul, lens: lensName(settings) }
  const evidence: Evidence[] = []

  async function answer(from: string, call: ToolCall, index: number): Promise<Evidence> {
    if (!own.includes(call.name) || index >= MAX_CALLS_A_ROUND) return { call, result: NOT_RUN, failed: false }
    const found = await bus.gateways.ask(gateway, conversation, operations.useTool, { step, call: from, index })
    evidence.push(shortened(found))
    return { ...found, call }
  }

  let next: Partial<ModelCall> = { id: opening, context: { $case: 'lane', value: lane }, prompt: lens }
  for (let round = 1; ; round++) {
    const call = { ...next, purpose: 'draft', step, soul, route: settings.route }
    const { id, reply, failure } = await bus.gateways.call(gateway, conversation, call, round === 1 ? late : undefined)
    if (!reply) {
      const why =
        round === 1 && late?.aborted && failure?.code === 'CANCELLED'
          ? { ...failure, message: whyStopped(late) }
          : failure
      return fact(conversation, 'DraftFailed', { ...draft, failure: why }, cause)
    }
    if (round > MAX_ROUNDS || !reply.calls.some(({ name }) => own.includes(name))) {
      return fact(
        conversation,
        'DraftWritten',
        { ...draft, opening, call: id, reply: final(reply, own), evidence },
        cause,
      )
    }
    const results: Evidence[] = []
    for (const [index, one] of reply.calls.entries()) results.push(await answer(id, one, index))
    const prompt = round === MAX_ROUNDS ? LAST_ROUND : ''
    next = { id: `${opening}-${round}`, context: { $case: 'continues', value: id }, results, prompt }
  }
}
