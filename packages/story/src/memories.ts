// What each version of a memory changed, and who made it. The page's bundle holds this file.
import type { GetMemoryResponse, ServedMemory } from '@trisoul/proto'

/** In English and in Chinese. `{from}` and `{to}` are scopes, or kinds. */
export const REVISION_WORDS = {
  'by.user': ['by you', '由你'],
  'by.import': ['by your import', '由你导入'],
  'by.trisoul': ['by TriSoul', '由 TriSoul'],
  'did.add': ['added', '添加'],
  'did.reword': ['reworded', '改写'],
  'did.move': ['scope {from} to {to}', '范围由{from}改为{to}'],
  'did.reclass': ['kind {from} to {to}', '类型由{from}改为{to}'],
  'did.pin': ['pinned', '置顶'],
  'did.unpin': ['unpinned', '取消置顶'],
  'did.retire': ['retired', '停用'],
  'did.replace': ['retired for a newer one', '被较新的记忆取代'],
  'did.restore': ['restored', '恢复'],
  'did.contradict': ['found to contradict another', '发现与另一条矛盾'],
  'did.keepBoth': ['kept beside the one that it contradicts', '与矛盾的记忆一并保留'],
  'did.confirm': ['confirmed', '确认'],
} satisfies Record<string, [string, string]>

type Word = keyof typeof REVISION_WORDS

export interface Difference {
  did: Word
  from?: string
  to?: string
}

export interface Revision {
  version: number
  time: number
  by: Word
  differences: Difference[]
  text: string
  /** The text before, if this version reworded it. */
  oldText?: string
}

function differencesOf(old: ServedMemory | undefined, now: ServedMemory): Difference[] {
  const before = old ?? { ...now, pinned: false, retired: false, contradicts: [] }
  const isReworded = before.text !== now.text
  const all: (Difference | false)[] = [
    !old && { did: 'did.add' },
    isReworded && { did: 'did.reword' },
    before.scope !== now.scope && { did: 'did.move', from: before.scope, to: now.scope },
    before.kind !== now.kind && { did: 'did.reclass', from: before.kind, to: now.kind },
    before.pinned !== now.pinned && { did: now.pinned ? 'did.pin' : 'did.unpin' },
    !before.retired && now.retired && { did: now.replacedBy ? 'did.replace' : 'did.retire' },
    before.retired && !now.retired && { did: 'did.restore' },
    before.contradicts.length < now.contradicts.length && { did: 'did.contradict' },
    before.contradicts.length > now.contradicts.length && !isReworded && { did: 'did.keepBoth' },
  ]
  const differences = all.filter((one) => one !== false)
  return differences.length > 0 ? differences : [{ did: 'did.confirm' }]
}

/** Oldest first, as the history is. */
export function revisionsOf(history: GetMemoryResponse['history']): Revision[] {
  return history.flatMap(({ memory, time, byUser }, at) => {
    if (!memory) return []
    const old = history[at - 1]?.memory
    const { version, text, source } = memory
    const person = !old && source?.by === 'import' ? 'by.import' : 'by.user'
    const oldText = old?.text === text ? undefined : old?.text
    return { version, time, by: byUser ? person : 'by.trisoul', differences: differencesOf(old, memory), text, oldText }
  })
}
