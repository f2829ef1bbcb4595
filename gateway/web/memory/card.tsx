import { Pill } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ChangeMemoryRequest, ForgetMemoryResponse, ServedMemory } from '@trisoul/proto'
import { type ReactNode, useState } from 'react'
import { ask } from '../client.ts'
import { day } from '../figures.ts'
import type { ViewProps } from '../host.ts'
import { useAsk } from '../live.ts'
import { Action } from '../parts/action.tsx'
import { errorOf, Shown } from '../parts/shown.tsx'
import { tell } from '../parts/toasts.tsx'
import { named, t } from '../words/index.ts'
import { History } from './history.tsx'

/** What else forgetting a memory would erase. */
function ForgottenWith({ memory: { id, version } }: { memory: ServedMemory }): ReactNode {
  return (
    <Shown loaded={useAsk('memory', { id }, version)}>
      {({ forgottenWith }) =>
        forgottenWith.map((old) => (
          <div key={old.id} className="tri-notice">
            {t('forgottenWith')} {old.text}
          </div>
        ))
      }
    </Shown>
  )
}

type Fields = Partial<ChangeMemoryRequest>

/** Puts each contradiction to the user, on the cards of both sides. */
function Conflicts({ memory, change }: { memory: ServedMemory; change(fields: Fields): Promise<void> }): ReactNode {
  return memory.conflicts.map((other) => (
    <div key={other.id} className="tri-notice tri-bar">
      <span className="tri-grow">
        {t(other.newer ? 'contradictedByNewer' : 'contradictsOlder')} {other.text}
      </span>
      <Action variant="outline" run={() => change({ id: other.id, retired: true })}>
        {t('retireOther')}
      </Action>
      <Action run={() => change({ id: other.newer ? other.id : memory.id, keepBoth: true })}>{t('keepBoth')}</Action>
    </div>
  ))
}

/** What `memory forget` says remains. */
function remainsOf({ replaced, conversations, similar }: ForgetMemoryResponse): string[] {
  return [
    t('forgotten'),
    ...replaced.map(({ text }) => t('forgotten.replaced', { text })),
    ...conversations.map((id) => t('forgotten.conversation', { id })),
    ...similar.map(({ text }) => t('forgotten.similar', { text })),
  ]
}

export function Card({ memory, conversation, edit }: ViewProps & { memory: ServedMemory; edit(): void }): ReactNode {
  const [mode, setMode] = useState<'history' | 'forget'>()
  const { id, text, scope, kind, time, uses, pinned, retired } = memory
  async function change(fields: Fields): Promise<void> {
    const error = errorOf(await ask('changeMemory', { conversation, id, ...fields }))
    if (error) tell('error', error)
  }
  async function forget(): Promise<void> {
    const result = await ask('forgetMemory', { id })
    if (result.value) tell('note', ...remainsOf(result.value))
    else tell('error', errorOf(result))
  }
  return (
    <article className="tri-card">
      <p className="tri-text">{text}</p>
      <Conflicts memory={memory} change={change} />
      {mode === 'forget' && <ForgottenWith memory={memory} />}
      <div className="tri-bar">
        <Pill>{named(scope)}</Pill>
        <Pill>{named(kind)}</Pill>
        {pinned && <Pill active>{t('pinned')}</Pill>}
        <span className="tri-faint tri-grow tri-whole">
          {day(time)} · {t('uses', { n: uses })}
        </span>
        {mode === 'forget' ? (
          <>
            <Action key="confirm" variant="outline" className="tri-bad" run={forget}>
              {t('forgetForGood')}
            </Action>
            <Action autoFocus key="cancel" run={() => setMode(undefined)}>
              {t('cancel')}
            </Action>
          </>
        ) : (
          <>
            <Action run={edit}>{t('edit')}</Action>
            <Action run={() => change({ pinned: !pinned })}>{t(pinned ? 'unpin' : 'pin')}</Action>
            <Action run={() => change({ retired: !retired })}>{t(retired ? 'restore' : 'retire')}</Action>
            <Action aria-expanded={mode === 'history'} run={() => setMode(mode ? undefined : 'history')}>
              {t('history')}
            </Action>
            <Action run={() => setMode('forget')}>{t('forget')}</Action>
          </>
        )}
      </div>
      {mode === 'history' && <History memory={memory} />}
    </article>
  )
}
