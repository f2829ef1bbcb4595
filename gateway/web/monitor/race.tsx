import type { ReactNode } from 'react'
import type { RaceView } from '../../core/page/race-view.ts'
import type { RaceRef } from '../../core/page/races.ts'
import { useLive } from '../live.ts'
import { Remarked, wordsOf } from '../parts/race.tsx'
import { Shown } from '../parts/shown.tsx'
import { say, t } from '../words/index.ts'
import { AttemptCard } from './race-attempt.tsx'

function Details({ view, ...ref }: RaceRef & { view: RaceView }): ReactNode {
  const { phase, result, attempts, ballots } = view
  return (
    <>
      {phase && <p className="tri-busy tri-sentence">{wordsOf(phase)}</p>}
      {result.map((remark) => (
        <p key={remark.word}>
          <Remarked remark={remark} />
        </p>
      ))}
      {ballots.map(({ remark, reason }) => (
        <p key={wordsOf(remark)} className="tri-sentence">
          {wordsOf(remark)} <span className="tri-faint">{say(reason)}</span>
        </p>
      ))}
      <section className="tri-columns" aria-label={t('attemptsOfRace')}>
        {attempts.map((attempt) => (
          <AttemptCard key={attempt.lens} attempt={attempt} raceIsOver={!phase} {...ref} />
        ))}
      </section>
      {!phase && attempts.some(({ won }) => won) && <p className="tri-faint">{t('pickHint')}</p>}
    </>
  )
}

/** The attempts side by side. */
export function Race(ref: RaceRef): ReactNode {
  return (
    <Shown loaded={useLive('race', ref)} empty={({ view }) => !view && 'raceNotLogged'}>
      {({ view }) => view && <Details view={view} {...ref} />}
    </Shown>
  )
}
