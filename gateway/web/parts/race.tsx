import type { Remark } from '@trisoul/story/race-words'
import { someOf } from '@trisoul/verdict/words'
import type { ReactNode } from 'react'
import type { AttemptLine } from '../../core/page/race-view.ts'
import { spentOf } from '../figures.ts'
import { named, say, t } from '../words/index.ts'
import { SOULS } from './soul.tsx'

const LOOKS = { plain: '', quiet: 'tri-faint', good: 'tri-good', bad: 'tri-bad', warning: 'tri-warning' }

/** An attempt's name. Those beyond the three souls' have no colour of their own. */
export function Lens({ lens }: { lens: string }): ReactNode {
  const soul = (SOULS as readonly string[]).indexOf(lens)
  return <span className={soul < 0 ? 'tri-soul tri-lens' : `tri-soul tri-soul-${soul}`}>{named(lens)}</span>
}

export function wordsOf({ word, values = {} }: Remark): string {
  const { why = '', names = [], ...lenses } = values
  const lensNames = Object.entries(lenses).map(([name, lens]) => [name, named(lens)])
  return t(word, { ...Object.fromEntries(lensNames), why: say(why), names: someOf(names) })
}

export function Remarked({ remark }: { remark: Remark }): ReactNode {
  return <span className={LOOKS[remark.tone]}>{wordsOf(remark)}</span>
}

export function figuresOf({ steps, knownUsd, priceUnknown }: AttemptLine): string {
  return `${t('attemptSteps', { n: steps })} · ${spentOf({ costUsd: knownUsd, unpricedCalls: Number(priceUnknown) })}`
}
