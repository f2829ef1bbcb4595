import type { Lane, Soul } from '@trisoul/proto'
import { MANNER, OFFICER_PROMPTS, PERSONA_PROMPTS } from './prompts.ts'

type Officer = keyof typeof OFFICER_PROMPTS

const PRESSURES = ['light', 'standard', 'strong'] as const
const SEATS = {
  align: { persona: 'steady', temperature: 0.3 },
  erudite: { persona: 'bold', temperature: 0.6 },
  empiric: { persona: 'thorough', temperature: 0.9 },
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
export function laneOf(soul: Soul): Lane {
  return {
    lens: `[trisoul:draft] lens=${lensName(soul)}\n${lensText(soul)}\n\n${MANNER}`,
    temperature: SEATS[soul.officer as Officer].temperature,
  }
}
