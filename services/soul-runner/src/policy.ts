// What the gateway must decide or say for this service, in the host's own process. All of it is pure.
import type { Mode } from '@trisoul/proto'
import type { Settings } from '@trisoul/settings'
import { SOULS } from './lanes.ts'

export * from './attempts.ts'
export * from './circles.ts'
export { NOT_PRIVATE, NOT_RUN, OFFICER_TOOLS, usersWords } from './prompts.ts'

/** How many souls may draft a step. Ask only while consensus is on. */
export function modeOf(settings: Settings, { subagent, overBudget }: { subagent: boolean; overBudget: boolean }): Mode {
  if (overBudget || (subagent && settings['consensus.subagents'] === 'single')) return 'single'
  // The souls are asked in `race` only where no race can be had.
  return settings['consensus.mode'] === 'full' ? 'full' : 'adaptive'
}

/** A budget of zero is no limit. */
export function isOverBudget(spentUsd: number, budgetUsd: number): boolean {
  return budgetUsd > 0 && spentUsd >= budgetUsd
}

/** At twice the budget a step needs the user's approval, which lasts for one more budget. */
export function needsExtension(spentUsd: number, budgetUsd: number, spentAtExtensionUsd = 0): boolean {
  return budgetUsd > 0 && spentUsd >= Math.max(2 * budgetUsd, spentAtExtensionUsd + budgetUsd)
}

/** No officer's tool changes anything, so a draft that loses leaves no trace. No other tool is answered in private. */
export function isPrivateTool(name: string): boolean {
  return Object.values(SOULS).some(({ tools }) => tools.includes(name))
}
