import { join, relative, sep } from 'node:path'
import { isInside } from '../paths.ts'
import { checkoutOf } from '../project.ts'
import { gitFolderOf } from './repository.ts'
import type { Store } from './store.ts'

/**
 * The files that a project tracks although it ignores them, as `src/lib/a.ts` under a rule `lib/`. They are source, and
 * would pass for build output. The shadow repository reads the project's index, so nothing of the project's is run.
 */
export async function trackedButIgnored({ workspace, git }: Store): Promise<string[]> {
  const root = checkoutOf(workspace)
  try {
    const args = ['ls-files', '--cached', '--ignored', '--exclude-per-directory=.gitignore', '-z']
    const listed = await git.run(args, { index: join(gitFolderOf(root), 'index'), workspace: root })
    return listed
      .toString()
      .split('\0')
      .slice(0, -1)
      .map((path) => join(root, path))
      .filter((file) => isInside(workspace, file))
      .map((file) => relative(workspace, file).replaceAll(sep, '/'))
  } catch {
    return [] // It is no repository, or its index cannot be read without the rest of it.
  }
}
