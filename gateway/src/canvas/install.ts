import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type CompactionResult, ManualCompactionError } from '@deepseek-ai/dsh-compaction'
import type { Session, SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-token-meter'
import { ContextLent, canvasOperations, canvasSlots, type Fact, type Route } from '@trisoul/proto'
import { routeOf } from '@trisoul/settings'
import type { Gateway } from '../gateway.ts'
import { goesOn } from '../messages.ts'
import { pricesOf } from '../model/usage.ts'
import { override, serviceOf } from '../services-of.ts'
import { Canvas, SERVICES } from './canvas.ts'
import { restoredWords } from './pinned.ts'

const USUAL_TRIGGER = 120_000
/** DSH compacts by itself at 0.8 of the window. Just short of that, the agent waits for a surgery in flight. */
const WAIT_SHARE = 0.75

export function installCanvas(ctx: Context, gateway: Gateway): void {
  const canvases = new WeakMap<Session, Canvas>()
  const windows = new Map<string, number>()
  const { link, journal } = gateway

  function canvasOf(session: Session | undefined): Canvas | undefined {
    const meter = session && !canvases.has(session) && ctx.get('tokenMeter')
    if (meter) canvases.set(session, new Canvas(session, meter, gateway))
    return session && canvases.get(session)
  }

  async function windowOf(route: Route | undefined): Promise<number> {
    const key = `${route?.provider}/${route?.model}`
    if (route && !windows.has(key)) {
      const info = await ctx.llm.resolveModelInfo(route.provider, route.model).catch(() => undefined)
      windows.set(key, info?.context?.contextWindow ?? 0)
    }
    return windows.get(key) ?? 0
  }

  async function measure({ session }: Agent, canvas: Canvas, manual: boolean): Promise<Fact<'ContextMeasured'>> {
    const settings = gateway.settings()
    const own = session.requestHeader()?.config
    const route = routeOf(settings['models.side'])
    const windowTokens = await windowOf(own)
    const plan = canvas.plan.justFinished()
    const alone =
      settings['consensus.mode'] === 'off' ||
      (session.header.origin === 'subagent' && settings['consensus.subagents'] === 'single')
    return canvas.measure({
      gateway: gateway.id,
      enabled: settings['canvas.enabled'],
      manual,
      windowTokens,
      triggerTokens:
        settings['canvas.triggerTokens'] || Math.min(USUAL_TRIGGER, Math.floor(windowTokens / 2) || USUAL_TRIGGER),
      plan: settings['savings.compact'] && gateway.features.has('compact') ? plan : undefined,
      lanes: alone ? 1 : 3,
      prices: pricesOf(own?.model ?? '', settings),
      route,
      sidePrices: pricesOf((route ?? own)?.model ?? '', settings),
    })
  }

  link.onConnect(({ gateways }) => {
    const sessionOf = (conversation: string): Session | undefined => ctx.agents.get(conversation as SessionId)?.session
    gateways.serve(
      gateway.id,
      canvasOperations.news,
      async (conversation, { id }) => canvasOf(sessionOf(conversation))?.lendNews(id) ?? ContextLent.create(),
    )
    gateways.serve(gateway.id, canvasOperations.context, async (conversation, { id }) => {
      const session = sessionOf(conversation)
      const window = await windowOf(routeOf(gateway.settings()['models.side']) ?? session?.requestHeader()?.config)
      return canvasOf(session)?.lendContext(id, window) ?? ContextLent.create()
    })
  })

  ctx.on('session/event', (session, event) => canvasOf(session)?.hear(event))

  // This goes before DSH's own check for pressure, so that a finished surgery has relieved it.
  ctx.on(
    'agent/pre-step',
    async ({ agent, signal }, next) => {
      const canvas = canvasOf(agent.session)
      if (!canvas || !agent.session.requestHeader()) return next()
      const started = performance.now()
      const window = await windowOf(agent.session.requestHeader()?.config)
      if (
        canvas.surgery &&
        window > 0 &&
        (ctx.get('tokenMeter')?.measure(agent.session).totalTokens ?? 0) > window * WAIT_SHARE
      ) {
        await Promise.race([canvas.surgery.ended, new Promise((resolve) => signal.addEventListener('abort', resolve))])
      }
      canvas.finishSurgery(started)
      const decision = await next()
      if (decision.kind !== 'enter' || !goesOn(agent.session, decision.messages)) return decision
      void journal.record(await measure(agent, canvas, false))
      const notes = gateway.settings()['canvas.enabled']
        ? [restoredWords(agent.session), canvas.stateNote()].filter((note) => note !== undefined)
        : []
      return { ...decision, messages: [...notes, ...decision.messages] }
    },
    { prepend: true },
  )

  async function compactNow(agent: Agent, canvas: Canvas, signal: AbortSignal): Promise<CompactionResult | null> {
    await canvas.surgery?.ended
    const earlier = canvas.finishSurgery()
    const measured = await measure(agent, canvas, true)
    const wait = {
      conversation: measured.conversation,
      slot: canvasSlots.verdict(measured.data.id),
      services: SERVICES,
      signal,
    }
    const verdict = await link.answer({ ...wait, send: ({ log }) => log.append(measured) })
    signal.throwIfAborted()
    await canvas.surgery?.ended
    const applied = canvas.finishSurgery() ?? earlier
    if (!applied && verdict?.type === 'SurgeryDeclined') return null
    if (!applied) throw new ManualCompactionError('summary', 'no rewrite passed its checks')
    await ctx.get('sessions')?.flush(agent.session)
    // The command reads these three fields alone. The others name entries that only DSH's own summary writes.
    const shadowedSeqs = applied.cuts.flatMap((cut) => cut.entries)
    return {
      shadowedSeqs,
      shadowedTokenCount: applied.tokensBefore - applied.tokensAfter,
      summarySeq: agent.session.seq - 1,
    } as CompactionResult
  }

  ctx.on('agent/created', ({ agent: created }) =>
    override(ctx, serviceOf(ctx, created, 'compaction'), (own) => ({
      async compactNow(agent, signal, command) {
        const canvas = canvasOf(agent.session)
        if (!canvas || !gateway.settings()['canvas.enabled'] || (await link.missing(SERVICES)))
          return own.compactNow.call(this, agent, signal, command)
        const work = (stop: AbortSignal): Promise<CompactionResult | null> =>
          compactNow(agent as Agent, canvas, AbortSignal.any([stop, signal]))
        try {
          return agent.runMaintenance(work)
        } catch (cause) {
          throw new ManualCompactionError('busy', 'the agent is not idle', { cause })
        }
      },
    })),
  )
}
