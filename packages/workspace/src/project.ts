import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { commonFolderOf, foldersOfProject, gitFolderOf } from './checkpoints/repository.ts'
import { realPathOf } from './paths.ts'

/**
 * The top of the working tree that a folder lies in, or the folder itself outside a repository. A repository at the
 * user's home holds their dotfiles, and does not take in every folder below it.
 */
export function checkoutOf(cwd: string, home: string = homedir()): string {
  const start = realPathOf(cwd)
  return foldersOfProject(start, home).at(-1) ?? start
}

/** Names the project that a folder belongs to: its checkout, except that all worktrees of a repository are one. */
export function projectOf(cwd: string, home: string = homedir()): string {
  const checkout = checkoutOf(cwd, home)
  if (checkout === realPathOf(home) || !existsSync(join(checkout, '.git'))) return checkout
  const common = commonFolderOf(gitFolderOf(checkout))
  return realPathOf(basename(common) === '.git' ? dirname(common) : common)
}
