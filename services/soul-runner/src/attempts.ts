// The lenses of a race's attempts.
import { OFFICERS, type Settings } from '@trisoul/settings'
import { lensText } from './lanes.ts'
import { attemptPrompt, FURTHER_LENSES, LEAD_GOES_ON, lensPrompt } from './prompts.ts'

/** No officer's tool is hinted at, since those that search the web would end an attempt. */
const textOf = (settings: Settings, officer: (typeof OFFICERS)[number]): string =>
  lensText({ officer, level: settings[`officers.${officer}`], lens: settings[`lenses.${officer}`] }, [])

/** Ends the system prompt of the lead, and so of every attempt. */
export const leadLens = (settings: Settings): string => lensPrompt('align', textOf(settings, 'align'))

/** Each attempt's name, and the message that sets it off. The lead's is first. */
export function attemptLenses(settings: Settings): { lens: string; prompt: string }[] {
  const officers = OFFICERS.slice(1).map((officer) => [officer, textOf(settings, officer)] as const)
  const others = [...officers, ...Object.entries(FURTHER_LENSES)]
  return [
    { lens: 'align', prompt: LEAD_GOES_ON },
    ...others.map(([lens, text]) => ({ lens, prompt: attemptPrompt(lens, text) })),
  ]
}
