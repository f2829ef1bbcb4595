import type { SurgeryRow } from '@trisoul/story'
import type { ReactNode } from 'react'
import type { Surgery } from '../../core/page/context.ts'
import { useFeed } from '../feed.ts'
import { dollars, moment, tokens } from '../figures.ts'
import type { ViewProps } from '../host.ts'
import { useKept } from '../kept.ts'
import { useLive, useRows } from '../live.ts'
import { Shown } from '../parts/shown.tsx'
import { Table } from '../parts/table.tsx'
import { named, say, t } from '../words/index.ts'
import { WithHandles } from './archives.tsx'

function reasonOf({ reasoning, payoff }: Surgery, priced: boolean): string {
  if (!payoff) return say(reasoning)
  const { freedTokens, remainingSteps, savedUsd, lostCacheUsd, sideCallsUsd } = payoff
  const cut = { tokens: tokens(freedTokens), steps: remainingSteps }
  if (!priced) return t('payoff.unpriced', cut)
  return t('payoff', { ...cut, saved: dollars(savedUsd), cost: dollars(lostCacheUsd + sideCallsUsd) })
}

function Sides({ conversation, surgery }: ViewProps & { surgery: Surgery }): ReactNode {
  return (
    <div className="tri-columns">
      {(['before', 'after'] as const).map((side) => (
        <section key={side} className="tri-card">
          <h4>{t(side)}</h4>
          <WithHandles conversation={conversation} text={surgery[side]} />
        </section>
      ))}
    </div>
  )
}

function Operation({ conversation, id, applied }: ViewProps & { id: string; applied: boolean }): ReactNode {
  const priced = useFeed(conversation, ({ summary }) =>
    summary.value?.spending.every(({ usage }) => !usage?.priceUnknown),
  )
  return (
    <Shown loaded={useLive('surgery', { conversation, id })}>
      {(surgery) => (
        <>
          <p>{applied ? reasonOf(surgery, priced ?? false) : t('contextUnchanged')}</p>
          {surgery.faults.map(say).map((fault) => (
            <p key={fault} className="tri-bad">
              {fault}
            </p>
          ))}
          {applied && <Sides conversation={conversation} surgery={surgery} />}
          {surgery.probes.length > 0 && (
            <Table
              prose
              heads={['question', 'expected', 'given']}
              rows={surgery.probes.map(({ question, expected, given, passed }) => [
                question,
                question,
                expected,
                `${passed ? '✓' : '✗'} ${given}`,
              ])}
            />
          )}
        </>
      )}
    </Shown>
  )
}

export function Surgeries({ conversation }: ViewProps): ReactNode {
  const [picked, pick] = useKept<string | undefined>(`surgery.${conversation}`, undefined)
  return (
    <Shown loaded={useRows<SurgeryRow>(conversation, 'surgeries')} empty={(rows) => rows.length === 0 && 'noSurgeries'}>
      {(rows) => {
        const chosen = picked ?? rows.at(-1)?.surgery ?? ''
        const applied = rows.some(({ surgery, outcome }) => surgery === chosen && outcome === 'applied')
        return (
          <>
            <div className="tri-short">
              <Table
                heads={['time', 'outcome', 'method', 'before', 'after']}
                rows={rows.toReversed().map(({ seq, time, surgery, outcome, tier, before, after }) => [
                  seq,
                  <button
                    key="open"
                    type="button"
                    className="tri-link"
                    aria-pressed={surgery === chosen}
                    onClick={() => pick(() => surgery)}
                  >
                    {moment(time)}
                  </button>,
                  named(outcome),
                  ...(tier ? [t(tier === 1 ? 'tier.1' : 'tier.2'), tokens(before), tokens(after)] : [t('noChange')]),
                ])}
              />
            </div>
            <Operation key={chosen} conversation={conversation} id={chosen} applied={applied} />
          </>
        )
      }}
    </Shown>
  )
}
