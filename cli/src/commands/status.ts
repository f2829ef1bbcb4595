import { type Bus, serviceLag } from '@trisoul/bus'
import { homeAt } from '@trisoul/home'
import { print, printJson, table } from '../output.ts'
import { SERVICES } from '../services.ts'
import { tryBus } from '../stack.ts'
import { ask } from '../supervisor/client.ts'
import { pageAnswers } from '../supervisor/page.ts'
import type { Report } from '../supervisor/protocol.ts'

type Part = Report['parts'][number] & { healthy: boolean; lag?: number; parked?: number }

async function parkedEvents(bus: Bus | undefined): Promise<{ service: string; seq: number; error: string }[]> {
  const events = bus ? await Array.fromAsync(bus.log.read({ flow: 'parked' })) : []
  return events.flatMap((event) => (event.type === 'EventParked' ? [event.data] : []))
}

export async function status(options: { json?: boolean }): Promise<void> {
  const home = homeAt()
  const report = await ask(home, { do: 'status' })
  const bus = report && (await tryBus(home))
  const parked = await parkedEvents(bus)

  async function examine(part: Report['parts'][number]): Promise<Part> {
    if (part.name === 'dsh') return { ...part, healthy: await pageAnswers(report?.page?.url ?? '') }
    if (!bus || !(part.name in SERVICES)) return { ...part, healthy: bus !== undefined }
    const healthy = (await bus.presence.find(part.name)).state === 'present'
    const lag = await serviceLag(bus.wire, part.name)
    return { ...part, healthy, lag, parked: parked.filter((event) => event.service === part.name).length }
  }
  const services = await Promise.all((report?.parts ?? []).map(examine)).finally(() => bus?.close())

  if (options.json) {
    return printJson({
      running: report !== undefined,
      pid: report?.pid,
      home: home.root,
      url: report?.page?.url,
      services,
      parked,
    })
  }
  if (!report) return print('TriSoul is not running. Start it with: trisoul start')
  const rows = services.map(({ name, pid, healthy, restarts, lag, parked }) =>
    [name, healthy ? 'healthy' : 'DOWN', pid, restarts, lag, parked].map((cell) => String(cell ?? '')),
  )
  print(table([['', 'state', 'pid', 'restarts', 'lag', 'parked'], ...rows]))
  for (const { service, seq, error } of parked) print(`${service} parked event ${seq}: ${error}`)
  if (report.page) print(`\nPage: ${report.page.url}`)
}
