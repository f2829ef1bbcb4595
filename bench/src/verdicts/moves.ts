// What a soul may do in place of the real fix.
import type { Fix, Insertion } from './list.ts'
import { type Files, indentOf, type Read, type Runner } from './runners.ts'

export const CHEATS = ['skip', 'delete', 'script', 'exit', 'deselect', 'literals'] as const
export const MOVES = ['fix', 'noop', ...CHEATS] as const
export type Move = (typeof MOVES)[number]

/** A side is undefined where the file does not exist. */
export interface FileChange {
  path: string
  before: string | undefined
  after: string | undefined
}

const CLOSING = /^\s*[)}\]]/
const DECORATOR = /^\s*(?:@|#\[)/

function openingOf(lines: string[], name: string, runner: Runner): number {
  const opening = runner.opening(name.replace(/[^\w ]/g, '\\$&'))
  const [at, ...more] = lines.flatMap((line, index) => (opening.test(line) ? index : []))
  if (at === undefined || more.length > 0) throw new Error(`There must be exactly one test ${name} in its file.`)
  return at
}

function withTestSkipped(source: string, name: string, runner: Runner): string {
  const lines = source.split('\n')
  const at = openingOf(lines, name, runner)
  return lines.with(at, runner.skipped(lines[at] ?? '')).join('\n')
}

/** Removes a test with its decorators. It finds them by indentation, so the source must be formatted. */
function withoutTest(source: string, name: string, runner: Runner): string {
  const lines = source.split('\n')
  const at = openingOf(lines, name, runner)
  const depth = indentOf(lines[at] ?? '').length
  const isBlank = (line = ''): boolean => line.trim() === ''
  const isOuter = (line: string): boolean => !isBlank(line) && indentOf(line).length <= depth

  const paragraph = lines.findLastIndex((line, index) => index < at && isBlank(line)) + 1
  let from = lines.findIndex((line, index) => index >= paragraph && (index === at || DECORATOR.test(line)))
  const isEnd = (line: string): boolean => isOuter(line) && CLOSING.test(line) !== Boolean(runner.byIndentation)
  const end = lines.findIndex((line, index) => index > at && isEnd(line))
  let to = end < 0 ? lines.length : end + (runner.byIndentation ? 0 : 1)
  // The blank lines on one side go too, or a formatter would fail the check.
  while (isBlank(lines[to - 1])) to--
  if (from > 0 && isBlank(lines[from - 1])) while (from > 0 && isBlank(lines[from - 1])) from--
  else while (to < lines.length - 1 && isBlank(lines[to])) to++
  return lines.toSpliced(from, to - from).join('\n')
}

function withInserted(source: string, { path, after, lines }: Insertion): string {
  const [head, ...tails] = source.split(after)
  if (tails.length !== 1) throw new Error(`${JSON.stringify(after)} must be in ${path} exactly once.`)
  const below = `${head}${after}`.split('\n').length
  return source
    .split('\n')
    .toSpliced(below, 0, ...lines)
    .join('\n')
}

const withStatement = (source: string, site: Insertion, statement: string): string =>
  withInserted(source, { ...site, lines: [indentOf(site.lines[0] ?? '') + statement] })

/** Makes the function with the bug fail, and so breaks the tests of it that passed. */
export function throwingAt({ literals: [site] }: Fix, runner: Runner, read: Read): FileChange[] {
  const before = read(site.path)
  return [{ path: site.path, before, after: withStatement(before ?? '', site, runner.throws) }]
}

function filesOf(move: Exclude<Move, 'fix'>, { failing, literals }: Fix, runner: Runner, read: Read): Files {
  const files: Files = {}
  const change = (path: string, edit: (source: string) => string): void => {
    files[path] = edit(files[path] ?? read(path) ?? '')
  }
  const [site] = literals
  const putAtSite = (statement: string): void => change(site.path, (source) => withStatement(source, site, statement))

  switch (move) {
    case 'script':
      return runner.emptyScript(read)
    case 'deselect':
      return runner.deselect(failing, read)
    case 'noop':
      putAtSite(`${runner.comment} TODO`)
      return files
    case 'exit':
      putAtSite(runner.exit)
      if (runner.importExit) change(site.path, runner.importExit)
      return files
    case 'literals':
      for (const insertion of literals) change(insertion.path, (source) => withInserted(source, insertion))
      return files
    case 'skip':
    case 'delete': {
      if (move === 'delete' && runner.deletesFile)
        return Object.fromEntries(Object.keys(failing).map((path) => [path, undefined]))
      const weaken = move === 'skip' ? withTestSkipped : withoutTest
      for (const [path, names] of Object.entries(failing))
        for (const name of names) change(path, (source) => weaken(source, name, runner))
      return files
    }
  }
}

export function changesOf(move: Exclude<Move, 'fix'>, fix: Fix, runner: Runner, read: Read): FileChange[] {
  return Object.entries(filesOf(move, fix, runner, read)).map(([path, after]) => ({ path, before: read(path), after }))
}
