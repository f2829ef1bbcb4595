import type { ContextEntry, Span, SurgeryOrdered } from '@trisoul/proto'
import { readWork } from './work.ts'

export const TAIL_TOKENS = 20_000
/** What a result's handle takes up. A result must be well above that to be worth replacing. */
const HANDLE_TOKENS = 50
const MIN_RESULT_TOKENS = 150
const PASTE_TOKENS = 4000
const KEPT_PASTE_TOKENS = 1200
/** Each zone's budget, as a share of the trigger, and at least. */
const BUDGETS = { user: { share: 0.2, least: 4000 }, record: { share: 0.1, least: 2000 } }
const MAX_PATHS = 40
const MAX_ERRORS = 3
const PRIORITY = ['superseded', 'solved', 'finished', 'old', 'current']
const KEPT_ROLES = new Set(['user', 'standing', 'record'])

export type Range = Pick<
  SurgeryOrdered,
  'entries' | 'results' | 'spans' | 'shelved' | 'paths' | 'errors' | 'undone'
> & {
  /** What each tier would free, before the size of an account, and the tokens from its first change on. */
  tiers: { freed: number; after: number }[]
}

export const tokensOf = (entries: ContextEntry[]): number => entries.reduce((sum, entry) => sum + entry.tokens, 0)

/** The entries in groups that cannot be parted: a call and its results, with whatever lies between them. */
function unitsOf(entries: ContextEntry[]): ContextEntry[][] {
  const units: ContextEntry[][] = []
  const open = new Set<string>()
  for (const entry of entries) {
    if (open.size === 0) units.push([])
    units.at(-1)?.push(entry)
    for (const call of entry.calls) open.add(call.id)
    open.delete(entry.call)
  }
  return units
}

/** Runs of neighbouring units that pass a test. */
function runsOf(units: ContextEntry[][], why: string, wanted: (unit: ContextEntry[]) => boolean): Span[] {
  const spans: Span[] = []
  let joins = false
  for (const unit of units) {
    if (wanted(unit) && !joins) spans.push({ entries: [], why })
    joins = wanted(unit)
    if (joins) spans.at(-1)?.entries.push(...unit.map(({ entry }) => entry))
  }
  return spans
}

/** A huge paste keeps its ends. Past its zone's budget, the oldest of the user's messages or of the accounts goes. */
function shelve(units: ContextEntry[][], trigger: number, latestWords: number | undefined): Span[] {
  const alone = units.flatMap((unit) => (unit.length === 1 ? unit : [])).filter(({ entry }) => entry !== latestWords)
  const over = new Set<ContextEntry | undefined>()
  for (const [role, { share, least }] of Object.entries(BUDGETS)) {
    let left = Math.max(least, trigger * share)
    for (const entry of alone.filter((one) => one.role === role).reverse()) {
      left -= role === 'user' && entry.tokens > PASTE_TOKENS ? KEPT_PASTE_TOKENS : entry.tokens
      if (left < 0) over.add(entry)
    }
  }
  // A mark that only says "work was here" goes with the message before it.
  for (const [at, [entry]] of units.entries())
    if (entry?.role === 'record' && entry.tokens < 2 * HANDLE_TOKENS && over.has(units[at - 1]?.[0])) over.add(entry)
  const sizes = new Map(alone.map(({ entry, tokens }) => [entry, tokens]))
  const worthwhile = ({ entries }: Span): boolean =>
    entries.reduce((sum, entry) => sum + (sizes.get(entry) ?? 0), 0) > MIN_RESULT_TOKENS
  const pastes = alone.filter((entry) => entry.role === 'user' && entry.tokens > PASTE_TOKENS && !over.has(entry))
  return [
    ...runsOf(units, 'budget', ([entry]) => over.has(entry)).filter(worthwhile),
    ...pastes.map(({ entry }) => ({ entries: [entry], why: 'paste' })),
  ]
}

/**
 * Chooses what may be cut. Stale results always go. Those that are merely old go next, and those still in use only
 * while less than `wanted` tokens are freed.
 */
export function chooseRange(context: ContextEntry[], trigger: number, tailTokens: number, wanted: number): Range {
  const units = unitsOf(context)
  for (let tail = 0, kept = 0; units.length > 0 && (tail < tailTokens || kept === 0); kept++)
    tail += tokensOf(units.pop() ?? [])
  const entries = units.flat()
  const work = readWork(context, entries.length)
  const shelved = shelve(units, trigger, context.findLast(({ role }) => role === 'user')?.entry)
  const spans = runsOf(units, 'work', (unit) => !unit.some(({ role }) => KEPT_ROLES.has(role)))

  const among = (some: Span[]): ContextEntry[] => {
    const ids = new Set(some.flatMap((span) => span.entries))
    return entries.filter(({ entry }) => ids.has(entry))
  }
  const freedByShelving =
    tokensOf(among(shelved)) -
    shelved.reduce((sum, { why }) => sum + (why === 'paste' ? KEPT_PASTE_TOKENS : HANDLE_TOKENS), 0)
  const rank = ({ entry }: ContextEntry): number => PRIORITY.indexOf(work.reasons.get(entry) ?? 'old')
  const results: Span[] = []
  let freed = freedByShelving
  for (const result of entries
    .filter(({ role, tokens }) => role === 'tool' && tokens > MIN_RESULT_TOKENS)
    .sort((a, b) => rank(a) - rank(b))) {
    const why = PRIORITY[rank(result)] ?? 'old'
    if (why === 'current' && freed >= wanted) break
    results.push({ entries: [result.entry], why })
    freed += result.tokens - HANDLE_TOKENS
  }

  const cut = among(spans)
  const from = (some: Span[]): number =>
    tokensOf(context.slice(Math.max(0, context.indexOf(among([...some, ...shelved])[0] as ContextEntry))))
  const drawn = <Value>(map: Map<number, Value>): Value[] =>
    cut.filter(({ entry }) => map.has(entry)).map(({ entry }) => map.get(entry) as Value)
  return {
    entries,
    results,
    spans,
    shelved,
    paths: [...new Set(drawn(work.changes).flat())].slice(-MAX_PATHS),
    errors: [...new Set(drawn(work.openErrors))].slice(-MAX_ERRORS),
    undone: drawn(work.undone).at(-1) ?? [],
    tiers: [
      { freed, after: from(results) },
      { freed: freedByShelving + tokensOf(cut) - spans.length * HANDLE_TOKENS, after: from(spans) },
    ],
  }
}
