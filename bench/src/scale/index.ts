import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { bash, CLI, createSandbox, endProcess, moves, startBus } from '@trisoul/testkit'
import { type Measurement, measured, memoryOf, percentile, round, timed } from '../figures.ts'
import { LOADS, type Load, standInGateway } from './loads.ts'

const MODEL_MS = 500
/** With the usual limit of 256, one replica would wait on every job at once, and more would show nothing. */
const CONCURRENCY = 4
const RUN_MS = 6000
const WARM_UP_MS = 2000
const CONVERSATIONS = 200

interface Run {
  perSecond: number
  times: number[]
  megabytes: number
}

async function loadService(name: string, { job, answer }: Load, replicas: number): Promise<Run> {
  const { bus, connection, home, stop } = await startBus()
  const env = {
    PATH: process.env.PATH,
    TRISOUL_HOME: home.root,
    TRISOUL_NATS_URL: connection.url,
    TRISOUL_TOKEN: connection.token,
    TRISOUL_COMPILE_CACHE: process.env.TRISOUL_COMPILE_CACHE,
  }
  const args = [CLI, 'serve', name, '--concurrency', String(CONCURRENCY)]
  const children = Array.from({ length: replicas }, () => spawn(process.execPath, args, { env }))
  try {
    standInGateway(bus, MODEL_MS)
    await Promise.all(children.map((child) => once(child.stderr, 'data')))
    const waiting = new Map<string, () => void>()
    bus.log.watch(answer, ({ conversation }) => waiting.get(conversation)?.())
    const start = performance.now() + WARM_UP_MS
    const times: number[] = []
    let number = 0
    // Twice as many jobs are open as the replicas take at once, so that none is ever idle.
    const clients = Array.from({ length: 2 * CONCURRENCY * replicas }, async () => {
      while (performance.now() < start + RUN_MS) {
        const conversation = `c${number++}`
        const answered = new Promise<void>((resolve) => waiting.set(conversation, resolve))
        for (const event of await job(conversation, number, bus)) await bus.log.append(event)
        const ms = await timed(() => answered)
        if (performance.now() > start && performance.now() < start + RUN_MS) times.push(ms)
      }
    })
    await Promise.all(clients)
    return {
      perSecond: (1000 * times.length) / RUN_MS,
      times,
      megabytes: Math.max(...children.map(({ pid = 0 }) => memoryOf(pid))),
    }
  } finally {
    await Promise.all(children.map((child) => endProcess(child)))
    await stop()
  }
}

async function manyConversations(): Promise<string> {
  await using box = await createSandbox({ remember: false })
  const page = await box.startPage()
  box.model.script = moves([({ lens }) => bash(`printf ${lens}`)])
  const chats = []
  while (chats.length < CONVERSATIONS) chats.push(await page.chat(box.folder))
  const started = Date.now()
  const turns = await Promise.all(chats.map((chat) => chat.say('Go')))
  const fallbacks = (await Array.fromAsync(box.bus.log.read({ flow: 'step', name: 'passed' }))).length
  return `${turns.filter(({ reason }) => reason === 'completed').length} of ${CONVERSATIONS} two-step conversations at once in one DSH completed, in ${Math.round((Date.now() - started) / 1000)} s, with ${fallbacks} fallbacks.`
}

export async function measure(names: string[]): Promise<Measurement> {
  const rows = []
  for (const [name, load] of Object.entries(LOADS).filter(([one]) => names.length === 0 || names.includes(one))) {
    const runs: Run[] = []
    for (const replicas of [1, 2, 4]) runs.push(await loadService(name, load, replicas))
    const each = (of: (run: Run) => number): string => runs.map((run) => Math.round(of(run))).join(' / ')
    rows.push({
      service: name,
      'waits on a model': load.waitsOnModel ? 'yes' : 'no',
      'jobs a second at 1 / 2 / 4': each((run) => run.perSecond),
      '4 over 1': round((runs[2]?.perSecond ?? 0) / (runs[0]?.perSecond ?? 1), 1),
      'p50, ms': each((run) => percentile(run.times, 0.5)),
      'p99, ms': each((run) => percentile(run.times, 0.99)),
      'MB a replica': each((run) => run.megabytes),
    })
  }
  return measured(rows, names.length === 0 || names.includes('conversations') ? await manyConversations() : '')
}
