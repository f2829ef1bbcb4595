// The repository of a lasting view.
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { readText } from '@trisoul/home'
import { commonFolderOf, gitFolderOf } from '../../checkpoints/repository.ts'
import { isFolder, isInside, realPathOf } from '../../paths.ts'
import { checkoutOf } from '../../project.ts'

/** A worktree's own folder, and the one that it shares with the others. Outside a worktree they are the same. */
function gitFoldersOf(workspace: string): { own: string; common: string } | undefined {
  const checkout = checkoutOf(workspace)
  if (!existsSync(join(checkout, '.git'))) return undefined
  const own = realPathOf(gitFolderOf(checkout))
  return isFolder(own) ? { own, common: realPathOf(commonFolderOf(own)) } : undefined
}

/** The folder that the repository's worktrees share, if the workspace does not hold it. */
export function gitFolderOutside(workspace: string): string | undefined {
  const common = gitFoldersOf(workspace)?.common
  return common && !isInside(workspace, common) ? common : undefined
}

function commitOf(common: string, branch: string): string | undefined {
  const packed = (): string[] => readText(join(common, 'packed-refs'))?.split('\n') ?? []
  return (
    readText(join(common, branch))?.trim() ??
    packed()
      .find((line) => line.endsWith(` ${branch}`))
      ?.split(' ')[0]
  )
}

/**
 * Copies HEAD, its branch and the index to `layer`, to be laid over `covered`. If the user committed, HEAD would move
 * under the attempt's own index, and its next commit would take theirs back. Gives the layer, if there is a repository.
 */
export function pinHead(workspace: string, covered: string, layer: string): string[] {
  const folders = gitFoldersOf(workspace)
  if (!folders || !isInside(covered, folders.own)) return []
  const { own, common } = folders
  const copyOf = (path: string): string => join(layer, relative(covered, path))
  mkdirSync(copyOf(own), { recursive: true })
  for (const path of [join(own, 'HEAD'), join(own, 'index'), join(own, 'reftable'), join(common, 'reftable')]) {
    // Git tells by the index's time which of its entries it can trust.
    if (existsSync(path)) cpSync(path, copyOf(path), { recursive: true, preserveTimestamps: true })
  }
  const branch = /^ref: (refs\/heads\/(?!\.)\S+)/.exec(readText(join(own, 'HEAD')) ?? '')?.[1]
  const commit = branch && !branch.includes('..') && commitOf(common, branch)
  if (commit) {
    mkdirSync(dirname(copyOf(join(common, branch))), { recursive: true })
    writeFileSync(copyOf(join(common, branch)), `${commit}\n`)
  }
  return [layer]
}
