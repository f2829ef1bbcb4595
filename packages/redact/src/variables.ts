// Which variables hold secrets, in an environment or in a file such as `.env`.
import { unescape as percentDecoded } from 'node:querystring'
import { assignmentsIn } from './assignments.ts'
import { type Entry, entriesOf } from './formats.ts'
import { kindOfName, namesASecretAddress } from './names.ts'
import { keyLines, URL_PASSWORD } from './shapes.ts'
import { spansOf } from './spans.ts'
import {
  isGenerated,
  isLongRandom,
  isMnemonic,
  isPhrase,
  isWorthMasking,
  MAX_SECRET_CHARS,
  MIN_SECRET_CHARS,
} from './values.ts'

export interface Secret {
  name: string
  value: string
}

/** How far a value is followed into the values that it holds. */
const MAX_DEPTH = 4

const ADDRESS = /^(?:jdbc:)?[a-z][\w+]*:\/\//
/** A generated password is often pasted in with its slashes. In other text, that would be a path. */
const SLASHED_PASSWORD = /^[a-z][\w+]*:\/\/[^\s:/@[]{0,200}:(?!\d+\/|\$)([^\s@]{1,200})@[^@]*$/dg
const JSON_TEXT = /^(?:\{\s*\\*"|\[\s*(?:\{|\\*")).*[\]}]$/s

/** Whether the name says that all of the value is a secret. */
function isNamedSecret(name: string, value: string): boolean {
  if (ADDRESS.test(value)) return namesASecretAddress(name) && /\/[\w-]{20}/.test(value)
  const kind = kindOfName(name)
  if (kind === 'password') return isWorthMasking(value) || isPhrase(value, 3)
  return (kind === 'key' || kind === 'perhaps') && (isWorthMasking(value) || isPhrase(value, 4))
}

/** The keys in an address: in its path, in its query, or in its user's place. */
const keysInAddress = (address: string): string[] =>
  address
    .replace(/^.*?\/\/([^/@]*@)?[^/?]*/, '$1')
    .split(/[/?&=@:#;]/)
    .filter(isLongRandom)

/** The values that are secrets by their looks, under a name that does not say so. */
function secretByLooks({ name, value, parent = '' }: Entry): string[] {
  const kind = kindOfName(name)
  if (ADDRESS.test(value)) return keysInAddress(value)
  if (kind === 'identifier' || kind === 'about') return []
  // In `passwords: {alice: …}`, the map's name speaks for its values.
  const isInSecretMap = /s$/i.test(parent) && kindOfName(parent) === 'password' && isWorthMasking(value)
  return isInSecretMap || isMnemonic(value) || isGenerated(value) ? [value] : value.split(',').filter(isLongRandom)
}

/** The variables inside a value: JSON, or a connection string such as `Server=db;Password=…`. */
function entriesInside({ name, value }: Entry): Entry[] {
  if (JSON_TEXT.test(value)) {
    const text = /^[^"]*\\"/.test(value) ? value.replace(/\\(["\\])/g, '$1') : value
    return entriesOf('.json', text).map((entry) => ({
      ...entry,
      name: entry.name || name,
      parent: entry.parent || name,
    }))
  }
  if (value.includes('\n')) return assignmentsIn(value)
  if (/^\w+=[^=]/.test(value) && !value.includes(';')) return assignmentsIn(value)
  return /[;{?&]|^\/\//.test(value) ? value.split(/[;{},?&]|\/(?=:)|^\/\//).flatMap(assignmentsIn) : []
}

/** `trustsLooks` is for a secret file. An environment is full of random strings that are no secrets. */
function secretsOf(entry: Entry, trustsLooks: boolean, depth = 0): Secret[] {
  const { name, value, spelled = value } = entry
  const keys = keyLines(value)
  const passwords = [URL_PASSWORD, SLASHED_PASSWORD].flatMap((pattern) => spansOf(value, pattern, ''))
  const values = [...passwords, ...keys].map(({ start, end }) => value.slice(start, end)).filter(isWorthMasking)
  const isWhole = keys.length === 0 && !JSON_TEXT.test(value) && !value.includes('-----BEGIN ')
  if (isWhole && isNamedSecret(name, value)) values.unshift(value)
  else if (trustsLooks && value.length <= MAX_SECRET_CHARS) values.push(...secretByLooks(entry))
  if (values.includes(value)) return [...values, spelled].map((secret) => ({ name, value: secret }))
  const inside = depth < MAX_DEPTH ? entriesInside(entry).flatMap((one) => secretsOf(one, trustsLooks, depth + 1)) : []
  return [...values.map((secret) => ({ name, value: secret })), ...inside]
}

/**
 * A proxy's login is often the user's own at work, and is a secret however weak. A password that could be any word is
 * masked only together with its user. `curl -v` prints the two in Base64.
 */
function secretsOfLogin(name: string, value: string): Secret[] {
  const [, login, password = ''] = /^\s*(?:\w+:\/\/)?([^:/@]*:(?!\/\/)(.+))@/.exec(value) ?? []
  if (!login) return []
  const withUser = login.length < MIN_SECRET_CHARS ? value : login
  const spellings = [password, percentDecoded(password)].map((one) => (isWorthMasking(one) ? one : withUser))
  return [...spellings, Buffer.from(percentDecoded(login)).toString('base64')].map((secret) => ({
    name,
    value: secret,
  }))
}

/** The secrets in a variable of an environment: its value if its name says so, and the password of an address. */
export const secretsOfVariable = (name: string, value: string): Secret[] => [
  ...secretsOf({ name, value }, /URL|URI|ENDPOINT|RPC|PROXY|MIRROR/i.test(name) && ADDRESS.test(value)),
  ...(/_(?:PROXY|MIRROR)$/i.test(name) ? secretsOfLogin(name, value) : []),
]

/** The secrets in an entry of a secret file, by its name or by its value's looks. */
export const secretsOfEntry = (entry: Entry): Secret[] => secretsOf(entry, true)
