import { setTimeout as sleep } from 'node:timers/promises'
import { servicesFor } from '@trisoul/bus'
import type { Said } from '@trisoul/problems'
import { MEMORIES } from '@trisoul/proto'
import { overBudget } from '../budget.ts'
import type { Gateway } from '../gateway.ts'
import type { Progress } from '../model/calls.ts'
import { tellOfProject } from '../project-notice.ts'
import type { Loss } from './step-view.ts'
import { Versions } from './versions.ts'

type Parts = Pick<Gateway, 'home' | 'host' | 'settings' | 'link' | 'journal' | 'ledger' | 'modelCalls'>

const LOOK_MS = 150
const HOLD_MS = 20_000
/** These notices are about one call, whose own row says it. */
const MOMENTARY = ['guard', 'piped']
/** By the kind of a notice that something is down, the mechanism that it was needed for. */
const MECHANISMS = { fallback: 'consensus', pruner: 'pack' }
const DRAFT = /^draft-(\d)/

/** All that changes by itself on a conversation's page. */
export interface Pulse {
  /** The open step's model calls, by what follows the step in their ids: `draft-0`, `ballot-2`, `revise`. */
  calls?: Record<string, Progress>
  /** The souls whose latest draft failed. */
  lost: Loss[]
  notices: Said[]
  /** These change whenever the conversation's facts may have, and the memories. */
  version: number
  memoryVersion: number
  erased: boolean
}

/** A draft that is cancelled has not failed: the step was stopped, or the others were quicker. */
function lossesIn(...steps: (Record<string, Progress> | undefined)[]): Loss[] {
  const latest = new Map<number, Progress>()
  for (const [id, call] of steps.flatMap((calls) => Object.entries(calls ?? {}))) {
    const soul = DRAFT.exec(id)?.[1]
    if (soul && call.done) latest.set(Number(soul), call)
  }
  return [...latest]
    .flatMap(([soul, { failure, provider }]) =>
      failure && failure.code !== 'CANCELLED' ? { soul, failure, provider } : [],
    )
    .sort((a, b) => a.soul - b.soul)
}

function saysDown(notice: Said | undefined): boolean {
  const why = typeof notice === 'object' ? notice.values.why : undefined
  return typeof why === 'object' && why.code === 'why.down'
}

/** Returns a function that answers as soon as a conversation's pulse differs from the one that the page has. */
export function pulses(
  gateway: Parts,
): (conversation: string, known: Pulse | undefined, signal: AbortSignal) => Promise<Pulse> {
  const { host, link, modelCalls, journal, settings } = gateway
  const versions = new Versions(gateway)

  /** Since the last step, services may have come back, the budget been raised, and the project trusted or corrected. */
  async function recheckNotices(conversation: string): Promise<void> {
    for (const [kind, mechanism] of Object.entries(MECHANISMS))
      if (saysDown(journal.standing(conversation, kind)) && !(await link.missing(servicesFor(mechanism), true)))
        journal.notice(conversation, kind)
    if (journal.standing(conversation, 'budget'))
      await overBudget(gateway, conversation, settings(conversation)['budget.usd'])
    const open = host.conversation(conversation)
    const isAboutProject = journal.standing(conversation, 'trust') ?? journal.standing(conversation, 'settings')
    if (open && isAboutProject) tellOfProject(gateway, open)
  }

  async function pulseOf(conversation: string): Promise<Pulse> {
    await recheckNotices(conversation)
    const calls = modelCalls.progressOf(conversation)
    return {
      calls,
      lost:
        settings(conversation)['consensus.mode'] === 'off'
          ? []
          : lossesIn(modelCalls.lastProgressOf(conversation), calls),
      notices: journal.allStanding(conversation).flatMap(([kind, said]) => (MOMENTARY.includes(kind) ? [] : said)),
      version: versions.of(conversation),
      memoryVersion: versions.of(MEMORIES),
      erased: (await link.bus?.log.isForgotten(conversation).catch(() => false)) ?? false,
    }
  }

  return async (conversation, known, signal) => {
    const had = JSON.stringify(known)
    for (const deadline = Date.now() + HOLD_MS; known && Date.now() < deadline && !signal.aborted; ) {
      await sleep(LOOK_MS, undefined, { ref: false })
      if (JSON.stringify(await pulseOf(conversation)) !== had) break
    }
    return pulseOf(conversation)
  }
}
