// Each release leaves a bundle in the tool cache, and a copy too if it is run from a package. Each goes when nothing
// can be using it.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { say } from './system.js'

/** The folder of Node's compile cache. */
export const COMPILED = 'compiled'

const COPY = /^(?:app|bundle)-[\da-f]{12}$/
const DISCARDED = /^(?:app|bundle)-[\da-f]{12}-old$/
/** In a copy: a file for each process that runs from it, named by its id. The folder's time is the copy's last use. */
const USERS = '.users'
const UNUSED_MS = 3 * 86_400_000
/** A command starts its supervisor within this long. */
const START_MS = 15 * 60_000

/** Such a cache is someone else's to clean. */
const READ_ONLY = ['EROFS', 'EACCES']

const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder) : [])
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs
const textOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '')

function isRunning(pid) {
  try {
    return process.kill(Number(pid), 0)
  } catch (error) {
    return error.code === 'EPERM'
  }
}

function touch(users) {
  mkdirSync(users, { recursive: true })
  utimesSync(users, new Date(), new Date())
}

/** Keeps a copy for as long as this process runs. Any other folder, such as a checkout, is left alone. */
export function markInUse(copy) {
  if (!COPY.test(basename(copy))) return
  const users = join(copy, USERS)
  try {
    touch(users)
    for (const pid of namesIn(users)) if (!isRunning(pid)) rmSync(join(users, pid), { force: true })
    writeFileSync(join(users, String(process.pid)), '')
  } catch {
    // A cache that is full or read-only must not stop a command, and nothing is removed from such a one.
  }
}

function isUnused(copy, homes) {
  const users = join(copy, USERS)
  const isInstalled = homes.some((home) => basename(textOf(join(home, 'installation'))) === basename(copy))
  // A release from before these marks counts as used when it is first seen.
  if (isInstalled || !existsSync(users)) touch(users)
  const usedAt = changedAt(users)
  // A supervisor outlives the command that started it, and goes on using that command's copy.
  const mayHaveStarted = (home) => changedAt(join(home, 'run', 'supervisor.json')) < usedAt + START_MS
  return Date.now() - usedAt > UNUSED_MS && !homes.some(mayHaveStarted) && !namesIn(users).some(isRunning)
}

/** Never fails: what cannot be removed now is tried again by the next command. */
export function removeOldCopies(cache) {
  try {
    const homes = namesIn(join(cache, 'homes')).map((name) => textOf(join(cache, 'homes', name)))
    // The rename comes first, so that a removal that is cut short leaves nothing that looks like a copy.
    for (const name of namesIn(cache))
      if (COPY.test(name) && isUnused(join(cache, name), homes))
        renameSync(join(cache, name), join(cache, `${name}-old`))
    const discarded = namesIn(cache).filter((name) => DISCARDED.test(name))
    if (discarded.length === 0) return
    // Node never drops what it compiled for files that are gone. What is still in use, it compiles again.
    for (const name of [...discarded, COMPILED]) rmSync(join(cache, name), { recursive: true, force: true })
  } catch (error) {
    if (!READ_ONLY.includes(error.code)) say(`an old release stays in ${cache} (${error.message})`)
  }
}
