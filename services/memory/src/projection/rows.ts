import { crc32 } from 'node:zlib'
import type { Event } from '@trisoul/proto'
import { type SQL, sql, type Table } from 'drizzle-orm'
import type { EVENT_TABLES, EventTableName } from './tables.ts'

const MAX_KEY_CHARS = 200

type Columns<Name extends EventTableName> = Omit<
  (typeof EVENT_TABLES)[Name]['$inferSelect'],
  'seq' | 'conversation' | 'time'
>
export type Row = { seq: number; conversation: string } & Record<string, unknown>

/** Postgres takes neither NUL nor half a surrogate pair. */
export const storable = (text: string): string => text.replaceAll('\0', '\ufffd').toWellFormed()

/** A name as an index can take it. No real one is this long. */
export function asKey(name: string): string {
  return storable(name.length > MAX_KEY_CHARS ? `${name.slice(0, MAX_KEY_CHARS)}…${crc32(name)}` : name)
}

/** Some rows in the shape of a table, to select from. They are one parameter, since a statement takes only so many. */
export const asRowsOf = (table: Table, rows: object[]): SQL =>
  sql`json_populate_recordset(null::${table}, ${JSON.stringify(rows)}::text::json)`

/** Some texts as an array, in one parameter. */
export const textsOf = (texts: string[]): SQL =>
  sql`array(select json_array_elements_text(${JSON.stringify(texts.map(storable))}::text::json))`

function columnsOf({ type, data }: Event): { [Name in EventTableName]?: Columns<Name> } {
  switch (type) {
    case 'ConversationStarted': {
      const { cwd, parent, project, host, inRace } = data
      return { conversations: { cwd, parent, project, host, in_race: inRace } }
    }
    case 'RaceStarted':
      return { races: { lead: asKey(data.attempts[0]?.conversation ?? '') } }
    case 'SubagentStarted':
      return { subagents: { subagent: data.subagent } }
    case 'ProjectEntered':
      return { projects: { project: data.project } }
    case 'MessageLogged':
      return data.role === 'user' ? { prompts: { entry: data.entry } } : {}
    default:
      return {}
  }
}

/** The rows that some events add to one table. */
export function rowsOf(name: EventTableName, events: Event[]): Row[] {
  return events.flatMap((event) => {
    const columns = columnsOf(event)[name]
    if (!columns) return []
    const row: Row = { seq: event.seq, conversation: asKey(event.conversation), time: event.time, ...columns }
    for (const [key, value] of Object.entries(row)) if (typeof value === 'string') row[key] = storable(value)
    return row
  })
}
