import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { callRpc } from '@trisoul/bus/rpc'
import { ProjectionServiceService } from '@trisoul/proto'
import { createSandbox, ROOT, type Sandbox } from '@trisoul/testkit'
import getPort from 'get-port'
import { type Measurement, measured, memoryOf, percentile, round, shareOfMemory, sum, timed } from '../figures.ts'
import { workOnce } from '../history/sample.ts'

const ROUNDS = 5
const CLOSED_MS = 60_000
const IDLE_MS = 5000
const DAYS_TASKS = 10

async function median(work: () => Promise<number>): Promise<number> {
  const times = []
  for (let turn = 0; turn <= ROUNDS; turn++) times.push(await work())
  return round(percentile(times.slice(1), 0.5) / 1000)
}

/** The supervisor and all that it has started. The first figure counts Node's own code once for each process. */
async function stackMemory(box: Sandbox): Promise<string> {
  await sleep(IDLE_MS)
  const { pid } = await box.json(['status'])
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ')
  const pids = [pid, ...children.map(Number)]
  return `${sum(pids.map((one) => memoryOf(one)))}; ${sum(pids.map(shareOfMemory))}`
}

async function cancelling(box: Sandbox): Promise<number> {
  const chat = await (await box.startPage()).chat(box.project())
  const open = (): number => box.model.requests.filter(({ purpose, aborted }) => purpose === 'draft' && !aborted).length
  box.model.requests.length = 0
  box.model.script = ({ purpose }) => (purpose === 'draft' ? { hang: true } : undefined)
  const turn = chat.say('Wait')
  while (open() < 3) await sleep(5)
  const ms = await timed(async () => {
    await chat.cancel()
    while (open() > 0) await sleep(1)
  })
  await turn
  return ms
}

export async function measure(): Promise<Measurement> {
  await using box = await createSandbox()
  const cwd = box.project()
  const plainPage = await median(async () => {
    await using other = await createSandbox()
    return await timed(() => other.startPlainPage())
  })
  const page = await median(async () => {
    const args = [join(ROOT, 'trisoul'), 'start', '--no-open', '--port', String(await getPort())]
    const start = (): Promise<unknown> => promisify(execFile)(process.execPath, args, { env: box.env, cwd })
    return timed(start).finally(() => box.cli(['stop']))
  })
  await box.start()
  const idle = await stackMemory(box)
  for (let task = 0; task < DAYS_TASKS; task++) await workOnce(box)
  await callRpc(box.bus, 'memory', ProjectionServiceService.report, { selection: undefined })
  const open = await stackMemory(box)
  await sleep(CLOSED_MS)
  const rested = await stackMemory(box)
  const rows = [
    ['`start`, until healthy, s', plainPage, page],
    ['From a cancel until all calls have stopped, ms', '', Math.round(await cancelling(box))],
    ['Idle stack without DSH, MB resident; MB with shared pages counted once', '', idle],
    [`After ${DAYS_TASKS} tasks of 81 steps, with the embedded database open`, '', open],
    ['A minute after its last query', '', rested],
  ]
  return measured(rows.map(([what, plain, ours]) => ({ '': what, 'plain DSH': plain, TriSoul: ours })))
}
