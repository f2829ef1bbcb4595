// A file of its own, so that a session can load this late, and only this of the checkpoints' code.
import type { Home } from '@trisoul/home'
import { filesChangedFrom, Store } from '@trisoul/workspace/checkpoints'

/** The files that a conversation has changed from one of its checkpoints on. */
export function changedSince(home: Home, workspace: string, conversation: string, first: number): Promise<string[]> {
  return filesChangedFrom(new Store(home.checkpoints, workspace), conversation, first)
}
