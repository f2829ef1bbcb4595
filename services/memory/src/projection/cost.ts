import type { Log } from '@trisoul/bus'
import { type CostGroup, type CostResponse, type CostRow, type Selection, Spent } from '@trisoul/proto'
import { type SQL, sql } from 'drizzle-orm'
import type { Db } from './database.ts'
import { PLACES } from './selection.ts'
import { NANOS_IN_A_DOLLAR, selected, total } from './totals.ts'

export function sumSpent(parts: Spent[]): Spent {
  const sum = Spent.create()
  for (const part of parts) {
    sum.calls += part.calls
    sum.inputTokens += part.inputTokens
    sum.cachedTokens += part.cachedTokens
    sum.outputTokens += part.outputTokens
    sum.costUsd += part.costUsd
    sum.unpricedCalls += part.unpricedCalls
    sum.priceUnknown ||= part.priceUnknown
    sum.estimated ||= part.estimated
  }
  return { ...sum, costUsd: Math.round(sum.costUsd * NANOS_IN_A_DOLLAR) / NANOS_IN_A_DOLLAR }
}

/** Adds up the call totals in `source`, by `key`. */
export function spentBy(db: Db, key: SQL, source: SQL): Promise<{ key: string; spent: Spent }[]> {
  const spent = {
    calls: total(sql`calls`),
    inputTokens: total(sql`input`),
    cachedTokens: total(sql`cached`),
    outputTokens: total(sql`output`),
    costUsd: sql`sum(nanos)`.mapWith((nanos) => Number(nanos) / NANOS_IN_A_DOLLAR),
    priceUnknown: sql<boolean>`sum(unpriced) > 0`,
    unpricedCalls: total(sql`unpriced`),
    estimated: sql<boolean>`sum(estimated) > 0`,
  }
  return db
    .select({ key: sql`${key}`.mapWith(String), spent })
    .from(source)
    .groupBy(key)
}

/** Days are made here, since the embedded database and Node need not know the same time zones. */
async function byDay(db: Db, totals: SQL, timeZone: string): Promise<CostRow[]> {
  // Swedish dates are written as in ISO 8601.
  const dates = new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' })
  const days = Map.groupBy(await spentBy(db, sql`slot`, totals), ({ key }) => dates.format(Number(key)))
  const rows = Array.from(days, ([key, slots]) => ({ key, spent: sumSpent(slots.map(({ spent }) => spent)) }))
  return rows.sort((a, b) => a.key.localeCompare(b.key))
}

async function dearestFirst(db: Db, key: SQL, source: SQL): Promise<CostRow[]> {
  const rows = await spentBy(db, key, source)
  return rows.sort((a, b) => b.spent.costUsd - a.spent.costUsd || a.key.localeCompare(b.key))
}

function rowsBy(db: Db, totals: SQL, by: CostGroup, timeZone: string): Promise<CostRow[]> {
  switch (by) {
    case 'day':
      return byDay(db, totals, timeZone)
    case 'project':
      return dearestFirst(
        db,
        sql`coalesce(project, '')`,
        sql`${totals} left join (${PLACES}) places using (conversation)`,
      )
    case 'model':
      return dearestFirst(db, sql`route`, totals)
    case 'purpose':
      return dearestFirst(db, sql`purpose`, totals)
  }
}

export async function cost(
  db: Db,
  log: Log,
  selection: Selection,
  by: CostGroup,
  timeZone: string,
): Promise<CostResponse> {
  const { calls } = await selected(db, log, selection)
  const rows = await rowsBy(db, calls, by, timeZone)
  return { total: sumSpent(rows.flatMap(({ spent }) => spent ?? [])), rows }
}
