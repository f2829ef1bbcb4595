import type { AttemptArrived } from '@trisoul/proto'
import type { AttemptMove } from '@trisoul/story'
import { type ReactNode, useState } from 'react'
import type { AttemptView } from '../../core/page/race-view.ts'
import type { RaceRef } from '../../core/page/races.ts'
import { useAsk } from '../live.ts'
import { Diff } from '../parts/diff.tsx'
import { figuresOf, Lens, Remarked, wordsOf } from '../parts/race.tsx'
import { Shown } from '../parts/shown.tsx'
import { lossOf } from '../parts/soul.tsx'
import { t } from '../words/index.ts'
import { DeedView, resultOf, TestLists } from './candidate.tsx'

function Deed({ conversation, move: { step, entry } }: { conversation: string; move: AttemptMove }): ReactNode {
  return (
    <Shown loaded={useAsk('step', { conversation, step, entry })}>
      {({ given }) => given && <DeedView deed={given} />}
    </Shown>
  )
}

/** A step in a line. Opened, it shows what the model said and the diff of its edits. */
function Move({ conversation, move }: { conversation: string; move: AttemptMove }): ReactNode {
  const [open, setOpen] = useState(false)
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary className={move.failed ? 'tri-bad' : ''} title={move.action}>
          <code>{move.action || t('finalAnswer')}</code>
        </summary>
        {open && <Deed conversation={conversation} move={move} />}
      </details>
    </li>
  )
}

function Arrival({ arrival: { failure, command, standing, output } }: { arrival: AttemptArrived }): ReactNode {
  const { text, look } = resultOf({ passed: standing?.verdict === 'passes', standing })
  return (
    <>
      {failure && <p className="tri-bad">{lossOf({ failure, provider: undefined })}</p>}
      {standing && (
        <p>
          <strong className={look}>{t('attemptCheck', { result: text })}</strong> <code>{command}</code>
        </p>
      )}
      <TestLists standing={standing} />
      {output && <pre className="tri-short">{output}</pre>}
    </>
  )
}

function Changes({ raceIsOver, ...request }: RaceRef & { lens: string; raceIsOver: boolean }): ReactNode {
  return (
    <Shown loaded={useAsk('attemptDiff', request, raceIsOver)}>
      {({ kept }) =>
        kept ? (
          <>
            {kept.unheld.length > 0 && (
              <p className="tri-bad">{t('unheldChanged', { files: kept.unheld.join(', ') })}</p>
            )}
            {kept.diff && <h4>{t('attemptChanges')}</h4>}
            <Diff text={kept.diff} />
            {kept.cut && <p className="tri-faint">{t('diffCut')}</p>}
          </>
        ) : (
          raceIsOver && <p className="tri-faint">{t('attemptNotKept')}</p>
        )
      }
    </Shown>
  )
}

export function AttemptCard({ attempt, ...race }: RaceRef & { attempt: AttemptView; raceIsOver: boolean }): ReactNode {
  const { lens, conversation, won, state, need, afterMs, arrival, crossTests, moves } = attempt
  return (
    <article className={won ? 'tri-card tri-won' : 'tri-card'}>
      <h4>
        <Lens lens={lens} /> {won && state.word !== 'attempt.won' && `${t('attempt.won')} · `}
        <Remarked remark={state} />
      </h4>
      <p className="tri-faint">
        {figuresOf(attempt)}
        {afterMs !== undefined && ` · ${t('seconds', { n: Math.round(afterMs / 1000) })}`}
      </p>
      {[...(need ? [need] : []), ...crossTests].map((remark) => (
        <p key={wordsOf(remark)}>
          <Remarked remark={remark} />
        </p>
      ))}
      {arrival && <Arrival arrival={arrival} />}
      <div className="tri-moves">
        <ol>
          {moves.map((move) => (
            <Move key={move.entry} conversation={conversation} move={move} />
          ))}
        </ol>
      </div>
      {afterMs !== undefined && <Changes lens={lens} {...race} />}
    </article>
  )
}
