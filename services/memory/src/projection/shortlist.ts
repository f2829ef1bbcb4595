// In a long history, to rank every message that shares a word with a query would take seconds. So only the most promising
// sheaves are opened: those with the most and the rarest of the query's words, and of equals the latest.
import { and, desc, type SQL, sql } from 'drizzle-orm'
import type { Db } from './database.ts'
import { sheaves } from './tables.ts'

/** A word that is in more of a project's sheaves is common, and says too little about where to look. */
const MAX_HOLDERS = 2000
const MAX_MESSAGES = 6000
const MAX_SHEAVES = 600

interface Holder {
  seq: number
  size: number
}

/** The first of some sheaves, as many as a search opens. */
function asManyAsFit(ranked: Holder[]): number[] {
  const chosen = new Set<number>()
  let messages = 0
  for (const { seq, size } of ranked) {
    if (messages >= MAX_MESSAGES || chosen.size >= MAX_SHEAVES) break
    if (!chosen.has(seq)) messages += size
    chosen.add(seq)
  }
  return [...chosen]
}

/** Each list has the sheaves that hold one word. */
function byPromise(lists: Holder[][]): Holder[] {
  const scored = new Map<number, Holder & { score: number }>()
  for (const list of lists) {
    const rarity = Math.log(1 + MAX_HOLDERS / list.length)
    for (const holder of list)
      scored.set(holder.seq, { ...holder, score: (scored.get(holder.seq)?.score ?? 0) + rarity })
  }
  return [...scored.values()].sort((a, b) => b.score - a.score || b.seq - a.seq)
}

const integers = (codes: number[]): SQL => sql`${`{${codes.join()}}`}::text::int[]`

/**
 * The `seq` of each sheaf in `scope` that is worth opening. Each of `words` is the checksums of one word, of which a
 * sheaf needs any one. Common words count only all together, and in the latest sheaves.
 */
export async function shortlist(db: Db, scope: SQL, words: number[][]): Promise<number[]> {
  const holder = { seq: sheaves.seq, size: sheaves.size }
  async function holding(terms: SQL): Promise<Holder[] | undefined> {
    const some = db
      .select(holder)
      .from(sheaves)
      .where(and(terms, scope))
      .limit(MAX_HOLDERS + 1)
    // As one value, since the embedded database takes long over each row that it returns.
    const [row] = await db.select({ list: sql<Holder[]>`coalesce(json_agg(found), '[]')` }).from(some.as('found'))
    return row && row.list.length <= MAX_HOLDERS ? row.list : undefined
  }

  const lists: Holder[][] = []
  const common: SQL[] = []
  for (const codes of words) {
    const holdsWord = sql`${sheaves.terms} && ${integers(codes)}`
    const list = await holding(holdsWord)
    if (list) lists.push(list)
    else common.push(holdsWord)
  }
  if (common.length === 0) return asManyAsFit(byPromise(lists))

  if (common.length > 1) lists.push((await holding(sql.join(common, sql` and `))) ?? [])
  const latest = await db.select(holder).from(sheaves).where(scope).orderBy(desc(sheaves.seq)).limit(MAX_SHEAVES)
  return asManyAsFit([...byPromise(lists), ...latest])
}
