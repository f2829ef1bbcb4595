import { hash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { type Home, homeAt, prepareHome, readText, writePrivate } from '@trisoul/home'

const INSTALLATION = join(import.meta.dirname, '..', '..')
/** What the launcher keeps in the tool cache. */
const CACHED =
  /^(?:homes|setups|compiled|(?:node|pnpm)-[\d.]+|nats-server|(?:nats-[\d.]+|bubblewrap)(?:\.failed)?|postgres|chromium|(?:app|bundle)-[\da-f]{12}(?:-partial|-old)?)$/

const claimOf = (cache: string, home: Home): string => join(cache, 'homes', hash('sha256', home.root).slice(0, 16))

function keep(path: string, text: string): void {
  if (readText(path) !== text) writePrivate(path, text)
}

/** Prepares a home, tells it where the code is, and tells the tool cache that the home uses it. */
export function settleIn(home: Home): void {
  prepareHome(home)
  keep(home.installation, INSTALLATION)
  keep(home.bubblewrap, process.env.TRISOUL_BUBBLEWRAP ?? '')
  const cache = process.env.TRISOUL_TOOLS
  if (!cache) return
  try {
    mkdirSync(join(cache, 'homes'), { recursive: true })
    keep(claimOf(cache, home), home.root)
  } catch {
    // A cache that is full or read-only must not stop a command. The next one tries again.
  }
}

export function removeIfEmpty(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder)
}

/** Removes the tool cache unless another home uses it. Returns those homes. */
export function leaveCache(cache: string, home: Home): string[] {
  if (!existsSync(cache)) return []
  rmSync(claimOf(cache, home), { force: true })
  const claims = existsSync(join(cache, 'homes')) ? readdirSync(join(cache, 'homes')) : []
  const others = claims
    .flatMap((name) => readText(join(cache, 'homes', name)) ?? [])
    .filter((root) => existsSync(homeAt(root).marker))
  if (others.length > 0) return others
  for (const name of readdirSync(cache).filter((one) => CACHED.test(one)))
    rmSync(join(cache, name), { recursive: true, force: true })
  removeIfEmpty(cache)
  return []
}
