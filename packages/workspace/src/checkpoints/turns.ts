import { type ChangedTurn, changesOfTurn, changingTurns } from './calls.ts'
import { type Patch, patchOf } from './patch.ts'
import { settleDeadCalls } from './recorder.ts'
import type { Store } from './store.ts'

/** The latest first. */
export async function changedTurns(store: Store, conversation: string): Promise<ChangedTurn[]> {
  await settleDeadCalls(store)
  return store.connect() ? changingTurns(store, conversation) : []
}

/** What the agent changed in one turn, less what was undone. */
export async function diffOfTurn(store: Store, conversation: string, turn: number): Promise<Patch> {
  if (!store.connect()) return { text: Buffer.alloc(0), unheld: [] }
  return store.locked(() => patchOf(store.git, changesOfTurn(store, conversation, turn)))
}
