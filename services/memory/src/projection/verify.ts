// Compares the tables with what the log gives. Both may move on meanwhile.
import { isDeepStrictEqual } from 'node:util'
import type { Log } from '@trisoul/bus'
import type { ReplayResponse } from '@trisoul/proto'
import { and, getTableName, gt, lte, or, sql } from 'drizzle-orm'
import { type Batch, batchesOf } from './batches.ts'
import type { Db } from './database.ts'
import { type Indexed, indexedOf, ungrouped } from './message-group.ts'
import { rowsOf, textsOf } from './rows.ts'
import { EVENT_TABLES, type EventTableName, type GroupTable, groups, loose } from './tables.ts'
import { CALLS, COUNTS, type Kind, keyOf, type Total, Totals } from './totals.ts'

function wrongRows(name: string, stored: { seq: number }[], wanted: { seq: number }[]): string[] {
  const due = new Map(wanted.map((row) => [row.seq, row]))
  const lines: string[] = []
  for (const row of stored) {
    if (!isDeepStrictEqual(row, due.get(row.seq)))
      lines.push(`${name}: the row of event ${row.seq} is not what the log gives`)
    due.delete(row.seq)
  }
  for (const seq of due.keys()) lines.push(`${name}: the row of event ${seq} is missing`)
  return lines
}

async function indexedIn(db: Db, { events, from, to }: Batch): Promise<Indexed[]> {
  const speaking = textsOf([...new Set(events.map(({ conversation }) => conversation))])
  const reaching = (table: GroupTable) => {
    const endsHere = and(gt(table.last, from), lte(table.last, to))
    const goesOn = and(sql`${table.conversation} = any(${speaking})`, lte(table.seq, to), gt(table.last, to))
    return db.select().from(table).where(or(endsHere, goesOn))
  }
  const found = await reaching(groups).unionAll(reaching(loose))
  return found.flatMap(ungrouped).filter(({ seq }) => seq > from && seq <= to)
}

async function wrongIn(db: Db, batch: Batch, hidden: ReadonlySet<string>): Promise<string[]> {
  const { events, from, to } = batch
  const searchable = indexedOf(events).filter(({ event }) => !hidden.has(event))
  let lines = wrongRows(getTableName(groups), await indexedIn(db, batch), searchable)
  for (const [name, table] of Object.entries(EVENT_TABLES)) {
    const stored = await db
      .select()
      .from(table)
      .where(and(gt(table.seq, from), lte(table.seq, to)))
    lines = lines.concat(wrongRows(name, stored, rowsOf(name as EventTableName, events)))
  }
  return lines
}

/** Gives conversations. A total that has taken in events after `lastSeq` cannot be compared. */
async function wrongTotals(db: Db, kind: Kind, wanted: Map<string, Total>, lastSeq: number): Promise<string[]> {
  const wrong = new Set<string>()
  const due = new Map(wanted)
  for (const row of (await db.select().from(kind.table)) as Total[]) {
    const key = keyOf(kind, row)
    if (row.last <= lastSeq && !isDeepStrictEqual(row, due.get(key))) wrong.add(row.conversation)
    due.delete(key)
  }
  for (const { conversation } of due.values()) wrong.add(conversation)
  return [...wrong]
}

/** A batch at a time, up to `lastSeq`. `hidden` holds the ids of forgotten messages. */
export async function* verify(
  db: Db,
  log: Log,
  lastSeq: number,
  hidden: ReadonlySet<string>,
): AsyncGenerator<ReplayResponse> {
  const totals = new Totals(log)
  for await (const batch of batchesOf(log, 0, lastSeq)) {
    const differences = await wrongIn(db, batch, hidden)
    await totals.add(batch.events)
    for (const kind of batch.to === lastSeq ? [CALLS, COUNTS] : []) {
      for (const conversation of await wrongTotals(db, kind, totals.of(kind), lastSeq)) {
        if (await log.isForgotten(conversation)) continue
        differences.push(`${getTableName(kind.table)}: the totals of ${conversation} are not what the log gives`)
      }
    }
    yield { seq: batch.to, lastSeq, differences }
  }
}
