import { inArray, type SQL, sql } from 'drizzle-orm'
import { corrections, Index, queryWords, stubOf, termOf } from '../search/index.ts'
import type { Db } from './database.ts'
import { begun, type Listed, termCode } from './message-group.ts'
import { asKey, storable } from './rows.ts'
import { IN_RACES } from './selection.ts'
import { integers, latestIn, shortlist } from './shortlist.ts'
import { type GroupTable, groups, loose, projects } from './tables.ts'

const MEAN_TERMS = 110

export interface Where {
  /** Its entries in `cut` are searched. The rest of it is in view already. */
  conversation: string
  cut: number[]
  /** Its other conversations are searched too, unless this is empty. */
  project: string
}

export interface Found {
  conversation: string
  entry: number
  matches: number
}

/** A group, with the holders of only some terms: by checksum, in hex. */
interface Opened {
  conversation: string
  messages: string
  hits: Record<string, string> | null
}

/** A message, with those of the query's terms that it holds. */
interface Candidate {
  conversation: string
  seq: number
  entry: number
  print: number
  length: number
  terms: string[]
}

/** The rows of either table that are searched. */
function scopeOf({ conversation, cut, project }: Where): SQL {
  const own = asKey(conversation)
  if (!project) return sql`conversation = ${own}`
  // Attempts are blind to each other, and the winner's messages are its parent's too.
  const members = sql`select conversation from ${projects} where project = ${storable(project)} except ${IN_RACES}`
  // As a `case`, it cannot draw the planner off the index of terms.
  return sql`case when conversation = ${own} then ${cut.length > 0}::boolean else conversation in (${members}) end`
}

function open(db: Db, table: GroupTable, which: SQL, codes: number[]): Promise<Opened[]> {
  // Appending nothing fetches each long column once, and not at each use.
  const rows = sql`(select conversation, messages, terms || '{}' as terms, starts || '{}' as starts, holders || '' as holders
    from ${table} where ${which} offset 0) opened`
  const places = sql`(select code, width_bucket(code, terms) as at from unnest(${integers(codes)}) code) places`
  const holders = sql`substring(holders from starts[at] + 1 for starts[at + 1] - starts[at])`
  const hits = sql`(select json_object_agg(code, encode(${holders}, 'hex')) from ${places} where terms[at] = code)`
  return db
    .select({
      conversation: sql<string>`conversation`,
      messages: sql<string>`messages`,
      hits: hits as SQL<Opened['hits']>,
    })
    .from(rows)
}

async function groupsFor(db: Db, where: Where, codes: number[]): Promise<Opened[]> {
  const scope = scopeOf(where)
  const listed = where.project ? await shortlist(db, scope, codes) : { seqs: await latestIn(db, scope), codes }
  const listedGroups = await open(db, groups, inArray(groups.seq, listed.seqs), listed.codes)
  return [...listedGroups, ...(await open(db, loose, scope, codes))]
}

function candidatesIn({ conversation, messages, hits }: Opened, terms: Map<number, string>): Candidate[] {
  const all = (JSON.parse(messages) as Listed[]).map(([seq, entry, print, length]): Candidate => {
    return { conversation, seq, entry, print, length, terms: [] }
  })
  for (const [code, places] of Object.entries(hits ?? {})) {
    const term = terms.get(Number(code)) as string
    for (const place of Buffer.from(places, 'hex')) all[place]?.terms.push(term)
  }
  return all
}

/** The messages of the groups that are opened, in order. Of those with the same text, only the last is given. */
async function candidatesFor(db: Db, where: Where, terms: Map<number, string>): Promise<Candidate[]> {
  const cut = new Set(where.cut)
  const all = (await groupsFor(db, where, [...terms.keys()]))
    .flatMap((group) => candidatesIn(group, terms))
    .filter(({ conversation, entry }) => conversation !== where.conversation || cut.has(entry))
    .sort((a, b) => a.seq - b.seq)
  const lastWith = new Map<number, Candidate>()
  for (const candidate of all) lastWith.set(candidate.print, candidate)
  return all.filter((candidate) => lastWith.get(candidate.print) === candidate)
}

async function search(db: Db, where: Where, query: string, limit: number): Promise<Found[]> {
  const words = queryWords(query)
  const terms = new Map(words.map(termOf).map((term) => [termCode(term), term]))
  let candidates = await candidatesFor(db, where, terms)
  const known = new Set<string>()
  for (const candidate of candidates) for (const term of candidate.terms) known.add(term)
  const unknown = words.filter((word) => !known.has(termOf(word)) && stubOf(word) !== undefined)
  if (where.project && unknown.length > 0) {
    for (const near of corrections(unknown, (term) => known.has(term))) terms.set(termCode(near), near)
    for (const word of unknown) terms.set(termCode(begun(stubOf(word) ?? word)), begun(word))
    candidates = await candidatesFor(db, where, terms)
  }
  const index = new Index<Candidate>()
  for (const candidate of candidates) index.add(candidate, candidate.terms, candidate.length)
  return index
    .search(query, { limit, within: { size: candidates.length, meanLength: MEAN_TERMS } })
    .map(({ item, matches }) => ({ conversation: item.conversation, entry: item.entry, matches }))
}

/**
 * The database finds the messages that share a word with the query. They are ranked as memories are. It knows only the
 * first letters of a longer word, so a message that is found by those alone may turn out not to hold the word.
 */
export function searchPassages(db: Db, where: Where, query: string, limit: number): Promise<Found[]> {
  return db.transaction(
    async (tx) => {
      // The embedded database gathers no statistics, and without them would often read the whole table.
      await tx.execute(sql`set local enable_seqscan = off`)
      // A server takes any plan that still has to for so costly that it compiles it.
      await tx.execute(sql`set local jit = off`)
      return search(tx, where, query, limit)
    },
    // A message may be moving from the loose ones into a group.
    { isolationLevel: 'repeatable read' },
  )
}
