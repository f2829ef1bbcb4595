import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'
import { setTimeout as sleep } from 'node:timers/promises'
import { isLocked, shareLock, takeLock } from '@trisoul/home/lock'
import { Git } from './git.ts'
import { migrate } from './schema.ts'

const LOCK_POLL_MS = 10
const LOCK_WAIT_MS = 5 * 60_000
const BUSY_MS = 10_000
/** SQLite's codes for a file that is damaged, or no database. */
const DAMAGED = [11, 26]

/**
 * `index` numbers git's index file. `replaced` counts the bytes that may be garbage since `collected`, a time. `quota` is
 * the user's setting, in bytes.
 */
type Mark = 'index' | 'replaced' | 'collected' | 'quota'

/** One workspace's checkpoints: contents in a git repository, and who changed what in a database beside it. */
export class Store {
  /** A real path. */
  readonly workspace: string
  readonly folder: string
  readonly git: Git
  readonly #file: string
  #open: { database: DatabaseSync; inode: bigint; statements: Map<string, StatementSync> } | undefined
  #queue: Promise<unknown> = Promise.resolve()

  /** `root` holds the stores of all workspaces. */
  constructor(root: string, workspace: string) {
    this.workspace = workspace
    this.folder = join(root, createHash('sha256').update(workspace).digest('hex').slice(0, 24))
    this.git = new Git(join(this.folder, 'git'))
    this.#file = join(this.folder, 'history.db')
  }

  static allIn(root: string): Store[] {
    const labels = (existsSync(root) ? readdirSync(root) : []).map((name) => join(root, name, 'workspace'))
    return labels.filter((label) => existsSync(label)).map((label) => new Store(root, readFileSync(label, 'utf8')))
  }

  /** Connects, if the store exists and can be read. Another process may have removed it, or made it anew, since the last time. */
  connect(): boolean {
    const whole = existsSync(join(this.git.folder, 'objects')) && existsSync(this.#file)
    if (whole && this.#open?.inode === statSync(this.#file, { bigint: true }).ino) return true
    this.close()
    try {
      if (whole) this.#openDatabase()
      return whole
    } catch (error) {
      if (DAMAGED.includes((error as { errcode?: number }).errcode ?? 0)) return false
      throw error
    }
  }

  close(): void {
    this.#open?.database.close()
    this.#open = undefined
  }

  /** Does `work` while no other process or call uses the store, which is made if it is missing. */
  locked<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(async () => {
      const lock = await this.#lock()
      try {
        if (!this.connect()) this.#create()
        return await work()
      } finally {
        lock.close()
      }
    })
    this.#queue = result.catch(() => {})
    return result
  }

  /** Keeps any undo from starting, until it is closed or this process ends. */
  holdForTurn(): { close(): void } {
    mkdirSync(dirname(this.folder), { recursive: true, mode: 0o700 })
    return shareLock(`${this.folder}.turns`, BUSY_MS)
  }

  hasRunningTurn(): boolean {
    return existsSync(`${this.folder}.turns`) && isLocked(`${this.folder}.turns`)
  }

  /** Call it within `locked`. */
  remove(): void {
    this.close()
    rmSync(this.#file, { force: true })
    rmSync(this.folder, { recursive: true, force: true })
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#statement(sql).all(...values) as Row[]
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.#statement(sql).get(...values) as Row | undefined
  }

  /** Returns how many rows it changed. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return Number(this.#statement(sql).run(...values).changes)
  }

  transaction(work: () => void): void {
    this.run('BEGIN IMMEDIATE')
    try {
      work()
      this.run('COMMIT')
    } finally {
      if (this.#open?.database.isTransaction) this.run('ROLLBACK')
    }
  }

  /** A transaction that a power cut cannot take away, nor anything that was stored before it. It must write something. */
  async durably(work: () => void): Promise<void> {
    await this.git.synced()
    // A pragma takes effect when it is prepared, so these cannot be kept as statements.
    this.#open?.database.exec('PRAGMA synchronous = FULL')
    try {
      this.transaction(work)
    } finally {
      this.#open?.database.exec('PRAGMA synchronous = NORMAL')
    }
  }

  mark(name: Mark): number {
    return this.get<{ value: number }>('SELECT value FROM marks WHERE name = ?', name)?.value ?? 0
  }

  setMark(name: Mark, value: number): void {
    this.run('REPLACE INTO marks VALUES (?, ?)', name, value)
  }

  #statement(sql: string): StatementSync {
    if (!this.#open) throw new Error('the checkpoints were removed')
    const statement = this.#open.statements.get(sql) ?? this.#open.database.prepare(sql)
    this.#open.statements.set(sql, statement)
    return statement
  }

  #openDatabase(): void {
    const database = new DatabaseSync(this.#file, { timeout: BUSY_MS })
    try {
      migrate(database)
    } catch (error) {
      database.close()
      throw error
    }
    this.#open = { database, inode: statSync(this.#file, { bigint: true }).ino, statements: new Map() }
  }

  /** From nothing, since either half of a store is of no use without the other. */
  #create(): void {
    this.remove()
    mkdirSync(this.folder, { mode: 0o700 })
    writeFileSync(join(this.folder, 'workspace'), this.workspace, { flush: true })
    this.git.mend()
    this.git.syncLater([], [this.folder, dirname(this.folder), this.git.folder])
    this.#openDatabase()
    this.setMark('collected', Date.now())
  }

  /** The lock lies beside the store, so that it holds while the store is removed. */
  async #lock(): Promise<{ close(): void }> {
    mkdirSync(dirname(this.folder), { recursive: true, mode: 0o700 })
    for (const deadline = Date.now() + LOCK_WAIT_MS; Date.now() < deadline; await sleep(LOCK_POLL_MS)) {
      const lock = takeLock(`${this.folder}.lock`)
      if (lock) return lock
    }
    throw new Error('another process has kept the checkpoints locked for five minutes')
  }
}
