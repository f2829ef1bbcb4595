import type { DatabaseSync } from 'node:sqlite'

const SETTINGS = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA foreign_keys = ON;
`

const FIRST = `
  -- The tree at the last checkpoint. Git's index vouches for the files that are marked as indexed.
  CREATE TABLE IF NOT EXISTS files (
    path TEXT PRIMARY KEY, version TEXT NOT NULL, inode TEXT NOT NULL, stamp TEXT NOT NULL, indexed INTEGER NOT NULL
  ) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS unindexed ON files (indexed) WHERE indexed = 0;
  -- What was there and is not held.
  CREATE TABLE IF NOT EXISTS skipped (path TEXT PRIMARY KEY, disposable INTEGER NOT NULL) WITHOUT ROWID;
  -- Files that are no longer held, and that the index may still list.
  CREATE TABLE IF NOT EXISTS gone (path TEXT PRIMARY KEY) WITHOUT ROWID;

  CREATE TABLE IF NOT EXISTS calls (
    id INTEGER PRIMARY KEY AUTOINCREMENT, conversation TEXT NOT NULL, turn INTEGER NOT NULL, step INTEGER NOT NULL,
    reach TEXT NOT NULL, started REAL NOT NULL, alive REAL NOT NULL, running TEXT, undone TEXT
  );
  CREATE INDEX IF NOT EXISTS by_turn ON calls (conversation, turn);
  CREATE INDEX IF NOT EXISTS still_running ON calls (id) WHERE running IS NOT NULL;
  CREATE TABLE IF NOT EXISTS changes (
    id INTEGER PRIMARY KEY, call INTEGER NOT NULL REFERENCES calls ON DELETE CASCADE,
    path TEXT NOT NULL, before TEXT NOT NULL, after TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS by_call ON changes (call);
  CREATE TABLE IF NOT EXISTS reversals (
    id TEXT PRIMARY KEY, direction TEXT NOT NULL, conversation TEXT NOT NULL, time REAL NOT NULL,
    finished INTEGER NOT NULL DEFAULT 0, redone INTEGER NOT NULL DEFAULT 0, told INTEGER NOT NULL DEFAULT 0,
    report TEXT NOT NULL, changes TEXT NOT NULL
  );
  -- The conversations for which a checkpoint was taken, whether or not they went on to change anything.
  CREATE TABLE IF NOT EXISTS visitors (conversation TEXT PRIMARY KEY, time REAL NOT NULL) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS marks (name TEXT PRIMARY KEY, value REAL NOT NULL) WITHOUT ROWID;
`

const SECOND = `
  -- The size of an ignored file, which counts against the quota. Null for any other.
  ALTER TABLE files ADD COLUMN ignored_bytes INTEGER;
  CREATE INDEX ignored ON files (ignored_bytes) WHERE ignored_bytes IS NOT NULL;
  -- Shows a change to something of which there is no copy.
  ALTER TABLE skipped ADD COLUMN stamp TEXT NOT NULL DEFAULT '';

  -- Where the repositories stood before and after a call, and when an undo was made.
  ALTER TABLE calls ADD COLUMN heads_before TEXT NOT NULL DEFAULT '{}';
  ALTER TABLE calls ADD COLUMN heads_after TEXT NOT NULL DEFAULT '{}';
  ALTER TABLE reversals ADD COLUMN heads TEXT NOT NULL DEFAULT '{}';

  -- Each change is undone by itself, so that one that clashes stays to be undone.
  ALTER TABLE changes ADD COLUMN author TEXT NOT NULL DEFAULT 'agent';
  ALTER TABLE changes ADD COLUMN undone TEXT;
  UPDATE changes SET undone = (SELECT undone FROM calls WHERE calls.id = call);
  ALTER TABLE calls DROP COLUMN undone;
  CREATE INDEX by_path ON changes (path);
  -- The files that were in the way of an undo or a redo.
  CREATE TABLE clashes (path TEXT PRIMARY KEY) WITHOUT ROWID;
`

const THIRD = `
  -- A race is kept as long as the call that stands for its fork. Its landing and each pick are calls too.
  ALTER TABLE calls ADD COLUMN race TEXT;
  CREATE TABLE races (id TEXT PRIMARY KEY, call INTEGER NOT NULL REFERENCES calls ON DELETE CASCADE);
  CREATE INDEX by_fork ON races (call);
  CREATE TABLE attempts (
    race TEXT NOT NULL REFERENCES races ON DELETE CASCADE, lens TEXT NOT NULL,
    changes TEXT NOT NULL, bytes INTEGER NOT NULL, PRIMARY KEY (race, lens)
  );
  -- A landing that is under way.
  CREATE TABLE landings (call INTEGER PRIMARY KEY REFERENCES calls ON DELETE CASCADE, intent TEXT NOT NULL);

  -- While a race runs, what the tree held at its fork is kept for each path that changes. Null is nothing.
  CREATE TABLE forks (race TEXT PRIMARY KEY REFERENCES races ON DELETE CASCADE) WITHOUT ROWID;
  CREATE TABLE forked_files (
    race TEXT NOT NULL REFERENCES forks ON DELETE CASCADE, path TEXT NOT NULL, version TEXT, PRIMARY KEY (race, path)
  ) WITHOUT ROWID;
  CREATE TRIGGER holding BEFORE INSERT ON files WHEN EXISTS (SELECT 1 FROM forks) BEGIN
    INSERT INTO forked_files SELECT race, NEW.path, (SELECT version FROM files WHERE path = NEW.path) FROM forks
    WHERE NOT EXISTS (SELECT 1 FROM forked_files WHERE race = forks.race AND path = NEW.path);
  END;
  CREATE TRIGGER releasing BEFORE DELETE ON files WHEN EXISTS (SELECT 1 FROM forks) BEGIN
    INSERT INTO forked_files SELECT race, OLD.path, OLD.version FROM forks
    WHERE NOT EXISTS (SELECT 1 FROM forked_files WHERE race = forks.race AND path = OLD.path);
  END;
`

/** SQLite's `user_version` counts those that a database has had. */
const MIGRATIONS = [FIRST, SECOND, THIRD]

/** Makes a new database, or brings an older one up to date. If it throws, close the database. */
export function migrate(database: DatabaseSync): void {
  const version = (): number => Number(database.prepare('PRAGMA user_version').get()?.user_version)
  database.exec(SETTINGS)
  if (version() >= MIGRATIONS.length) return
  database.exec('BEGIN IMMEDIATE')
  for (const migration of MIGRATIONS.slice(version())) database.exec(migration)
  database.exec(`PRAGMA user_version = ${MIGRATIONS.length}; COMMIT`)
}
