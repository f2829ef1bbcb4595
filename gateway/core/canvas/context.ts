import type { CanvasRole, ContextEntry, Edit, SurgeryApplied, Zones } from '@trisoul/proto'
import { roleOf, rolesOf, type Sketch, zoneOf } from '@trisoul/service-canvas/policy'
import type { Conversation, Said } from '../host.ts'
import { callsOf, type Message, reasoningOf, resultsOf, tagOf, textOf } from '../messages.ts'

/** A message that is in the context now. For a tool result that has been shortened, `message` is the original. */
export interface Placed extends Said {
  tokens: number
  /** It took the place of other messages. */
  replaces: boolean
}

export type Applied = Omit<SurgeryApplied, 'surgery' | 'tier' | 'pauseMs'>

/** A conversation's context, in a host that lets its history be edited. */
export interface Surface {
  conversation: Conversation
  /** `tokens` is the whole request, by the host's own meter. */
  measure(): { tokens: number; placed: Placed[] }
  tokensOf(message: Message): number
  /** Returns undefined, and changes nothing, if any of the edits' messages is no longer where it was. */
  apply(edits: Edit[]): Applied | undefined
}

function sketchOf(message: Message, replaces: boolean): Sketch {
  const { author, instructs, series } = message
  return { author, tag: tagOf(message), replaces, instructs, series }
}

export function withRoles(placed: Placed[]): (Placed & { role: CanvasRole })[] {
  const roles = rolesOf(placed.map(({ message, replaces }) => sketchOf(message, replaces)))
  return placed.map((one, at) => ({ ...one, role: roles[at] as CanvasRole }))
}

function entryOf({ entry, message }: Said, role: CanvasRole, tokens: number): ContextEntry {
  const [result] = resultsOf(message)
  return {
    entry,
    role,
    tokens,
    // What stands is never cut, so its text, which may be a memory, need not be copied to the log.
    text: role === 'standing' ? '' : textOf(message.blocks),
    reasoning: reasoningOf(message),
    calls: callsOf(message),
    call: result?.call ?? '',
    failed: result?.failed ?? false,
    ending: result?.ending ?? '',
    thenRun: result?.thenRun,
    images: (result ?? message).blocks.filter(({ type }) => type === 'opaque').length,
  }
}

export function zonesOf(placed: Placed[]): Zones {
  const zones = { pinned: 0, state: 0, work: 0 }
  for (const { role, tokens, message } of withRoles(placed)) zones[zoneOf(role, tagOf(message))] += tokens
  return zones
}

export function entriesOf(placed: Placed[]): ContextEntry[] {
  return withRoles(placed).map((one) => entryOf(one, one.role, one.tokens))
}

/** What the user, the agent and its tools have said, without anyone's notes. */
export function newsIn(said: Said[]): ContextEntry[] {
  return said.flatMap((one) => {
    const role = roleOf(sketchOf(one.message, false))
    return role === 'user' || role === 'assistant' || role === 'tool' ? entryOf(one, role, 0) : []
  })
}
