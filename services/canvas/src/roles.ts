import type { CanvasRole, Zones } from '@trisoul/proto'

/** All of a message that decides its role. */
export interface Sketch {
  author: 'user' | 'model' | 'tool' | 'host' | 'trisoul'
  /** For TriSoul's own messages, the tag that opens it. */
  tag: string | undefined
  /** It took the place of other messages. */
  replaces: boolean
  /** It holds instructions, as AGENTS.md does. */
  instructs?: boolean
  /** It is one of a series of the host's notes. */
  series?: string
}

const BY_TAG: Record<string, CanvasRole> = {
  state: 'state',
  'earlier-work': 'record',
  shortened: 'user',
  'set-aside': 'user',
  pinned: 'user',
  memories: 'standing',
  instructions: 'standing',
}

export function roleOf({ author, tag = '', replaces, instructs }: Sketch): CanvasRole {
  if (author === 'model') return 'assistant'
  if (author === 'user' || author === 'tool') return author
  if (author === 'trisoul') return BY_TAG[tag] ?? (instructs ? 'standing' : 'note')
  if (replaces) return 'record'
  return instructs ? 'standing' : 'note'
}

/** The roles in a whole context. Of a series of notes, such as our states, the latest stands. */
export function rolesOf(context: Sketch[]): CanvasRole[] {
  const series = context.map((sketch) => (sketch.tag === 'state' ? 'state' : sketch.series))
  const latest = new Map(series.map((name, at) => [name, at]))
  return context.map((sketch, at) => (series[at] && latest.get(series[at]) === at ? 'standing' : roleOf(sketch)))
}

export function zoneOf(role: CanvasRole, tag: string | undefined): keyof Zones {
  if (role !== 'user' && role !== 'standing') return 'work'
  return tag === 'state' ? 'state' : 'pinned'
}
