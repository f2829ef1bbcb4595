import type { Lane, Soul, StepRequested } from '@trisoul/proto'
import { MANNER, OFFICER_PROMPTS, PERSONA_PROMPTS } from './prompts.ts'

type Officer = keyof typeof OFFICER_PROMPTS

const PRESSURES = ['light', 'standard', 'strong'] as const
const SEATS = {
  align: { persona: 'steady', temperature: 0.3, tools: ['task_original'] },
  erudite: { persona: 'bold', temperature: 0.6, tools: ['web_search', 'web_fetch'] },
  empiric: { persona: 'thorough', temperature: 0.9, tools: ['run_verify'] },
} as const

export function lensName({ officer, level }: Soul): string {
  return level === 'off' ? SEATS[officer as Officer].persona : officer
}

function lensText({ officer, level, lens }: Soul): string {
  if (lens) return lens
  if (level === 'off') return PERSONA_PROMPTS[SEATS[officer as Officer].persona]
  const pressures = PRESSURES.slice(0, PRESSURES.indexOf(level as (typeof PRESSURES)[number]) + 1)
  return pressures.map((pressure) => OFFICER_PROMPTS[officer as Officer][pressure]).join('\n\n')
}

/** Depends on the soul's settings alone, so that each request in the lane extends the last and hits the cache. */
export function laneOf(soul: Soul, hiddenTools: string[] = []): Lane {
  return {
    lens: `[trisoul:draft] lens=${lensName(soul)}\n${lensText(soul)}\n\n${MANNER}`,
    temperature: SEATS[soul.officer as Officer].temperature,
    hiddenTools,
  }
}

/**
 * The tools that a soul has to itself, and those that it does not get. A soul that works alone has them all as
 * ordinary tools. An officer that is off loses its own, but DSH's web search then goes back to everyone.
 */
export function toolsOf({ mode, souls }: StepRequested, soul: number): { own: string[]; hidden: string[] } {
  if (mode === 'single') return { own: [], hidden: [] }
  const held = souls.map(({ officer, level }) =>
    SEATS[officer as Officer].tools.filter((tool) => level !== 'off' || tool !== 'web_search'),
  )
  const own: string[] = souls[soul]?.level === 'off' ? [] : (held[soul] ?? [])
  return { own, hidden: held.flat().filter((tool) => !own.includes(tool)) }
}
