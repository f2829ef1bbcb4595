// The supervisor's process. One runs for each home, until it is told to stop or its last lease ends.
import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { type AddressInfo, createServer, type Socket } from 'node:net'
import { basename, join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Writable } from 'node:stream'
import { homeAt, writePrivate } from '@trisoul/home'
import { takeLock } from '@trisoul/home/lock'
import { NOT_THE_USER, ProofChecker } from '@trisoul/home/proof'
import { messageOf } from '@trisoul/problems'
import { redact } from '@trisoul/redact'
import { sweepViews } from '@trisoul/workspace/scratch'
import { createStream } from 'rotating-file-stream'
import { BUILD } from '../build.ts'
import { Leases } from './leases.ts'
import {
  type Address,
  ALREADY_RUNNING,
  type Answer,
  addressFile,
  type HostOrder,
  logFile,
  type Order,
  type Request,
} from './protocol.ts'
import { Stack } from './stack.ts'

/** A client that only looks whether the lock is held has it for a moment. */
const LOCK_WAIT_MS = 100
/** The command that started this supervisor may have died before it took its lease. */
const FIRST_LEASE_MS = 10_000
/** A command that needs only some services has mostly ended by then. */
const OTHER_SERVICES_MS = 3000
const LOG_FILE_SIZE = '10M'
const OLD_LOG_FILES = 4

process.umask(0o077)
const home = homeAt()
const lock = takeLock(home.lock, LOCK_WAIT_MS) ?? process.exit(ALREADY_RUNNING)
rmSync(addressFile(home), { force: true })
const output: Writable = createStream(basename(logFile(home)), {
  path: home.logs,
  size: LOG_FILE_SIZE,
  rotate: OLD_LOG_FILES,
})
output.on('error', () => {}) // A full disk must not stop the stack for the sake of its log.
const log = (name: string, line: string): void =>
  void output.write(`${new Date().toISOString()} ${name} ${redact(line)}\n`)

const secret = randomBytes(32)
const proofs = new ProofChecker(join(home.run, 'supervisor.proof'))
const stack = new Stack(home, log)
const leases = new Leases()
let stays = false
let hosting: HostOrder | undefined
let stopping = false
let opening: Promise<unknown> = Promise.resolve()

/** Clients learn that all is over from their sockets, which close when this process exits. */
async function stop(code = 0): Promise<void> {
  if (stopping) return
  stopping = true
  rmSync(addressFile(home), { force: true })
  server.close()
  await Promise.all([leases.end(), stack.closePage()])
  await stack.stop()
  await sweepViews(home.views)
  log('supervisor', 'stopped')
  await new Promise((resolve) => output.end(resolve))
  lock.close()
  process.exit(code)
}

function stopIfUnused(): void {
  if (!stays && leases.size === 0) void stop()
}

async function obey(order: Order, socket: Socket): Promise<void> {
  // A DSH that was killed has left its views.
  void sweepViews(home.views)
  if (order.do === 'lease') {
    leases.set(socket, order.task)
    stack.serve(order.needs)
  }
  if (order.do === 'mend') await stack.mend()
  if (order.do === 'stop') void stop()
  if (order.do === 'stay') {
    const { host } = order
    const opened = opening.then(() => (host && !stopping ? stack.openPage(host) : undefined))
    opening = opened.catch(() => {})
    await opened
    stays = true
    hosting ??= host
  }
}

function attend(socket: Socket): void {
  const leave = (): void => {
    // When the user stops the stack, a task hangs up and ends, and it is `stop` that waits for the rest.
    const wasStopping = stopping
    const held = leases.delete(socket)
    if (held) stopIfUnused()
    if (!stopping || (held && wasStopping)) socket.destroy()
  }
  socket.on('end', leave)
  const lines = createInterface({ input: socket }).on('error', leave)
  lines.once('line', async (line) => {
    const reply = (answer: Answer): void => void socket.write(`${JSON.stringify(answer)}\n`)
    try {
      const { secret: given, proof = '', order } = JSON.parse(line) as Request
      if (!timingSafeEqual(Buffer.from(given, 'hex'), secret)) throw new Error('Wrong secret.')
      if (stopping && order.do !== 'stop') return void socket.destroy()
      const isUser = proofs.accepts(proof)
      // DSH runs outside the sandbox, and the environment of this order could make it run anything.
      if (order.do === 'stay' && order.host && !isUser) throw new Error(NOT_THE_USER)
      await obey(order, socket)
      const host = order.do === 'stop' && isUser ? hosting : undefined
      reply({ report: { pid: process.pid, build: BUILD, stays, tasks: leases.tasks, host, ...stack.report() } })
    } catch (error) {
      reply({ error: messageOf(error) })
    }
  })
}

const server = createServer({ allowHalfOpen: true }, attend)
for (const name of ['SIGINT', 'SIGTERM']) process.on(name, () => void stop())
try {
  await stack.start(process.argv.slice(2))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  const address: Address = { pid: process.pid, port, secret: secret.toString('hex'), proofFiles: proofs.files }
  writePrivate(addressFile(home), JSON.stringify(address))
  log('supervisor', 'started')
  setTimeout(() => stack.serve(), OTHER_SERVICES_MS)
  setTimeout(stopIfUnused, FIRST_LEASE_MS)
} catch (error) {
  log('supervisor', `could not start: ${messageOf(error)}`)
  await stop(1)
}
