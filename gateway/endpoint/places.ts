// Where an agent works. It may leave the folder in which it started, by a `cd` or for a worktree.
import { existsSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { checkoutOf, projectOf, realPathOf } from '@trisoul/workspace'
import type { Message } from '../core/messages.ts'
import { folderIn } from './signs.ts'

export interface Place {
  /** What is checked, tried and undone, where that is not the folder that the endpoint serves. */
  workspace?: string
  /** Where its commands start, where that is not the workspace. */
  folder?: string
}

/**
 * The place after some new messages. A file that the agent quotes could name any folder, so the workspace only moves
 * within the project that is `served`.
 */
export function placeAfter(messages: Message[], served: string): Place | undefined {
  const stated = messages.map(folderIn).findLast(Boolean)
  if (!stated || !isAbsolute(stated.path) || !existsSync(stated.path)) return undefined
  const folder = realPathOf(stated.path)
  if (projectOf(folder) !== projectOf(served)) return { folder }
  const checkout = checkoutOf(folder)
  const root = stated.isRoot ? folder : checkout === checkoutOf(served) ? realPathOf(served) : checkout
  return { workspace: root === realPathOf(served) ? undefined : root, folder: folder === root ? undefined : folder }
}
