import { phrase } from '@trisoul/problems'
import { type ReactNode, useState } from 'react'
import { ask, type Loaded, type Request } from '../client.ts'
import type { ViewProps } from '../host.ts'
import { Action } from '../parts/action.tsx'
import { Select } from '../parts/select.tsx'
import { errorOf } from '../parts/shown.tsx'
import { tell } from '../parts/toasts.tsx'
import { say, t } from '../words/index.ts'
import { type Draft, type Drafts, type Fields, NEW } from './drafts.ts'

export const SCOPES = ['project', 'shared', 'global']
export const KINDS = ['fact', 'preference', 'decision', 'lesson']

async function add(conversation: string, typed: Fields): Promise<Loaded<unknown>> {
  const result = await ask('addMemory', { conversation, ...typed })
  if (!result.value) return result
  const { isNew, reach } = result.value
  const isAllWell = isNew && reach.at(-1)?.code === 'reach.opening'
  tell(isAllWell ? 'brief' : 'note', t(isNew ? 'added' : 'addedAlready'), ...reach.map(say))
  return result
}

/** Only these are saved, so that what was changed elsewhere in another field stays. */
function changedIn({ start, typed }: Draft): Partial<Fields> {
  return Object.fromEntries(Object.entries(typed).filter(([name, value]) => value !== start[name as keyof Fields]))
}

async function change(request: Request<'changeMemory'>): Promise<Loaded<unknown>> {
  const result = await ask('changeMemory', request)
  // It may have been retired while its editor was open.
  if (result.value?.memory?.retired) tell('note', say(phrase('reach.retired')))
  return result
}

/** The text that the memory was given elsewhere, if that is why it was not saved. */
function clashIn({ error }: Loaded<unknown>): string | undefined {
  return typeof error === 'object' && error.code === 'memory.changed' ? String(error.values.text) : undefined
}

export function Editor({ conversation, id, drafts }: ViewProps & { id: string; drafts: Drafts }): ReactNode {
  const [refusal, setRefusal] = useState<Loaded<unknown>>({})
  const draft = drafts.byId[id] as Draft
  const { start, typed } = draft
  const clash = clashIn(refusal)
  const type = (fields: Partial<Fields>): void => drafts.type(id, { ...typed, ...fields })
  async function save(oldText: string): Promise<void> {
    const result = await (id === NEW
      ? add(conversation, typed)
      : change({ conversation, id, oldText, ...changedIn(draft) }))
    if (result.error) setRefusal(result)
    else drafts.close(id)
  }
  return (
    <article className="tri-card tri-editor">
      <textarea
        // biome-ignore lint/a11y/noAutofocus: the button that opened it is gone. A field that is in use keeps the focus.
        autoFocus={!document.activeElement?.matches('input, select, textarea')}
        aria-label={t('memoryText')}
        rows={3}
        value={typed.text}
        onChange={(event) => type({ text: event.target.value })}
      />
      {refusal.error && (
        <p className="tri-bad" role="alert">
          {t('notSaved')} {errorOf(refusal)}
        </p>
      )}
      <div className="tri-bar">
        <Select label={t('scope')} value={typed.scope} options={SCOPES} onChange={(scope) => type({ scope })} />
        <Select label={t('kind')} value={typed.kind} options={KINDS} onChange={(kind) => type({ kind })} />
        <Action variant="primary" run={() => save(start.text)}>
          {t('save')}
        </Action>
        <Action run={() => drafts.close(id)}>{t('cancel')}</Action>
        {clash !== undefined && (
          <Action variant="outline" run={() => save(clash)}>
            {t('overwrite')}
          </Action>
        )}
      </div>
    </article>
  )
}
