import { Button, Input, Pill } from '@deepseek-ai/dsh-client-ui-primitives'
import type { Memory } from '@trisoul/proto'
import { type ReactNode, useState } from 'react'
import { ask, type Loaded, useAsk } from './client.ts'
import { useFeed } from './feed.ts'
import { day, Select, Shown, type ViewProps } from './parts.tsx'
import { useWords } from './words.ts'

const SCOPES = ['project', 'shared', 'global']
const KINDS = ['fact', 'preference', 'decision', 'lesson']
const PAGE = 100

type Fields = Pick<Memory, 'text' | 'scope' | 'kind'>

function Editor({
  start,
  save,
  close,
}: {
  start: Fields
  save(fields: Fields): Promise<Loaded<unknown>>
  close(): void
}): ReactNode {
  const t = useWords()
  const [fields, setFields] = useState({ text: start.text, scope: start.scope, kind: start.kind })
  const [error, setError] = useState<string>()
  return (
    <div className="tri-editor">
      <textarea
        aria-label={t('memoryText')}
        rows={3}
        value={fields.text}
        onChange={(event) => setFields({ ...fields, text: event.target.value })}
      />
      {error && (
        <p className="tri-bad" role="alert">
          {error}
        </p>
      )}
      <div className="tri-bar">
        <Select
          label={t('scope')}
          value={fields.scope}
          options={SCOPES}
          onChange={(scope) => setFields({ ...fields, scope })}
        />
        <Select
          label={t('kind')}
          value={fields.kind}
          options={KINDS}
          onChange={(kind) => setFields({ ...fields, kind })}
        />
        <Button
          size="sm"
          variant="primary"
          onClick={() => save(fields).then((result) => (result.error ? setError(result.error) : close()))}
        >
          {t('save')}
        </Button>
        <Button size="sm" onClick={close}>
          {t('cancel')}
        </Button>
      </div>
    </div>
  )
}

function History({ memory: { id, version } }: { memory: Memory }): ReactNode {
  const t = useWords()
  return (
    <Shown loaded={useAsk('memory', { id }, version)}>
      {({ history, sources, replaced }) => (
        <ul className="tri-history">
          {history.map(({ memory, time, byUser }) => (
            <li key={memory?.version}>
              <span className="tri-faint">
                {day(time)} · {t(byUser ? 'byYou' : 'learned')}
                {memory?.retired && ` · ${t('retired')}`}
              </span>{' '}
              {memory?.text}
            </li>
          ))}
          {replaced.map((old) => (
            <li key={old.id}>
              <span className="tri-faint">{t('replaces')}</span> {old.text}
            </li>
          ))}
          {sources.map((source) => (
            <li key={source.event}>
              <span className="tri-faint">
                {t('source')} · {source.conversation}
              </span>{' '}
              {source.text}
            </li>
          ))}
        </ul>
      )}
    </Shown>
  )
}

function Card({
  memory,
  conversation,
  changed,
}: ViewProps & { memory: Memory; changed(result: Loaded<unknown>, forgot?: boolean): void }): ReactNode {
  const t = useWords()
  const [mode, setMode] = useState<'edit' | 'history' | 'forget'>()
  const { id, text, scope, kind, time, uses, pinned, retired } = memory
  async function change(fields: Partial<Memory>): Promise<Loaded<unknown>> {
    const result = await ask('changeMemory', { conversation, id, ...fields })
    changed(mode === 'edit' ? {} : result)
    return result
  }
  if (mode === 'edit')
    return (
      <article className="tri-card">
        <Editor start={memory} save={change} close={() => setMode(undefined)} />
      </article>
    )
  return (
    <article className="tri-card">
      <p className="tri-text">{text}</p>
      <div className="tri-bar">
        <Pill>{t.or(scope)}</Pill>
        <Pill>{t.or(kind)}</Pill>
        {pinned && <Pill active>{t('pinned')}</Pill>}
        <span className="tri-faint tri-grow">
          {day(time)} · {t('uses', { n: uses })}
        </span>
        {mode === 'forget' ? (
          <>
            <Button
              size="sm"
              variant="outline"
              className="tri-bad"
              onClick={() => ask('forgetMemory', { id }).then((result) => changed(result, true))}
            >
              {t('forgetForGood')}
            </Button>
            <Button size="sm" onClick={() => setMode(undefined)}>
              {t('cancel')}
            </Button>
          </>
        ) : (
          <>
            <Button size="sm" onClick={() => setMode('edit')}>
              {t('edit')}
            </Button>
            <Button size="sm" onClick={() => change({ pinned: !pinned })}>
              {t(pinned ? 'unpin' : 'pin')}
            </Button>
            <Button size="sm" onClick={() => change({ retired: !retired })}>
              {t(retired ? 'restore' : 'retire')}
            </Button>
            <Button size="sm" aria-expanded={mode === 'history'} onClick={() => setMode(mode ? undefined : 'history')}>
              {t('history')}
            </Button>
            <Button size="sm" onClick={() => setMode('forget')}>
              {t('forget')}
            </Button>
          </>
        )}
      </div>
      {mode === 'history' && <History memory={memory} />}
    </article>
  )
}

export function MemoryTab({ conversation }: ViewProps): ReactNode {
  const t = useWords()
  const [filter, setFilter] = useState({ query: '', scope: '', kind: '', state: 'active', offset: 0 })
  const [last, setLast] = useState({ count: 0, message: '' })
  const [adding, setAdding] = useState(false)
  const loaded = useAsk('memories', { conversation, ...filter }, [last.count, useFeed(conversation).pulse.version])
  const narrow = (change: Partial<typeof filter>): void => setFilter({ ...filter, offset: 0, ...change })
  const changed = ({ error }: Loaded<unknown>, forgot?: boolean): void =>
    setLast(({ count }) => ({ count: count + 1, message: error ?? (forgot ? t('forgotten') : '') }))
  return (
    <div className="tri tri-page">
      <div className="tri-bar">
        <Input
          type="search"
          className="tri-grow"
          aria-label={t('search')}
          placeholder={t('search')}
          value={filter.query}
          onChange={(event) => narrow({ query: event.target.value })}
        />
        <Select
          label={t('anyScope')}
          value={filter.scope}
          options={['', ...SCOPES]}
          onChange={(scope) => narrow({ scope })}
        />
        <Select
          label={t('anyKind')}
          value={filter.kind}
          options={['', ...KINDS]}
          onChange={(kind) => narrow({ kind })}
        />
        <Select
          label={t('activeOrRetired')}
          value={filter.state}
          options={['active', 'retired']}
          onChange={(state) => narrow({ state })}
        />
        <Button size="sm" variant="outline" onClick={() => setAdding(true)}>
          {t('add')}
        </Button>
      </div>
      {last.message && (
        <p className="tri-notice" role="status">
          {last.message}
        </p>
      )}
      {adding && (
        <article className="tri-card">
          <Editor
            start={{ text: '', scope: 'project', kind: 'fact' }}
            save={(fields) => ask('addMemory', { conversation, ...fields }).finally(() => changed({}))}
            close={() => setAdding(false)}
          />
        </article>
      )}
      <Shown loaded={loaded} empty={({ total }) => total === 0 && 'noMemories'}>
        {({ memories, total }) => (
          <>
            {memories.map((memory) => (
              <Card key={memory.id} memory={memory} conversation={conversation} changed={changed} />
            ))}
            {total > PAGE && (
              <div className="tri-bar">
                <Button
                  size="sm"
                  disabled={filter.offset === 0}
                  onClick={() => narrow({ offset: filter.offset - PAGE })}
                >
                  {t('previous')}
                </Button>
                <Button
                  size="sm"
                  disabled={filter.offset + PAGE >= total}
                  onClick={() => narrow({ offset: filter.offset + PAGE })}
                >
                  {t('next')}
                </Button>
              </div>
            )}
          </>
        )}
      </Shown>
    </div>
  )
}
