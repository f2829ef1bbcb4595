import { eq, inArray, or, type SQL, sql } from 'drizzle-orm'
import { corrections, Index, queryWords, stubOf, termOf } from '../search/index.ts'
import type { Db } from './database.ts'
import { storable } from './rows.ts'
import { begun, type Indexed, type Sheaf, termCode, unbind } from './sheaf.ts'
import { shortlist } from './shortlist.ts'
import { loose, projects, sheaves } from './tables.ts'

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

/** One word of a query: the terms that stand for it, by the checksums under which they are stored. */
type Word = Map<number, string>

const wordOf = (terms: string[]): Word => new Map(terms.map((term) => [termCode(term), term]))

/** The other conversations of the project. Put this way, it cannot draw the planner off the index of terms. */
function inOthers(table: typeof sheaves | typeof loose, { conversation, project }: Where): SQL {
  const members = sql`select conversation from ${projects} where project = ${storable(project)}`
  return sql`(${table.conversation} <> ${storable(conversation)} and (${table.conversation} in (${members})) is true)`
}

async function sheavesFor(db: Db, where: Where, words: Word[]): Promise<Sheaf[]> {
  const { conversation, cut, project } = where
  const codes = words.map((word) => [...word.keys()])
  const listed = project ? await shortlist(db, inOthers(sheaves, where), codes) : []
  const isOwn = (table: typeof sheaves | typeof loose): SQL =>
    cut.length > 0 ? eq(table.conversation, storable(conversation)) : sql`false`
  const bound = await db
    .select()
    .from(sheaves)
    .where(or(isOwn(sheaves), inArray(sheaves.seq, listed)))
  const latest = await db
    .select()
    .from(loose)
    .where(or(isOwn(loose), project ? inOthers(loose, where) : undefined))
  return [...bound, ...latest]
}

/** In order, each with those of the words' terms that it holds. Of messages with the same text, only the last is given. */
async function messagesFor(db: Db, where: Where, words: Word[]): Promise<(Indexed & { terms: string[] })[]> {
  const termsByCode = new Map(words.flatMap((word) => [...word]))
  const cut = new Set(where.cut)
  const messages = (await sheavesFor(db, where, words))
    .flatMap((sheaf) => unbind(sheaf, termsByCode))
    .filter(({ conversation, entry }) => conversation !== where.conversation || cut.has(entry))
    .sort((a, b) => a.seq - b.seq)
  const lastOf = new Map(messages.map(({ print, seq }) => [print, seq]))
  return messages
    .filter(({ print, seq }) => lastOf.get(print) === seq)
    .map((message) => ({ ...message, terms: message.codes.map((code) => termsByCode.get(code) as string) }))
}

async function search(db: Db, where: Where, query: string, limit: number): Promise<Found[]> {
  const written = queryWords(query)
  const words = written.map((word) => wordOf([termOf(word)]))
  let messages = await messagesFor(db, where, words)
  const known = new Set(messages.flatMap(({ terms }) => terms))
  const unknown = written.filter((word) => !known.has(termOf(word)) && stubOf(word) !== undefined)
  if (where.project && unknown.length > 0) {
    const near = wordOf(corrections(unknown, (term) => known.has(term)))
    const shortened = unknown.map((word): Word => new Map([[termCode(begun(stubOf(word) ?? word)), begun(word)]]))
    messages = await messagesFor(db, where, [...words, near, ...shortened])
  }
  const index = new Index<Indexed>()
  for (const message of messages) if (message.terms.length > 0) index.add(message, message.terms, message.length)
  return index
    .search(query, { limit, within: { size: messages.length, meanLength: MEAN_TERMS } })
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
    // A message may be moving from the loose ones into a sheaf.
    { isolationLevel: 'repeatable read' },
  )
}
