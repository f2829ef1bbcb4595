import { type DisposableTempDir, mkdtempDisposableSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A new folder, by its real path, that is removed when it is disposed of. */
export function scratchFolder(purpose: string): DisposableTempDir {
  return mkdtempDisposableSync(join(realpathSync(tmpdir()), `trisoul-${purpose}-`))
}

/** Keeps the stacks that this process starts off the user's own NATS and database, as a throwaway home must be. */
export function ignoreUsersServers(): void {
  for (const name of ['TRISOUL_NATS_URL', 'TRISOUL_DATABASE_URL']) delete process.env[name]
}
