import type { SummariseResponse } from '@trisoul/proto'
import type { ContextRow, StepLine, SurgeryRow } from '@trisoul/story'
import type { ReactNode } from 'react'
import { useFeed } from '../feed.ts'
import { PARTS, partsOf, percent, spentOf, sum, tokens } from '../figures.ts'
import type { ViewProps } from '../host.ts'
import { useLive, useRows } from '../live.ts'
import { Bars } from '../parts/bars.tsx'
import { Plot } from '../parts/plot.tsx'
import { Shown } from '../parts/shown.tsx'
import { nameOf, SOULS } from '../parts/soul.tsx'
import { named, t } from '../words/index.ts'
import { useNoSteps, useSteps } from './rows.ts'

/** Each row with the number of the step that came before it. Both lists are in the log's order. */
function afterSteps<Row extends { seq: number }>(rows: Row[], steps: StepLine[]): [number, Row][] {
  let count = 0
  return rows.map((row) => {
    while ((steps[count]?.seq ?? row.seq) < row.seq) count++
    return [steps[count - 1]?.number ?? 0, row]
  })
}

/** Its last point is the context as it is now, which Zones shows too. */
function ContextChart({ conversation, steps }: ViewProps & { steps: StepLine[] | undefined }): ReactNode {
  const measured = useRows<ContextRow>(conversation, 'contexts').value
  const surgeries = useRows<SurgeryRow>(conversation, 'surgeries').value ?? []
  const loaded = useLive('context', { conversation })
  return (
    <Shown loaded={steps && measured ? loaded : {}}>
      {({ context }) => {
        const sizes = new Map<number, Omit<ContextRow, 'seq' | 'time'>>(afterSteps(measured ?? [], steps ?? []))
        if (context) sizes.set(steps?.at(-1)?.number ?? 0, context)
        const parts = Array.from(sizes.values(), partsOf)
        const cuts = afterSteps(
          surgeries.filter(({ outcome }) => outcome === 'applied'),
          steps ?? [],
        )
        return (
          <>
            <Plot
              label={t('contextSize')}
              shape="area"
              x={{ label: t('afterStep'), values: [...sizes.keys()], format: String, tickPx: 50 }}
              layers={PARTS.map((part) => ({
                label: t(`zone.${part}`),
                colour: `--tri-${part}`,
                values: parts.map((one) => one[part]),
              }))}
              format={tokens}
              limit={context?.triggerTokens ? { label: t('trigger'), value: context.triggerTokens } : undefined}
              marks={cuts.map(([step]) => step)}
            />
            {cuts.length > 0 && <p className="tri-faint">{t('surgeryMarks', { n: cuts.length })}</p>}
          </>
        )
      }}
    </Shown>
  )
}

function Totals({ summary: { wins, ties, spending } }: { summary: SummariseResponse }): ReactNode {
  const votes = sum(wins, Number)
  const costs = spending.map(({ purpose, spent }) => ({
    label: named(purpose),
    value: spent?.costUsd ?? 0,
    shown: spentOf(spent),
  }))
  return (
    <div className="tri-columns">
      <section className="tri-card">
        <h4>{t('winsBySoul')}</h4>
        <Bars
          bars={SOULS.map((_, soul) => ({
            label: nameOf(soul),
            value: wins[soul] ?? 0,
            shown: String(wins[soul] ?? 0),
            tint: `tri-soul-${soul}`,
          }))}
        />
        <p className="tri-faint">
          {votes > 0 ? t('tieRate', { share: percent(ties, votes), ties, votes }) : t('noVotes')}
        </p>
      </section>
      <section className="tri-card">
        <h4>{t('costByPurpose')}</h4>
        <Bars bars={costs.sort((a, b) => b.value - a.value)} />
      </section>
    </div>
  )
}

export function Charts({ conversation }: ViewProps): ReactNode {
  const noSteps = useNoSteps(conversation)
  const steps = useSteps(conversation).value
  return (
    <Shown loaded={useFeed(conversation, ({ summary }) => summary)} empty={() => steps?.length === 0 && noSteps}>
      {(summary) => (
        <>
          <section className="tri-card">
            <h4>{t('contextSize')}</h4>
            <ContextChart conversation={conversation} steps={steps} />
          </section>
          <Totals summary={summary} />
        </>
      )}
    </Shown>
  )
}
