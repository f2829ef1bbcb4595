import { type Bus, healthOf, refusalOf, servicesFor } from '@trisoul/bus'
import { callRpc } from '@trisoul/bus/rpc'
import { damageIn, describeDamage } from '@trisoul/bus/salvage'
import { spilledIn } from '@trisoul/bus/spill'
import { pageAddress } from '@trisoul/gateway/login'
import { homeAt } from '@trisoul/home'
import { type GetPendingResponse, MemoryServiceService } from '@trisoul/proto'
import { isOtherBuild, OTHER_BUILD } from '@trisoul/runtime/build'
import { bytesIn, fullDisk } from '@trisoul/runtime/disk'
import { savedRouteFaults } from '@trisoul/runtime/routes'
import { tryBus } from '@trisoul/runtime/stack'
import { ask } from '@trisoul/runtime/supervisor/client'
import { pageAnswers } from '@trisoul/runtime/supervisor/page'
import { type Key, loadSettings, type Settings } from '@trisoul/settings'
import { megabytes, oneLine, print, printJson, table, tell } from '../output.ts'
import { VIEW_WORDS, viewKindIn } from '../views.ts'

const PENDING_MS = 2000

/** Each mechanism's switch. */
const MECHANISMS: Record<string, Key | undefined> = {
  consensus: 'consensus.mode',
  guard: undefined,
  fusion: 'savings.fusion',
  pack: 'savings.pack',
  receipts: 'savings.receipts',
  'fast-pruner': 'pruner.fast',
  canvas: 'canvas.enabled',
  compact: 'savings.compact',
  memory: 'memory.enabled',
}

/** `active`, or why not, as a DSH on the bus reports it. Undefined if none is there. */
async function mechanisms(
  bus: Bus | undefined,
  settings: Settings,
  down: string[],
): Promise<Record<string, string> | undefined> {
  const sighting = await bus?.presence.find('features-off')
  if (sighting?.state !== 'present') return undefined
  const off: Record<string, string> = JSON.parse(sighting.address)
  const states = Object.entries(MECHANISMS).map(([name, key]) => {
    const away = servicesFor(name).find((service) => down.includes(service))
    if (off[name]) return [name, off[name]]
    if (key && (settings[key] === false || settings[key] === 'off')) return [name, `${key} is off`]
    return [name, away ? `${away} is down` : 'active']
  })
  return Object.fromEntries(states)
}

/** What memory still has to learn, and what the user has to settle. Undefined if it does not answer. */
async function pendingIn(bus: Bus | undefined, down: string[]): Promise<GetPendingResponse | undefined> {
  if (!bus || down.includes('memory')) return undefined
  return callRpc(bus, 'memory', MemoryServiceService.getPending, {}, PENDING_MS).catch(() => undefined)
}

function printPending({ waiting, reason, conflicts }: GetPendingResponse): void {
  const turns = waiting === 1 ? '1 turn' : `${waiting} turns`
  if (waiting > 0) print(`Memory has ${turns} still to learn from, because ${oneLine(reason)}. It will try again.`)
  for (const { id } of conflicts)
    print(`Memory ${id} contradicts an older one. See both with: trisoul memory show ${id}`)
}

export async function status(options: { json?: boolean }): Promise<void> {
  const home = homeAt()
  const report = await ask(home, { do: 'status' })
  if (report && isOtherBuild(report.build)) tell(`! ${OTHER_BUILD}`)
  const [bus, page, views] = await Promise.all([tryBus(home), pageAddress(home), viewKindIn(home)])
  // The log may not answer although its server does, as while a cluster chooses a leader.
  const [health, refusal] = await Promise.all([healthOf(bus).catch(() => healthOf(undefined)), bus && refusalOf(bus)])
  const full = fullDisk(home)
  const logTakesEvents = bus !== undefined && !refusal && !full
  const down = health.flatMap(({ name, healthy }) => (healthy ? [] : name))
  const learning = await pendingIn(bus, down)
  const active = await mechanisms(bus, loadSettings(home), down).finally(() => bus?.close())
  // Services that run elsewhere, as in containers, have no process here.
  const elsewhere = bus ? health.filter(({ name }) => !report?.parts.some((part) => part.name === name)) : []
  const parts = [...elsewhere.map(({ name }) => ({ name, pid: null, restarts: 0 })), ...(report?.parts ?? [])]
  const services = await Promise.all(
    parts.map(async (part) => {
      const { healthy = logTakesEvents, ailment, lag, parked } = health.find(({ name }) => name === part.name) ?? {}
      return {
        ...part,
        healthy: part.name === 'dsh' ? await pageAnswers(page ?? report?.page?.url ?? '') : healthy,
        ailment,
        lag,
        parked: parked?.length,
      }
    }),
  )
  const parked = health.flatMap(({ name, parked: events }) => events.map((event) => ({ service: name, ...event })))
  const disk = {
    log: bytesIn(home.nats),
    database: bytesIn(home.database),
    dsh: bytesIn(home.dsh),
    logs: bytesIn(home.logs),
  }
  if (full) tell(full)
  if (refusal) tell(`The log takes no events: ${oneLine(refusal)}`)
  const damage = damageIn(home)
  for (const one of damage) tell(describeDamage(one))
  const unlogged = spilledIn(home).length
  if (unlogged > 0) tell(`${unlogged} events wait in ${home.unlogged}, until the log takes them.`)
  const wrongRoutes = await savedRouteFaults(home, loadSettings(home))
  for (const fault of wrongRoutes) tell(fault)
  if (options.json)
    return printJson({
      running: parts.length > 0,
      pid: report?.pid,
      home: home.root,
      url: report?.page?.url,
      page,
      services,
      parked,
      damage,
      unlogged,
      wrongRoutes,
      disk,
      mechanisms: active,
      views,
      learning: learning && { ...learning, conflicts: learning.conflicts.map(({ id }) => id) },
    })
  if (parts.length === 0) return print('TriSoul is not running. Start it with: trisoul start')
  const rows = services.map(({ name, pid, healthy, restarts, lag, parked }) =>
    [name, healthy ? 'healthy' : 'DOWN', pid, restarts, lag, parked].map((cell) => String(cell ?? '')),
  )
  print(table([['', 'state', 'pid', 'restarts', 'lag', 'parked'], ...rows]))
  for (const { name, ailment } of health) if (ailment) print(`${name} gets no work done, because ${ailment}.`)
  for (const { service, seq, error } of parked) print(`${service} parked event ${seq}: ${oneLine(error, 300)}`)
  if (learning) printPending(learning)
  print(`\n${active ? table(Object.entries(active)) : 'No DSH is connected.'}`)
  print(`\nViews: ${VIEW_WORDS[views]}`)
  print(
    `Disk: ${Object.entries(disk)
      .map(([name, bytes]) => `${name} ${megabytes(bytes)}`)
      .join(', ')}`,
  )
  // People paste this output into reports, so it has no token.
  if (report?.page) print(`Page: ${report.page.url} (log in with: trisoul page)`)
}
