import { type ListConversationsRequest, type ListedConversation, Selection, Spent } from '@trisoul/proto'
import { SETTLED } from '@trisoul/story'
import { sql } from 'drizzle-orm'
import { spentBy } from './cost.ts'
import type { Db } from './database.ts'
import { textsOf } from './rows.ts'
import { inSelection, PLACES } from './selection.ts'
import { callTotals, conversations, countTotals, prompts, subagents } from './tables.ts'

export interface Untitled extends Omit<ListedConversation, 'title'> {
  /** The entry of the user's first message, if there is one. */
  opening: number | null
}

export interface ConversationsPage {
  conversations: Untitled[]
  total: number
}

/** What each of some conversations cost, with its subagents. */
async function spentOn(db: Db, ids: string[]): Promise<Map<string, Spent>> {
  const families = sql`select id as root, id as conversation from unnest(${textsOf(ids)}) id
    union select id, subagent from unnest(${textsOf(ids)}) id join ${subagents} on conversation = id`
  const rows = await spentBy(db, sql`root`, sql`(${families}) families join ${callTotals} using (conversation)`)
  return new Map(rows.map(({ key, spent }) => [key, spent]))
}

export async function listConversations(
  db: Db,
  { selection = Selection.create(), offset, limit }: ListConversationsRequest,
): Promise<ConversationsPage> {
  const activity = sql`select conversation, max(latest) as latest,
      sum(times) filter (where starts_with(name, ${SETTLED})) as steps
    from ${countTotals} it where ${inSelection(selection)} group by 1`
  const matching = sql`select conversation, places.project, host, steps, greatest(it.time, latest) as time
    from ${conversations} it
    join (${PLACES}) places using (conversation)
    left join (${activity}) activity using (conversation)
    where it.parent = '' and ${inSelection(selection)} and greatest(it.time, latest) >= ${selection.since}`
  const page = sql`(select *, count(*) over () as total from (${matching}) matching
    order by time desc, conversation offset ${offset} limit ${limit || null}) page`
  const rows = await db
    .select({
      id: sql<string>`conversation`,
      project: sql<string>`project`,
      host: sql<string>`coalesce(nullif(host, ''), 'dsh')`,
      time: sql`time`.mapWith(Number),
      steps: sql`coalesce(steps, 0)`.mapWith(Number),
      opening: sql`(select entry from ${prompts} said
        where said.conversation = page.conversation order by seq limit 1)`.mapWith(Number),
      total: sql`total`.mapWith(Number),
    })
    .from(page)
    .orderBy(sql`time desc, conversation`)
  const spent = await spentOn(
    db,
    rows.map(({ id }) => id),
  )
  return {
    conversations: rows.map(({ total: _, ...row }) => ({ ...row, spent: spent.get(row.id) ?? Spent.create() })),
    total: rows[0]?.total ?? 0,
  }
}
