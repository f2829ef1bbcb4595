import type { ReactNode } from 'react'
import type { Stop } from '../../core/page/stops.ts'
import { moment } from '../figures.ts'
import type { ViewProps } from '../host.ts'
import { useLive } from '../live.ts'
import { Shown } from '../parts/shown.tsx'
import { Table } from '../parts/table.tsx'
import { outcomeOf, wasAllowed, wasStopped } from '../words/guard.ts'
import { say, t } from '../words/index.ts'

function toneOf(stop: Stop): string {
  if (wasAllowed(stop)) return 'tri-good'
  return wasStopped(stop) ? 'tri-bad' : 'tri-faint'
}

export function Guard({ conversation }: ViewProps): ReactNode {
  return (
    <Shown
      loaded={useLive('stops', { conversation })}
      empty={({ judged, stops }) => judged + stops.length === 0 && 'noVerdicts'}
    >
      {({ judged, stops }) => {
        const own = stops.filter(({ kin }) => kin !== 'inherited')
        const allowed = own.filter(wasAllowed).length
        return (
          <>
            <p>{t('verdictCount', { judged, stopped: own.filter(wasStopped).length, allowed })}</p>
            {stops.length > 0 && (
              <Table
                prose
                heads={['time', 'call', 'outcome', 'reason']}
                rows={stops.map((stop) => [
                  stop.proposal,
                  moment(stop.time),
                  <>
                    <code className="tri-clipped">{stop.subject}</code>
                    <span className="tri-faint">
                      {[stop.tool, stop.kin !== 'own' && t(`kin.${stop.kin}`)].filter(Boolean).join(' · ')}
                    </span>
                  </>,
                  <span key="outcome" className={toneOf(stop)}>
                    {outcomeOf(stop)}
                  </span>,
                  stop.findings.map(({ rule, reason, why }) => (
                    <p key={rule + reason}>
                      {say(why ?? reason)} <code className="tri-faint tri-whole">{rule}</code>
                    </p>
                  )),
                ])}
              />
            )}
          </>
        )
      }}
    </Shown>
  )
}
