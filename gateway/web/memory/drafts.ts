// What is typed in the Memory tab's editors. It is kept apart from the list, which changes under them.
import type { ServedMemory } from '@trisoul/proto'
import { useKept } from '../kept.ts'

export type Fields = Pick<ServedMemory, 'text' | 'scope' | 'kind'>

export interface Draft {
  /** What the editor opened with. */
  start: Fields
  typed: Fields
}

/** Stands for the id of a memory that is being added. */
export const NEW = 'new'

export interface Drafts {
  byId: Record<string, Draft>
  /** One that is open already stays as it is. */
  open(id: string, start: Fields): void
  type(id: string, typed: Fields): void
  close(id: string): void
}

export function useDrafts(conversation: string): Drafts {
  const [byId, keep] = useKept<Drafts['byId']>(`drafts.${conversation}`, {})
  return {
    byId,
    open(id, { text, scope, kind }) {
      const start = { text, scope, kind }
      keep((all) => ({ [id]: { start, typed: start }, ...all }))
    },
    type: (id, typed) => keep((all) => ({ ...all, [id]: { start: all[id]?.start ?? typed, typed } })),
    close: (id) => keep(({ [id]: _, ...others }) => others),
  }
}
