import type { Bus } from '@trisoul/bus'
import type { Event, ReplayResponse } from '@trisoul/proto'
import { and, eq, sql } from 'drizzle-orm'
import pLimit from 'p-limit'
import { type Batch, batchesOf } from './batches.ts'
import type { Database, Db } from './database.ts'
import { indexedOf } from './message-group.ts'
import { addToIndex, removeFromIndex, tidy } from './message-index.ts'
import { asKey, asRowsOf, rowsOf } from './rows.ts'
import { checkpoint, EVENT_TABLES, type EventTableName, FOLDED } from './tables.ts'
import { Totals } from './totals.ts'
import { verify } from './verify.ts'

/** To fold more than this would hold up a task's step for many seconds. */
const FAR_BEHIND_EVENTS = 20_000
/** The checkpoint's rows: how far the tables have come, and how long the log was when they were begun. */
const POSITION = 1
const BEGUN_AT = 2

type Position = Pick<typeof checkpoint.$inferSelect, 'seq' | 'event'>

async function checkpointRow(db: Db, id: number): Promise<Position | undefined> {
  const [row] = await db.select().from(checkpoint).where(eq(checkpoint.id, id))
  return row
}

/** Keeps the tables level with the log. The database opens when it is first needed, and is rebuilt if it is damaged. */
export class Projector {
  readonly #bus: Bus
  readonly #open: () => Promise<Database>
  readonly #inTurn = pLimit(1)
  #database: Promise<Database> | undefined
  #closed = false

  constructor(bus: Bus, open: () => Promise<Database>) {
    this.#bus = bus
    this.#open = open
  }

  /** Runs a query on tables that hold every event so far. */
  read<Result>(query: (db: Db) => Promise<Result>): Promise<Result> {
    return this.#use(async (db) => {
      await this.#catchUp(db)
      return query(db)
    })
  }

  /** Like `read`, but tables that are far behind, as after an upgrade, are taken as they are. */
  readSoon<Result>(query: (db: Db) => Promise<Result>): Promise<Result> {
    return this.#use(async (db) => {
      if (!(await this.#isFarBehind(db))) await this.#catchUp(db)
      return query(db)
    })
  }

  isFarBehind(): Promise<boolean> {
    return this.#use((db) => this.#isFarBehind(db))
  }

  async #isFarBehind(db: Db): Promise<boolean> {
    const row = await checkpointRow(db, POSITION)
    return (await this.#bus.log.lastSeq()) - (row?.seq ?? 0) > FAR_BEHIND_EVENTS
  }

  async #catchUp(db: Db): Promise<void> {
    await this.#inTurn(() => Array.fromAsync(this.#fold(db)))
  }

  async #use<Result>(work: (db: Db) => Promise<Result>, retry = true): Promise<Result> {
    this.#database ??= this.#open()
    const opening = this.#database
    let database: Database | undefined
    try {
      database = await opening
      return await work(database.db)
    } catch (error) {
      if (database && !database.isDamage(error)) throw error
      await this.#inTurn(async () => {
        if (this.#database !== opening) return
        await database?.close(true)
        this.#database = undefined
      })
      if (retry) return this.#use(work, false)
      throw error
    }
  }

  /** Empties the tables and folds the log again. A query meanwhile helps with the folding, and then sees all of it. */
  async *rebuild(): AsyncGenerator<ReplayResponse> {
    const db = await this.read(async (ready) => ready)
    await this.#inTurn(() => this.#empty(db))
    const lastSeq = await this.#bus.log.lastSeq()
    for await (const seq of this.#fold(db)) yield { seq, lastSeq, differences: [] }
  }

  /** Compares the tables with what the log gives, a batch at a time. `hidden` holds the ids of forgotten messages. */
  async *verify(hidden: ReadonlySet<string>): AsyncGenerator<ReplayResponse> {
    const [db, lastSeq] = await this.read(async (ready) => [ready, (await this.#position(ready)).seq] as const)
    yield* verify(db, this.#bus.log, lastSeq, hidden)
  }

  /** A fold that is under way ends after its batch. */
  async close(): Promise<void> {
    this.#closed = true
    await this.#inTurn(async () => (await this.#database?.catch(() => undefined))?.close())
  }

  async #position(db: Db): Promise<Position> {
    const row = await checkpointRow(db, POSITION)
    if (!row) await this.#empty(db)
    return row ?? { seq: 0, event: null }
  }

  /** Whether the tables were made from a log that has since been replaced, restored or cut back. */
  async #areOfAnotherLog({ seq, event }: Position, last: number): Promise<boolean> {
    if (seq === 0) return false
    // During a cluster's election `last` may come from a copy that lags, so the event itself is asked for.
    const found = await this.#bus.log.idAt(seq)
    if (found === undefined) return seq > last
    return event !== null && found !== event
  }

  /** Whether the log has lost events since the tables were begun, so that they may hold rows of those. */
  async #predateDamage(db: Db, events: Event[]): Promise<boolean> {
    const damage = events.findLast((event) => event.type === 'LogDamaged' && event.data.losses.length > 0)
    if (!damage) return false
    const begun = await checkpointRow(db, BEGUN_AT)
    return damage.seq > (begun?.seq ?? 0)
  }

  async #empty(db: Db): Promise<void> {
    const rows = [
      { id: POSITION, seq: 0 },
      { id: BEGUN_AT, seq: await this.#bus.log.lastSeq() },
    ]
    await db.transaction(async (tx) => {
      await tx
        .insert(checkpoint)
        .values(rows)
        .onConflictDoUpdate({ target: checkpoint.id, set: { seq: sql`excluded.seq`, event: null } })
      for (const table of FOLDED) await tx.execute(sql`truncate ${table}`)
    })
  }

  async *#fold(db: Db): AsyncGenerator<number> {
    const position = await this.#position(db)
    const last = await this.#bus.log.lastSeq()
    if (await this.#areOfAnotherLog(position, last)) {
      await this.#empty(db)
      return yield* this.#fold(db)
    }
    if (position.seq >= last) return
    for await (const batch of batchesOf(this.#bus.log, position.seq, last)) {
      if (this.#closed) throw new Error('The database is closing.')
      if (await this.#predateDamage(db, batch.events)) {
        await this.#empty(db)
        return yield* this.#fold(db)
      }
      if (!(await this.#commit(db, batch))) return yield* this.#fold(db)
      yield batch.to
    }
  }

  /** The rows and the checkpoint commit together. Its row is the lock: false means that another projector was first. */
  async #commit(db: Db, { events, from, to, toId }: Batch): Promise<boolean> {
    const totals = await new Totals(this.#bus.log).add(events)
    let hasGrouped = false
    const isFirst = await db.transaction(async (tx) => {
      const unmoved = and(eq(checkpoint.id, POSITION), eq(checkpoint.seq, from))
      const moved = await tx
        .update(checkpoint)
        .set({ seq: to, event: toId ?? null })
        .where(unmoved)
        .returning()
      if (moved.length === 0) return false
      for (const [name, table] of Object.entries(EVENT_TABLES)) {
        const rows = rowsOf(name as EventTableName, events)
        if (rows.length > 0) await tx.execute(sql`insert into ${table} select * from ${asRowsOf(table, rows)}`)
      }
      await totals.store(tx)
      hasGrouped = await addToIndex(tx, indexedOf(events), to)
      for (const { type, conversation, data } of events) {
        if (type === 'ConversationForgotten')
          for (const table of FOLDED) await tx.delete(table).where(eq(table.conversation, asKey(conversation)))
        if (type === 'MemoryForgotten') await removeFromIndex(tx, data.hidden)
      }
      return true
    })
    if (hasGrouped) {
      await tidy(db)
      await (await this.#database)?.checkpoint()
    }
    return isFirst
  }
}
