// What a project may set, and what it may set without the user's trust.
import type { Key, Settings } from '../schema.ts'

/** A setting that is not named here is the home's alone. */
const FOR_PROJECTS: ReadonlySet<Key> = new Set<Key>([
  'budget.usd',
  'consensus.mode',
  'consensus.subagents',
  'race.size',
  'officers.align',
  'officers.erudite',
  'officers.empiric',
  'memory.enabled',
  'memory.budgetTokens',
  'lenses.align',
  'lenses.erudite',
  'lenses.empiric',
  'models.align',
  'models.erudite',
  'models.empiric',
  'models.side',
  'check.command',
  'trials.enabled',
  'checkpoints.enabled',
  'savings.fusion',
  'savings.pack',
  'savings.receipts',
  'savings.compact',
  'canvas.enabled',
  'canvas.triggerTokens',
])

/** Past its budget a conversation drops to one soul, so a budget below this is a way to switch consensus off. */
const MIN_UNTRUSTED_BUDGET_USD = 1

export const isForProjects = (key: Key): boolean => FOR_PROJECTS.has(key)

/** A budget of zero is no limit. */
const isLowerBudget = (wanted: number, own: number): boolean =>
  wanted >= MIN_UNTRUSTED_BUDGET_USD && (own === 0 || wanted <= own)

/**
 * More of a setting spends the user's money, and less takes away what the user chose. So every change needs trust,
 * except a lower budget, of which the user is told when it is reached.
 */
export function needsTrust<K extends Key>(key: K, wanted: Settings[K], own: Settings): boolean {
  if (key === 'budget.usd' && isLowerBudget(Number(wanted), own['budget.usd'])) return false
  return wanted !== own[key]
}
