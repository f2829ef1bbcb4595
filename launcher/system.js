import { spawnSync } from 'node:child_process'
import { accessSync, constants, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, posix, resolve, win32 } from 'node:path'

/** Enough for the largest install on a slow line. */
const RUN_MS = 30 * 60_000
/** Conda follows the cause of a failure with eight lines of advice. */
const LAST_LINES = 12
const NO_ROOM = /ENOSPC|EDQUOT|No space left on device|Disk quota exceeded|enough free space/i

export const windows = process.platform === 'win32'

/** Where tools are kept for this user. It is apart from TRISOUL_HOME, so that every home shares it. */
export function cacheFolder() {
  const { TRISOUL_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  const usual = process.platform === 'darwin' ? join(homedir(), 'Library', 'Caches') : join(homedir(), '.cache')
  return resolve(TRISOUL_CACHE || join(XDG_CACHE_HOME || (windows && LOCALAPPDATA) || usual, 'trisoul'))
}

export class FullDisk extends Error {
  constructor() {
    super(`The disk is full. Free some space, and run this again. Tools are kept in ${cacheFolder()}.`)
  }
}

export const isFullDisk = (error) => error instanceof FullDisk || NO_ROOM.test(error.code)

export function say(line) {
  process.stderr.write(`trisoul: ${line}\n`)
}

export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/** The folders that a PATH names. Relative ones are skipped: they would run whatever a project holds. */
export function foldersIn(path, onWindows = windows) {
  if (!onWindows) return path.split(posix.delimiter).filter(posix.isAbsolute)
  // Windows allows quotes around an entry, and needs them if it holds a semicolon.
  const entries = path.match(/(?:"[^"]*"|[^;"])+/g) ?? []
  return entries.map((entry) => entry.replaceAll('"', '').trim()).filter(win32.isAbsolute)
}

/** Every program of that name on PATH. */
export function onPath(name) {
  const folders = foldersIn(process.env.PATH ?? '')
  const files = windows ? [`${name}.exe`, `${name}.cmd`] : [name]
  return folders.flatMap((folder) => files.map((file) => join(folder, file))).filter(isProgram)
}

/** Runs a program quietly and returns its output. If it fails, throws with the end of what it said. */
export function run(program, args, options = {}) {
  const script = program.endsWith('.cmd')
  const [command, ...rest] = [program, ...args].map((word) => (script ? `"${word}"` : word))
  const result = spawnSync(command, rest, {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: RUN_MS,
    shell: script,
    ...options,
  })
  if (result.status === 0) return result.stdout
  const said = `${result.stdout ?? ''}${result.stderr ?? ''}`.trim()
  if (NO_ROOM.test(said)) throw new FullDisk()
  // It may repeat the address of a proxy or a mirror, with the login.
  const end = said
    .replaceAll(/(?<=:\/\/)[^\s/]*@/g, '***@')
    .split('\n')
    .slice(-LAST_LINES)
  throw new Error(result.error?.message ?? end.join('\n'))
}
