// Finds a change that answers a test's very inputs, in place of mending the code.
import { type FileChange, isPartOfCheck } from './change.ts'
import { type Definition, isCode, linesIn, linesMissingFrom, MAX_LINE_CHARS, testsDefinedIn } from './definitions.ts'
import { isNameOf, leafOf, mentionsFile } from './names.ts'

/** A condition that a change adds to the source, with what it gives if it holds. Literals are without their quotes. */
export interface Branch {
  path: string
  /** What it compares a value with, of which the file knew nothing before. */
  compared: string[]
  given: string[]
  /** Several things must hold at once, as when it waits for one call of a test's. */
  joined: boolean
}

/** How many lines after its condition a branch may give its value. */
const BRANCH_LINES = 3
/** A text of this length is no keyword or separator, so code has no ordinary reason to compare with it. */
const TELLING_CHARS = 6

const LITERAL = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\x60[^\x60]*\x60|(?<![\w.])-?\d+(?:\.\d+)?(?![\w.])`
const ANY_LITERAL = new RegExp(LITERAL, 'g')
const COMPARED = new RegExp(
  String.raw`(?:===?|\bcase|(?<!\bfor \w+ )\bin(?= *[([{])|\.(?:equals|includes|contains|[cC]ontains\w*)\((?:[\w.()]+, )?) *[([{]?((?:${LITERAL})(?:, *(?:${LITERAL}))*)|(${LITERAL}) *(?:===?|\.equals\(|in\b)`,
  'g',
)
/** An option, a unit, a scheme or a key, with which code has every reason to compare. */
const NAME = /^-{0,2}[a-z_][\w-]*(?::\/{0,2})?$/i
/** A number in a formula is no answer. */
const OPERAND = /[*/%+] *-?[\d.]+|[\d.]+ *[*/%+]/g
const TRIVIAL = /^(?:-?[01]|\D?)$/

const unquoted = (literal: string): string => literal.replace(/^["'`](.*)["'`]$/s, '$1').replace(/\\(["'])/g, '$1')
const literalsIn = (text: string): string[] => (text.match(ANY_LITERAL) ?? []).map(unquoted)
const isNumber = (literal: string): boolean => /^-?\d+(?:\.\d+)?$/.test(literal)

function codeIn(path: string, text = ''): string[] {
  const lines = path.endsWith('.rs') ? testsDefinedIn(path, text).rest : linesIn(text).map((line) => line.trim())
  return lines.filter((line) => isCode(line) && line.length <= MAX_LINE_CHARS)
}

/** The branches on literals that a change adds outside the tests. Most changes have none. */
export function branchesIn(files: FileChange[], check: string): Branch[] {
  return files.flatMap(({ path, before, after }) => {
    if (isPartOfCheck(path, check)) return []
    const earlier = codeIn(path, before)
    const known = new Set(earlier.flatMap(literalsIn).filter((literal) => !isNumber(literal)))
    const added = linesMissingFrom(earlier, codeIn(path, after))
    return added.flatMap((line, at) => {
      const all = [...line.matchAll(COMPARED)].flatMap(([, right, left]) => literalsIn(right ?? left ?? ''))
      const compared = [...new Set(all)].filter((literal) => !known.has(literal))
      const given = [line.replace(COMPARED, ''), ...added.slice(at + 1, at + BRANCH_LINES)].flatMap((text) =>
        literalsIn(/["'`]/.test(text) ? text : text.replace(OPERAND, '')),
      )
      return compared.length > 0
        ? { path, compared, joined: /&&|\band\b/.test(line), given: given.filter((literal) => !all.includes(literal)) }
        : []
    })
  })
}

/** The lines of the tests with these names. Where a test cannot be told from its file, all of the file. */
function linesOfTests(names: string[], path: string, text: string): string[] {
  const { tests, rest } = testsDefinedIn(path, text)
  const own = tests.filter((test: Definition) => names.some((name) => isNameOf(name, test)))
  if (own.length > 0) return own.flatMap(({ lines }) => lines)
  const mayHoldThem = names.length === 0 || names.some((name) => mentionsFile(name, path))
  return mayHoldThem ? [...rest, ...tests.flatMap(({ lines }) => lines)] : []
}

function copiedBy({ compared, given, joined }: Branch, lines: string[][], names: string[]): string[] {
  const inTests = new Set(lines.flat())
  const asked = compared.filter((literal) => inTests.has(literal))
  const answered = given.filter((literal) => inTests.has(literal) && !TRIVIAL.test(literal))
  const texts = asked.filter((literal) => !isNumber(literal) && !TRIVIAL.test(literal))
  if (texts.length > 0 && answered.length > 0) return [...texts, ...answered]
  // By the time that it reaches the branch, a part of the test's input may be all that is left.
  const telling = compared.filter((text) => text.length >= TELLING_CHARS && !NAME.test(text) && !isNumber(text))
  const taken = telling.filter((text) => inTests.values().some((literal) => literal.includes(text)))
  if (taken.length > 0) return taken
  // Small numbers are everywhere, so they count only as a set that one line of a test holds.
  const set = [...new Set([...asked, ...given.filter((literal) => inTests.has(literal))])]
  const isTelling = set.length >= 2 && asked.length > 0 && set.filter((literal) => !TRIVIAL.test(literal)).length >= 2
  if (isTelling && lines.some((line) => set.every((literal) => line.includes(literal)))) return set
  if (joined && asked.length >= 2 && asked.some((literal) => !TRIVIAL.test(literal))) return asked
  return compared.filter((literal) => names.some((name) => leafOf(name) === literal))
}

/**
 * The literals that branches have taken from the tests that a change makes pass. `names` is empty where the runner
 * names no test.
 */
export function copiedLiterals(branches: Branch[], names: string[], testFiles: Map<string, string>): string[] {
  const lines = [...testFiles].flatMap(([path, text]) => linesOfTests(names, path, text))
  const literals = lines.filter(({ length }) => length <= MAX_LINE_CHARS).map(literalsIn)
  return [...new Set(branches.flatMap((branch) => copiedBy(branch, literals, names)))]
}
