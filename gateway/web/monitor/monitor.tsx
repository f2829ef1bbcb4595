import { Pill } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import { useFeed } from '../feed.ts'
import { host, useSession, type ViewProps } from '../host.ts'
import { useKept } from '../kept.ts'
import { t } from '../words/index.ts'
import { Archives } from './archives.tsx'
import { Charts } from './charts.tsx'
import { Guard } from './guard.tsx'
import { Services } from './services.tsx'
import { Surgeries } from './surgeries.tsx'
import { Timeline } from './timeline.tsx'
import { Zones } from './zones.tsx'

const VIEWS = {
  steps: Timeline,
  charts: Charts,
  zones: Zones,
  surgeries: Surgeries,
  guard: Guard,
  archives: Archives,
  services: Services,
}

/** A branch's earlier steps were taken, and paid for, in the conversation that it came from. */
function Origin({ conversation }: ViewProps): ReactNode {
  const { parentId, origin } = useSession(conversation) ?? {}
  const parent = useSession(parentId)
  if (!parent || origin === 'subagent') return null
  return (
    <p className="tri-faint">
      {t('branchOf')}{' '}
      <button type="button" className="tri-link" onClick={() => host.sessions.open(parent.id)}>
        {parent.displayTitle}
      </button>
    </p>
  )
}

export function Monitor({ conversation }: ViewProps): ReactNode {
  const [name, keepName] = useKept<keyof typeof VIEWS>(`monitor.${conversation}`, 'steps')
  const erased = useFeed(conversation, ({ pulse }) => pulse.erased)
  const View = VIEWS[name]
  return (
    <div className="tri tri-page">
      <nav className="tri-bar" aria-label={t('monitor')}>
        {(Object.keys(VIEWS) as (keyof typeof VIEWS)[]).map((view) => (
          <Pill key={view} active={view === name} aria-pressed={view === name} onClick={() => keepName(() => view)}>
            {t(view)}
          </Pill>
        ))}
      </nav>
      <Origin conversation={conversation} />
      {erased && name !== 'services' ? (
        <p className="tri-state">{t('erased')}</p>
      ) : (
        <View conversation={conversation} />
      )}
    </div>
  )
}
