// What a model's replies were like, counted from the log.

import { readReply } from '@trisoul/prompting'
import type { Event, EventType } from '@trisoul/proto'
import { type Bill, emptyBill, withCall } from '@trisoul/story/bill'
import { z } from 'zod'

const REASON_CHARS = 70
/** The side calls whose reply is JSON. A rewrite is prose, so any text can be read. */
const JSON_PURPOSES = ['receipt', 'state', 'probe', 'answer', 'digest', 'tidy']
/** The log keeps no digest's reply, only why it was not used. */
const UNREAD_DIGEST = /could be read/

type Counts = Record<string, number>

export interface Habits {
  drafts: { written: number; flawed: Counts; failed: Counts }
  /** How steps were settled. */
  steps: Counts
  ballots: { cast: number; calls: number; abstained: Counts; picks: number; firstPicked: number }
  side: Record<string, { calls: number; failed: number; unreadable: number }>
  /** Of all input tokens. */
  cacheShare: number
  usage: Bill
}

function count(names: string[]): Counts {
  const groups = Map.groupBy(names, (name) => name.replace(/\s+/g, ' ').slice(0, REASON_CHARS))
  return Object.fromEntries([...groups].map(([name, group]) => [name, group.length]))
}

function dataOf<Type extends EventType>(events: Event[], type: Type): Event<Type>['data'][] {
  return events.filter((event) => event.type === type).map(({ data }) => data as Event<Type>['data'])
}

function sideCalls(events: Event[]): Habits['side'] {
  const calls = dataOf(events, 'ModelCalled').filter(({ purpose }) => [...JSON_PURPOSES, 'rewrite'].includes(purpose))
  const unreadDigests = dataOf(events, 'DigestFinished').filter(({ skipped }) => UNREAD_DIGEST.test(skipped))
  const rows = [...Map.groupBy(calls, ({ purpose }) => purpose)].map(([purpose, own]) => {
    const isReadable = (text: string): boolean =>
      JSON_PURPOSES.includes(purpose) ? readReply(text, z.object({})) !== undefined : text.trim() !== ''
    const unread = purpose === 'digest' ? unreadDigests : own.filter(({ reply }) => reply && !isReadable(reply.text))
    const failed = own.filter(({ failure }) => failure)
    return [purpose, { calls: own.length, failed: failed.length, unreadable: unread.length }]
  })
  return Object.fromEntries(rows)
}

export function habitsOf(events: Event[]): Habits {
  const decisions = dataOf(events, 'StepDecided')
  const ballots = dataOf(events, 'BallotCast')
  const picks = ballots.filter(({ pick }) => pick !== undefined)
  const usage = dataOf(events, 'ModelCalled').reduce(
    (bill, call) => withCall(bill, call.purpose, call.usage),
    emptyBill(),
  )
  return {
    drafts: {
      written: dataOf(events, 'DraftWritten').length,
      flawed: count(decisions.flatMap(({ flaws }) => flaws.map(({ reason }) => reason))),
      failed: count(dataOf(events, 'DraftFailed').map(({ failure }) => failure?.code ?? 'UNKNOWN')),
    },
    steps: count([...decisions.map(({ basis }) => basis), ...dataOf(events, 'StepPassed').map(() => 'plain')]),
    ballots: {
      cast: ballots.length,
      calls: usage.byPurpose.ballot?.calls ?? 0,
      abstained: count(ballots.filter(({ pick }) => pick === undefined).map(({ abstention }) => abstention)),
      picks: picks.length,
      firstPicked: picks.filter(({ pick, first }) => pick === first).length,
    },
    side: sideCalls(events),
    cacheShare: usage.cachedTokens / Math.max(1, usage.cachedTokens + usage.inputTokens),
    usage,
  }
}
