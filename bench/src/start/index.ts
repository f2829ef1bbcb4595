import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { callRpc } from '@trisoul/bus/rpc'
import { hostCommand } from '@trisoul/gateway/launch'
import { prepareHome } from '@trisoul/home'
import { ProjectionServiceService } from '@trisoul/proto'
import { createSandbox, ROOT, type Sandbox } from '@trisoul/testkit'
import getPort from 'get-port'
import { type Measurement, measured, memoryOf, percentile, round, sum, timed } from '../figures.ts'

const ROUNDS = 5
const CLOSED_MS = 60_000
const IDLE_MS = 5000

async function median(work: () => Promise<number>): Promise<number> {
  const times = []
  for (let turn = 0; turn <= ROUNDS; turn++) times.push(await work())
  return round(percentile(times.slice(1), 0.5) / 1000)
}

async function stackMemory(box: Sandbox): Promise<number> {
  await sleep(IDLE_MS)
  const { pid, services } = await box.json(['status'])
  const pids = new Set<number>([
    pid,
    ...services.flatMap((part: { name: string; pid: number }) => (part.name === 'dsh' ? [] : part.pid)),
  ])
  return sum([...pids].map((one) => memoryOf(one)))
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
  prepareHome(box.home)
  const { args, env } = hostCommand(box.home, { task: 'Say that it is done' }, undefined, box.env)
  const plainRun = await median(() => timed(() => promisify(execFile)(process.execPath, args, { env, cwd })))
  const launched =
    (...words: string[]) =>
    () =>
      promisify(execFile)(process.execPath, [join(ROOT, 'trisoul'), ...words], { env: box.env, cwd })
  const page = await median(async () =>
    timed(launched('start', '--no-open', '--port', String(await getPort()))).finally(() => box.cli(['stop'])),
  )
  const run = await median(() => timed(launched('run', 'Say that it is done')))
  const cancel = await cancelling(box)
  const idle = await stackMemory(box)
  await callRpc(box.bus, 'memory', ProjectionServiceService.report, { selection: undefined })
  const open = await stackMemory(box)
  await sleep(CLOSED_MS)
  const rows = [
    ['`start`, until healthy, s', plainPage, page],
    ['`run` of one step, with no stack up, s', plainRun, run],
    ['From a cancel until all calls have stopped, ms', '', Math.round(cancel)],
    ['Idle stack without DSH, MB', '', idle],
    ['The same with the embedded database open, MB', '', open],
    ['A minute after its last query, MB', '', await stackMemory(box)],
  ]
  return measured(rows.map(([what, plain, ours]) => ({ '': what, 'plain DSH': plain, TriSoul: ours })))
}
