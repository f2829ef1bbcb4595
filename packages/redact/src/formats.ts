// The names and values of a file, read as the program that owns the file would read them.
import { createRequire } from 'node:module'
import { parseEnv } from 'node:util'

export interface Entry {
  name: string
  value: string
  /** The value as the file spells it, with its escapes and line breaks. */
  spelled?: string
  /** The name of the map that it lies in. */
  parent?: string
}

/** Each library is loaded when a file first needs it, so that no command starts slower for it. */
const load = createRequire(import.meta.url)

/** A string of a parsed file, where the parser tells how it was spelled. */
class Spelled {
  readonly value: string
  readonly spelled: string

  constructor(value: string, source: string) {
    this.value = value
    this.spelled = source
      .replace(/^[>|].*\n/, '')
      .trim()
      .replace(/^(["'])(.*)\1$/s, '$2')
  }
}

const textOf = (node: unknown): unknown => (node instanceof Spelled ? node.value : node)

function entriesOfTree(node: unknown, name = '', parent = ''): Entry[] {
  if (node instanceof Spelled) return [{ name, parent, value: node.value, spelled: node.spelled }]
  if (typeof node === 'string') return [{ name, parent, value: node }]
  if (Array.isArray(node)) return node.flatMap((item) => entriesOfTree(item, name, parent))
  if (typeof node !== 'object' || node === null) return []
  const fields = Object.entries(node)
  // In `{name: DB_PASSWORD, value: …}` and in `DB_PASSWORD: {value: …}`, the value is DB_PASSWORD's.
  const label =
    fields.some(([key]) => /value$/i.test(key)) && fields.find(([key]) => /^(?:parameter)?(?:name|key)$/i.test(key))
  return fields.flatMap(([key, item]) => {
    if (label && key === label[0]) return []
    if (!/^(?:parameter)?value$/i.test(key)) return entriesOfTree(item, key, name)
    return entriesOfTree(item, label ? String(textOf(label[1])) : name, parent)
  })
}

function json(text: string): unknown {
  const { parseTree }: typeof import('jsonc-parser') = load('jsonc-parser')
  function treeOf(node: import('jsonc-parser').Node | undefined): unknown {
    if (node?.type === 'string') return new Spelled(node.value, text.slice(node.offset, node.offset + node.length))
    if (node?.type !== 'object') return node?.children?.map(treeOf)
    return Object.fromEntries(node.children?.map(({ children }) => [children?.[0]?.value, treeOf(children?.[1])]) ?? [])
  }
  return treeOf(parseTree(text))
}

function yaml(text: string): unknown {
  const { parseAllDocuments, isScalar, isSeq, isMap }: typeof import('yaml') = load('yaml')
  function treeOf(node: unknown): unknown {
    if (isScalar(node)) return new Spelled(String(node.value).trim(), text.slice(node.range?.[0], node.range?.[1]))
    if (isSeq(node)) return node.items.map(treeOf)
    return isMap(node) ? Object.fromEntries(node.items.map(({ key, value }) => [key, treeOf(value)])) : undefined
  }
  return parseAllDocuments(text, { schema: 'failsafe', uniqueKeys: false }).map(({ contents }) => treeOf(contents))
}

function properties(text: string): unknown {
  const { parseLines, Pair }: typeof import('dot-properties') = load('dot-properties')
  return parseLines(text, true).map((line) =>
    line instanceof Pair
      ? { [line.key]: new Spelled(line.value, text.slice(line.range[2], line.range[3])) }
      : undefined,
  )
}

const toml = (text: string): unknown => (load('smol-toml') as typeof import('smol-toml')).parse(text)
const ini = (text: string): unknown => (load('ini') as typeof import('ini')).parse(text)

const unescaped = (spelled = ''): Spelled =>
  new Spelled(spelled.replace(/^"(.*)"$/, '$1').replace(/\\(.)/g, '$1'), spelled)
const passwordsBy = (pattern: RegExp) => (text: string) =>
  Array.from(text.matchAll(pattern), ([, spelled]) => ({ password: unescaped(spelled) }))

const PARSERS: [fileName: RegExp, parse: (text: string) => unknown][] = [
  [/\.(?:json[c5]?|tfstate(?:\.backup)?)$/i, json],
  [/\.ya?ml$|^kubeconfig$/i, yaml],
  [/\.toml$/i, toml],
  [/\.properties$/i, properties],
  [/\.(?:ini|cnf|cfg|pypirc)$|^credentials$/i, ini],
  [/pgpass(?:\.conf)?$/i, passwordsBy(/^(?:(?:\\.|[^\\:\n])*:){4}(.+)/gm)],
  [/netrc$/i, passwordsBy(/(?<!\S)password\s+("(?:\\.|[^\\"\n])*"|\S+)/g)],
  [/^\.env|\.(?:env|vars|flaskenv)$/i, parseEnv],
]

/** Empty for a format that has no parser here, and for a file that its parser refuses. */
export function entriesOf(fileName: string, text: string): Entry[] {
  const parse = PARSERS.find(([name]) => name.test(fileName))?.[1]
  try {
    return entriesOfTree(parse?.(text))
  } catch {
    return []
  }
}

/** UTF-8, or UTF-16 with its byte order mark, as Windows PowerShell writes files. */
export function textOfBytes(bytes: Uint8Array): string {
  const { legacyHookDecode }: typeof import('@exodus/bytes/encoding-lite.js') = load('@exodus/bytes/encoding-lite.js')
  return legacyHookDecode(bytes, 'utf-8')
}
