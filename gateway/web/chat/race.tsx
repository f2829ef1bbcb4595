import type { ReactNode } from 'react'
import { useSession, type ViewProps } from '../host.ts'
import { useLive } from '../live.ts'
import { figuresOf, Lens, Remarked, wordsOf } from '../parts/race.tsx'

function Attempts({ conversation }: ViewProps): ReactNode {
  const { phase, attempts = [] } = useLive('openRace', { conversation }).value ?? {}
  if (!phase) return null
  return (
    <div className="tri tri-strip" role="status">
      <strong className="tri-busy tri-sentence">{wordsOf(phase)}</strong>
      {attempts.map((attempt) => (
        <span key={attempt.lens}>
          <Lens lens={attempt.lens} /> <Remarked remark={attempt.state} /> · {figuresOf(attempt)}
        </span>
      ))}
    </div>
  )
}

/** Above the composer while a race is on, since the chat itself is still until the winner lands. */
export function RaceStrip({ conversation }: ViewProps): ReactNode {
  return useSession(conversation)?.running && <Attempts conversation={conversation} />
}
