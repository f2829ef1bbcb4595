import type { Bus } from '@trisoul/bus'
import type { Home } from '@trisoul/home'
import type {
  CostGroup,
  CostResponse,
  ListConversationsRequest,
  ReplayResponse,
  ReportResponse,
  Selection,
} from '@trisoul/proto'
import { type ConversationsPage, listConversations } from './conversations.ts'
import { cost } from './cost.ts'
import { openDatabase } from './database.ts'
import { Projector } from './projector.ts'
import { report } from './report.ts'
import { type Found, searchPassages, type Where } from './search.ts'

export interface Projections {
  projector: Projector
  catchUp(): Promise<void>
  isFarBehind(): Promise<boolean>
  /** Begins a rebuild, or with `hidden` a comparison. `replayOn` takes it a batch further, until it gives undefined. */
  beginReplay(hidden: ReadonlySet<string> | undefined): string
  replayOn(id: string): Promise<ReplayResponse | undefined>
  close(): Promise<void>
  listConversations(request: ListConversationsRequest): Promise<ConversationsPage>
  cost(selection: Selection, by: CostGroup, timeZone: string): Promise<CostResponse>
  report(selection: Selection): Promise<ReportResponse>
  /** It waits for no long fold, so while `isFarBehind` it misses the latest messages. */
  searchPassages(where: Where, query: string, limit: number): Promise<Found[]>
}

/** On the Postgres server at `url`, or else embedded in the home. */
export function createProjections(bus: Bus, url: string | undefined, home: Home): Projections {
  const projector = new Projector(bus, () => openDatabase(url, home))
  const replays = new Map<string, AsyncGenerator<ReplayResponse>>()
  return {
    projector,
    catchUp: () => projector.read(async () => {}),
    isFarBehind: () => projector.isFarBehind(),
    beginReplay(hidden) {
      const id = crypto.randomUUID()
      replays.set(id, hidden ? projector.verify(hidden) : projector.rebuild())
      return id
    },
    async replayOn(id) {
      const { value } = await (replays.get(id) as AsyncGenerator<ReplayResponse>).next()
      if (!value) replays.delete(id)
      return value
    },
    close: () => projector.close(),
    listConversations: (request) => projector.read((db) => listConversations(db, request)),
    cost: (...args) => projector.read((db) => cost(db, bus.log, ...args)),
    report: (selection) => projector.read((db) => report(db, bus.log, selection)),
    searchPassages: (...args) => projector.readSoon((db) => searchPassages(db, ...args)),
  }
}
