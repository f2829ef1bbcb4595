import type { Lane, Officer, Soul, StepRequested } from '@trisoul/proto'
import { joinerPrompt, lensPrompt, OFFICER_LENSES, PLAIN_LENSES, TOOL_HINTS } from './prompts.ts'

interface Nature {
  /** Its lens while its officer is off. */
  plainLens: keyof typeof PLAIN_LENSES
  temperature: number
  /** Its officer's tools. */
  tools: string[]
}

/** The soul that drafts first, or alone. */
export const LEAD = 0
const PRESSURES = ['light', 'standard', 'strong'] as const

export const SOULS: Record<Officer, Nature> = {
  align: { plainLens: 'steady', temperature: 0.3, tools: ['task_original'] },
  erudite: { plainLens: 'bold', temperature: 0.6, tools: ['web_search', 'web_fetch'] },
  empiric: { plainLens: 'thorough', temperature: 0.9, tools: ['run_verify'] },
}

export function lensName({ officer, level }: Soul): string {
  return level === 'off' ? SOULS[officer].plainLens : officer
}

export function lensText({ officer, level, lens }: Omit<Soul, 'route'>, tools: string[]): string {
  if (lens) return lens
  if (level === 'off') return PLAIN_LENSES[SOULS[officer].plainLens]
  const pressures = PRESSURES.slice(0, PRESSURES.indexOf(level) + 1)
  const hints = SOULS[officer].tools.flatMap((tool) => (tools.includes(tool) ? (TOOL_HINTS[tool] ?? []) : []))
  return [...pressures.map((pressure) => OFFICER_LENSES[officer][pressure]), hints.join(' ')].join('\n\n').trim()
}

/** How one soul drafts a step. */
export interface Brief {
  lane: Lane
  /** For a soul that joins the lead's lane: its own lens, which goes last, where it spoils no cache. */
  prompt: string
  /** The tools that are answered in private, while it goes on drafting. */
  privateTools: string[]
}

/** The officers' tools that a soul gets. An officer that is off loses its own, but the host's web search goes to all. */
function toolsOf({ mode, souls, officerTools }: StepRequested, soul: Soul): { held: string[]; shared: string[] } {
  if (mode === 'single') return { held: officerTools, shared: [] }
  const holders = (mode === 'full' ? [soul] : souls).filter(({ level }) => level !== 'off')
  const searchIsFree = souls.some(({ officer, level }) => officer === 'erudite' && level === 'off')
  return {
    held: officerTools.filter((tool) => holders.some(({ officer }) => SOULS[officer].tools.includes(tool))),
    shared: searchIsFree ? ['web_search'] : [],
  }
}

/**
 * A lane depends on the settings alone, so that each request in it extends the last and hits the cache. In full mode
 * each soul has its own. Otherwise there is only the lead's, where the officers' tools are ordinary ones for the lead.
 */
export function briefOf(request: StepRequested, index: number): Brief {
  const { mode, souls, officerTools } = request
  const soul = souls[index] as Soul
  const owner = mode === 'full' ? soul : (souls[LEAD] as Soul)
  const { held, shared } = toolsOf(request, soul)
  const lane = {
    lens: lensPrompt(lensName(owner), lensText(owner, held)),
    temperature: SOULS[soul.officer].temperature,
    hiddenTools: officerTools.filter((tool) => !held.includes(tool) && !shared.includes(tool)),
  }
  if (mode === 'full') return { lane, prompt: '', privateTools: held }
  if (index === LEAD) return { lane, prompt: '', privateTools: [] }
  return { lane, prompt: joinerPrompt(lensName(soul), lensText(soul, held)), privateTools: held }
}
