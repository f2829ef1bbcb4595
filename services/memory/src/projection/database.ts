import { setFlagsFromString } from 'node:v8'
import { type Home, prepareHome } from '@trisoul/home'
import { sql } from 'drizzle-orm'
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core'
import { discardFiles, lockFiles, MIGRATIONS_FOLDER, takeFiles } from './files.ts'

const MIGRATIONS = { migrationsFolder: MIGRATIONS_FOLDER, migrationsSchema: 'trisoul' }
/** Postgres's codes for a missing table, column or schema, and for corrupt data. */
const DAMAGE = /^(?:42P01|42703|3F000|XX00\d|58P01)$/
/** Tables that another release made are in the way of this one's. */
const TABLE_EXISTS = '42P07'
/** By default a gigabyte of write-ahead log is kept. It need only outlast a killed process, and not a power cut. */
const SMALL_WAL = [
  'wal_level=minimal',
  'max_wal_senders=0',
  'full_page_writes=off',
  'min_wal_size=32MB',
  'max_wal_size=32MB',
]
/** Every page of it is written as the database opens. The system caches the files anyway. */
const SMALL_CACHE = 'shared_buffers=32MB'
/**
 * By default V8 optimises much of Postgres after one query. That takes a second, which closing has to wait for, and
 * hundreds of megabytes, which the process never gives back. With this, only what a long fold runs most is optimised.
 */
const OPTIMISE_LATE = '--wasm-tiering-budget=2000000000'

export type Db = PgDatabase<PgQueryResultHKT>

export interface Database {
  db: Db
  /** Whether an error means that the database is damaged, and not merely away. */
  isDamage(error: unknown): boolean
  /** Frees what a batch has left in the write-ahead log. A server does so by itself. */
  checkpoint(): Promise<unknown>
  /** With `discard`, the next opening finds it empty. */
  close(discard?: boolean): Promise<void>
}

const codeOf = (error: unknown): string => String(Object(Object(error).cause ?? error).code)

async function openServer(url: string): Promise<Database> {
  const [{ default: postgres }, { drizzle }, { migrate }] = await Promise.all([
    import('postgres'),
    import('drizzle-orm/postgres-js'),
    import('drizzle-orm/postgres-js/migrator'),
  ])
  const client = postgres(url, { max: 4, onnotice: () => {}, connect_timeout: 5 })
  const db = drizzle(client)
  const close = async (discard?: boolean): Promise<void> => {
    if (discard) await db.execute(sql`drop schema if exists trisoul cascade`).catch(() => {})
    await client.end({ timeout: 1 })
  }
  try {
    // Replicas that start together take turns.
    await client.begin(async (held) => {
      await held`select pg_advisory_xact_lock(hashtext('trisoul migrations'))`
      await migrate(db, MIGRATIONS)
    })
  } catch (error) {
    await close(codeOf(error) === TABLE_EXISTS)
    throw error
  }
  return { db, close, checkpoint: async () => {}, isDamage: (error) => DAMAGE.test(codeOf(error)) }
}

async function openEmbedded(home: Home): Promise<Database> {
  const [{ PGlite }, { drizzle }, { migrate }] = await Promise.all([
    import('@electric-sql/pglite'),
    import('drizzle-orm/pglite'),
    import('drizzle-orm/pglite/migrator'),
  ])
  prepareHome(home)
  // Only one process can have the files. A further replica folds the log for itself, in memory.
  const lock = lockFiles(home)
  let sync: (() => Promise<void>) | undefined
  try {
    sync = lock && takeFiles(home)
  } catch (error) {
    lock?.close()
    throw error
  }
  const settings = [...SMALL_WAL, SMALL_CACHE]
  const startParams = [...PGlite.defaultStartParams, ...settings.flatMap((setting) => ['-c', setting])]
  setFlagsFromString(OPTIMISE_LATE)
  const client = new PGlite({ dataDir: lock && home.database, startParams })
  const db = drizzle(client)
  const close = async (discard?: boolean): Promise<void> => {
    await client.close().catch(() => {})
    if (discard && lock) discardFiles(home)
    await sync?.().finally(() => lock?.close())
  }
  await migrate(db, MIGRATIONS).catch(async (error) => {
    await close(true)
    throw error
  })
  return {
    db,
    close,
    checkpoint: () => db.execute(sql`checkpoint`),
    isDamage: (error) => !/^(?:22|53)/.test(codeOf(error)) && Object(error).query !== undefined,
  }
}

export const openDatabase = (url: string | undefined, home: Home): Promise<Database> =>
  url ? openServer(url) : openEmbedded(home)
