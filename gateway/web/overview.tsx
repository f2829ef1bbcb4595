import { IconDataOutline16, Pill } from '@deepseek-ai/dsh-client-ui-primitives'
import type { CostRow, ReportResponse } from '@trisoul/proto'
import { type ReactNode, useMemo, useState } from 'react'
import { dollars, percent, spentOf, sum, tokens } from './figures.ts'
import { useAsk, useTick } from './live.ts'
import { type Bar, Bars } from './parts/bars.tsx'
import { Dialog } from './parts/dialog.tsx'
import { Plot } from './parts/plot.tsx'
import { Shown } from './parts/shown.tsx'
import { named, t, type Word } from './words/index.ts'

const DAY_MS = 86_400_000
const REREAD_MS = 10_000
const MAX_BARS = 12
/** In days. Zero is all time. */
const PERIODS = { 'period.week': 7, 'period.month': 30, 'period.all': 0 }

const counts = (rows: [label: string, count: number][]): Bar[] =>
  rows.map(([label, value]) => ({ label, value, shown: String(value) }))

function Card({ title, children }: { title: Word; children: ReactNode }): ReactNode {
  return (
    <section className="tri-card">
      <h4>{t(title)}</h4>
      {children}
    </section>
  )
}

/** Every day from the first with a call to the last, so that an idle one is a gap. */
function CostByDay({ rows }: { rows: CostRow[] }): ReactNode {
  const costs = new Map(rows.map(({ key, spent }) => [Date.parse(key) / DAY_MS, spent]))
  const [first, last] = [Math.min(...costs.keys()), Math.max(...costs.keys())]
  const days = Array.from({ length: last - first + 1 }, (_, at) => first + at)
  const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10)
  const spent = days.map((day) => costs.get(day))
  return (
    <Plot
      label={t('costByDay')}
      shape="bars"
      x={{ label: t('day'), values: days, format: dateOf, tickPx: 80 }}
      layers={[
        {
          label: t('cost'),
          colour: '--tri-pinned',
          values: spent.map((one) => one?.costUsd ?? 0),
          texts: spent.map(spentOf),
        },
      ]}
      format={dollars}
    />
  )
}

function CostBars({ rows, nameOf = String }: { rows: CostRow[]; nameOf?(key: string): string }): ReactNode {
  const bars = rows.map(({ key, spent }) => ({
    label: nameOf(key) || t('none'),
    value: spent?.costUsd ?? 0,
    shown: spentOf(spent),
  }))
  return (
    <>
      <Bars bars={bars.slice(0, MAX_BARS)} />
      {bars.length > MAX_BARS && <p className="tri-faint">{t('moreRows', { n: bars.length - MAX_BARS })}</p>}
    </>
  )
}

function Worth({ report }: { report: ReportResponse }): ReactNode {
  const { total, extra } = report
  const share = total?.costUsd && !total.priceUnknown ? ` (${percent(extra?.costUsd ?? 0, total.costUsd)})` : ''
  return (
    <div className="tri-columns">
      <Card title="soulsChanged">
        <Bars
          bars={counts([
            [t('overruledByTrial'), report.overruledByTrial],
            [t('overruledByVote'), report.overruledByVote],
            [t('leadReplaced'), report.leadReplaced],
            [t('failingEdits'), report.failingEdits],
            [t('leadFailingEdits'), report.leadFailingEdits],
            [t('reopened'), report.reopened],
          ])}
        />
        {report.races > 0 && <p>{t('racesWon', { all: report.races, n: report.racesWonByOthers })}</p>}
        <p>{t('extraCost', { cost: spentOf(extra) + share })}</p>
        <p className="tri-faint">{t('countsOnly')}</p>
      </Card>
      <Card title="settledBy">
        <Bars bars={counts(report.settled.map(({ basis, steps }) => [named(`settled.${basis}`), steps]))} />
        <h4>{t('withAnySouls')}</h4>
        <Bars
          bars={counts([
            [t('falseFinishes'), report.falseFinishes],
            [t('commandsStopped'), report.commandsStopped],
          ])}
        />
        <p>{t('tokensSaved', { tokens: tokens(sum(report.savings, (saving) => saving.tokens)) })}</p>
      </Card>
    </div>
  )
}

function Figures({ days }: { days: number }): ReactNode {
  const since = useMemo(() => (days ? Date.now() - days * DAY_MS : 0), [days])
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
  return (
    <Shown
      loaded={useAsk('overview', { since, timeZone }, useTick(REREAD_MS))}
      empty={({ costs }) => costs.day.length === 0 && 'noCalls'}
    >
      {({ report, costs }) => {
        const { conversations, steps, total } = report
        const { calls = 0, unpricedCalls = 0, inputTokens = 0, cachedTokens = 0, outputTokens = 0 } = total ?? {}
        const input = inputTokens + cachedTokens
        return (
          <>
            <p>
              <strong>{spentOf(total)}</strong> · {t('overviewCounts', { conversations, steps, calls })}{' '}
              <span className="tri-faint">
                {t('overviewTokens', {
                  input: tokens(input),
                  cached: percent(cachedTokens, input),
                  output: tokens(outputTokens),
                })}
              </span>
            </p>
            {unpricedCalls > 0 && <p className="tri-notice">{t('unpricedCalls', { n: unpricedCalls })}</p>}
            {unpricedCalls < calls && (
              <Card title="costByDay">
                <CostByDay rows={costs.day} />
              </Card>
            )}
            <Worth report={report} />
            <div className="tri-columns">
              <Card title="costByProject">
                <CostBars rows={costs.project} />
              </Card>
              <Card title="costByModel">
                <CostBars rows={costs.model} />
              </Card>
              <Card title="costByPurpose">
                <CostBars rows={costs.purpose} nameOf={named} />
              </Card>
            </div>
          </>
        )
      }}
    </Shown>
  )
}

/** In DSH's sidebar, which is `wide` or a rail of icons: what `cost` and `report` print, across conversations. */
export function OverviewButton({ wide }: { wide: boolean }): ReactNode {
  const [open, setOpen] = useState(false)
  const [period, setPeriod] = useState<keyof typeof PERIODS>('period.month')
  return (
    <>
      <button
        type="button"
        className={wide ? 'tri-side' : 'tri-side tri-rail'}
        aria-label={t('overview')}
        onClick={() => setOpen(true)}
      >
        <IconDataOutline16 />
        {wide && t('overview')}
      </button>
      {open && (
        <Dialog wide title={t('overview')} onClose={() => setOpen(false)}>
          <div className="tri-bar">
            {(Object.keys(PERIODS) as (keyof typeof PERIODS)[]).map((one) => (
              <Pill key={one} active={one === period} aria-pressed={one === period} onClick={() => setPeriod(one)}>
                {t(one)}
              </Pill>
            ))}
          </div>
          <Figures key={period} days={PERIODS[period]} />
        </Dialog>
      )}
    </>
  )
}
