// The user's approval for one call that the guard stopped. The endpoint has no way to ask, so it is given by a command.
import { randomBytes } from 'node:crypto'
import type { Database } from './database.ts'

/** Both to give the approval in, and then to use it in. */
const LIFE_MS = 3_600_000
const CODE = /once-[\da-f]{10}/gi

/** Set for an agent that `with` starts, and so for every command that it runs. */
export const AGENT_MARK = 'TRISOUL_AGENT'

export class Allowances {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  /** Notes a stopped call, and returns the code that allows it. `call` must be equal only for the very same call. */
  offer(conversation: string, call: string, what: string): string {
    const code = `once-${randomBytes(5).toString('hex')}`
    this.#database.all('DELETE FROM allowances WHERE time < ?', Date.now() - LIFE_MS)
    const sql = 'INSERT INTO allowances (code, conversation, call, what, time) VALUES (?, ?, ?, ?, ?)'
    this.#database.all(sql, code, conversation, call, what, Date.now())
    return code
  }

  /** What the code allows, or undefined if it is unknown, used or too old. */
  grant(code: string): string | undefined {
    const sql = 'UPDATE allowances SET granted = 1, time = ? WHERE code = ? AND time >= ? RETURNING what'
    return this.#database.all<{ what: string }>(sql, Date.now(), code.trim().toLowerCase(), Date.now() - LIFE_MS)[0]
      ?.what
  }

  /** The code under which a call is allowed, if it is. */
  grantedFor(call: string): string | undefined {
    const sql = 'SELECT code FROM allowances WHERE call = ? AND granted AND time >= ?'
    return this.#database.all<{ code: string }>(sql, call, Date.now() - LIFE_MS)[0]?.code
  }

  /** False if another call has used it first. */
  spend(code: string): boolean {
    return this.#database.all('DELETE FROM allowances WHERE code = ? RETURNING code', code).length > 0
  }

  /** The codes that are on offer. */
  codes(): string[] {
    return this.#database.all<{ code: string }>('SELECT code FROM allowances').map(({ code }) => code)
  }

  /** A code is masked for the model, but the user may type one, and what they type is sent as it is. */
  isNamedIn(text: string): boolean {
    const sql = 'SELECT 1 FROM allowances WHERE code = ?'
    return (text.match(CODE) ?? []).some((code) => this.#database.all(sql, code.toLowerCase()).length > 0)
  }
}
