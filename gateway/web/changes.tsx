import { isFailure, isLeftAlone } from '@trisoul/workspace/results'
import { type ReactNode, useState } from 'react'
import { type Answer, ask, type Request } from './client.ts'
import { host, type ViewProps } from './host.ts'
import { useKept } from './kept.ts'
import { useAsk, useVersion } from './live.ts'
import { Action, isRepeated } from './parts/action.tsx'
import { Dialog } from './parts/dialog.tsx'
import { Diff } from './parts/diff.tsx'
import { errorOf, Shown } from './parts/shown.tsx'
import { tell } from './parts/toasts.tsx'
import { headingOf } from './reversal.ts'
import { t } from './words/index.ts'

type Report = Answer<'reverse'>
type Reversal = Request<'previewReversal'>
type Turn = Answer<'changes'>[number]

const LISTED_FILES = 200
/** The diffs of earlier turns are worked out when they are opened. */
const OPEN_TURNS = 3

function Files({ report: { files } }: { report: Report }): ReactNode {
  const leftFirst = files.toSorted((a, b) => Number(isLeftAlone(b.result)) - Number(isLeftAlone(a.result)))
  return (
    <div>
      {leftFirst.slice(0, LISTED_FILES).map((file) => (
        <p key={file.path}>
          <code>{file.path}</code>{' '}
          <span className={isFailure(file.result) ? 'tri-bad' : 'tri-faint'}>{t(`file.${file.result}`)}</span>
        </p>
      ))}
      {files.length > LISTED_FILES && <p className="tri-faint">{t('moreFiles', { n: files.length - LISTED_FILES })}</p>}
    </div>
  )
}

interface Proposal {
  reversal: Reversal
  plan: Report
}

/** Lists what an undo or a redo would do, and then what it did. */
function Confirmation({ onClose, ...first }: Proposal & { onClose(): void }): ReactNode {
  const [{ reversal, plan }, setProposal] = useState(first)
  const [outcome, setOutcome] = useState<{ working?: boolean; done?: Report; error?: string }>({})
  const unsure = first.plan.unsure ?? []
  async function includeUnsure(included: boolean): Promise<void> {
    setOutcome({ working: true })
    const other: Reversal = included ? { ...first.reversal, including: 'unsure' } : first.reversal
    const result = await ask('previewReversal', other)
    if (result.value?.report) setProposal({ reversal: other, plan: result.value.report })
    setOutcome({ error: errorOf(result) })
  }
  async function confirm(): Promise<void> {
    setOutcome({ working: true })
    const result = await ask('reverse', { ...reversal, key: plan.key })
    setOutcome({ done: result.value, error: errorOf(result) })
  }
  const { working, done, error } = outcome
  return (
    <Dialog title={t(done ? headingOf(done) : `${plan.direction}.proposed`, { turn: plan.turn })} onClose={onClose}>
      <Files report={done ?? plan} />
      {!done && unsure.length > 0 && (
        <label>
          <input
            type="checkbox"
            checked={reversal.including !== undefined}
            disabled={working}
            onChange={({ target, nativeEvent }) =>
              isRepeated(nativeEvent as MouseEvent) || includeUnsure(target.checked)
            }
          />{' '}
          {t('includeUnsure', { files: unsure.slice(0, LISTED_FILES).join(', ') })}
        </label>
      )}
      {Boolean(done?.open?.length) && <p>{t('staysAvailable')}</p>}
      {error && (
        <p className="tri-alert" role="alert">
          {error}
        </p>
      )}
      {!done && (
        <div className="tri-bar">
          <Action variant="primary" disabled={working} run={confirm}>
            {t('goAhead')}
          </Action>
        </div>
      )}
    </Dialog>
  )
}

function TurnDiff({ turn: { conversation, turn, mark } }: { turn: Turn }): ReactNode {
  return (
    <Shown loaded={useAsk('turnDiff', { conversation, turn }, mark)}>
      {({ diff, cut, unheld }) => (
        <>
          {unheld.length > 0 && <p className="tri-bad">{t('unheldChanged', { files: unheld.join(', ') })}</p>}
          {!diff && unheld.length === 0 && <p className="tri-faint">{t('noNetChange')}</p>}
          <Diff text={diff} />
          {cut && <p className="tri-faint">{t('diffCut')}</p>}
        </>
      )}
    </Shown>
  )
}

function TurnCard({
  conversation,
  turn,
  place,
  undo,
}: ViewProps & { turn: Turn; place: number; undo(): Promise<void> }): ReactNode {
  const [open, keepOpen] = useKept(`diff.${conversation}.${turn.turn}`, place < OPEN_TURNS)
  return (
    <article className="tri-card">
      <div className="tri-bar">
        <h4 className="tri-grow">
          {t('turn', { n: turn.turn })} <span className="tri-faint">{turn.task}</span>
        </h4>
        <Action aria-expanded={open} run={() => keepOpen(() => !open)}>
          {t(open ? 'hideDiff' : 'showDiff')}
        </Action>
        {turn.conversation === conversation ? (
          <Action variant="outline" run={undo}>
            {t(place === 0 ? 'undo' : 'undoFromHere')}
          </Action>
        ) : (
          <Action variant="outline" run={() => host.sessions.open(turn.conversation)}>
            {t('inheritedTurn')}
          </Action>
        )}
      </div>
      {open && <TurnDiff turn={turn} />}
    </article>
  )
}

export function ChangesTab({ conversation }: ViewProps): ReactNode {
  const [proposal, setProposal] = useState<Proposal>()
  const turns = useAsk('changes', { conversation }, `${useVersion(conversation)} ${proposal?.plan.id}`)

  async function propose(reversal: Reversal): Promise<void> {
    const result = await ask('previewReversal', reversal)
    if (result.value?.report) setProposal({ reversal, plan: result.value.report })
    else if (result.error) tell('error', errorOf(result))
    else tell('brief', t(`${reversal.direction}.nothing`))
  }

  return (
    <div className="tri tri-page">
      <div className="tri-bar">
        <span className="tri-grow tri-faint">{t('changesAbout')}</span>
        <Action variant="outline" run={() => propose({ conversation, direction: 'redo' })}>
          {t('redo')}
        </Action>
      </div>
      {proposal && <Confirmation {...proposal} onClose={() => setProposal(undefined)} />}
      <Shown loaded={turns} empty={(all) => all.length === 0 && 'noChanges'}>
        {(all) =>
          all.map((turn, place) => (
            <TurnCard
              key={turn.turn}
              conversation={conversation}
              turn={turn}
              place={place}
              undo={() => propose({ conversation, direction: 'undo', toStep: turn.step })}
            />
          ))
        }
      </Shown>
    </div>
  )
}
