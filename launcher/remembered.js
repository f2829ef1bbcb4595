// What the last setup of an installation found, kept with the state of each file that it rests on.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** With an ending, it stays below the longest name that a file may have. */
const NAME_CHARS = 200

/** What else a setup depends on. */
function circumstancesOf(origin) {
  const { TRISOUL_NATS_SERVER: nats, TRISOUL_BUBBLEWRAP: bubblewrap } = process.env
  return [process.execPath, process.version, Boolean(nats), bubblewrap !== undefined, origin].join(' ')
}

/** Paths that differ only in letters of another script get a record each. A hash would take time to load. */
function recordOf(origin, cache) {
  const name = circumstancesOf(origin)
    .replaceAll(/\P{ASCII}/gu, (letter) => letter.codePointAt(0).toString(36))
    .replaceAll(/[^\w.]+/g, '-')
  return join(cache, 'setups', `${name.slice(-NAME_CHARS)}.json`)
}

/** The system sets this time at every change, whatever time an installer or a restored backup gives the file. */
const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0

/** The last setup, if nothing that it rests on has changed. */
export function recall(origin, cache) {
  try {
    const { circumstances, ready, times } = JSON.parse(readFileSync(recordOf(origin, cache), 'utf8'))
    const holds = circumstances === circumstancesOf(origin) && times.every(([file, time]) => changedAt(file) === time)
    return holds ? ready : undefined
  } catch {
    return undefined
  }
}

/** `files.given` were read by a setup that began at `began`, and `files.made` are its results. */
export function remember(origin, cache, { ready, files }, began) {
  const timesOf = (some) => some.map((file) => [file, changedAt(file)])
  const given = timesOf(files.given)
  // The setup may have read such a file before it changed.
  if (given.some(([, time]) => time >= began)) return
  const record = recordOf(origin, cache)
  const partial = `${record}.${process.pid}`
  const times = [...given, ...timesOf(files.made)]
  try {
    mkdirSync(dirname(record), { recursive: true })
    writeFileSync(partial, JSON.stringify({ circumstances: circumstancesOf(origin), ready, times }))
    renameSync(partial, record)
  } catch {
    // A cache that is full or read-only must not stop a command.
  }
}
