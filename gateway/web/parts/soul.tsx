import { causeOf, fixFor, isObstacle } from '@trisoul/problems'
import type { ReactNode } from 'react'
import type { Loss } from '../../core/page/step-view.ts'
import { say, t } from '../words/index.ts'

export const SOULS = ['align', 'erudite', 'empiric'] as const

export const nameOf = (soul: number): string => t(SOULS[soul] ?? 'align')

export function Soul({ soul }: { soul: number }): ReactNode {
  return <span className={`tri-soul tri-soul-${soul}`}>{nameOf(soul)}</span>
}

/** Why a soul has no draft, and what to do about it. */
export function lossOf({ failure, provider }: Omit<Loss, 'soul'>): string {
  const { code, message } = failure
  if (code === 'CANCELLED') return say(message)
  const fix = fixFor(failure, provider)
  if (fix?.code === 'fix.noKey') return say(fix)
  // A provider that refuses a key may quote part of it, so DSH does not show that message either.
  const cause = code === 'AUTH' ? t('keyRefused') : causeOf(message)
  if (fix && isObstacle(failure)) return t('causeAndFix', { cause, fix: say(fix) })
  return `${t('modelFailed', { code, cause })} ${say(fix ?? '')}`.trim()
}
