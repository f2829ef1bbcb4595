// Running totals, so that a question about years of history reads no single call or step.
import type { Log } from '@trisoul/bus'
import { type Event, type ModelCalled, type Selection, Usage } from '@trisoul/proto'
import { countsOf, isExtra } from '@trisoul/story'
import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { Db } from './database.ts'
import { earlierAmong } from './earlier.ts'
import { asKey, asRowsOf } from './rows.ts'
import { inSelection } from './selection.ts'
import { callTotals, countTotals } from './tables.ts'

/** Midnight falls on a quarter of an hour in every time zone. */
const SLOT_MS = 15 * 60_000
export const NANOS_IN_A_DOLLAR = 1e9

export const total = (value: SQLWrapper): SQL<number> => sql`coalesce(sum(${value}), 0)`.mapWith(Number)

/** Which columns name a total, which are added up, and of which the greatest stays. Of `first` the least does. */
export interface Kind {
  table: typeof callTotals | typeof countTotals
  key: string[]
  sums: string[]
  greatest: string[]
}

export const CALLS: Kind = {
  table: callTotals,
  key: ['conversation', 'slot', 'route', 'purpose', 'extra'],
  sums: ['calls', 'input', 'cached', 'output', 'nanos', 'unpriced', 'estimated'],
  greatest: ['last'],
}
export const COUNTS: Kind = {
  table: countTotals,
  key: ['conversation', 'slot', 'name'],
  sums: ['times', 'tokens'],
  greatest: ['last', 'latest'],
}

export type Total = { conversation: string; last: number } & Record<string, string | number | boolean>

export const keyOf = ({ key }: Kind, row: Total): string => JSON.stringify(key.map((column) => row[column]))

function figuresOf(call: ModelCalled): Record<string, string | number | boolean> {
  const { inputTokens, cachedTokens, outputTokens, costUsd, estimated, priceUnknown } = call.usage ?? Usage.create()
  const nanos = Math.round(costUsd * NANOS_IN_A_DOLLAR)
  const isPriced = !priceUnknown && Number.isSafeInteger(nanos)
  return {
    route: call.route ? asKey(`${call.route.provider}/${call.route.model}`) : '',
    purpose: asKey(call.purpose),
    extra: isExtra(call),
    calls: 1,
    input: inputTokens,
    cached: cachedTokens,
    output: outputTokens,
    nanos: isPriced ? nanos : 0,
    unpriced: Number(!isPriced),
    estimated: Number(estimated),
  }
}

/** Totals in the making. Events must be added in the log's order. */
export class Totals {
  readonly #log: Log
  readonly #rows = new Map([CALLS, COUNTS].map((kind) => [kind, new Map<string, Total>()]))

  constructor(log: Log) {
    this.#log = log
  }

  /** By `keyOf`. */
  of(kind: Kind): Map<string, Total> {
    return this.#rows.get(kind) as Map<string, Total>
  }

  /** `events` must hold all of a conversation's events between its first and its last. Only those that `counts` do. */
  async add(events: Event[], counts: (event: Event) => boolean = () => true): Promise<this> {
    const earlier = earlierAmong(this.#log, events)
    for (const event of events.filter(counts)) {
      const { seq, time } = event
      const place = { conversation: asKey(event.conversation), slot: slotOf(time), first: seq, last: seq }
      if (event.type === 'ModelCalled') this.#merge(CALLS, { ...place, ...figuresOf(event.data) })
      for (const count of countsOf(event, await earlier(event)))
        this.#merge(COUNTS, { ...place, ...count, name: asKey(count.name), latest: time })
    }
    return this
  }

  #merge(kind: Kind, row: Total): void {
    const key = keyOf(kind, row)
    const old = this.of(kind).get(key)
    if (!old) return void this.of(kind).set(key, row)
    for (const column of kind.sums) old[column] = Number(old[column]) + Number(row[column])
    for (const column of kind.greatest) old[column] = Math.max(Number(old[column]), Number(row[column]))
  }

  /** Adds them to the stored ones, which are of earlier events. */
  async store(db: Db): Promise<void> {
    for (const [{ table, key, sums, greatest }, rows] of this.#rows) {
      if (rows.size === 0) continue
      const merges = [
        ...sums.map((column) => `${column} = old.${column} + excluded.${column}`),
        ...greatest.map((column) => `${column} = greatest(old.${column}, excluded.${column})`),
      ]
      await db.execute(sql`insert into ${table} as old select * from ${asRowsOf(table, [...rows.values()])}
        on conflict (${sql.raw(key.join())}) do update set ${sql.raw(merges.join())}`)
    }
  }
}

const slotOf = (time: number): number => Math.floor(time / SLOT_MS) * SLOT_MS

/** The totals of the quarter of an hour that `since` cuts, from then on. They are made from the log. */
async function cutShort(db: Db, log: Log, selection: Selection): Promise<Totals> {
  const { since } = selection
  const slot = slotOf(since)
  const totals = new Totals(log)
  if (since === slot) return totals
  const spansIn = ({ table }: Kind): SQL =>
    sql`select conversation, first, last from ${table} it where it.slot = ${slot} and ${inSelection(selection)}`
  const spans = await db
    .select({
      conversation: sql<string>`conversation`,
      first: sql`min(first)`.mapWith(Number),
      last: sql`max(last)`.mapWith(Number),
    })
    .from(sql`(${spansIn(CALLS)} union all ${spansIn(COUNTS)}) spans`)
    .groupBy(sql`conversation`)
  for (const { conversation, first, last } of spans) {
    const events: Event[] = []
    for await (const event of log.read({ conversation }, first - 1)) {
      if (event.seq > last) break
      events.push(event)
    }
    await totals.add(events, ({ time }) => time >= since && slotOf(time) === slot)
  }
  return totals
}

/** The totals of a selection, each to select from. */
export async function selected(db: Db, log: Log, selection: Selection): Promise<{ calls: SQL; counts: SQL }> {
  const cut = await cutShort(db, log, selection)
  const sourceOf = (kind: Kind): SQL => sql`(
    select * from ${kind.table} it where it.slot >= ${selection.since} and ${inSelection(selection)}
    union all select * from ${asRowsOf(kind.table, [...cut.of(kind).values()])}) totals`
  return { calls: sourceOf(CALLS), counts: sourceOf(COUNTS) }
}
