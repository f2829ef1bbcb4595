// Keeps the messages' index. A group is written once, since the index of terms never gives back the room of a changed row.
import { eq, max, sql } from 'drizzle-orm'
import type { Db } from './database.ts'
import { grouped, type Indexed, ungrouped } from './message-group.ts'
import { textsOf } from './rows.ts'
import { groups, loose } from './tables.ts'
import { total } from './totals.ts'

/** A conversation's loose messages are grouped once there are this many, or it has gone quiet. */
const ENOUGH_MESSAGES = 64
/** A conversation is quiet once the log has taken this many events since its last message. */
const QUIET_EVENTS = 4000

/** Adds the messages of the events up to `to`. Returns whether it grouped any, after which `tidy` is due. */
export async function addToIndex(db: Db, messages: Indexed[], to: number): Promise<boolean> {
  const freshIn = Map.groupBy(messages, ({ conversation }) => conversation)
  const waiting = await db
    .select({ conversation: loose.conversation, size: total(loose.size), last: max(loose.last) })
    .from(loose)
    .groupBy(loose.conversation)
  const waitingIn = new Map(waiting.map((row) => [row.conversation, row]))
  let hasGrouped = false
  for (const conversation of new Set([...waitingIn.keys(), ...freshIn.keys()])) {
    const fresh = freshIn.get(conversation) ?? []
    const old = waitingIn.get(conversation)
    const isQuiet = (fresh.at(-1)?.seq ?? old?.last ?? 0) <= to - QUIET_EVENTS
    if (!isQuiet && fresh.length + (old?.size ?? 0) < ENOUGH_MESSAGES) {
      if (fresh.length > 0) await db.insert(loose).values(grouped(fresh))
      continue
    }
    const taken = old ? await db.delete(loose).where(eq(loose.conversation, conversation)).returning() : []
    const all = [...taken.flatMap(ungrouped), ...fresh].sort((a, b) => a.seq - b.seq)
    await db.insert(groups).values(grouped(all))
    hasGrouped = true
  }
  return hasGrouped
}

/** Takes out the messages with these event ids. */
export async function removeFromIndex(db: Db, events: string[]): Promise<void> {
  if (events.length === 0) return
  const doomed = new Set(events)
  for (const table of [groups, loose]) {
    // With `is true`, the ids are hashed once, and not for each group.
    const isDoomed = sql`(id in (select unnest(${textsOf(events)}))) is true`
    const holdsOne = sql`exists (select from unnest(${table.events}) id where ${isDoomed})`
    for (const group of await db.delete(table).where(holdsOne).returning()) {
      const left = ungrouped(group).filter(({ event }) => !doomed.has(event))
      if (left.length > 0) await db.insert(table).values(grouped(left))
    }
  }
}

/** What a server's autovacuum would do in time, and the embedded database never does. It runs outside a transaction. */
export async function tidy(db: Db): Promise<void> {
  await db.execute(sql`vacuum ${loose}`)
  await db.execute(sql`select gin_clean_pending_list('trisoul.sheaves_terms')`)
}
