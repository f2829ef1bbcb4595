import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives'
import type { ReactNode } from 'react'
import type { MemoryPage } from '../../core/page/memories.ts'
import { useFeed } from '../feed.ts'
import type { ViewProps } from '../host.ts'
import { useKept } from '../kept.ts'
import { useAsk } from '../live.ts'
import { Action } from '../parts/action.tsx'
import { Select } from '../parts/select.tsx'
import { Shown } from '../parts/shown.tsx'
import { t } from '../words/index.ts'
import { Card } from './card.tsx'
import { NEW, useDrafts } from './drafts.ts'
import { Editor, KINDS, SCOPES } from './editor.tsx'

const ALL_ACTIVE = { query: '', scope: '', kind: '', state: 'active', page: 0 }
const BLANK = { text: '', scope: 'project', kind: 'fact' }

function Pages({ found, turnTo }: { found: MemoryPage; turnTo(page: number): void }): ReactNode {
  const { memories, total, page, pageSize } = found
  const [from, to] = [page * pageSize + 1, page * pageSize + memories.length]
  if (total <= pageSize) return <p className="tri-faint">{t('memoryCount', { total })}</p>
  return (
    <div className="tri-bar">
      <span className="tri-grow tri-faint">{t('memoryRange', { from, to, total })}</span>
      <Button size="sm" disabled={page === 0} onClick={() => turnTo(page - 1)}>
        {t('previous')}
      </Button>
      <Button size="sm" disabled={to >= total} onClick={() => turnTo(page + 1)}>
        {t('next')}
      </Button>
    </div>
  )
}

export function MemoryTab({ conversation }: ViewProps): ReactNode {
  const [filter, keepFilter] = useKept(`filter.${conversation}`, ALL_ACTIVE)
  const drafts = useDrafts(conversation)
  const version = useFeed(conversation, ({ pulse }) => pulse.memoryVersion)
  const loaded = useAsk('memories', { conversation, ...filter }, version)
  const narrow = (change: Partial<typeof filter>): void => keepFilter((old) => ({ ...old, page: 0, ...change }))
  const editorOf = (id: string): ReactNode => <Editor key={id} conversation={conversation} id={id} drafts={drafts} />
  // An editor stays open when its memory leaves the list: it was retired elsewhere, or the search has changed.
  const unlisted = Object.keys(drafts.byId).filter((id) => !loaded.value?.memories.some((memory) => memory.id === id))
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
          label={t('memoryState')}
          value={filter.state}
          options={['active', 'pinned', 'retired']}
          onChange={(state) => narrow({ state })}
        />
        <Action variant="outline" run={() => drafts.open(NEW, BLANK)}>
          {t('add')}
        </Action>
      </div>
      {unlisted.map(editorOf)}
      <Shown loaded={loaded} empty={({ total }) => total === 0 && 'noMemories'}>
        {(found) => (
          <>
            <Pages found={found} turnTo={(page) => narrow({ page })} />
            {found.memories.map((memory) =>
              drafts.byId[memory.id] ? (
                editorOf(memory.id)
              ) : (
                <Card
                  key={memory.id}
                  memory={memory}
                  conversation={conversation}
                  edit={() => drafts.open(memory.id, memory)}
                />
              ),
            )}
          </>
        )}
      </Shown>
    </div>
  )
}
