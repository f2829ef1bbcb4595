import type { BallotCast } from '@trisoul/proto'
import type { ReactNode } from 'react'
import type { StepView } from '../../core/page/step-view.ts'
import type { StepRef } from '../../core/page/steps.ts'
import type { ViewProps } from '../host.ts'
import { useLive } from '../live.ts'
import { Shown } from '../parts/shown.tsx'
import { lossOf, nameOf, Soul } from '../parts/soul.tsx'
import { Table } from '../parts/table.tsx'
import { say, t, type Word } from '../words/index.ts'
import { CandidateCard, Check, callOf, DeedView } from './candidate.tsx'

const MARGINS: Record<number, Word> = { 1: 'margin.1', 2: 'margin.2', 3: 'margin.3' }

/** Why the step went as it did, in a sentence or two. */
function verdictOf({ ending, decision, reason, dropped }: StepView): string {
  const values = { winner: nameOf(decision?.winner ?? 0), why: say(reason) }
  const sentences = [
    reason && ending !== 'plain' && ending !== 'abandoned' && t('joined', values),
    dropped.length > 0 && t('dropped', { souls: dropped.map(nameOf).join(', ') }),
    t(`verdict.${ending}`, values),
  ]
  return sentences.filter(Boolean).join(' ')
}

function Ballots({ ballots }: { ballots: BallotCast[] }): ReactNode {
  return (
    <Table
      prose
      heads={['judge', 'compared', 'picked', 'difference', 'tip']}
      rows={ballots.map(({ soul, first, second, pick, margin, difference, tip, why = '' }) => [
        soul,
        <Soul key="judge" soul={soul} />,
        // Judges are shown numbers in place of names, and may use them.
        <span key="pair" className="tri-whole">
          1 <Soul soul={first} /> · 2 <Soul soul={second} />
        </span>,
        pick === undefined ? (
          t('abstained')
        ) : (
          <span key="pick" className="tri-whole">
            <Soul soul={pick} /> <span className="tri-faint">{MARGINS[margin] && t(MARGINS[margin])}</span>
          </span>
        ),
        difference || say(why),
        tip,
      ])}
    />
  )
}

function givenOf({ decision, ending }: StepView): Word {
  if (ending === 'plain') return 'given.plain'
  return decision?.reopened ? 'given.reopened' : 'given.revised'
}

function Details({ step }: { step: StepView }): ReactNode {
  const { ending, candidates, lost, unchanged, merged, ballots, given } = step
  const winner = candidates.find(({ won }) => won)
  const rival = candidates.find(({ won }) => !won)
  const contested = candidates.length > 1 && ending !== 'merged'
  return (
    <>
      <p>{verdictOf(step)}</p>
      {unchanged?.check && <Check label="unchangedResult" check={unchanged.check} />}
      <div className="tri-columns">
        {candidates.map((candidate) => (
          <CandidateCard
            key={candidate.souls[0]}
            candidate={candidate}
            against={candidate.won ? rival : winner}
            badge={contested ? t('won') : ''}
          />
        ))}
        {lost.map((loss) => (
          <article key={loss.soul} className="tri-card">
            <h4>
              <Soul soul={loss.soul} /> <span className="tri-faint">{t('noDraft')}</span>
            </h4>
            <p className="tri-bad">{lossOf(loss)}</p>
          </article>
        ))}
      </div>
      {merged.length > 0 && (
        <article className="tri-card">
          <h4>{t('mergedLooks')}</h4>
          {merged.map((look) => (
            <p key={callOf(look)}>
              <Soul soul={look.soul} /> <code>{callOf(look)}</code>
            </p>
          ))}
        </article>
      )}
      {ballots.length > 0 && <Ballots ballots={ballots} />}
      {given && (
        <article className="tri-card tri-won">
          <h4>{t(givenOf(step))}</h4>
          <DeedView deed={given} against={winner} />
        </article>
      )}
    </>
  )
}

export function Step(request: ViewProps & StepRef): ReactNode {
  return <Shown loaded={useLive('step', request)}>{(step) => <Details step={step} />}</Shown>
}
