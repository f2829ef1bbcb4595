// What is kept of conversations, so that a restart finds each one again and sends its lanes the same bytes.
import { messageOf } from '@trisoul/problems'
import type { Said } from '../core/host.ts'
import type { Message } from '../core/messages.ts'
import type { Database } from './database.ts'
import type { Place } from './places.ts'

const KEEP_MS = 90 * 24 * 3_600_000

/** Where a conversation stands. */
export interface State {
  /** How many entries, turns and steps it has had. */
  entries: number
  turn: number
  steps: number
  inTurn: boolean
  /** The keys of the last reply that the client has sent back, and of the last message of its last request. */
  acknowledged: string
  asked: string
  /** The keys of the replies that have been given since. There are several after a retry. */
  delivered: string[]
  /** TriSoul's own tools in its lanes. None is ever taken away, since that would lose the cached prefix. */
  ownTools: string[]
  /** Unset until the agent has said where it works. */
  place?: Place
}

export interface Stored {
  id: string
  parent: string | undefined
  state: State
}

/** What TriSoul made of one of a client's messages. None of it holds a secret that is masked. */
export interface Entry {
  entry: number
  /** What the model is sent in its place. */
  instead?: Message
  /** For a reply: the lane that it was made in. */
  lane?: string
  /** For a result that is replaced: the digest of the text that `instead` was made from. */
  madeFrom?: string
  /** What the model is sent after it, and the client never sees. */
  added?: Said[]
  /** The user's own words, which must outlive a compaction. */
  words?: string
}

/** The conversations of one agent in one workspace. */
export class Store {
  readonly #database: Database
  readonly #scope: string
  #complaint = ''

  constructor(database: Database, scope: string) {
    this.#database = database
    this.#scope = scope
    this.#write('DELETE FROM conversations WHERE time < ?', Date.now() - KEEP_MS)
  }

  /** The conversations that hold a key, the latest first. */
  holding(key: string): Stored[] {
    const sql = `SELECT id, parent, state FROM entries JOIN conversations ON id = conversation
      WHERE key = ? AND scope = ? ORDER BY time DESC`
    const rows = this.#database.all<{ id: string; parent: string | null; state: string }>(sql, key, this.#scope)
    return rows.map(({ id, parent, state }) => ({ id, parent: parent ?? undefined, state: JSON.parse(state) }))
  }

  save({ id, parent, state }: Stored): void {
    const sql = `INSERT INTO conversations VALUES (?1, ?2, ?3, ?4, (SELECT id FROM conversations WHERE id = ?5))
      ON CONFLICT DO UPDATE SET time = ?3, state = ?4`
    this.#write(sql, id, this.#scope, Date.now(), JSON.stringify(state), parent ?? '')
  }

  entry(conversation: string, key: string): Entry | undefined {
    const sql = 'SELECT entry FROM entries WHERE conversation = ? AND key = ?'
    const [row] = this.#database.all<{ entry: string }>(sql, conversation, key)
    return row && JSON.parse(row.entry)
  }

  put(conversation: string, key: string, entry: Entry): void {
    this.#write('REPLACE INTO entries VALUES (?, ?, ?)', conversation, key, JSON.stringify(entry))
  }

  /** Gives a fork the entries that it shares with the conversation that it parted from. */
  copy(from: string, to: string, keys: string[]): void {
    const sql = `INSERT INTO entries SELECT ?, key, entry FROM entries
      WHERE conversation = ? AND key IN (SELECT value FROM json_each(?))`
    this.#write(sql, to, from, JSON.stringify(keys))
  }

  usersWords(conversation: string): Required<Pick<Entry, 'entry' | 'words'>>[] {
    const sql = `SELECT entry ->> 'entry' AS entry, entry ->> 'words' AS words FROM entries
      WHERE conversation = ? AND words IS NOT NULL`
    return this.#database.all(sql, conversation)
  }

  /** On a full disk the work goes on, under the guard and the masks. Only its cache is lost. */
  #write(sql: string, ...values: (string | number)[]): void {
    try {
      this.#database.all(sql, ...values)
    } catch (error) {
      if (messageOf(error) !== this.#complaint)
        console.error(`trisoul: a conversation was not saved (${messageOf(error)}).`)
      this.#complaint = messageOf(error)
    }
  }
}

/** Erases a conversation and its subagents. */
export function erase(database: Database, conversation: string): void {
  database.all('DELETE FROM conversations WHERE id = ?', conversation)
  database.all('DELETE FROM allowances WHERE conversation = ?', conversation)
  database.all('PRAGMA wal_checkpoint(TRUNCATE)')
}
