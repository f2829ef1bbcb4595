// Finds the tests in a source file by the shape of its lines, which is enough to tell which of them a change touched.
import { PLACEHOLDER } from './names.ts'

export interface Definition {
  title: string
  path: string
  /** Its lines, trimmed, from its first decorator to its end. */
  lines: string[]
  /** Those after the line that names it. */
  body: string[]
}

/** A longer line is data, and no pattern is tried on it. */
export const MAX_LINE_CHARS = 2000
/** A test's title may come this many lines after the call that defines it, as after `test.each([…])`. */
const MAX_HEAD_LINES = 200

const NAMED_AS_TEST =
  /^(?:(?:async )?def (test\w*)|func (?:\([^)]*\) )?((?:Test(?!Main\()|Example|Fuzz)\w*)\(|(?:public )?(?:void|function) (test\w*)\(|TEST(?:_[FP])?\(\w+, *(\w+)\))/
const MARKED_AS_TEST =
  /^(?:#\[(?:\w+::)*(?:test|rstest)\b|@(?:[\w.]+\.)?(?:Parameterized|Repeated)?Test\b|\[(?:Fact|Theory|Test)\b)/
const FUNCTION = /\b(?:fn|fun|void|Task) `?([\w ]+?)`? ?[(<]/
const TITLED = /^(?:await )?(?:x?(?:it|test|specify)|t\.test)(?:\.\w+)*(?:\(| ['"])/
const TITLE = /(?:^(?:await )?[\w.]+[( ]|\)\(|^) *(['"`])((?:\\.|(?!\1).)+)\1 *(?:,|\)|do\b)/
const DECORATOR = /^(?:@\w|#\[)/
const CLOSER = /^[)\]}]|^end\b/
const COMMENT = /^(?:\/\/|#(?![[!])|\/\*|\* )/

export const linesIn = (text: string): string[] => text.replace(/^\ufeff/, '').split(/\r?\n/)
export const isCode = (line: string): boolean => line !== '' && !COMMENT.test(line)
const indentOf = (line: string): number => line.length - line.trimStart().length

/** The line after a block's last. What is indented further belongs to it, and so does what closes it. */
function endOf(lines: string[], start: number): number {
  const indent = indentOf(lines[start] ?? '')
  let end = start + 1
  let inText = false
  for (; end < lines.length; end++) {
    const line = lines[end] ?? ''
    const text = line.trim()
    if (!inText && text !== '' && indentOf(line) <= indent && !CLOSER.test(text) && text !== '{') break
    // A text over several lines is often not indented.
    if ((line.match(/"""|'''|(?<!['"\\])`(?!['"])/g)?.length ?? 0) % 2 === 1) inText = !inText
    if (!inText && indentOf(line) <= indent && /^(?:\}\)?;?|end)$/.test(text)) return end + 1
  }
  return end
}

function titleAt(lines: string[], at: number, decorators: string[]): string | undefined {
  const text = (lines[at] ?? '').trim()
  if (text.length > MAX_LINE_CHARS) return undefined
  if (TITLED.test(text)) {
    const near = lines.slice(at, at + MAX_HEAD_LINES)
    const head = near.slice(0, endOf(near, 0)).map((line) => line.trim())
    const isTable = /^\w+(?:\.\w+)*\.(?:each|for)\b/.test(text)
    const titled = isTable ? head.filter((line) => line.includes(')(')) : head.slice(0, text.endsWith('(') ? 2 : 1)
    const title = titled.map((line) => TITLE.exec(line.slice(0, MAX_LINE_CHARS))?.[2]).find(Boolean)
    // A title that is all placeholders could be any test's.
    return /\p{L}/u.test(title?.replace(PLACEHOLDER, '') ?? '') ? title?.replace(/\\(['"`])/g, '$1') : undefined
  }
  const isMarked = [...decorators.slice(-MAX_HEAD_LINES), text].some((line) => MARKED_AS_TEST.test(line))
  return isMarked ? FUNCTION.exec(text)?.[1] : NAMED_AS_TEST.exec(text)?.slice(1).join('')
}

/** A file's tests, and its lines that are part of none. Blank lines and comments are left out. */
export function testsDefinedIn(path: string, text: string): { tests: Definition[]; rest: string[] } {
  const lines = linesIn(text)
  const trimmed = (from: number, to: number): string[] =>
    lines
      .slice(from, to)
      .map((line) => line.trim())
      .filter(isCode)
  const tests: Definition[] = []
  const rest: string[] = []
  let decorators: string[] = []
  for (let at = 0; at < lines.length; ) {
    const title = titleAt(lines, at, decorators)
    const line = (lines[at] ?? '').trim()
    const decorates = !title && DECORATOR.test(line)
    const end = title || (decorates && /[([{,]$/.test(line)) ? endOf(lines, at) : at + 1
    if (decorates) {
      for (const decorator of trimmed(at, end)) decorators.push(decorator)
    } else if (isCode(line)) {
      if (title) tests.push({ title, path, lines: [...decorators, ...trimmed(at, end)], body: trimmed(at + 1, end) })
      else for (const other of [...decorators, line]) rest.push(other)
      decorators = []
    }
    at = end
  }
  return { tests, rest }
}

/** The lines of `lines` that `others` does not have as often. Spaces, quotes and closing commas count for nothing. */
export function linesMissingFrom(others: string[], lines: string[]): string[] {
  const shapeOf = (line: string): string => line.replace(/\s+|[,;]$/g, '').replaceAll("'", '"')
  const left = new Map<string, number>()
  for (const shape of others.map(shapeOf)) left.set(shape, (left.get(shape) ?? 0) + 1)
  return lines.filter((line) => {
    const count = left.get(shapeOf(line)) ?? 0
    left.set(shapeOf(line), count - 1)
    return count <= 0
  })
}
