import type { Bus } from '@trisoul/bus'
import { type Said, worded } from '@trisoul/problems'
import { clip } from '@trisoul/prompting'
import type { ContextEntry, Event, Payoff, Probe, SurgeryReason, Zones } from '@trisoul/proto'
import { stateIn, triggerOf, zoneOf } from '@trisoul/service-canvas/policy'
import type { Basics } from '../basics.ts'
import { type Surface, withRoles, zonesOf } from '../canvas/context.ts'
import { tagOf, textOf } from '../messages.ts'
import { withoutCodes } from './printed.ts'
import { settingsAt } from './projects.ts'

type Parts = Pick<Basics, 'home' | 'host' | 'settings'>

const MESSAGE_CHARS = 2000
const CUT_ENTRY_CHARS = 200

/** A conversation's context as it is now. */
export interface Context extends Zones {
  /** The whole request. What the zones leave of it is the system prompt and the tools. */
  tokens: number
  /** Zero while surgery is switched off. */
  triggerTokens: number
  words: { entry: number; text: string }[]
  /** The rest of the pinned zone: instructions, memories and the host's notes. */
  standing: { entry: number; text: string }[]
  stateText: string
}

export interface Surgery {
  reason: SurgeryReason | undefined
  reasoning: Said
  payoff: Payoff | undefined
  faults: Said[]
  before: string
  after: string
  probes: Probe[]
}

export interface ContextApi {
  /** Without a context, the conversation is not open in the host. */
  context(request: { conversation: string }): Promise<{ context?: Context }>
  surgery(request: { conversation: string; id: string }): Promise<Surgery>
}

function contextOf(surface: Surface, triggerTokens: number): Context {
  const { tokens, placed } = surface.measure()
  const context: Context = { ...zonesOf(placed), tokens, triggerTokens, words: [], standing: [], stateText: '' }
  for (const { entry, role, message } of withRoles(placed)) {
    const zone = zoneOf(role, tagOf(message))
    if (zone === 'state') context.stateText = stateIn(textOf(message.blocks))
    if (zone === 'pinned')
      context[role === 'user' ? 'words' : 'standing'].push({ entry, text: clip(textOf(message.blocks), MESSAGE_CHARS) })
  }
  return context
}

function lineOf({ role, text, calls }: ContextEntry): string {
  const called = calls.map((call) => ` → ${call.name} ${clip(call.arguments, CUT_ENTRY_CHARS)}`)
  return `${role}: ${clip(withoutCodes(text), CUT_ENTRY_CHARS)}${called.join('')}`
}

function surgeryOf(events: Event[]): Surgery {
  const order = events.find((event) => event.type === 'SurgeryOrdered')?.data
  const { edits = [] } = events.findLast((event) => event.type === 'RewriteProposed')?.data ?? {}
  const { probes = [] } =
    events.findLast((event) => event.type === 'RewriteAccepted' || event.type === 'RewriteRejected')?.data ?? {}
  const faults: Said[] = events.flatMap(({ type, data }) => {
    if (type === 'RewriteRejected') return data.why
    return type === 'SurgeryAbandoned' || type === 'SurgeryDiscarded' ? (data.why ?? []) : []
  })
  const cut = new Set(edits.flatMap((edit) => edit.entries))
  return {
    reason: order?.reason,
    reasoning: order?.why ?? '',
    payoff: order?.payoff,
    faults: [...new Map(faults.map((fault) => [worded(fault), fault])).values()],
    before: (order?.entries ?? [])
      .filter(({ entry }) => cut.has(entry))
      .map(lineOf)
      .join('\n'),
    after: edits.map(({ text }) => withoutCodes(text)).join('\n'),
    probes,
  }
}

export function contextApi(
  gateway: Parts,
  bus: () => Bus,
  surfaceOf: (conversation: string) => Promise<Surface | undefined>,
): ContextApi {
  return {
    async context({ conversation }) {
      const surface = await surfaceOf(conversation)
      if (!surface) return {}
      const route = surface.conversation.route()
      const windowTokens = route ? (await gateway.host.describe(route)).windowTokens : 0
      const own = settingsAt(gateway, surface.conversation.workspace)
      return { context: contextOf(surface, own['canvas.enabled'] ? triggerOf(own, windowTokens) : 0) }
    },
    surgery: async ({ conversation, id }) =>
      surgeryOf(await Array.fromAsync(bus().log.read({ conversation, unit: id }))),
  }
}
