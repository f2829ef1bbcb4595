import type { Bus, Log } from '@trisoul/bus'
import { type Event, slot, startSlot } from '@trisoul/proto'
import { phaseOf, Race, type Remark } from '@trisoul/story'
import { attemptDiff } from '@trisoul/workspace/attempts'
import { LRUCache } from 'lru-cache'
import { type ShownDiff, shownDiff } from '../checkpoints/shown-diff.ts'
import type { Gateway } from '../gateway.ts'
import { folding } from './fold.ts'
import { type AttemptLine, attemptLine, type RaceView, raceView } from './race-view.ts'

type Parts = Pick<Gateway, 'checkpoints' | 'masks'>

const KEPT_MS = 60_000

export interface RaceRef {
  conversation: string
  race: string
}

export interface RacesApi {
  /** Without a view, the log no longer has the race. */
  race(request: RaceRef): Promise<{ view?: RaceView }>
  /** Without a phase, no race is on. */
  openRace(request: { conversation: string }): Promise<{ phase?: Remark; attempts: AttemptLine[] }>
  /** Without one, the attempt's work is not kept yet, or no longer. */
  attemptDiff(request: RaceRef & { lens: string }): Promise<{ kept?: ShownDiff }>
}

/** A race, and how far it has heard each of the conversations that take part in it. */
class Reading {
  readonly race: Race
  readonly #start: Event<'RaceStarted'>
  readonly #heard = new Map<string, number>()
  /** The subagents that are known to be in the race, or not to be. */
  readonly #placed = new Set<string>()

  constructor(start: Event<'RaceStarted'>) {
    this.#start = start
    this.race = new Race(start.data)
  }

  async catchUp(log: Log): Promise<Race> {
    const { race } = this
    const { conversation, seq } = this.#start
    // Asked first, since a race that ends by itself has logged its end before any later step.
    const wentOn = !race.isOver && (await hasStepAfter(log, conversation, seq))
    await this.#read(log, { conversation, flow: 'race', unit: race.id })
    if (wentOn) race.cutOff()
    for (const subagent of await log.subagentsOf(conversation)) {
      const start = this.#placed.has(subagent) ? undefined : await log.get(subagent, startSlot)
      if (start) {
        this.#placed.add(subagent)
        race.hear(start)
      }
      if (race.attemptOf(subagent)) await this.#read(log, { conversation: subagent })
    }
    return race
  }

  /** Several requests may read at once, and each event is still heard once. */
  async #read(log: Log, filter: Parameters<Log['read']>[0] & { conversation: string }): Promise<void> {
    const heard = (): number => this.#heard.get(filter.conversation) ?? 0
    for await (const event of log.read(filter, heard())) {
      if (event.seq <= heard()) continue
      this.race.hear(event)
      this.#heard.set(filter.conversation, event.seq)
    }
  }
}

async function hasStepAfter(log: Log, conversation: string, seq: number): Promise<boolean> {
  for await (const _ of log.read({ conversation, flow: 'step' }, seq)) return true
  return false
}

export function racesApi({ checkpoints, masks }: Parts, bus: () => Bus): RacesApi {
  const readings = new LRUCache<string, Reading>({ max: 100, ttl: KEPT_MS, ttlAutopurge: true, updateAgeOnGet: true })
  const unendedIn = folding(
    { flow: 'race' },
    (): { race?: string } => ({}),
    (state, { type, data }) => {
      if (type === 'RaceStarted') state.race = data.race
      if (type === 'RaceLanded' || type === 'RaceAbandoned') state.race = undefined
    },
  )

  async function raceOf({ conversation, race }: RaceRef): Promise<Race | undefined> {
    const { log } = bus()
    const start = await log.get(conversation, slot<'RaceStarted'>('race', race, 'started'))
    if (!start) return undefined
    const reading = readings.get(start.id) ?? new Reading(start)
    readings.set(start.id, reading)
    return reading.catchUp(log)
  }
  const workspaceOf = async (conversation: string): Promise<string> =>
    (await bus().log.get(conversation, startSlot))?.data.cwd ?? ''

  return {
    async race(ref) {
      const race = await raceOf(ref)
      return { view: race && raceView(race, await workspaceOf(ref.conversation)) }
    },
    async openRace({ conversation }) {
      const { race: id } = await unendedIn(bus(), conversation)
      const race = id === undefined ? undefined : await raceOf({ conversation, race: id })
      return { phase: race && phaseOf(race), attempts: race?.attempts.map((one) => attemptLine(race, one)) ?? [] }
    },
    async attemptDiff({ conversation, race, lens }) {
      const workspace = await workspaceOf(conversation)
      if (!workspace) return {}
      const patch = await attemptDiff(checkpoints.recorderOf(workspace).store, lens, race)
      return { kept: patch && shownDiff(masks, workspace, patch) }
    },
  }
}
