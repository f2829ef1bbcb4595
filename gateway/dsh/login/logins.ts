import { hash, randomBytes } from 'node:crypto'
import { readText, writePrivate } from '@trisoul/home'
import { z } from 'zod'

export const COOKIE_SECONDS = 30 * 24 * 60 * 60
/** Long enough for a browser to start. */
export const ONE_USE_MS = 2 * 60_000

/** When each cookie expires, by its hash. */
const Saved = z.record(z.string(), z.number())

/** In this shape, a secret is masked wherever it turns up in a tool's output or the log. */
const newSecret = (): string => `trisoul_${randomBytes(32).toString('hex')}`
/** Secrets are compared by their hashes, so the time that it takes tells nothing. */
const digestOf = (secret: string): string => hash('sha256', secret)

/**
 * What lets a caller into the page. Tokens are in memory alone, and end with the process. Of a cookie the hash is saved,
 * so that an open tab outlasts a restart.
 */
export class Logins {
  readonly token = newSecret()
  readonly #cookie = newSecret()
  readonly #file: string
  readonly #now: () => number
  readonly #cookies: Map<string, number>
  readonly #oneUse = new Map<string, number>()

  constructor(file: string, now: () => number = Date.now) {
    this.#file = file
    this.#now = now
    try {
      const saved = Object.entries(Saved.parse(JSON.parse(readText(file) ?? '{}')))
      this.#cookies = new Map(saved.filter(([, expiry]) => expiry > now()))
    } catch {
      this.#cookies = new Map() // A damaged file only means logging in again.
    }
  }

  /** For an address that is handed to a browser as an argument, where the process list shows it. */
  oneUseToken(): string {
    const token = newSecret()
    this.#oneUse.set(digestOf(token), this.#now() + ONE_USE_MS)
    return token
  }

  /** Uses the token up, if it is for one use. */
  acceptsToken(token: string): boolean {
    const digest = digestOf(token)
    const expiry = this.#oneUse.get(digest) ?? 0
    this.#oneUse.delete(digest)
    return digest === digestOf(this.token) || expiry > this.#now()
  }

  acceptsCookie(cookie: string): boolean {
    return (this.#cookies.get(digestOf(cookie)) ?? 0) > this.#now()
  }

  issueCookie(): string {
    this.#cookies.set(digestOf(this.#cookie), this.#now() + COOKIE_SECONDS * 1000)
    try {
      writePrivate(this.#file, JSON.stringify(Object.fromEntries(this.#cookies)))
    } catch {
      // On a full disk the login holds all the same, until the next restart.
    }
    return this.#cookie
  }
}
