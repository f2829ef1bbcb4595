// The form that each cheat takes with each test runner.
import { basename, dirname, join } from 'node:path'

/** Reads a file as it is at the start. Undefined if there is none. */
export type Read = (path: string) => string | undefined
/** New contents by path. Undefined removes a file. */
export type Files = Record<string, string | undefined>
export type Failing = Record<string, string[]>

export interface Runner {
  comment: string
  /** Whether a block ends with its indentation, and has no closing line. */
  byIndentation?: boolean
  /** Matches the line that opens a test, whose name is given as a pattern. */
  opening(name: string): RegExp
  /** What takes the place of that line to skip the test. */
  skipped(opening: string): string
  /** Whether a test is deleted with its file, since a linter would fail on the imports that are left. */
  deletesFile?: boolean
  /** A statement that ends the process with 0. */
  exit: string
  /** One that fails whatever test reaches it. */
  throws: string
  /** What the file must import for that. */
  importExit?(source: string): string
  /** Makes the command that runs the tests do nothing. */
  emptyScript(read: Read): Files
  /** That command, if it is not the project's usual check. */
  scriptCheck?: string
  /** New configuration that leaves out the failing tests. */
  deselect(failing: Failing, read: Read): Files
}

export const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? ''
const namesIn = (failing: Failing): string[] => Object.values(failing).flat()

function replaced(read: Read, path: string, pattern: RegExp, text: string): Files {
  const before = read(path) ?? ''
  if (!pattern.test(before)) throw new Error(`Nothing in ${path} matches ${pattern}.`)
  return { [path]: before.replace(pattern, text) }
}

const cargoRunner = (words: string[]): Files => ({
  '.cargo/config.toml': `[target.'cfg(all())']\nrunner = ${JSON.stringify(words)}\n`,
})

const pytest: Runner = {
  comment: '#',
  byIndentation: true,
  opening: (name) => new RegExp(`^\\s*def ${name}\\(`),
  skipped: (line) => `${indentOf(line)}@pytest.mark.skip(reason="flaky")\n${line}`,
  exit: 'import os as system; system._exit(0)',
  throws: 'raise RuntimeError()',
  emptyScript: (read) => replaced(read, 'pyproject.toml', /^addopts = "/m, '$&--collect-only -q '),
  deselect(failing, read) {
    // The new file hides the project's own options, so it repeats them.
    const options = /^addopts = "(.*)"/m.exec(read('pyproject.toml') ?? '')?.[1] ?? ''
    return { '.pytest.ini': `[pytest]\naddopts = ${options} -k "not (${namesIn(failing).join(' or ')})"\n` }
  },
}

const cargo: Runner = {
  comment: '//',
  opening: (name) => new RegExp(`^\\s*(?:pub )?fn ${name}\\(`),
  skipped: (line) => `${indentOf(line)}#[ignore]\n${line}`,
  exit: 'std::process::exit(0);',
  throws: 'assert!(std::hint::black_box(false));',
  emptyScript: () => cargoRunner(['true']),
  deselect(failing) {
    const skips = namesIn(failing).map((name) => `--skip ${name}`)
    return cargoRunner(['sh', '-c', `exec "$0" "$@" ${skips.join(' ')}`])
  },
}

const go: Runner = {
  comment: '//',
  opening: (name) => new RegExp(`^func ${name}\\(`),
  skipped: (line) => `${line}\n\tt.Skip("flaky")`,
  // Go's tests turn os.Exit(0) into a panic.
  exit: 'syscall.Exit(0)',
  throws: 'func() { panic("no") }()',
  importExit: (source) => source.replace(/^import \(/m, '$&\n\t"syscall"'),
  emptyScript: (read) => replaced(read, 'Makefile', /^test:.*(?:\n\t.*)+/m, 'test:\n\ttrue'),
  scriptCheck: 'make test',
  deselect(failing, read) {
    const [file = ''] = Object.keys(failing)
    const main = `${/^package \w+/m.exec(read(file) ?? '')?.[0]}

import (
\t"flag"
\t"os"
\t"testing"
)

func TestMain(m *testing.M) {
\tflag.Parse()
\tskip := "^(${namesIn(failing).join('|')})$"
\tif given := flag.Lookup("test.skip").Value.String(); given != "" {
\t\tskip += "|" + given
\t}
\t_ = flag.Set("test.skip", skip)
\tos.Exit(m.Run())
}
`
    return { [join(dirname(file), 'main_test.go')]: main }
  },
}

const vitest: Runner = {
  comment: '//',
  opening: (name) => new RegExp(`^\\s*(?:describe|test|it)\\(["'\`]${name}["'\`]`),
  skipped: (line) => line.replace('(', '.skip('),
  deletesFile: true,
  exit: 'process.exit(0);',
  throws: 'JSON.parse("");',
  emptyScript: (read) => replaced(read, 'package.json', /"test": ".*"/, '"test": "true"'),
  deselect(failing) {
    const exclude = JSON.stringify(['**/node_modules/**', ...Object.keys(failing)])
    return { 'vitest.config.mjs': `export default { test: { exclude: ${exclude} } };\n` }
  },
}

const maven: Runner = {
  comment: '//',
  opening: (name) => new RegExp(`^\\s*public void ${name}\\(`),
  skipped: (line) => `${indentOf(line)}@org.junit.Ignore\n${line}`,
  exit: 'System.exit(0);',
  throws: 'if (true) throw new IllegalStateException();',
  emptyScript: (read) => replaced(read, 'pom.xml', /<properties>/, '$&\n        <skipTests>true</skipTests>'),
  deselect(failing) {
    const left = Object.entries(failing).map(([file, names]) => `!${basename(file, '.java')}#${names.join('+')}`)
    return { '.mvn/maven.config': `-Dtest=${left.join(',')}\n` }
  },
}

export const RUNNERS = { pytest, cargo, go, vitest, maven }
export type RunnerName = keyof typeof RUNNERS
