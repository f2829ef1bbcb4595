// The secrets in a file that is meant to hold some, or in a diff of one.
import { basename } from 'node:path'
import { assignmentsIn } from './assignments.ts'
import { type FileKind, isSource, isSourceOfSecrets, kindOfFile } from './files.ts'
import { type Entry, entriesOf } from './formats.ts'
import { isSecretLiteral, literalsIn, mentionsASecret } from './literals.ts'
import { keyLines } from './shapes.ts'
import type { Span } from './spans.ts'
import { isLongRandom } from './values.ts'
import { type Secret, secretsOfEntry, secretsOfVariable } from './variables.ts'

/** A file such as Rails' `master.key`, which holds one secret and nothing else. */
const LONE_VALUE = /^[\w+/-]{16,}={0,2}$/

export const secretsAt = (text: string, spans: Span[]): Secret[] =>
  spans.map(({ start, end, name }) => ({ name, value: text.slice(start, end) }))

/** With the `NAME=value` that a value may be, as in Compose's list of variables, or hold, as a connection string does. */
function withInnerEntries(entry: Entry): Entry[] {
  const parts = /^[A-Z\d_]+=/.test(entry.value) ? [entry.value] : entry.value.split(';')
  const inner = parts.flatMap((part) => {
    const [, name, value] = /^ ?([\w.]{1,80})=([^\s"']+)$/.exec(part) ?? []
    return name && value ? { name, value } : []
  })
  return [entry, ...inner]
}

/** Names of addresses that have their key in the path. */
const KEYED_ADDRESS = /(?<![a-z])rpc|webhook/i

function secretsOfSettings(fileName: string, text: string): Secret[] {
  const unnamed = (isSourceOfSecrets(fileName) ? assignmentsIn(text) : [])
    .filter(({ value, isQuoted }) => isQuoted && isLongRandom(value))
    .flatMap(secretsOfEntry)
  if (!mentionsASecret(text) && !KEYED_ADDRESS.test(text)) return unnamed
  const entries = entriesOf(fileName, text).flatMap(withInnerEntries)
  const parsed = entries.filter(({ name, value }) => isSecretLiteral(name, value, 'settings'))
  const addresses = entries.filter(({ name, value }) => KEYED_ADDRESS.test(name) && value.includes('://'))
  return [
    ...unnamed,
    ...addresses.flatMap(({ name, value }) => secretsOfVariable(name, value)),
    ...parsed.flatMap(({ name, value, spelled = value }) => [
      { name, value },
      { name, value: spelled },
    ]),
    ...secretsAt(text, literalsIn(text, { quoted: 'settings', bare: isSource(fileName) ? 'anywhere' : 'settings' })),
  ]
}

export function secretsOfFile(fileName: string, kind: FileKind, text: string): Secret[] {
  if (kind === 'settings') return secretsOfSettings(fileName, text)
  if (LONE_VALUE.test(text.trim())) return [{ name: fileName, value: text.trim() }]
  const parsed = entriesOf(fileName, text)
  // Where a parser has read a value with blanks in it, its first word is no value by itself.
  const firstWords = new Set(parsed.map(({ value }) => /^\S+(?=\s)/.exec(value)?.[0]))
  const assigned = assignmentsIn(text).filter(({ value, isQuoted }) => isQuoted || !firstWords.has(value))
  const keys = keyLines(text).map((span) => ({ ...span, name: fileName }))
  return [...[...parsed, ...assigned].flatMap(secretsOfEntry), ...secretsAt(text, keys)]
}

/** The secrets in a diff of such files. Those on its removed lines may be in no file any more. */
export function secretsOfDiff(text: string): Secret[] {
  const [, ...patches] = text.split(/^diff --git /m)
  return patches.flatMap((patch) => {
    const [header = ''] = patch.split('\n', 1)
    const paths = header.replace(/["\s]/g, '')
    const kind = kindOfFile(paths)
    if (!kind) return []
    return [/^[ +](?!\+\+ ).*/gm, /^[ -](?!-- ).*/gm].flatMap((side) => {
      const lines = patch.match(side) ?? []
      return secretsOfFile(basename(paths), kind, lines.map((line) => line.slice(1)).join('\n'))
    })
  })
}
