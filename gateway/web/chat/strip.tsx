import { type ReactNode, useState } from 'react'
import type { Progress } from '../../core/model/calls.ts'
import { useFeed } from '../feed.ts'
import { sum, tokens } from '../figures.ts'
import type { ViewProps } from '../host.ts'
import { isRepeated } from '../parts/action.tsx'
import { lossOf, nameOf, SOULS, Soul } from '../parts/soul.tsx'
import { say, t, type Word } from '../words/index.ts'

function stateOf(calls: Progress[]): Word {
  const { done, failure } = calls.at(-1) ?? {}
  if (!done) return 'drafting'
  if (!failure) return 'drafted'
  return failure.code === 'CANCELLED' ? 'draftStopped' : 'draftFailed'
}

function Step({ calls }: { calls: Record<string, Progress> }): ReactNode {
  const callsOf = (start: string): Progress[] =>
    Object.entries(calls).flatMap(([id, call]) => (id.startsWith(start) ? call : []))
  const judges = SOULS.flatMap((_, soul) => callsOf(`ballot-${soul}`).at(-1) ?? [])
  const voting = t('voting', {
    done: judges.filter(({ done, failure }) => done && !failure).length,
    all: judges.length,
  })
  const failed = judges.filter(({ failure }) => failure && failure.code !== 'CANCELLED').length
  return (
    <>
      {SOULS.map((name, soul) => {
        const own = callsOf(`draft-${soul}`)
        const state = stateOf(own)
        return (
          own.length > 0 && (
            <span key={name} className={state === 'drafting' ? 'tri-busy' : ''}>
              <Soul soul={soul} /> {t(state, { tokens: tokens(sum(own, (call) => call.tokens)) })}
            </span>
          )
        )
      })}
      {judges.length > 0 && <span className="tri-busy">{calls.revise ? t('revising') : voting}</span>}
      {failed > 0 && <span className="tri-bad">{t('ballotsFailed', { count: failed })}</span>}
    </>
  )
}

/** Above the composer: each soul's progress, then the vote, and whatever is wrong now. */
export function LiveStrip({ conversation }: ViewProps): ReactNode {
  const { calls, notices, lost } = useFeed(conversation, ({ pulse }) => pulse)
  const offline = useFeed(conversation, (feed) => feed.offline)
  const [dismissed, setDismissed] = useState<string[]>([])
  // If every soul fails, the turn ends with that error in the chat.
  const causes = Map.groupBy(lost.length < SOULS.length ? lost : [], lossOf)
  const warnings = Array.from(causes, ([cause, souls]) =>
    t('soulLost', { souls: souls.map(({ soul }) => nameOf(soul)).join(', '), cause }),
  )
  if (offline) warnings.push(t('away.host'))
  const said = notices.map(say)
  // A notice is hidden only while it stands, so that it shows again when its cause comes back.
  const stillHidden = dismissed.filter((notice) => said.includes(notice))
  if (stillHidden.length < dismissed.length) setDismissed(stillHidden)
  const standing = said.filter((notice) => !dismissed.includes(notice))
  if (!calls && warnings.length + standing.length === 0) return null
  return (
    <div className="tri tri-strip" role="status">
      {standing.map((notice) => (
        <p key={notice} className="tri-notice">
          {notice}{' '}
          <button
            type="button"
            className="tri-link"
            onClick={(event) => isRepeated(event) || setDismissed([...dismissed, notice])}
          >
            {t('hide')}
          </button>
        </p>
      ))}
      {warnings.map((warning) => (
        <p key={warning} className="tri-notice">
          {warning}
        </p>
      ))}
      {calls && <Step calls={calls} />}
    </div>
  )
}
