import { ContextLent, canvasOperations, canvasSlots, type Fact, type Route } from '@trisoul/proto'
import { mustWait, readersOf, triggerOf } from '@trisoul/service-canvas/policy'
import { routeOf } from '@trisoul/settings'
import type { Basics } from '../basics.ts'
import type { Conversation } from '../host.ts'
import { pricesOf } from '../model/usage.ts'
import { Canvas, SERVICES } from './canvas.ts'
import type { Applied, Surface } from './context.ts'

type Parts = Pick<Basics, 'id' | 'host' | 'settings' | 'features' | 'link' | 'journal'>

/** Relays each conversation's context to the canvas, and applies the surgeries that come back. */
export class Canvases {
  readonly #gateway: Parts
  readonly #surfaceOf: (conversation: Conversation) => Surface | undefined
  readonly #canvases = new WeakMap<Conversation, Canvas>()

  constructor(gateway: Parts, surfaceOf: (conversation: Conversation) => Surface | undefined) {
    this.#gateway = gateway
    this.#surfaceOf = surfaceOf
    const { id: self, host, link, settings } = gateway
    link.onConnect(({ gateways }) => {
      gateways.serve(self, canvasOperations.news, async (conversation, { id }) => {
        return this.of(host.conversation(conversation))?.lendNews(id) ?? ContextLent.create()
      })
      gateways.serve(self, canvasOperations.context, async (name, { id }) => {
        const conversation = host.conversation(name)
        const window = await this.#windowOf(routeOf(settings(name)['models.side']) ?? conversation?.route())
        return this.of(conversation)?.lendContext(id, window) ?? ContextLent.create()
      })
    })
  }

  /** Undefined if the host cannot edit this conversation. */
  of(conversation: Conversation | undefined): Canvas | undefined {
    if (!conversation) return undefined
    const surface = this.#canvases.has(conversation) ? undefined : this.#surfaceOf(conversation)
    if (surface) this.#canvases.set(conversation, new Canvas(surface, this.#gateway))
    return this.#canvases.get(conversation)
  }

  /** Between two steps: applies a finished surgery, and waits for one in flight if the window is nearly full. */
  async settle(canvas: Canvas, signal: AbortSignal): Promise<void> {
    const started = performance.now()
    const window = await this.#windowOf(canvas.surface.conversation.route())
    if (canvas.surgery && mustWait(canvas.surface.measure().tokens, window)) {
      await Promise.race([canvas.surgery.ended, new Promise((resolve) => signal.addEventListener('abort', resolve))])
    }
    canvas.finishSurgery(started)
  }

  /** Tells the canvas how large the context is, which may start a surgery or a new state. */
  async report(canvas: Canvas): Promise<void> {
    void this.#gateway.journal.record(await this.#measure(canvas, false))
  }

  /** A surgery that the user asked for. `declined` if there is nothing to cut, `failed` if no rewrite passed. */
  async compactNow(canvas: Canvas, signal: AbortSignal): Promise<Applied | 'declined' | 'failed'> {
    await canvas.surgery?.ended
    const earlier = canvas.finishSurgery()
    const measured = await this.#measure(canvas, true)
    const verdict = await this.#gateway.link.answer({
      conversation: measured.conversation,
      slot: canvasSlots.verdict(measured.data.id),
      services: SERVICES,
      signal,
      send: ({ log }) => log.append(measured),
    })
    signal.throwIfAborted()
    await canvas.surgery?.ended
    return canvas.finishSurgery() ?? earlier ?? (verdict?.type === 'SurgeryDeclined' ? 'declined' : 'failed')
  }

  async #windowOf(route: Route | undefined): Promise<number> {
    return route ? (await this.#gateway.host.describe(route)).windowTokens : 0
  }

  async #measure(canvas: Canvas, manual: boolean): Promise<Fact<'ContextMeasured'>> {
    const { id: gateway, features } = this.#gateway
    const { conversation } = canvas.surface
    const settings = this.#gateway.settings(conversation.id)
    const own = conversation.route()
    const side = routeOf(settings['models.side'])
    const windowTokens = await this.#windowOf(own)
    const plan = canvas.plan.justFinished()
    const early = settings['savings.compact'] && features.has('compact')
    return canvas.measure({
      gateway,
      enabled: settings['canvas.enabled'],
      manual,
      windowTokens,
      triggerTokens: triggerOf(settings, windowTokens),
      early,
      plan: early ? plan : undefined,
      ...readersOf(settings, conversation.parent !== undefined),
      prices: pricesOf(this.#gateway, own),
      route: side,
      sidePrices: pricesOf(this.#gateway, side ?? own),
    })
  }
}
