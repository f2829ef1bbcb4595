// Where a project's repository keeps its files.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { realPathOf } from '../paths.ts'

/** In a worktree or a submodule, `.git` is a file that names the folder. Throws if there is none. */
export function gitFolderOf(root: string): string {
  const git = join(root, '.git')
  if (statSync(git).isDirectory()) return git
  const target = /^gitdir: *(.+?)\s*$/m.exec(readFileSync(git, 'utf8'))?.[1]
  return target ? resolve(root, target) : git
}

/** What a worktree shares with the others. */
export function commonFolderOf(gitFolder: string): string {
  const pointer = join(gitFolder, 'commondir')
  if (!existsSync(pointer)) return gitFolder
  return resolve(gitFolder, readFileSync(pointer, 'utf8').trim())
}

/** A folder and those above it, up to its repository's root. Outside a repository, the folder alone. */
export function foldersOfProject(start: string, home: string = homedir()): string[] {
  const folders: string[] = []
  const stop = realPathOf(home)
  for (let folder = start; folder !== stop; folder = dirname(folder)) {
    folders.push(folder)
    if (existsSync(join(folder, '.git'))) return folders
    if (folder === dirname(folder)) break
  }
  return [start]
}
