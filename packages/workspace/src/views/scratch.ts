import { execFile } from 'node:child_process'
import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { isInside, realPathOf } from '../paths.ts'
import { isRunning } from '../running.ts'

export async function removeFolder(folder: string): Promise<void> {
  const remove = (): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 3 })
  // Tools such as Go leave folders that even their owner may not write to.
  await remove().catch(() => promisify(execFile)('chmod', ['-R', 'u+rwx', folder]).then(remove))
}

/** Removes the folders of views whose processes have died. */
export async function sweepViews(scratch: string): Promise<void> {
  for (const name of await readdir(scratch).catch(() => [])) {
    const owner = /^view-(\d+)-/.exec(name)?.[1]
    // Another process may be sweeping too, and whatever stays is met again next time.
    if (owner && !isRunning(Number(owner))) await removeFolder(join(scratch, name)).catch(() => {})
  }
}

/** A new folder in `scratch`, named for this process. */
export async function claimFolder(scratch: string): Promise<string> {
  await mkdir(scratch, { recursive: true, mode: 0o700 })
  await sweepViews(scratch)
  return mkdtemp(join(scratch, `view-${process.pid}-`))
}

/** The real paths of what a view must not see. The folders of the other views are always among them. */
export function hiddenWith(scratch: string, hidden: string[]): string[] {
  const folders = hidden.map(realPathOf)
  return folders.some((folder) => isInside(folder, scratch)) ? folders : [...folders, scratch]
}
