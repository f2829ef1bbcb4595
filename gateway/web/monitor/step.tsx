import type { Event, Reply } from '@trisoul/proto'
import { diffWordsWithSpace } from 'diff'
import type { ReactNode } from 'react'
import { useAsk } from '../client.ts'
import { Shown, Soul, Table, type ViewProps } from '../parts.tsx'
import { useWords } from '../words.ts'

const MAX_EDITS = 1500

function argumentLines(json: string): string {
  try {
    return Object.entries(JSON.parse(json))
      .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
      .join('\n')
  } catch {
    return json
  }
}

const textOf = (reply: Reply | undefined): string =>
  [reply?.text, ...(reply?.calls ?? []).map((call) => `→ ${call.name}\n${argumentLines(call.arguments)}`)]
    .filter(Boolean)
    .join('\n')

/** A text with the words marked that another lacks. */
function Marked({ text, against }: { text: string; against: string }): ReactNode {
  const parts = diffWordsWithSpace(against, text, { maxEditLength: MAX_EDITS }) ?? [
    { value: text, added: true, removed: false },
  ]
  let at = 0
  return parts
    .filter(({ removed }) => !removed)
    .map(({ value, added }) => {
      at += value.length
      return added ? <mark key={at}>{value}</mark> : value
    })
}

function Details({ events }: { events: Event[] }): ReactNode {
  const t = useWords()
  const decision = events.find((event) => event.type === 'StepDecided')?.data
  const drafts = events
    .filter((event) => event.type === 'DraftWritten' || event.type === 'DraftFailed')
    .sort((a, b) => a.data.soul - b.data.soul)
  const ballots = events
    .filter((event) => event.type === 'BallotCast')
    .map(({ data }) => data)
    .sort((a, b) => a.soul - b.soul)
  const texts = new Map(
    drafts.flatMap((draft) =>
      draft.type === 'DraftWritten' ? [[draft.data.soul, textOf(draft.data.reply)] as const] : [],
    ),
  )
  const winning = texts.get(decision?.winner ?? -1) ?? ''
  const rival = [...texts.values()].find((text) => text !== winning) ?? winning
  return (
    <>
      {events.map(
        (event) =>
          (event.type === 'StepPassed' || event.type === 'StepAbandoned') && (
            <p key={event.seq} className="tri-state">
              {t(event.type === 'StepPassed' ? 'basis.plain' : 'basis.abandoned')}: {event.data.reason}
            </p>
          ),
      )}
      <div className="tri-columns">
        {drafts.map(({ type, data }) => {
          const won = data.soul === decision?.winner
          const flaw = decision?.flaws.find(({ soul }) => soul === data.soul)?.reason
          return (
            <section key={data.soul} className={won ? 'tri-card tri-won' : 'tri-card'}>
              <h4>
                <Soul soul={data.soul} />{' '}
                {won && (
                  <span className="tri-faint">
                    {t('won')} · {t.or(`basis.${decision.basis}`)}
                  </span>
                )}
              </h4>
              {flaw && <p className="tri-bad">{flaw}</p>}
              {type === 'DraftFailed' ? (
                <p className="tri-bad">{data.failure?.message}</p>
              ) : (
                <pre>
                  <Marked text={textOf(data.reply)} against={won ? rival : winning} />
                </pre>
              )}
              {type === 'DraftWritten' &&
                data.evidence.map(({ call, result }) => (
                  <details key={call?.id}>
                    <summary>
                      {t('evidence')}: {call?.name}
                    </summary>
                    <pre>{`${call?.arguments}\n${result}`}</pre>
                  </details>
                ))}
            </section>
          )
        })}
      </div>
      {ballots.length > 0 && (
        <Table
          heads={['judge', 'compared', 'picked', 'margin', 'tip']}
          rows={ballots.map(({ soul, first, second, pick, margin, tip, abstention }) => [
            soul,
            <Soul key="judge" soul={soul} />,
            <span key="pair">
              <Soul soul={first} /> <Soul soul={second} />
            </span>,
            pick === undefined ? t('abstained') : <Soul key="pick" soul={pick} />,
            margin || '',
            tip || abstention,
          ])}
        />
      )}
    </>
  )
}

export function Step({ conversation, id }: ViewProps & { id: string }): ReactNode {
  return <Shown loaded={useAsk('step', { conversation, id })}>{(events) => <Details events={events} />}</Shown>
}
