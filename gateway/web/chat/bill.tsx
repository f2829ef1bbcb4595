import type { Spent, SummariseResponse } from '@trisoul/proto'
import { type ReactNode, useState } from 'react'
import { useFeed } from '../feed.ts'
import { dollars, percent, spentOf, sum, tokens } from '../figures.ts'
import type { ViewProps } from '../host.ts'
import { Dialog } from '../parts/dialog.tsx'
import { Shown } from '../parts/shown.tsx'
import { Table } from '../parts/table.tsx'
import { named, t } from '../words/index.ts'

const TALLIES = ['votes', 'fused', 'packed', 'receipts', 'compactions'] as const

export function TurnLine({ conversation, messageId }: ViewProps & { messageId: string }): ReactNode {
  const turn = useFeed(conversation, ({ summary }) => summary.value?.turns.find(({ message }) => message === messageId))
  const parts = TALLIES.flatMap((name) => (turn?.[name] ? t(`tally.${name}`, { n: turn[name] }) : []))
  return parts.length > 0 && <span className="tri tri-turn">{parts.join(' · ')}</span>
}

function totalOf({ spending }: SummariseResponse): Omit<Spent, 'outputTokens' | 'priceUnknown'> {
  const parts = spending.flatMap(({ spent }) => spent ?? [])
  return {
    calls: sum(parts, (part) => part.calls),
    unpricedCalls: sum(parts, (part) => part.unpricedCalls),
    inputTokens: sum(parts, (part) => part.inputTokens),
    cachedTokens: sum(parts, (part) => part.cachedTokens),
    costUsd: sum(parts, (part) => part.costUsd),
    estimated: parts.some((part) => part.estimated),
  }
}

function savedOf({ savings, unsavedTokens }: SummariseResponse): Record<'tokens' | 'whole' | 'share', string> {
  const saved = sum(savings, (one) => one.tokens)
  return { tokens: tokens(saved), whole: tokens(unsavedTokens), share: percent(saved, unsavedTokens) }
}

function Breakdown({ summary }: { summary: SummariseResponse }): ReactNode {
  const { savings, spending, consensusUsd } = summary
  const { cachedTokens, inputTokens, calls, unpricedCalls } = totalOf(summary)
  const [pricesDate] = spending.flatMap(({ usage }) => usage?.pricesDate || []).sort()
  return (
    <>
      {savings.length > 0 && <p>{t('savedOf', savedOf(summary))}</p>}
      {savings.length > 0 && (
        <Table
          heads={['mechanism', 'times', 'savedTokens']}
          rows={savings.map((one) => [
            one.mechanism,
            named(one.mechanism),
            one.times,
            one.mechanism === 'fusion' ? t('stepsSpared', { n: one.times }) : `≈${tokens(one.tokens)}`,
          ])}
        />
      )}
      <Table
        heads={['purpose', 'calls', 'tokensIn', 'tokensOut', 'cost']}
        rows={spending
          .toSorted((a, b) => (b.spent?.costUsd ?? 0) - (a.spent?.costUsd ?? 0))
          .map(({ purpose, calls, usage, spent }) => [
            purpose,
            named(purpose),
            calls,
            tokens((usage?.inputTokens ?? 0) + (usage?.cachedTokens ?? 0)),
            tokens(usage?.outputTokens ?? 0),
            spentOf(spent),
          ])}
      />
      <p>
        {t('cacheShare', { share: percent(cachedTokens, cachedTokens + inputTokens) })}
        {unpricedCalls < calls && ` · ${t('consensusExtra', { usd: dollars(consensusUsd) })}`}
        {pricesDate && ` · ${t('pricesOf', { date: pricesDate })}`}
      </p>
      {unpricedCalls > 0 && <p className="tri-notice">{t('unpriced', { n: unpricedCalls })}</p>}
      <p className="tri-faint">{t('estimates')}</p>
    </>
  )
}

/** Under the composer: what was saved and what it cost. */
export function CostDock({ conversation }: ViewProps): ReactNode {
  const [open, setOpen] = useState(false)
  const summary = useFeed(conversation, (feed) => feed.summary)
  const { value } = summary
  if (!value?.spending.length && !summary.error) return null
  return (
    <div className="tri tri-dock">
      <button type="button" className="tri-link" onClick={() => setOpen(true)}>
        {value
          ? `${t(value.savings.length > 0 ? 'saved' : 'savedNothing', savedOf(value))} · ${spentOf(totalOf(value))}`
          : t('noFigures')}
      </button>
      {open && (
        <Dialog title={t('bill')} onClose={() => setOpen(false)}>
          <Shown loaded={summary}>{(figures) => <Breakdown summary={figures} />}</Shown>
        </Dialog>
      )}
    </div>
  )
}
