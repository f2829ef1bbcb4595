// Homes with a long history, made of copies of one conversation.
import { spawn } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { connectBus } from '@trisoul/bus'
import { storeHistory } from '@trisoul/bus/operator'
import { callRpc } from '@trisoul/bus/rpc'
import { natsCommand } from '@trisoul/bus/server'
import { ensureToken, prepareHome } from '@trisoul/home'
import { ProjectionServiceService } from '@trisoul/proto'
import { endProcess, type Sandbox } from '@trisoul/testkit'
import { timed } from '../figures.ts'
import { historyOf, type Sample } from './sample.ts'

const FOLD_MS = 6 * 3_600_000

/** One event of the sample is its memory, which is not copied. */
export const copiesFor = (sample: Sample, events: number): number => Math.ceil(events / (sample.messages.length - 1))

/** Fills a home through a server of its own that does not sync each write. Returns how many events it holds. */
export async function fill({ home }: Sandbox, sample: Sample, copies: number): Promise<number> {
  prepareHome(home)
  const { command, args, connection } = await natsCommand(home, ensureToken(home))
  const file = args.at(-1) as string
  writeFileSync(file, readFileSync(file, 'utf8').replace('"always"', '"2m"'))
  const server = spawn(command, args, { stdio: 'ignore' })
  try {
    const bus = await connectBus({ ...connection, persistent: true })
    await storeHistory(bus, historyOf(sample, copies))
    return await bus.log.lastSeq().finally(() => bus.close())
  } finally {
    await endProcess(server, 'SIGINT')
  }
}

export async function stop(box: Sandbox): Promise<void> {
  await box.bus.close()
  await box.cli(['stop'])
}

/** Builds the database, which a home that grew by itself has kept level all along. Returns how long that took. */
export async function fold(box: Sandbox): Promise<number> {
  await box.start()
  const report = ProjectionServiceService.report
  const ms = await timed(() => callRpc(box.bus, 'memory', report, { selection: undefined }, FOLD_MS))
  await stop(box)
  return ms
}
