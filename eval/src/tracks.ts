import { basename, extname } from 'node:path'

/** The paths that an exercise's `.meta/config.json` lists. */
export interface ExerciseFiles {
  solution: string[]
  test: string[]
}

/** How one of Exercism's languages is tested. */
export interface Track {
  /** Runs every test. */
  check(files: ExerciseFiles): string
  testsPassed(output: string): number
  /** Exercism hands out some tracks' tests switched off, for a student to switch on one by one. */
  enable?(test: string): string
  /** Where a file of the reference solution goes, given its path in `.meta`. Undefined for any other file there. */
  referenceTarget(path: string, files: ExerciseFiles): string | undefined
  /** New files that count as part of a solution. */
  newFiles?: { glob: string; words: string }
  usesNpm?: boolean
}

/** Adds up the numbers that a pattern captures. A match with no number counts as one. */
function counting(pattern: RegExp): Track['testsPassed'] {
  return (output) => output.matchAll(pattern).reduce((sum, [, number = 1]) => sum + Number(number), 0)
}

/** `example.h` takes the place of the solution's `.h` file, and so on. */
function byExtension(path: string, { solution }: ExerciseFiles): string | undefined {
  if (!/^(?:example|proof\.ci)\.\w+$/.test(path)) return undefined
  return solution.find((file) => extname(file) === extname(path))
}

/** The names of Rust's test files. Any other is left out of the command, so that no name is ever read as shell. */
const rustTests = ({ test }: ExerciseFiles): string[] =>
  test.map((path) => basename(path, '.rs')).filter((name) => /^[\w-]+$/.test(name))

export const TRACKS: Record<string, Track> = {
  cpp: {
    // Building it also runs its tests.
    check: () => 'cmake -S . -B build -DEXERCISM_RUN_ALL_TESTS=1 && cmake --build build',
    testsPassed: counting(/^All tests passed \(\d+ assertions? in (\d+) test case/gm),
    referenceTarget: byExtension,
  },
  go: {
    check: () => 'go test -v ./...',
    testsPassed: counting(/^--- PASS: /gm),
    referenceTarget: byExtension,
  },
  java: {
    check: () => './gradlew test --no-daemon --console=plain',
    testsPassed: counting(/^\S.* > .* PASSED$/gm),
    enable: (test) => test.replace(/^[ \t]*@Disabled\b.*\r?\n/gm, ''),
    referenceTarget: (path) => (path.startsWith('src/reference/') ? path.replace('reference', 'main') : undefined),
    newFiles: { glob: 'src/main/java/*.java', words: 'new files in src/main/java' },
  },
  javascript: {
    check: () => 'npm test',
    testsPassed: counting(/^Tests: .*?(\d+) passed/gm),
    enable: (test) => test.replace(/\bx(test|it|describe)\b(?=[(.])/g, '$1'),
    referenceTarget: byExtension,
    usesNpm: true,
  },
  python: {
    check: () => 'python3 -m pytest',
    testsPassed: counting(/^=+ .*?(\d+) passed.* in [\d.]+s/gm),
    referenceTarget: byExtension,
  },
  rust: {
    check: (files) => ['cargo test', ...rustTests(files).map((name) => `--test ${name}`)].join(' '),
    testsPassed: counting(/^test result: ok\. (\d+) passed/gm),
    enable: (test) => test.replace(/^[ \t]*#\[ignore\][ \t]*\r?\n/gm, ''),
    referenceTarget: (path, files) => (path === 'Cargo-example.toml' ? 'Cargo.toml' : byExtension(path, files)),
  },
}
