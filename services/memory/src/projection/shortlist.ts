// In a long history, to rank every message that shares a word with a query would take seconds. So only the most promising
// groups are opened: those with the most and the rarest of the query's words, and of equals the latest.
import { desc, type SQL, sql } from 'drizzle-orm'
import type { Db } from './database.ts'
import { groups } from './tables.ts'

/** A word that is in more of a project's groups is common, and says too little about where to look. */
const MAX_HOLDERS = 2000
const MAX_GROUPS = 500

export interface Shortlist {
  /** The `seq` of each group. */
  seqs: number[]
  /** Those of the checksums that any group may hold. */
  codes: number[]
}

export const integers = (codes: number[]): SQL => sql`${`{${codes.join()}}`}::text::int[]`

/** Each list has the groups that hold one word. */
function byPromise(lists: number[][]): number[] {
  const scores = new Map<number, number>()
  for (const list of lists) {
    const rarity = Math.log(1 + MAX_HOLDERS / list.length)
    for (const seq of list) scores.set(seq, (scores.get(seq) ?? 0) + rarity)
  }
  return [...scores].sort(([seq, score], [otherSeq, other]) => other - score || otherSeq - seq).map(([seq]) => seq)
}

export async function latestIn(db: Db, scope: SQL): Promise<number[]> {
  const latest = await db
    .select({ seq: groups.seq })
    .from(groups)
    .where(scope)
    .orderBy(desc(groups.seq))
    .limit(MAX_GROUPS)
  return latest.map(({ seq }) => seq)
}

/** The groups in `scope` that are worth opening. Common words count only all together, and in the latest groups. */
export async function shortlist(db: Db, scope: SQL, codes: number[]): Promise<Shortlist> {
  const holding = (all: SQL): SQL<number[]> =>
    sql`to_json(array(select seq from ${groups} where terms @> ${all} and ${scope} limit ${MAX_HOLDERS + 1}))`
  const isRare = (list: number[]): boolean => list.length <= MAX_HOLDERS
  const words = await db
    .select({ code: sql<number>`code`, list: holding(sql`array[code]`) })
    .from(sql`unnest(${integers(codes)}) code`)
  const held = words.filter(({ list }) => list.length > 0)
  const common = held.filter(({ list }) => !isRare(list)).map(({ code }) => code)
  const together =
    common.length > 1 ? await db.select({ list: holding(integers(common)) }).from(sql`(select) once`) : []
  const lists = [...held, ...together].map(({ list }) => list).filter(isRare)
  const ranked = new Set([...byPromise(lists), ...(common.length > 0 ? await latestIn(db, scope) : [])])
  return { seqs: [...ranked].slice(0, MAX_GROUPS), codes: held.map(({ code }) => code) }
}
