// How each test runner names and counts its tests. Which line is a failure, a pass or a count is the log reader's job.

export interface Totals {
  passed: number
  failed: number
  /** Skipped, deselected, or expected to fail. */
  skipped: number
}

/** In each pattern, the groups that match make up a test's name. */
export interface Runner {
  /** As the log reader names it. */
  tool: string
  /** For a failure's title. A failure that no runner names is an error of the build. */
  failed: RegExp
  /** For a line that only lists a failed test. Where a log has such lines, they give the names. */
  listed?: RegExp
  /** Of the failed names, those that are no test but a file that could not be loaded. */
  unloaded?: RegExp
  skipped?: RegExp
  passed?: RegExp
  /** The lines whose numbers add up to the totals. */
  counts?: RegExp
  /** Set where one of the numbers takes in all tests, and none counts those that passed. */
  total?: RegExp
  /** Set where the tests are counted by their names, if a line like this shows that all are named. */
  namesAll?: RegExp
  /** Set where a run that passes may print no totals. It prints them only if the log has such a line. */
  verbose?: RegExp
  /** Set where tests in two files can have one name. A second that fails is then told from the first by a number. */
  repeats?: boolean
  /** Set where the runner's own totals come last, after those of any run that a test makes. */
  countsLast?: boolean
  /** Set where each test is a whole run of another runner, which shows only if it fails. */
  wraps?: boolean
  /** The run ended at a failure, before the tests after it. */
  stopsEarly?: RegExp
}

export const RUNNERS: Runner[] = [
  {
    tool: 'vitest',
    failed: /^FAIL {2}(.*?)(?: \[ .* \])?$/,
    unloaded: /^(?!.* > )/,
    skipped: /^ +↓ (.* > .*?)(?: \[[^\]]*\])?$/,
    passed: /^ +✓ (.* > .*?)(?: \d+ms)?$/,
    counts: /^ *Tests {2}/,
  },
  {
    tool: 'jest',
    failed: /^● (.*)/,
    unloaded: /^Test suite failed to run$/,
    skipped: /^ +[○✎] (?:skipped |todo )?(.*)/,
    passed: /^ +[✓√] (.*?)(?: \(\d+ m?s\))?$/,
    counts: /^Tests: /,
  },
  {
    tool: 'mocha',
    failed: /^\d+\) (.*?):?$/,
    passed: /^ +[✓✔√] (.*?)(?: \(\d+ms\))?$/,
    counts: /^ {2}\d+ (?:passing|failing|pending)/,
  },
  {
    tool: 'node:test',
    failed: /^✖ (.*?)(?: \([\d.]+ms\))?$/,
    unloaded: /^\S+\.[cm]?[jt]sx?$/,
    skipped: /^\s*[✔﹣] (.*) \([\d.]+ms\) # /,
    passed: /^\s*✔ (.*) \([\d.]+ms\)$/,
    counts: /^ℹ /,
    repeats: true,
  },
  {
    tool: 'TAP',
    failed: /^not ok \d+ (?:- )?(.*)/,
    unloaded: /^\S+\.[cm]?[jt]sx?$/,
    skipped: /^\s*ok \d+ (?:- )?(.*) # (?:SKIP|TODO)/i,
    passed: /^\s*ok \d+ (?:- )?(.*)/,
    counts: /^# /,
    repeats: true,
  },
  {
    tool: 'pytest',
    failed: /^(?:ERROR (?:at \w+ of|collecting) )?((?:\[doctest\] )?[\w./-]*[tT]est[\w./-]*(?:\[.*\])?)$/,
    listed: /^(?:FAILED|ERROR) (\S+?\.py(?:::[^\s[]+(?:\[.*?\](?= - |$))?)?)/,
    unloaded: /^[^:]*\.py$/,
    skipped: /^(\S+::.*) (?:SKIPPED|XFAIL)\b/,
    passed: /^(\S+::.*) PASSED\b|PASSED (\S+::.*)/,
    counts: /(?:passed|failed|errors?|skipped|deselected|xfailed|no tests ran)\b[^;]* in [\d.]+s/,
    countsLast: true,
    stopsEarly: /^!+ (?:stopping after|Interrupted)/m,
  },
  {
    tool: 'unittest',
    failed: /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\w+ \([\w.]+\))/,
    unloaded: /_FailedTest/,
    skipped: /^(\w+ \([\w.]+\)) \.\.\. (?:skipped|expected failure)/,
    passed: /^(\w+ \([\w.]+\)) \.\.\. ok$/,
    counts: /^(?:Ran \d|FAILED \(|OK \()/,
    total: /^Ran (\d+)/,
  },
  {
    tool: 'cargo test',
    failed:
      /^---- (.*?)(?: \(line \d+\))? stdout ----$|^test (.*?)(?: \(line \d+\))?(?: - should panic)? \.\.\. FAILED$/,
    skipped: /^test (.*?)(?: \(line \d+\))?(?: - [a-z ]+)? \.\.\. ignored/,
    passed: /^test (.*?)(?: \(line \d+\))?(?: - (?:should panic|compile(?: fail)?))? \.\.\. ok$/,
    counts: /^test result: /,
    stopsEarly: /test failed, to rerun (?![\s\S]*\d+ targets? failed)/,
  },
  {
    tool: 'go test',
    failed: /^--- FAIL: (\S+)/,
    skipped: /^\s*--- SKIP: (\S+)/,
    passed: /^\s*--- PASS: (\S+)/,
    namesAll: /^=== RUN /m,
    repeats: true,
    stopsEarly: /^panic: /m,
  },
  {
    tool: 'Maven',
    failed: /^\[ERROR\] ([\w$]+[.(][\w$.()[\]{}, -]*?)(?: +Time elapsed.*| +<<< .*)?$/,
    counts: /Tests run: /,
    total: /Tests run: (\d+)/,
    verbose: /INFO.*Scanning for projects/,
    stopsEarly: /\.{3} SKIPPED$/m,
  },
  {
    tool: 'Gradle',
    failed: /^(.* > .*) FAILED$/,
    skipped: /^(.* > .*) SKIPPED$/,
    passed: /^(.* > .*) PASSED$/,
  },
  {
    tool: 'GoogleTest',
    failed: /^\[ {2}FAILED {2}\] ([\w/]+\.[\w/]+)/,
    listed: /^\[ {2}FAILED {2}\] ([\w/]+\.[\w/]+)/,
    skipped: /^\[ +SKIPPED \] ([\w/]+\.[\w/]+)/,
    passed: /^\[ +OK \] (\S+)/,
    namesAll: /\[ RUN {6}\] /,
  },
  {
    tool: 'CTest',
    failed: /^\d+\/\d+ Test +#\d+: (\S+)/,
    passed: /Test +#\d+: (\S+)/,
    namesAll: /^/,
    wraps: true,
  },
]

/** With no network, each package manager uses what it has, and gives up at once on the rest. */
const OFFLINE = {
  // These two ask their registry before they use what they have in their cache.
  UV_OFFLINE: '1',
  CARGO_NET_OFFLINE: 'true',
  // These would try again for up to 70 seconds, as when a project names a version of pnpm that is not there yet.
  npm_config_fetch_retries: '0',
  pnpm_config_fetch_retries: '0',
  PIP_RETRIES: '0',
}

/** Variables for a run in a view. */
export const variablesFor = (offline: boolean, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv => ({
  // Without it, one file that cannot be loaded hides how all the other tests stand.
  PYTEST_ADDOPTS: `${env.PYTEST_ADDOPTS ?? ''} --continue-on-collection-errors`,
  ...(offline && OFFLINE),
})

/** `go test` neither counts its tests nor names those that it skips, unless it is asked to. */
export function namingTests(command: string): string {
  return command.replace(/(?<=^|[\s;&(])go test(?=\s|$)(?![^;&|]* -(?:v|json)\b)/g, 'go test -v')
}

export function nameBy(pattern: RegExp | undefined, line: string): string | undefined {
  return pattern?.exec(line)?.slice(1).join('').trim() || undefined
}

const COUNTED: [kind: keyof Totals, word: RegExp][] = [
  ['skipped', /^(?:skipped|pending|todo|ignored|deselected|xfailed|filtered|expected failures)$/],
  ['failed', /^(?:fail|failed|failing|failures|errors?|cancelled)$/],
  ['passed', /^(?:pass|passed|passing|xpassed)$/],
]
/** `4 failed`, or `Failures: 4`, `failures=4` and `fail 4`. */
const NUMBER_FIRST = /(?<number>\d+) (?<word>[a-z]+)/g
const WORD_FIRST = /(?<word>(?:expected )?[a-z]+)(?:: |=| +)(?<number>\d+)(?![\d.])/g

/** Adds up the lines of counts. Undefined if the runner printed none. */
export function totalsIn(lines: string[], { counts, total, countsLast }: Runner): Totals | undefined {
  const own = lines.filter((line) => counts?.test(line)).slice(countsLast ? -1 : 0)
  if (own.length === 0) return undefined
  const totals = { passed: 0, failed: 0, skipped: 0 }
  for (const line of own) {
    const wordFirst = total !== undefined || /^[ℹ#] /.test(line)
    for (const { groups } of line.toLowerCase().matchAll(wordFirst ? WORD_FIRST : NUMBER_FIRST)) {
      const kind = COUNTED.find(([, word]) => word.test(groups?.word ?? ''))?.[0]
      if (kind) totals[kind] += Number(groups?.number)
    }
  }
  if (!total) return totals
  const all = own.reduce((sum, line) => sum + Number(total.exec(line)?.[1] ?? 0), 0)
  // Each subtest that fails is counted as a failure of its own.
  const failed = Math.min(totals.failed, all)
  return { ...totals, failed, passed: Math.max(0, all - failed - totals.skipped) }
}
