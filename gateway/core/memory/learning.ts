import { phrase } from '@trisoul/problems'
import { digestSlot, type Event, fact } from '@trisoul/proto'
import { BATCH_MESSAGES, learnsAtOnce, teaches } from '@trisoul/service-memory/policy'
import { routeOf } from '@trisoul/settings'
import { projectOf } from '@trisoul/workspace'
import type { Basics } from '../basics.ts'
import type { Conversation, Said } from '../host.ts'
import { loggedOf, type TurnEnd } from '../transcript.ts'

type Parts = Pick<Basics, 'id' | 'host' | 'settings' | 'link' | 'journal'>

const LAST_DIGEST_MS = 5000

/** Tells memory which messages to learn from. */
export class Learning {
  readonly #gateway: Parts
  /** The entries that wait for a digest. */
  readonly #batches = new WeakMap<Conversation, number[]>()
  readonly #lastBatch = new Map<string, number>()
  /** The conversation and batch of each digest that this gateway has asked for and that has not finished. */
  readonly #requested = new Set<string>()

  constructor(gateway: Parts) {
    this.#gateway = gateway
    gateway.link.onConnect(({ log }) => log.watch({ flow: 'digest', name: 'finished' }, (event) => this.#heard(event)))
  }

  said(conversation: Conversation, { entry, message }: Said): void {
    const entries = this.#batchOf(conversation)
    if (!entries) return
    if (teaches(loggedOf(conversation, message))) entries.push(entry)
    if (entries.length >= BATCH_MESSAGES) this.#flush(conversation, entries)
  }

  turnEnded(conversation: Conversation, { reason }: TurnEnd): void {
    const { headless } = this.#gateway.host
    const entries = this.#batchOf(conversation)
    if (!entries) return
    const atOnce = learnsAtOnce(reason, headless)
    if (atOnce && headless && entries[0] !== undefined) this.#lastBatch.set(conversation.id, entries[0])
    this.#flush(conversation, entries, !atOnce)
  }

  /** Waits a little for the last digest. A headless host calls it while its model is still there. */
  async finish(conversation: string): Promise<void> {
    const { link } = this.#gateway
    const batch = this.#lastBatch.get(conversation)
    this.#lastBatch.delete(conversation)
    if (batch === undefined || !this.#requested.has(`${conversation} ${batch}`) || !link.bus) return
    const signal = AbortSignal.timeout(LAST_DIGEST_MS)
    await link.answer({ conversation, slot: digestSlot(batch), services: ['memory'], signal })
  }

  /** Puts a conflict to the user. A notice is logged, so it names the memories and does not quote them. */
  #heard({ type, conversation, data }: Event): void {
    if (type !== 'DigestFinished' || !this.#requested.delete(`${conversation} ${data.batch}`)) return
    const ids = data.contradicted.join(', ')
    this.#gateway.journal.notice(conversation, 'conflict', ids ? phrase('memory.conflict', { ids }) : undefined)
  }

  /** Undefined if nothing is learned from this conversation. */
  #batchOf(conversation: Conversation): number[] | undefined {
    if (conversation.parent || !this.#gateway.settings(conversation.id)['memory.enabled']) return undefined
    if (!this.#batches.has(conversation)) {
      const project = projectOf(conversation.workspace)
      void this.#gateway.journal.record(fact(conversation.id, 'ProjectEntered', { project }))
      this.#batches.set(conversation, [])
    }
    return this.#batches.get(conversation)
  }

  #flush(conversation: Conversation, entries: number[], later = false): void {
    const [batch] = entries
    if (batch === undefined) return
    const { id: gateway, journal, settings } = this.#gateway
    this.#requested.add(`${conversation.id} ${batch}`)
    void journal.record(
      fact(conversation.id, 'DigestRequested', {
        batch,
        entries: entries.splice(0),
        project: projectOf(conversation.workspace),
        date: new Date().toLocaleDateString('sv'),
        gateway,
        later,
        route: routeOf(settings(conversation.id)['models.side']) ?? conversation.route(),
      }),
    )
  }
}
