import type { Bus } from '@trisoul/bus'
import type { Home } from '@trisoul/home'
import type { ListRowsRequest, SummariseResponse } from '@trisoul/proto'
import { openDatabase } from './database.ts'
import { Projector } from './projector.ts'
import { listRows, summarise } from './queries.ts'
import { type Found, searchPassages, type Where } from './search.ts'

export interface Projections {
  projector: Projector
  summarise(conversation: string): Promise<SummariseResponse>
  listRows(request: ListRowsRequest): Promise<{ rows: string; more: boolean }>
  searchPassages(where: Where, query: string, limit: number): Promise<Found[]>
}

/** On the Postgres server at `url`, or else embedded in the home. */
export function createProjections(bus: Bus, url: string | undefined, home: Home): Projections {
  const projector = new Projector(bus, () => openDatabase(url, home))
  return {
    projector,
    summarise: (conversation) => projector.read((db) => summarise(db, conversation)),
    listRows: (request) => projector.read((db) => listRows(db, request)),
    searchPassages: (...args) => projector.read((db) => searchPassages(db, ...args)),
  }
}
