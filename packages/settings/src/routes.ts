import { type Phrase, Problem, phrase } from '@trisoul/problems'
import { distance } from 'fastest-levenshtein'
import { routeOf } from './groups/models.ts'
import type { Settings } from './schema.ts'

const NAMES_SHOWN = 6
const MAX_ROUTE_CHARS = 200

export const ROUTE_KEYS = ['models.align', 'models.erudite', 'models.empiric', 'models.side'] as const

function nearest(typed: string, names: readonly string[]): string {
  const gap = (name: string): number => distance(typed.toLowerCase(), name.toLowerCase())
  const sorted = [...new Set(names)].sort((a, b) => gap(a) - gap(b))
  const more = sorted.length > NAMES_SHOWN ? ` and ${sorted.length - NAMES_SHOWN} more` : ''
  return sorted.slice(0, NAMES_SHOWN).join(', ') + more
}

/** Why `provider/model` is none of the routes that the host serves, with the right names. Undefined if it is one. */
export function routeFault(typed: string, served: readonly string[]): Phrase | undefined {
  if (served.includes(typed)) return undefined
  const text = typed.slice(0, MAX_ROUTE_CHARS)
  const route = routeOf(text)
  if (!route) return phrase('route.malformed', { name: JSON.stringify(text), routes: nearest(text, served) })
  const { provider, model } = route
  const siblings = served.filter((name) => routeOf(name)?.provider === provider)
  if (siblings.length > 0)
    return phrase('route.noModel', { provider, name: JSON.stringify(model), routes: nearest(text, siblings) })
  return phrase('route.noProvider', { name: JSON.stringify(provider), routes: nearest(text, served) })
}

/** One line for each `models.*` setting that names no route of the host's. */
export function routeFaults(settings: Partial<Settings>, served: readonly string[]): Phrase[] {
  return ROUTE_KEYS.flatMap((key) => {
    const route = settings[key]
    const why = route && routeFault(route, served)
    return why ? phrase('setting.fault', { key, why }) : []
  })
}

/** Throws a Problem if settings that were just typed name a wrong route. Asks for the routes only if they name any. */
export async function requireRoutes(settings: Partial<Settings>, served: () => Promise<string[]>): Promise<void> {
  if (!ROUTE_KEYS.some((key) => settings[key])) return
  const [fault] = routeFaults(settings, await served())
  if (fault) throw new Problem(fault, 2)
}
