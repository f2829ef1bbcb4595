import { isDeepStrictEqual } from 'node:util'
import type { Home } from '@trisoul/home'
import { isMendable } from '../version.ts'
import { StreamFolder, streamsIn } from './folder.ts'
import { type Marks, readMarks, writeMarks } from './marks.ts'
import { mend, reportOn } from './mend.ts'
import type { Damage } from './salvage.ts'
import { type Finding, type Survey, survey } from './survey.ts'

/** A write under way looks like damage, but not in the same place so many times in a row. */
const SIGHTINGS = 3

const signatureOf = (findings: Finding[]): string =>
  findings.map(({ folder, blocks, lost }) => `${folder.name} ${blocks} ${lost.values().next().value}`).join()

/**
 * Looks after the files of a home's own NATS, which cuts a block at its first bad byte and says nothing. It mends them
 * only if their format is tested. Otherwise it reports what it finds, and changes none of them.
 */
export class Keeper {
  readonly #home: Home
  readonly #version: string
  #marks: Marks
  #sightings: string[] = []

  /** `version` is that of the NATS that will run. */
  constructor(home: Home, version: string) {
    this.#home = home
    this.#version = version
    this.#marks = readMarks(home)
  }

  /** Before each start of NATS. After a crash it reads every block, as NATS is about to. */
  async prepare(everything = false): Promise<Damage | undefined> {
    const home = this.#home
    const untested = this.#untested()
    if (!untested) for (const name of streamsIn(home)) new StreamFolder(home, name).dropUnfinished()
    const scope = { everything: everything || !this.#marks.atRest, isStopped: true }
    const { streams, findings } = await survey(home, this.#marks, scope)
    this.#sightings = []
    const known = untested ? (this.#marks.unmended ?? []) : []
    const news = findings.filter(({ folder }) => !known.includes(folder.name))
    // The report comes first, so that a crash halfway hides no loss.
    const damage = news.length > 0 ? await this.#report(news, untested) : undefined
    for (const { folder } of findings) delete streams[folder.name]
    if (untested || !damage) {
      this.#save({ atRest: false, streams, unmended: findings.map(({ folder }) => folder.name) })
      return damage
    }
    for (const finding of findings) await mend(home, finding)
    const mended = await survey(home, { atRest: false, streams }, { everything: false })
    this.#save({ atRest: false, streams: mended.streams, unmended: [] })
    return damage
  }

  /** While NATS runs. Notes how far each stream has come, and returns whether NATS must stop for a mend. */
  async watch(): Promise<boolean> {
    const { streams, findings } = await this.#surveyChanges()
    this.#save({ atRest: false, streams })
    const signature = signatureOf(findings)
    this.#sightings = signature ? [...this.#sightings.filter((earlier) => earlier === signature), signature] : []
    if (this.#sightings.length < SIGHTINGS) return false
    const untested = this.#untested()
    if (!untested) return true
    await this.#report(findings, untested)
    const unmended = [...(this.#marks.unmended ?? []), ...findings.map(({ folder }) => folder.name)]
    this.#save({ atRest: false, streams, unmended })
    return false
  }

  /** After NATS has stopped. Damage is left for the next start, which can tell the user. */
  async rest(): Promise<void> {
    const { streams, findings } = await this.#surveyChanges()
    this.#save({ atRest: findings.length === 0, streams })
  }

  /** The version that wrote the files or will read them, if its format is not tested. */
  #untested(): string | undefined {
    return [this.#version, this.#marks.version ?? this.#version].find((version) => !isMendable(version))
  }

  #surveyChanges(): Promise<Survey> {
    return survey(this.#home, this.#marks, { everything: false, skipped: this.#marks.unmended })
  }

  #save(changes: Marks): void {
    const marks = { ...this.#marks, ...changes, version: this.#version }
    if (isDeepStrictEqual(marks, this.#marks)) return
    this.#marks = marks
    writeMarks(this.#home, marks)
  }

  /** An event tells memory to fold its tables anew. Its modules are loaded only now, to keep the supervisor small. */
  async #report(findings: Finding[], unmendedOn: string | undefined): Promise<Damage> {
    const damage = await reportOn(this.#home, findings, unmendedOn)
    const [{ fact, THE_LOG }, { spill }] = await Promise.all([import('@trisoul/proto'), import('../spill.ts')])
    const losses = damage.streams.flatMap(({ stream, lost, unknown }) =>
      [...lost, ...(unknown ? [unknown] : [])].map(([from, to]) => ({ stream, from, to })),
    )
    spill(this.#home, fact(THE_LOG, 'LogDamaged', { found: damage.time, losses }))
    return damage
  }
}

/** Reads every block and changes nothing. While NATS runs, a write under way can make it say yes. */
export async function seemsDamaged(home: Home): Promise<boolean> {
  const marks = readMarks(home)
  const { findings } = await survey(home, marks, { everything: true, onlyLooks: true, skipped: marks.unmended })
  return findings.length > 0
}
