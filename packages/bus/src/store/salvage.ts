// What is kept of damage to the log: a folder for each time, with a report and the files as they were found.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { type Home, writePrivate } from '@trisoul/home'
import { type Phrase, phrase, worded } from '@trisoul/problems'
import { namesIn } from '../names-in.ts'
import type { Range } from './losses.ts'

const REPORT = 'report.json'
const UNTOLD = 'untold'
/** A damaged block, or a part of one that a kill left. */
const COPY = /\.blk(?:\.\d+)?$/
const SHOWN_RANGES = 5

export interface StreamLoss {
  stream: string
  /** The sequence numbers of the messages that are gone. */
  lost: Range[]
  /** Numbers that were skipped, since messages that left no trace may have had the first of them. */
  unknown?: Range
  /** How many memories came back from their second copy. */
  restored: number
}

export interface Damage {
  /** When it was found. */
  time: number
  folder: string
  streams: StreamLoss[]
  /** The version of NATS, if its files were left as they were because their format is not tested. */
  unmendedOn?: string | undefined
}

/** What a lost message of each stream is to the user. The others hold copies, which are made again. */
const WORDS: Record<string, [one: string, many: string]> = {
  TRISOUL: ['event', 'events'],
  TRISOUL_BLOBS: ['piece of a long output', 'pieces of long outputs'],
  TRISOUL_SEGMENTS: [
    'piece of older history (up to 1,024 events)',
    'pieces of older history (up to 1,024 events each)',
  ],
}

export const spareFolder = (home: Home): string => join(home.nats, 'spare')

/** Saves the report, and a copy of each damaged file by the name that it is given. */
export function keepSalvage(home: Home, found: Omit<Damage, 'time' | 'folder'>, files: Map<string, string>): Damage {
  const time = Date.now()
  const folder = join(home.salvage, new Date(time).toISOString().replaceAll(':', '-'))
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  try {
    for (const [name, file] of files) writePrivate(join(folder, name), readFileSync(file))
    writePrivate(join(folder, UNTOLD), '')
    writePrivate(join(folder, REPORT), JSON.stringify({ time, ...found }))
  } catch (error) {
    // On a full disk, each new try would otherwise leave another part of a copy.
    rmSync(folder, { recursive: true })
    throw error
  }
  return { time, folder, ...found }
}

/** Oldest first. A report stays until the user deletes its folder. */
export function damageIn(home: Home): Damage[] {
  return namesIn(home.salvage)
    .sort()
    .flatMap((name) => {
      const folder = join(home.salvage, name)
      try {
        return { ...JSON.parse(readFileSync(join(folder, REPORT), 'utf8')), folder }
      } catch {
        return [] // It is being written, or is not a folder of ours.
      }
    })
}

/** The reports that nobody has shown to the user. Each is returned once. */
export function takeUntold(home: Home): Damage[] {
  const untold = damageIn(home).filter(({ folder }) => existsSync(join(folder, UNTOLD)))
  for (const { folder } of untold) rmSync(join(folder, UNTOLD), { force: true })
  return untold
}

function wordsFor({ stream, lost }: StreamLoss): string[] {
  const count = lost.reduce((sum, [from, to]) => sum + to - from + 1, 0)
  const word = WORDS[stream]?.[count === 1 ? 0 : 1]
  if (!word || count === 0) return []
  if (stream !== 'TRISOUL') return [`${count} ${word}`]
  const ranges = lost.slice(0, SHOWN_RANGES).map(([from, to]) => (from === to ? `${from}` : `${from} to ${to}`))
  return [`${count} ${word} (${[...ranges, ...(lost.length > SHOWN_RANGES ? ['…'] : [])].join(', ')})`]
}

export function damageNotice({ time, folder, streams, unmendedOn }: Damage): Phrase {
  const found = new Date(time).toLocaleString('sv').slice(0, -3)
  if (unmendedOn) return phrase('damage.unmended', { time: found, version: unmendedOn, folder })
  const losses = streams.flatMap(wordsFor)
  if (streams.some(({ unknown }) => unknown)) losses.push('anything that was written in the last second')
  const outcome = losses.length > 0 ? phrase('damage.loss', { losses: losses.join(', ') }) : phrase('damage.noLoss')
  const what = streams.some(({ restored }) => restored > 0) ? phrase('damage.restored', { what: outcome }) : outcome
  return phrase('damage.mended', { time: found, what, folder })
}

export const describeDamage = (damage: Damage): string => worded(damageNotice(damage))

/**
 * For forgetting. Nothing tells whose text an unreadable piece holds, so every damaged file goes, and the reports
 * stay. The spare copies go too, and the supervisor makes them again from what is left in the log.
 */
export function dropCopies(home: Home): void {
  rmSync(spareFolder(home), { recursive: true, force: true })
  const names = existsSync(home.salvage) ? readdirSync(home.salvage, { recursive: true, encoding: 'utf8' }) : []
  for (const name of names.filter((one) => COPY.test(one))) rmSync(join(home.salvage, name), { force: true })
}
