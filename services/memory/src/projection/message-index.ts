// Keeps the messages' index. A sheaf is written once, since the index of terms never gives back the room of a changed row.
import { eq, max, sql } from 'drizzle-orm'
import type { Db } from './database.ts'
import { bind, type Indexed, unbind } from './message-group.ts'
import { textsOf } from './rows.ts'
import { loose, sheaves } from './tables.ts'
import { total } from './totals.ts'

/** A conversation's loose messages are bound once there are this many, or it has gone quiet. */
const ENOUGH_MESSAGES = 64
/** A conversation is quiet once the log has taken this many events since its last message. */
const QUIET_EVENTS = 4000

/** Adds the messages of the events up to `to`. Returns whether it bound any, after which `tidy` is due. */
export async function shelve(db: Db, messages: Indexed[], to: number): Promise<boolean> {
  const freshIn = Map.groupBy(messages, ({ conversation }) => conversation)
  const waiting = await db
    .select({ conversation: loose.conversation, size: total(loose.size), last: max(loose.last) })
    .from(loose)
    .groupBy(loose.conversation)
  const waitingIn = new Map(waiting.map((row) => [row.conversation, row]))
  let hasBound = false
  for (const conversation of new Set([...waitingIn.keys(), ...freshIn.keys()])) {
    const fresh = freshIn.get(conversation) ?? []
    const old = waitingIn.get(conversation)
    const isQuiet = (fresh.at(-1)?.seq ?? old?.last ?? 0) <= to - QUIET_EVENTS
    if (!isQuiet && fresh.length + (old?.size ?? 0) < ENOUGH_MESSAGES) {
      if (fresh.length > 0) await db.insert(loose).values(bind(fresh))
      continue
    }
    const taken = old ? await db.delete(loose).where(eq(loose.conversation, conversation)).returning() : []
    const all = [...taken.flatMap(unbind), ...fresh].sort((a, b) => a.seq - b.seq)
    await db.insert(sheaves).values(bind(all))
    hasBound = true
  }
  return hasBound
}

/** Takes out the messages with these event ids. */
export async function unshelve(db: Db, events: string[]): Promise<void> {
  if (events.length === 0) return
  const doomed = new Set(events)
  for (const table of [sheaves, loose]) {
    // With `is true`, the ids are hashed once, and not for each sheaf.
    const isDoomed = sql`(id in (select unnest(${textsOf(events)}))) is true`
    const holdsOne = sql`exists (select from unnest(${table.events}) id where ${isDoomed})`
    for (const sheaf of await db.delete(table).where(holdsOne).returning()) {
      const left = unbind(sheaf).filter(({ event }) => !doomed.has(event))
      if (left.length > 0) await db.insert(table).values(bind(left))
    }
  }
}

/** What a server's autovacuum would do in time, and the embedded database never does. It runs outside a transaction. */
export async function tidy(db: Db): Promise<void> {
  await db.execute(sql`vacuum ${loose}`)
  await db.execute(sql`select gin_clean_pending_list('trisoul.sheaves_terms')`)
}
