// The guard's view of a machine. This runs in the gateway and the command line, since the service may be elsewhere.
import { existsSync, readFileSync, readlinkSync, realpathSync, statSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { type Home, readText } from '@trisoul/home'
import { messageOf } from '@trisoul/problems'
import type { FileFact, FileNeed, Scene } from '@trisoul/proto'
import { holdsSecret, redact } from '@trisoul/redact'
import { type Disk, linkedFolders } from './links.ts'
import { slashed } from './paths.ts'

export { relevantArguments } from './arguments.ts'

export const WORKSPACE_RULES = '.trisoul/guard.yaml'
const MAX_SCRIPT_BYTES = 512 * 1024
const MAX_RULES_BYTES = 100_000
const MAX_LINKS = 40

/** Where a path leads, also if its end, or the target of a link in it, does not exist yet. */
function realPath(path: string, links = 0): string {
  if (existsSync(path)) return realpathSync.native(path)
  if (dirname(path) === path || links > MAX_LINKS) return path
  const folder = realPath(dirname(path), links)
  try {
    return realPath(resolve(folder, readlinkSync(path)), links + 1)
  } catch {
    return join(folder, basename(path))
  }
}

const THIS_DISK: Disk = { root: '', realPath }

function rulesAt(path: string): string {
  try {
    const stat = statSync(path, { throwIfNoEntry: false })
    if (stat && (!stat.isFile() || stat.size > MAX_RULES_BYTES)) throw new Error('It must be a file of at most 100 kB')
    return readText(path) ?? ''
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOTDIR' ? '' : JSON.stringify({ unreadable: messageOf(error) })
  }
}

export function sceneOf(workspace: string, home: Home, dsh: string = home.dsh): Scene {
  const place = (path: string): string => (slashed(path) === path ? slashed(realPath(resolve(path))) : slashed(path))
  return {
    workspace: place(workspace),
    home: place(homedir()),
    trisoul: place(home.root),
    dsh: place(dsh),
    temps: [...new Set([tmpdir(), '/tmp', '/var/tmp'].flatMap((path) => [place(path), slashed(path)]))],
    userRules: rulesAt(home.guardRules),
    workspaceRules: rulesAt(join(workspace, WORKSPACE_RULES)),
    checkpoints: false,
  }
}

/** Secrets are masked a word at a time, so that a mask can never swallow a command. */
const masked = (text: string): string => (holdsSecret(text) ? text.replace(/[^\s;&|()<>`$]{12,}/g, redact) : text)

const nativeOf = (path: string): string => path.replace(/^\/(?=[a-z]:)/, process.platform === 'win32' ? '' : '/')

/** Answers a need that names a loss. `unsavedAt` takes a path of this system's, and gives one in the workspace. */
export async function lookAtLoss(
  { path, loss }: FileNeed,
  workspace: string,
  unsavedAt: (path: string) => Promise<string | undefined>,
): Promise<FileFact> {
  const found = await unsavedAt(nativeOf(path))
  const unsaved = found === undefined ? '' : slashed(resolve(realPath(workspace), found))
  return { path, real: path, kind: '', text: '', loss, unsaved, linked: undefined }
}

export const lookAt = (need: FileNeed): FileFact => lookWith(need, (text) => text)

/** `mask` hides the secrets that its caller knows of, before those that are known by their shape. */
export function lookWith(
  { path, text, links }: FileNeed,
  mask: (text: string) => string,
  disk: Disk = THIS_DISK,
): FileFact {
  const native = nativeOf(path)
  const fact = { path, real: path, kind: 'absent', text: '', loss: '', unsaved: '', linked: undefined }
  try {
    if (links) {
      const folders = linkedFolders(native.replace(/\/\*\*$/, ''), native.endsWith('/**'), disk)
      return { ...fact, kind: '', linked: { folders: folders?.map(slashed) ?? [], complete: folders !== undefined } }
    }
    const real = disk.realPath(native)
    fact.real = slashed(real)
    const stat = statSync(disk.root + real)
    if (stat.isDirectory()) return { ...fact, kind: 'folder' }
    if (!text) return { ...fact, kind: 'file' }
    if (!stat.isFile()) return { ...fact, kind: 'binary' }
    if (stat.size > MAX_SCRIPT_BYTES) return { ...fact, kind: /\.(?:ba|z)?sh$|\.ps1$/.test(path) ? 'large' : 'binary' }
    const bytes = readFileSync(disk.root + real)
    const content = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes)
    return /^[^\n]*\0/.test(content)
      ? { ...fact, kind: 'binary' }
      : { ...fact, kind: 'text', text: masked(mask(content)) }
  } catch {
    return fact
  }
}
