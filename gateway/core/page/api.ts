import type { Bus } from '@trisoul/bus'
import { callRpc, Unreachable } from '@trisoul/bus/rpc'
import { ListRowsRequest, ProjectionServiceService as projection, type SummariseResponse } from '@trisoul/proto'
import { keys, loadSettings, requireRoutes, type Settings, saveSettings, schema, validate } from '@trisoul/settings'
import type { Surface } from '../canvas/context.ts'
import { type ChangesApi, changesApi } from '../checkpoints/api.ts'
import type { Gateway } from '../gateway.ts'
import { type ArchivesApi, archivesApi } from './archives.ts'
import { type Origin, withInherited } from './branches.ts'
import { type ContextApi, contextApi } from './context.ts'
import { type MemoriesApi, memoriesApi } from './memories.ts'
import { type Overview, overviewOf } from './overview.ts'
import { setByProject, workspaces } from './projects.ts'
import { type Pulse, pulses } from './pulse.ts'
import { type RacesApi, racesApi } from './races.ts'
import { type Part, partsOf } from './services.ts'
import { type StepsApi, stepsApi } from './steps.ts'
import { type StopsApi, stopsApi } from './stops.ts'

type Parts = Pick<
  Gateway,
  'home' | 'host' | 'settings' | 'link' | 'journal' | 'ledger' | 'masks' | 'modelCalls' | 'checkpoints'
>

const SLOW_MS = 10 * 60_000

type In<Fields = unknown> = { conversation: string } & Fields

/** The folder that `start` was given, by the host's id for it. `start` differs from one start to the next. */
export interface Opening {
  workspace?: string
  start: string
}

export interface SettingsPage {
  /** The user's own, which are the ones that the page edits. */
  values: Settings
  /** What holds in their place in the project of the conversation in view. */
  ofProject: Partial<Settings>
  choices: Record<string, readonly string[] | undefined>
}

/** What only the host can tell the page. */
export interface PageHost {
  surfaceOf(conversation: string): Promise<Surface | undefined>
  /** Undefined unless it is a branch. */
  originOf(conversation: string): Promise<Origin | undefined>
  opening(): Promise<Opening>
}

/** What the page may ask of the gateway. Each answer is all that a view shows, so that no view pieces facts together. */
export interface Api extends ArchivesApi, ChangesApi, ContextApi, MemoriesApi, RacesApi, StepsApi, StopsApi {
  opening(request: object): Promise<Opening>
  pulse(request: In<{ known?: Pulse }>, signal: AbortSignal): Promise<Pulse>
  summary(request: In): Promise<SummariseResponse>
  rows(request: In<{ table: string; after: number }>): Promise<{ rows: string; more: boolean }>
  overview(request: { since: number; timeZone: string }): Promise<Overview>
  health(request: object): Promise<Part[]>
  settings(request: { conversation?: string }): Promise<SettingsPage>
  saveSetting(request: { key: string; value: unknown }): Promise<unknown>
}

export function createApi(gateway: Parts, host: PageHost): Api {
  function bus(): Bus {
    if (!gateway.link.bus) throw new Unreachable('The bus is down.')
    return gateway.link.bus
  }
  const pulse = pulses(gateway)
  const changes = changesApi(gateway)
  const workspaceOf = workspaces(gateway, host.surfaceOf)

  return {
    ...archivesApi(bus),
    ...changes,
    changes: withInherited(changes, (conversation) => host.originOf(conversation)),
    ...contextApi(gateway, bus, host.surfaceOf),
    ...memoriesApi(gateway, bus, workspaceOf),
    ...stepsApi(bus),
    ...stopsApi(bus),
    ...racesApi(gateway, bus),
    opening: host.opening,
    pulse: ({ conversation, known }, signal) => pulse(conversation, known, signal),
    summary: ({ conversation }) => callRpc(bus(), 'memory', projection.summarise, { conversation }, SLOW_MS),
    rows: (request) =>
      callRpc(bus(), 'memory', projection.listRows, ListRowsRequest.create({ ...request, limit: 5000 }), SLOW_MS),
    overview: ({ since, timeZone }) => overviewOf(bus(), since, timeZone),
    health: () => partsOf(gateway),
    async settings({ conversation }) {
      const workspace = conversation && (await workspaceOf(conversation))
      return {
        values: loadSettings(gateway.home),
        ofProject: workspace ? setByProject(gateway, workspace) : {},
        choices: Object.fromEntries(keys.map((key) => [key, schema[key].choices])),
      }
    },
    async saveSetting({ key, value }) {
      const changes = validate([[key, value]])
      await requireRoutes(changes, () => gateway.host.routes())
      await saveSettings(gateway.home, changes)
    },
  }
}
