import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { connect } from 'node:net'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { describeDamage, takeUntold } from '@trisoul/bus/salvage'
import { SERVICE_NAMES } from '@trisoul/bus/services'
import { NO_DEBUGGER } from '@trisoul/gateway/launch'
import { type Home, readText } from '@trisoul/home'
import { entryFile } from '@trisoul/home/entries'
import { isLocked } from '@trisoul/home/lock'
import { prove } from '@trisoul/home/proof'
import { Problem } from '@trisoul/problems'
import { isOtherBuild, OTHER_BUILD } from '../build.ts'
import { withoutSecrets } from '../environment.ts'
import { settleIn } from '../installation.ts'
import { tell } from '../tell.ts'
import { terminate } from '../termination.ts'
import { STOP_MS } from './child.ts'
import { RETURN_MEMORY, SMALL_HEAP } from './frugal.ts'
import { TASK_STOP_MS } from './leases.ts'
import {
  type Address,
  ALREADY_RUNNING,
  type Answer,
  addressFile,
  type LeaseOrder,
  logFile,
  type Order,
  type Report,
  type Request,
  STOPPING,
} from './protocol.ts'
import { signal } from './signal.ts'

const POLL_MS = 20
const RENEW_MS = 1000
/** After a crash the supervisor first reads all of the log, which may be gigabytes. */
const START_MS = 5 * 60_000
const SLOW_START_MS = 15_000
const ANSWER_MS: Record<Order['do'], number> = {
  status: 10_000,
  lease: 10_000,
  stop: 10_000,
  stay: 120_000,
  mend: START_MS,
}
/** The longest that stopping takes: the tasks and the page, then the services, then NATS and a look at its files. */
const CLOSE_MS = TASK_STOP_MS + 3 * STOP_MS

/** The supervisor holds its lock, and does not answer. */
export class Frozen extends Problem {
  readonly pid: number | undefined

  constructor(pid: number | undefined) {
    super("TriSoul's supervisor does not answer. End it with: trisoul stop")
    this.pid = pid
  }
}

/** Disposing of it hangs up. If that ends the stack, it resolves once every process is gone. */
export interface Lease extends AsyncDisposable {
  report: Report
}

interface Connection {
  report: Report
  close(): Promise<void>
  /** Resolves when the user stops the stack, or else when the connection ends. */
  ended: Promise<'stopping' | 'closed'>
}

/** Gives the supervisor an order. Undefined if none is running. */
async function send(home: Home, order: Order): Promise<Connection | undefined> {
  const saved = readText(addressFile(home))
  if (saved === undefined || !isLocked(home.lock)) return undefined
  const { pid, port, secret, proofFiles } = JSON.parse(saved) as Address
  const socket = connect(port, '127.0.0.1')
  const closed = new Promise<undefined>((resolve) => socket.on('close', () => resolve(undefined)))
  const lines = createInterface({ input: socket }).on('error', () => {})
  const first = new Promise<string>((resolve) => lines.once('line', resolve))
  const ended = new Promise<'stopping' | 'closed'>((resolve) => {
    lines.on('line', (line) => line === STOPPING && resolve('stopping'))
    void closed.then(() => resolve('closed'))
  })
  async function within<Value>(ms: number, work: Promise<Value>): Promise<Value> {
    const late = once(AbortSignal.timeout(ms), 'abort').then(() => {
      throw new Frozen(pid)
    })
    return Promise.race([work, late]).catch((error) => {
      socket.destroy()
      throw error
    })
  }
  const needsProof = order.do === 'stay' || order.do === 'stop'
  const request: Request = { secret, proof: needsProof && proofFiles ? prove(proofFiles) : undefined, order }
  socket.write(`${JSON.stringify(request)}\n`)
  const text = await within(ANSWER_MS[order.do], Promise.race([first, closed]))
  if (text === undefined) return undefined
  const close = async (): Promise<void> => {
    socket.end()
    await within(CLOSE_MS, closed)
  }
  const answer = JSON.parse(text) as Answer
  if ('report' in answer) return { report: answer.report, close, ended }
  await close()
  throw new Problem(answer.error)
}

/** Gives an order that holds nothing open, and returns the supervisor's report. */
export async function ask(home: Home, order: Order): Promise<Report | undefined> {
  const connection = await send(home, order)
  await connection?.close()
  return connection?.report
}

/** Ends the home's tasks and its stack, also one that is just starting or is frozen. Undefined if none was running. */
export async function stopStack(home: Home): Promise<Partial<Report> | undefined> {
  let report: Partial<Report> | undefined
  for (const deadline = Date.now() + START_MS; Date.now() < deadline; await sleep(POLL_MS)) {
    if (!existsSync(home.lock) || !isLocked(home.lock)) return report
    try {
      const answered = await ask(home, { do: 'stop' })
      if (answered) return answered
    } catch (error) {
      if (!(error instanceof Frozen) || !error.pid) throw error
      // Its reaper ends its children. A task then brings up another supervisor, which is told to stop in its turn.
      signal(error.pid, 'SIGKILL')
      await sleep(2 * RENEW_MS)
    }
    report = {}
  }
  throw new Frozen(undefined)
}

/** The supervisor and the services get none of the caller's secrets. Its arguments are the services to begin with. */
function startSupervisor(home: Home, { needs = SERVICE_NAMES }: LeaseOrder): ChildProcess {
  const child = spawn(
    process.execPath,
    [NO_DEBUGGER, SMALL_HEAP, entryFile('runtime/src/supervisor/main.ts'), ...needs],
    {
      env: {
        ...RETURN_MEMORY,
        ...withoutSecrets(true),
        TRISOUL_HOME: home.root,
        NODE_COMPILE_CACHE: process.env.TRISOUL_COMPILE_CACHE,
      },
      cwd: home.root,
      detached: true,
      stdio: 'ignore',
      windowsHide: true,
    },
  )
  child.on('error', () => {}).unref() // Its exit code says that it failed.
  return child
}

/** With the reason that the supervisor has just logged, if it could. */
function failedStart(home: Home): Problem {
  const [, reason] = / supervisor could not start: (.+)\n.+ stopped\n$/.exec(readText(logFile(home)) ?? '') ?? []
  return new Problem(`The supervisor did not start. ${reason ?? 'See why with: trisoul log'}`)
}

async function takeLease(home: Home, order: LeaseOrder, wanted?: () => boolean): Promise<Connection> {
  let started: ChildProcess | undefined
  const slow = setTimeout(
    () => tell('TriSoul is checking its log, which takes a while if that is large.'),
    SLOW_START_MS,
  )
  try {
    for (const deadline = Date.now() + START_MS; Date.now() < deadline && wanted?.() !== false; await sleep(POLL_MS)) {
      const connection = await send(home, order)
      if (connection) {
        for (const damage of takeUntold(home)) tell(`! ${describeDamage(damage)}`)
        return connection
      }
      if (started?.exitCode && started.exitCode !== ALREADY_RUNNING) throw failedStart(home)
      const isStarting = started?.exitCode === null && started.signalCode === null
      if (!isStarting && !isLocked(home.lock)) started = startSupervisor(home, order)
    }
  } finally {
    clearTimeout(slow)
  }
  throw new Problem('The supervisor did not start. See why with: trisoul log')
}

/** A process may hold several leases, and is ended once. */
let isEnding = false
let toldOfBuild = false

/**
 * Keeps the home's stack running until the lease is disposed of. Starts it if need be.
 *
 * A `task` is a command that spends money while it runs. It must end in order on SIGTERM, which is how `stop` reaches
 * it, and dispose of the lease last. If the supervisor dies under it, the stack is started again.
 */
export async function lease(
  home: Home,
  { task = false, needs }: { task?: boolean; needs?: string[] } = {},
): Promise<Lease> {
  settleIn(home)
  const order: LeaseOrder = { do: 'lease', task: task ? process.pid : undefined, needs }
  let connection = await takeLease(home, order)
  let held = true
  if (!toldOfBuild && isOtherBuild(connection.report.build)) {
    toldOfBuild = true
    tell(`! ${OTHER_BUILD}`)
  }

  async function keep(): Promise<void> {
    while ((await connection.ended) === 'closed' && held) {
      // The connection that has ended stays in place until there is a new one, so a failure is tried again.
      connection = await takeLease(home, order, () => held).catch(() => sleep(RENEW_MS, connection, { ref: false }))
      if (!held) return connection.close()
    }
    if (!held || isEnding) return
    isEnding = true
    tell('TriSoul is being stopped, and this ends with it.')
    terminate()
  }
  if (task) keep().catch(() => {})
  return {
    report: connection.report,
    async [Symbol.asyncDispose]() {
      held = false
      // The work is done. A supervisor that hangs is for `status` and `stop` to report.
      await connection.close().catch(() => {})
    },
  }
}
