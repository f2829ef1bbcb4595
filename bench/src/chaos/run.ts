import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Bus, healthOf } from '@trisoul/bus'
import { logState } from '@trisoul/bus/operator'
import { damageIn } from '@trisoul/bus/salvage'
import { spilledIn } from '@trisoul/bus/spill'
import { type Home, readText } from '@trisoul/home'
import { auditDecisions, refold } from '@trisoul/runtime/audit'
import { createSandbox, type Sandbox } from '@trisoul/testkit'
import { startCluster } from '@trisoul/testkit/cluster'
import { startPostgres } from '@trisoul/testkit/postgres'
import { type Evidence, traceOf, violationsOf } from './checker.ts'
import { type Fault, faultsFor } from './faults.ts'
import { CHECK, chance, EDITS, scriptFor } from './script.ts'
import { Witness } from './witness.ts'
import { Workload } from './workload.ts'

const SETTLE_MS = 180_000
const CALM_SECONDS = 3
const POLL_MS = 50
/** With more, NATS grows slow, and compression has not kept up. */
const MAX_LIVE_EVENTS = 100_000

export interface Chaos {
  seed: number
  steps: number
  /** No step is begun after this long. */
  limitMs: number
  /** Conversations at once. */
  lanes: number
  /** The steps between two faults. */
  every: number
  latencyMs: number
  cluster: boolean
  progress?(line: string): void
}

export interface ChaosResult {
  evidence: Evidence
  faults: string[]
  /** The most events that the live stream held before a fault. */
  mostLive: number
  violations: string[]
}

/** Each main fault comes once at the start, and then they take turns with the others, which are drawn by lot. */
function faultAt(round: number, seed: number, { main, others }: { main: Fault[]; others: Fault[] }): Fault {
  if (round < main.length) return main[round] as Fault
  if (round % 2 === 0) return main[(round / 2) % main.length] as Fault
  return others[Math.floor(chance(seed, round) * others.length)] as Fault
}

/** Whether every service finishes its work, and no event is left waiting for the log. */
async function settles(bus: Bus, home: Home): Promise<boolean> {
  const isCalm = async (): Promise<boolean> =>
    spilledIn(home).length === 0 && (await healthOf(bus)).every(({ healthy, lag }) => healthy && lag === 0)
  let calm = 0
  for (const deadline = Date.now() + SETTLE_MS; calm < CALM_SECONDS && Date.now() < deadline; await sleep(1000))
    calm = (await isCalm().catch(() => false)) ? calm + 1 : 0
  return calm === CALM_SECONDS
}

async function evidenceOf({ bus, home }: Sandbox, witness: Witness, { projects }: Workload): Promise<Evidence> {
  const marksIn = (project: string): string[] => [
    ...(readText(join(project, 'ran')) ?? '').split('\n'),
    ...readdirSync(join(project, EDITS)),
  ]
  const losses = damageIn(home).flatMap(({ streams }) => streams.filter(({ stream }) => stream === 'TRISOUL'))
  return {
    acknowledged: [...witness.acknowledged.values()],
    events: await Array.fromAsync(bus.log.read({}), traceOf),
    reported: losses.flatMap(({ lost, unknown }) => (unknown ? [...lost, unknown] : lost)),
    ran: projects.flatMap(marksIn).filter((mark) => mark.startsWith('mark-')),
    memories: { added: witness.memories, kept: await witness.memoriesKept() },
  }
}

async function replayDifferences(bus: Bus): Promise<string[]> {
  return [...(await refold(bus, true)), ...(await auditDecisions(bus)).differences]
}

export async function runChaos(chaos: Chaos): Promise<ChaosResult> {
  const { seed, every, latencyMs, progress } = chaos
  await using servers = new AsyncDisposableStack()
  const postgres = servers.adopt(await startPostgres(), ({ stop }) => stop())
  const cluster = chaos.cluster ? servers.adopt(await startCluster(), ({ stop }) => stop()) : undefined
  await using box = await createSandbox({ remember: false })
  await box.configure({ 'canvas.triggerTokens': 40_000, 'budget.usd': 0, 'check.command': CHECK })
  const page = await box.startPage({ env: { TRISOUL_DATABASE_URL: postgres.url, ...cluster?.env } })
  const { bus } = box
  const witness = new Witness(bus)
  const workload = new Workload(box, chaos.lanes, chaos.steps, Date.now() + chaos.limitMs)
  box.model.script = scriptFor({ seed, latencyMs, takes: workload.takes })
  const isOver = (): boolean => workload.isOver
  const kinds = faultsFor({ box, witness, cluster, restartPostgres: () => postgres.restart(), isOver })

  const work = workload.run(page.address)
  work.catch(() => {}) // It is awaited below, unless a conversation hangs.
  const faults: string[] = []
  let round = 0
  let mostLive = 0
  for (let due = every; !isOver() && workload.hangs().length === 0; await sleep(POLL_MS)) {
    if (workload.steps < due) continue
    const live = (await logState(bus).catch(() => undefined))?.events ?? 0
    mostLive = Math.max(mostLive, live)
    const { name, make } = faultAt(round, seed, kinds)
    const outcome = await make(chance(seed, 'luck', round++)).then(
      () => void faults.push(name),
      (error) => `, not made: ${error.message}`,
    )
    progress?.(`step ${workload.steps}, ${witness.fallbacks} fell back, ${live} live events: ${name}${outcome ?? ''}`)
    due = Math.max(due + every, workload.steps + 1)
  }
  const hangs = workload.hangs()
  if (hangs.length === 0) await work
  if (!(await settles(bus, box.home))) hangs.push('The services never finish their work.')

  // Memory is asked afresh, since it would otherwise answer from what it read before any damage.
  const remembering = await box.pid('memory')
  process.kill(remembering, 'SIGKILL')
  await settles(bus, box.home)
  const evidence = await evidenceOf(box, witness, workload)
  const replayed = await replayDifferences(bus).catch((error) => [`The replay failed: ${error.message}`])
  const damages = faults.filter((made) => kinds.main.some(({ name, damages }) => damages && name === made)).length
  const falseAlarms = damageIn(box.home).length > damages ? ['Damage was reported where none was done.'] : []
  const uncompressed = mostLive > MAX_LIVE_EVENTS ? [`Compression fell behind, by ${mostLive} events.`] : []
  const violations = [...hangs, ...falseAlarms, ...uncompressed, ...violationsOf(evidence), ...replayed]
  return { evidence, faults, mostLive, violations }
}
