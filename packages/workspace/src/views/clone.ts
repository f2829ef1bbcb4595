import { execFile } from 'node:child_process'
import { cp, readdir, readFile, readlink, rm, stat, symlink, writeFile } from 'node:fs/promises'
import { basename, join, relative, resolve, sep } from 'node:path'
import { promisify } from 'node:util'
import { isInside, realPathOf } from '../paths.ts'
import { type Change, writeChanges } from './changes.ts'
import { runTree, shellEnvironment, shellFor } from './process.ts'
import type { Runner, ViewOptions } from './view.ts'

/** Files in which installers write the workspace's own path: editable installs, and the scripts that start tools. */
const POINTER = /\.pth$|\.egg-link$|\/__editable__[^/]*\.py$|\/\.?bin\/[^/]+$/
const POINTER_BYTES = 64_000
/** A file system that cannot share blocks makes a whole copy, which takes minutes for a large workspace. */
const MAX_COPY_MS = 20_000
const SHELL_SYNTAX = /[^\p{L}\p{N}_./:\\-]/u

async function copy(from: string, to: string, signal: AbortSignal): Promise<void> {
  if (process.platform === 'win32') {
    await cp(from, to, { recursive: true, preserveTimestamps: true, filter: () => !signal.aborted })
    return signal.throwIfAborted()
  }
  const flags = process.platform === 'darwin' ? ['-cRp'] : ['-a', '--reflink=auto']
  await promisify(execFile)('cp', [...flags, from, to], { signal })
}

/** Each step would wait for these again. */
const slowToCopy = new Set<string>()

async function copyInTime(workspace: string, root: string, limitMs: number, cancel?: AbortSignal): Promise<void> {
  const tooSlow = new Error('the workspace takes too long to copy')
  if (slowToCopy.has(workspace)) throw tooSlow
  const timeout = AbortSignal.timeout(limitMs)
  try {
    await copy(workspace, root, cancel ? AbortSignal.any([cancel, timeout]) : timeout)
  } catch (error) {
    if (!timeout.aborted) throw error
    slowToCopy.add(workspace)
    throw tooSlow
  }
}

/** Rewrites `from` where it stands as a whole path, or as the start of one. */
function rebased(text: string, from: string, to: string): string {
  return text.replace(new RegExp(`(?<![\\w./-])${RegExp.escape(from)}(?![\\w.-])`, 'g'), () => to)
}

async function repointLink(link: string, workspace: string, root: string): Promise<void> {
  const target = await readlink(link)
  const here = resolve(link, '..', target)
  if (isInside(root, here)) return
  const real = realPathOf(resolve(workspace, relative(root, link), '..', target))
  await rm(link)
  await symlink(isInside(workspace, real) ? join(root, relative(workspace, real)) : real, link)
}

async function repointFile(file: string, workspace: string, root: string): Promise<void> {
  const { size, mode } = await stat(file)
  if (size > POINTER_BYTES) return
  const text = await readFile(file, 'utf8')
  if (text.includes('\0') || !text.includes(workspace)) return
  await rm(file)
  await writeFile(file, rebased(text, workspace, root), { mode })
}

/** A clone lies at another path, so whatever names the workspace would run the real code and not the changed one. */
async function repoint(folder: string, workspace: string, root: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) await repoint(path, workspace, root)
    else if (entry.isSymbolicLink()) await repointLink(path, workspace, root)
    else if (entry.isFile() && POINTER.test(path.replaceAll(sep, '/'))) await repointFile(path, workspace, root)
  }
}

export interface CloneOptions extends Pick<ViewOptions, 'workspace' | 'hidden' | 'confine' | 'signal' | 'copyMs'> {
  /** An empty folder, which the caller removes. */
  folder: string
}

export async function clone(changes: Change[], options: CloneOptions): Promise<Runner> {
  const { workspace, hidden, confine, folder, signal, copyMs = MAX_COPY_MS } = options
  const within = hidden.find((path) => isInside(workspace, path))
  if (within) throw new Error(`the workspace holds ${within}, and so cannot be cloned`)
  const root = join(folder, basename(workspace))
  await copyInTime(workspace, root, copyMs, signal)
  await writeChanges(root, changes)
  await repoint(root, workspace, root)

  const variables = Object.entries(shellEnvironment()).map(([name, value = '']) => [
    name,
    rebased(value, workspace, root),
  ])
  // A Python from outside the workspace may still import the real files, and must leave no bytecode beside them.
  const env = { ...Object.fromEntries(variables), PYTHONDONTWRITEBYTECODE: '1' }
  return async (command, workdir, limits) => {
    const moved = rebased(command, workspace, root)
    if (moved !== command && SHELL_SYNTAX.test(folder))
      throw new Error(`the command names the workspace, and ${folder} cannot stand in its place unquoted`)
    const argv = await confine(shellFor(moved), root)
    const result = await runTree(
      argv,
      { cwd: join(root, relative(workspace, workdir)), env: { ...env, ...limits.env } },
      limits,
    )
    return { ...result, output: result.output.replaceAll(root, () => workspace) }
  }
}
