import { closeSync, existsSync, openSync, readdirSync, readFileSync, statSync, truncateSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { dropConsumer, logState } from '@trisoul/bus/operator'
import type { Sandbox } from '@trisoul/testkit'
import type { Cluster } from '@trisoul/testkit/cluster'
import type { Witness } from './witness.ts'

const PAUSE_MS = 2500
const POLL_MS = 20
/** On a cluster, a round of compression takes over two minutes, and an earlier fault may have spoilt the one under way. */
const MOMENT_MS = 330_000
/** For the supervisor to make its second copy. */
const SPARE_MS = 3000
const MAX_CUT_BYTES = 30_000
const ZEROED_BYTES = 512

export interface Fault {
  name: string
  /** It changes the log's files, so a report of damage may follow. */
  damages?: boolean
  /** Throws if it could not be made, as when its part is down already. `luck` is a number from 0 to 1. */
  make(luck: number): Promise<unknown>
}

export interface Scene {
  box: Sandbox
  witness: Witness
  cluster: Cluster | undefined
  restartPostgres(): Promise<unknown>
  isOver(): boolean
}

/** The faults that come first and most often, and the others. */
export function faultsFor({ box, witness, cluster, restartPostgres, isOver }: Scene): {
  main: Fault[]
  others: Fault[]
} {
  const { bus, home } = box

  async function when(moment: () => boolean | Promise<boolean>): Promise<void> {
    for (const deadline = Date.now() + MOMENT_MS; !(await moment()); await sleep(POLL_MS))
      if (isOver() || Date.now() > deadline) throw new Error('The moment did not come.')
  }
  const inTrial = (): boolean => existsSync(home.views) && readdirSync(home.views).length > 0
  const isCompressing = async (): Promise<boolean> => (await logState(bus)).firstSeq <= (await bus.log.compressedSeq())

  async function kill(name: string, moment = (): boolean | Promise<boolean> => true): Promise<void> {
    if (name === 'nats' && cluster) return when(moment).then(() => cluster.loseLeader(bus))
    const pid = await box.pid(name)
    await when(moment)
    process.kill(pid, 'SIGKILL')
  }

  async function pause(name: string): Promise<void> {
    const pid = await box.pid(name)
    process.kill(pid, 'SIGSTOP')
    await sleep(PAUSE_MS).finally(() => process.kill(pid, 'SIGCONT'))
  }

  /** As a power cut would: NATS stops dead, and finds its last block changed. */
  async function damage(harm: (block: string, memory: string) => void): Promise<void> {
    const memory = await witness.addMemory()
    const [pid] = await Promise.all([box.pid('nats'), sleep(SPARE_MS)])
    await witness.catchUp()
    process.kill(pid, 'SIGSTOP')
    try {
      const folder = join(home.nats, 'jetstream', '$G', 'streams', 'TRISOUL', 'msgs')
      const blocks = readdirSync(folder).flatMap((name) => (name.endsWith('.blk') ? Number.parseInt(name, 10) : []))
      harm(join(folder, `${Math.max(...blocks)}.blk`), memory)
    } finally {
      process.kill(pid, 'SIGKILL')
    }
  }

  function cut(block: string, luck: number): void {
    truncateSync(block, Math.max(0, statSync(block).size - 1 - Math.floor(luck * MAX_CUT_BYTES)))
  }

  /** Every other time it hits the newest memory. */
  function zero(block: string, memory: string, luck: number): void {
    const bytes = readFileSync(block)
    const at = luck < 0.5 && bytes.includes(memory) ? bytes.indexOf(memory) : Math.floor(luck * bytes.length)
    const file = openSync(block, 'r+')
    writeSync(file, Buffer.alloc(ZEROED_BYTES), 0, Math.min(ZEROED_BYTES, bytes.length - at), at)
    closeSync(file)
  }

  const services = ['voter', 'guard', 'pruner', 'memory']
  // A cluster's files are its operator's, and the supervisor does not mend them.
  const onDisk: Fault[] = [
    { name: 'lose the tail', damages: true, make: (luck) => damage((block) => cut(block, luck)) },
    { name: 'zero a block', damages: true, make: (luck) => damage((block, memory) => zero(block, memory, luck)) },
  ]
  const main: Fault[] = [
    { name: 'kill NATS', make: () => kill('nats') },
    { name: 'kill Postgres', make: restartPostgres },
    ...(cluster ? [] : onDisk),
    { name: 'kill during a trial', make: (luck) => kill(luck < 0.7 ? 'voter' : 'nats', inTrial) },
    { name: 'kill while compressing', make: (luck) => kill(luck < 0.7 ? 'memory' : 'nats', isCompressing) },
  ]
  const others: Fault[] = [
    ...services.map((name) => ({ name: `kill ${name}`, make: () => kill(name) })),
    ...[...services, ...(cluster ? [] : ['nats'])].map((name) => ({ name: `pause ${name}`, make: () => pause(name) })),
    ...['soul-runner', 'surgeon', ...services].map((name) => ({
      name: `redeliver to ${name}`,
      make: () => dropConsumer(bus, name),
    })),
  ]
  return { main, others }
}
