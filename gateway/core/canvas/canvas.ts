import { randomBytes } from 'node:crypto'
import { because, phrase } from '@trisoul/problems'
import {
  ContextLent,
  type ContextMeasured,
  canvasSlots,
  type Event,
  type Fact,
  fact,
  type LastSurgery,
  type SurgeryApplied,
} from '@trisoul/proto'
import { lostInstructions, Plan, stateIn, stateNote } from '@trisoul/service-canvas/policy'
import { pinnedNote } from '@trisoul/service-surgeon/policy'
import type { Basics } from '../basics.ts'
import { callsOf, isModels, type Message, note, tagOf, textOf } from '../messages.ts'
import { entriesOf, newsIn, type Surface, zonesOf } from './context.ts'

type Parts = Pick<Basics, 'link' | 'journal'>

export const SERVICES = ['canvas', 'surgeon']
const SURGERY_MS = 10 * 60_000
/** How many of the latest measurements may still start some work. */
const FRESH_MEASUREMENTS = 50

type Verdict = Event<'RewriteAccepted' | 'SurgeryDeclined' | 'SurgeryAbandoned'> | undefined

function endOf(verdict: Verdict, applied: boolean): LastSurgery {
  if (applied) return 'applied'
  if (verdict?.type === 'RewriteAccepted') return 'discarded'
  return verdict?.type === 'SurgeryDeclined' ? 'declined' : 'abandoned'
}

/** One conversation's surgeries and state, as far as the gateway holds them. */
export class Canvas {
  readonly plan = new Plan()
  /** The surgery in flight. `verdict` is set once it has one. */
  surgery: { id: string; lent: ContextLent; ended: Promise<Verdict>; verdict?: Verdict } | undefined
  readonly surface: Surface
  readonly #gateway: Parts
  /** The ids of the measurements that may still start a surgery, or a state. */
  readonly #fresh = { surgery: new Set<string>(), state: new Set<string>() }
  #news: { id: string; lent: ContextLent } | undefined
  #state = { latest: '', shown: '', waiting: false, upTo: -1 }
  #lastSurgery: LastSurgery = ''
  #tokensAtSurgery = 0
  /** Tokens that were added to the conversation, in all and since each of these. */
  readonly #added = { steps: 0, all: 0, surgery: 0, state: 0 }

  constructor(surface: Surface, gateway: Parts) {
    this.surface = surface
    this.#gateway = gateway
    const last = surface.conversation.saidAfter(-1).findLast(({ message }) => tagOf(message) === 'state')
    if (!last) return
    const text = stateIn(textOf(last.message.blocks))
    this.#state = { latest: text, shown: text, waiting: false, upTo: last.entry }
  }

  hear(message: Message): void {
    const tokens = this.surface.tokensOf(message)
    for (const since of ['all', 'surgery', 'state'] as const) this.#added[since] += tokens
    if (!isModels(message)) return
    this.#added.steps++
    this.plan.hear(callsOf(message))
  }

  measure(known: Partial<ContextMeasured>): Fact<'ContextMeasured'> {
    const id = randomBytes(8).toString('hex')
    const { tokens, placed } = this.surface.measure()
    for (const ids of Object.values(this.#fresh)) {
      ids.add(id)
      const [oldest = ''] = ids
      if (ids.size > FRESH_MEASUREMENTS) ids.delete(oldest)
    }
    return fact(this.surface.conversation.id, 'ContextMeasured', {
      ...known,
      id,
      tokens,
      zones: zonesOf(placed),
      lastSurgery: this.surgery ? 'running' : this.#lastSurgery,
      tokensAtSurgery: this.#tokensAtSurgery,
      tokensSinceSurgery: this.#added.surgery,
      tokensSinceState: this.#news ? 0 : this.#added.state,
      tokensPerStep: Math.round(this.#added.all / Math.max(1, this.#added.steps)),
    })
  }

  /** Begins a surgery, unless one is in flight. Asked again for the same one, it lends the same context. */
  lendContext(id: string, sideWindowTokens: number): ContextLent {
    if (!this.surgery && this.#fresh.surgery.has(id)) {
      const { tokens, placed } = this.surface.measure()
      const { workspace } = this.surface.conversation
      const lent = ContextLent.create({
        granted: true,
        entries: entriesOf(placed),
        tokens,
        sideWindowTokens,
        workspace,
      })
      this.#tokensAtSurgery = tokens
      this.surgery = { id, lent, ended: this.#verdict(id) }
    }
    return this.surgery?.id === id ? this.surgery.lent : ContextLent.create()
  }

  lendNews(id: string): ContextLent {
    if (!this.#news && this.#fresh.state.has(id)) {
      const said = this.surface.conversation.saidAfter(this.#state.upTo)
      const entries = newsIn(said)
      this.#news = {
        id,
        lent: ContextLent.create({ granted: true, entries, state: this.#state.latest, shownState: this.#state.shown }),
      }
      this.#added.state = 0
      void this.#awaitState(id, said.at(-1)?.entry ?? this.#state.upTo)
    }
    return this.#news?.id === id ? this.#news.lent : ContextLent.create()
  }

  /** Ends a surgery that has its verdict. Call it only between steps. */
  finishSurgery(heldSince: number = performance.now()): SurgeryApplied | undefined {
    if (!this.surgery || !('verdict' in this.surgery)) return undefined
    const { id: surgery, verdict } = this.surgery
    const accepted = verdict?.type === 'RewriteAccepted' ? verdict : undefined
    // Should the host refuse an edit, that fails one step and not every later one.
    this.surgery = undefined
    const result = accepted && this.surface.apply(accepted.data.edits)
    this.#fresh.surgery.clear()
    this.#added.surgery = 0
    this.#lastSurgery = endOf(verdict, result !== undefined)
    if (!accepted) return undefined
    const applied = result && { ...result, surgery, tier: accepted.data.tier, pauseMs: performance.now() - heldSince }
    const { id } = this.surface.conversation
    void this.#gateway.journal.record(
      applied
        ? fact(id, 'SurgeryApplied', applied, accepted.id)
        : fact(id, 'SurgeryDiscarded', { surgery, ...because(phrase('surgery.stale')) }, accepted.id),
    )
    return applied
  }

  /** The state, once, when it has changed enough. */
  stateNote(): Message | undefined {
    if (!this.#state.waiting) return undefined
    Object.assign(this.#state, { waiting: false, shown: this.#state.latest })
    return note(stateNote(this.#state.latest), 'Where the work stands')
  }

  /** What must be said again after the host's own compaction: the instructions, and the user's words. */
  restoringNotes(): Message[] {
    const { conversation } = this.surface
    const said = newsIn(conversation.saidAfter(-1))
    const cut = new Set(conversation.cutEntries())
    const words = said.filter(({ role, entry }) => role === 'user' && cut.has(entry)).map(({ text }) => text)
    const instructions = lostInstructions(said, cut, conversation.workspace)
    return [
      ...(instructions ? [note(instructions, 'Earlier instructions, restored')] : []),
      ...(words.length > 0 ? [note(pinnedNote(words), 'Your earlier messages, restored')] : []),
    ]
  }

  async #verdict(id: string): Promise<Verdict> {
    const { link, journal } = this.#gateway
    const conversation = this.surface.conversation.id
    const slot = canvasSlots.verdict(id)
    const answer = await link.answer({
      conversation,
      slot,
      services: SERVICES,
      signal: AbortSignal.timeout(SURGERY_MS),
    })
    const verdict =
      answer ??
      ((await journal.record(
        fact(conversation, 'SurgeryAbandoned', { surgery: id, ...because(phrase('surgery.unfinished')) }),
      )) as Verdict)
    if (this.surgery) this.surgery.verdict = verdict
    return verdict
  }

  /** If no state comes of this news, the next one is given it again. */
  async #awaitState(id: string, upTo: number): Promise<void> {
    const wait = {
      conversation: this.surface.conversation.id,
      slot: canvasSlots.state(id),
      services: ['canvas'],
      signal: AbortSignal.timeout(SURGERY_MS),
    }
    const { text, shown } = (await this.#gateway.link.answer(wait))?.data ?? {}
    if (text) Object.assign(this.#state, { latest: text, upTo, waiting: shown || this.#state.waiting })
    this.#news = undefined
    this.#fresh.state.clear()
  }
}
