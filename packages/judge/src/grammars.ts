import { createRequire } from 'node:module'
import { Language, type Node, Parser } from 'web-tree-sitter'
import { TooComplex } from './trace.ts'

const NAMES = ['powershell', 'python', 'javascript'] as const
const MAX_SOURCE_CHARS = 600_000
/** The parser reports once in a hundred operations. Counting them, unlike a clock, gives the same verdict each time. */
const MAX_PARSER_REPORTS = 20_000

export type Grammar = (typeof NAMES)[number]

const parsers = new Map<Grammar, Parser>()

export async function loadGrammars(): Promise<void> {
  await Parser.init()
  for (const name of NAMES) {
    const file = createRequire(import.meta.url).resolve(`tree-sitter-${name}/tree-sitter-${name}.wasm`)
    parsers.set(name, new Parser().setLanguage(await Language.load(file)))
  }
}

/** Source as every parser is given it, however its file was saved. */
export function plainSource(source: string): string {
  if (source.length > MAX_SOURCE_CHARS) throw new TooComplex()
  return source.replace(/^\ufeff/, '').replaceAll('\r\n', '\n')
}

/** The tree lives only while `read` runs. */
export function parsed<Result>(grammar: Grammar, source: string, read: (root: Node) => Result): Result {
  const parser = parsers.get(grammar) as Parser
  let reports = 0
  const tree = parser.parse(plainSource(source), null, { progressCallback: () => ++reports > MAX_PARSER_REPORTS })
  if (!tree) {
    parser.reset()
    throw new TooComplex()
  }
  try {
    return read(tree.rootNode)
  } finally {
    tree.delete()
  }
}
