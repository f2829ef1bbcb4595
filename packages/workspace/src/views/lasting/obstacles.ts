import { existsSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { phrase, type Said } from '@trisoul/problems'
import { mountPoints } from '../../kernel.ts'
import { NSENTER } from '../../layer/holder.ts'
import { isInside, realPathOf } from '../../paths.ts'
import { SETPRIV } from '../isolation.ts'
import { hasMountsBelow } from '../mounts.ts'
import { viewKind } from '../open.ts'
import { gitFolderOutside } from './git.ts'
import { MOUNT } from './refresh.ts'
import type { LastingOptions } from './view.ts'

/** A user namespace knows one user and one group, and an overlay there cannot change the files of any other. */
function isForeign(folder: string): boolean {
  const { uid, gid } = statSync(folder)
  return process.getuid?.() !== 0 && (uid !== process.getuid?.() || gid !== process.getgid?.())
}

/** Why this workspace can have no lasting view here. Undefined if nothing is known to be in the way. */
export async function whyNoLastingView(
  options: Pick<LastingOptions, 'workspace' | 'bubblewrap' | 'scratch'>,
): Promise<Said | undefined> {
  if ((await viewKind(options.bubblewrap)) !== 'sealed') return phrase('view.noSandbox')
  const missing = [NSENTER, SETPRIV, MOUNT].find((path) => !existsSync(path))
  if (missing) return phrase('view.noProgram', { path: missing })
  const workspace = realPathOf(options.workspace)
  const held = [homedir(), '/tmp', options.scratch].map(realPathOf).find((path) => isInside(workspace, path))
  if (held) return phrase('view.holds', { path: held })
  if (isForeign(workspace)) return phrase('view.foreign')
  const points = mountPoints()
  const divided = [workspace, gitFolderOutside(workspace)].find((folder) => folder && hasMountsBelow(folder, points))
  return divided ? phrase('view.mounted', { path: divided }) : undefined
}
