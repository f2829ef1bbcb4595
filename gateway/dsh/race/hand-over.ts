// Makes a winner's steps those of the conversation that forked, entry by entry, so that it opens without TriSoul.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-compaction'
import type { Session, SessionEvent } from '@deepseek-ai/dsh-session'
import type { TokenMeter } from '@deepseek-ai/dsh-token-meter'
import type { Message } from '../../core/messages.ts'
import { fromDsh, toDsh } from '../messages.ts'
import { isAppended } from '../session.ts'

/** The other entries are the pieces of replies, or tell of the attempt's own inbox, turn and requests. */
const HANDED_OVER = /^(?:step\/|user\/message|assistant\/message|tool\/(?:call|result)|todo\/write|compaction\/)/

/** An attempt's entries after the fork, up to its last reply's results. */
export function stepsOf({ events, firstLiveSeq }: Session, lens: string): SessionEvent[] {
  const own = events.slice(firstLiveSeq).filter(({ type }) => HANDED_OVER.test(type))
  const lastReply = own.findLastIndex((event) => event.type === 'assistant/message' && !event.data.interrupted)
  const end = lastReply < 0 ? -1 : own.findIndex(({ type }, at) => type === 'step/end' && at > lastReply)
  // The conversation's next turn may have another lens, or none.
  return own.slice(0, end + 1).filter((event) => event.type !== 'user/message' || event.data.id !== lens)
}

function callOf(event: SessionEvent): string | undefined {
  if (event.type === 'tool/call') return event.data.callId
  return event.type === 'tool/result' && isAppended(event) ? event.data.message.source.callId : undefined
}

/** Takes some calls out of the last step. Returns the steps without them, and a reply that makes just those calls. */
export function withoutCalls(steps: SessionEvent[], calls: Set<string>): { steps: SessionEvent[]; reply?: Message } {
  const at = steps.findLastIndex(({ type }) => type === 'assistant/message')
  const last = steps[at]
  if (last?.type !== 'assistant/message') return { steps }
  const whole = fromDsh(last.data.message)
  const done = whole.blocks.filter((block) => block.type !== 'call' || !calls.has(block.id))
  const isPartlyDone = done.some(({ type }) => type === 'call')
  const undone = whole.blocks.filter((block) =>
    block.type === 'call' ? calls.has(block.id) : block.type === 'reasoning',
  )
  const kept = { ...last, data: { ...last.data, message: toDsh({ ...whole, blocks: done }) } } as SessionEvent
  const after = steps.slice(at + 1).filter((event) => !calls.has(callOf(event) ?? ''))
  return {
    steps: [...steps.slice(0, at), ...(isPartlyDone ? [kept] : []), ...after],
    reply: isPartlyDone ? { ...whole, blocks: undone } : whole,
  }
}

/** Where DSH's loop stands. It has no public way to be told of steps that it did not take. */
const positionOf = (agent: Agent): { turn: number; step: number } => Reflect.get(agent, 'phase')

export const canHandOver = (agent: Agent): boolean => typeof positionOf(agent)?.step === 'number'

/** Call it between two steps of a running turn. `forkedAt` is how many entries the attempt shares with this agent. */
export function handOver(steps: SessionEvent[], agent: Agent, forkedAt: number, meter: TokenMeter | undefined): void {
  const { session } = agent
  const position = positionOf(agent)
  const { turn, step: forkStep } = position
  const moved = new Map<number, number>()
  const here = (seqs: readonly number[]): number[] =>
    seqs.flatMap((seq) => (seq < forkedAt ? seq : (moved.get(seq) ?? [])))
  let cut = { start: 0, end: 0 }

  /** What a surgery or a summary took out. The lens may have been among it. */
  function shadowing(seqs: readonly number[]): object {
    const shadowedSeqs = here(seqs)
    cut = { start: shadowedSeqs[0] ?? 0, end: shadowedSeqs.at(-1) ?? 0 }
    const shadowed = new Set(shadowedSeqs)
    const nodes = meter?.measure(session).nodes.filter(({ seq }) => shadowed.has(seq)) ?? []
    return { shadowedSeqs, shadowedRange: cut, shadowedTokenCount: nodes.reduce((sum, node) => sum + node.tokens, 0) }
  }

  for (const event of steps) {
    const data: Record<string, unknown> = { ...event.data }
    // A shortened result from before the fork keeps the turn and the step that it had.
    if (typeof data.turn === 'number' && data.turn > turn) {
      data.turn = turn
      if (typeof data.step === 'number') data.step += forkStep
    }
    if ('shadowedSeqs' in event.data) Object.assign(data, shadowing(event.data.shadowedSeqs))
    const { surfaceOp, sourceEventSeqs = [] } = event as { surfaceOp?: unknown; sourceEventSeqs?: number[] }
    const sources = here(sourceEventSeqs)
    const placing = surfaceOp && {
      surfaceOp: isAppended(event) ? surfaceOp : { op: 'replace', ...cut },
      ...(sources.length > 0 && { sourceEventSeqs: sources }),
    }
    const copy: SessionEvent = Reflect.apply(session.append, session, [event.type, data, placing])
    moved.set(event.seq, copy.seq)
    if (copy.type === 'step/start') position.step = copy.data.step
  }
}
