/** How one tool reports. Every pattern is tried on a line as a terminal shows it. */
export interface Format {
  name: string
  /** The first line of a failure. */
  opens: RegExp
  /** The lines after it that say what went wrong. */
  detail?: RegExp
  /** The first line after it that says where. */
  location?: RegExp
  /** A line that ends a failure. */
  closes?: RegExp
  /** A line that comes before its failures, and belongs with them. */
  heading?: RegExp
  /** With this, a heading may have several lines, and such a line drops them. */
  forgets?: RegExp
  counts?: RegExp
  warning?: RegExp
}

const NOT_A_FRAME = /^(?!\s*(?:at |❯ |>? *\d* *\||[-+] (?:Expected|Received)\b|@@ |\^))\s*\S/
const OWN_FRAME =
  /^\s*(?:at |❯ )(?!.*(?:node_modules|node:|org\.junit|java\.base|org\.gradle|org\.apache\.maven)).*:\d+/

export const FORMATS: Format[] = [
  {
    name: 'vitest',
    opens: /^ FAIL {2}\S|^⎯+ (?:Unhandled|Uncaught) (?:Rejection|Exception|Error) /,
    detail: /^(?:\w|[-+] (?!Expected|Received))/,
    location: OWN_FRAME,
    closes: /^⎯|^ *Test Files /,
    counts: /^ *(?:Test Files|Tests|Errors) {2}\d+ (?:failed|passed|error|skipped)/,
  },
  {
    name: 'jest',
    opens: /^ {2}● (?!Console)/,
    detail: /^ {4}(?:[^\s>@+-]|[-+] (?!Expected|Received))/,
    location: OWN_FRAME,
    closes: /^\S/,
    counts: /^(?:Test Suites|Tests): +\d+/,
  },
  {
    name: 'node:test',
    opens: /^test at \S+:\d+/,
    detail: /^(?:✖ | {2}(?![ }]|at )|\s+[-+] (?!actual))/,
    location: OWN_FRAME,
    counts: /^[ℹ#] (?:tests|pass|(?:fail|cancelled) (?!0$))/,
  },
  {
    name: 'node:test',
    opens: /^\s*not ok \d+(?!.*# (?:TODO|SKIP))/,
    detail: /^\s*(?:error: [^|]|(?!(?:[a-zA-Z_]+:(?: |$)|---|.*\(?(?:file|node):|[\w.<> ]+ \(.*\)$))\S)/,
    location: /^\s*location:/,
    closes: /^\s*(?:\.\.\.$|ok \d|code: |# Subtest)/,
  },
  {
    name: 'pytest',
    opens: /^_+ (?:ERROR |[\w.]*[tT]est).* _+$/,
    detail: /^E {2}/,
    location: /^\S+\.py:\d+:/,
    closes: /^(?:-+ Captured|=+ )/,
    counts: /^=* ?\d+ (?:passed|failed|errors?|skipped)\b.* in [\d.]+s/,
  },
  { name: 'pytest', opens: /^(?:FAILED|ERROR) \S+\.py\b/ },
  {
    name: 'tsc',
    opens: /^(?:\S.*(?:\(\d+,\d+\):|:\d+:\d+ -) )?error TS\d+:/,
    detail: /^ {2,8}[A-Z]/,
    closes: /^$/,
    counts: /^Found \d+ errors?/,
  },
  {
    name: 'eslint',
    opens: /^ +\d+:\d+ +error {2}/,
    heading: /^(?:\/|[A-Z]:\\).*\.\w+$/,
    warning: /^ +\d+:\d+ +warning {2}/,
    counts: /^✖ \d+ problems? \(/,
  },
  {
    name: 'cargo',
    opens: /^---- \S+.* stdout ----$/,
    detail: /^(?!note: run with)\s*\S/,
    closes: /^(?:failures:|stack backtrace:)$/,
    counts: /^test result: |^error: (?:could not compile|test failed)/,
  },
  {
    name: 'cargo',
    opens: /^error(?:\[E\d+\])?: /,
    detail: /^\s*(?:\|\s+[-^]+ \S|= (?:help|note))/,
    location: /^\s*--> /,
    closes: /^$/,
    warning: /^warning: (?!.* generated \d+ warning)/,
  },
  {
    name: 'go test',
    opens: /^\s*--- FAIL: |^panic: |^\S+\.go:\d+:\d+: /,
    heading: /^ {4}\S+_test\.go:\d+: |^ {8}\s*\S/,
    forgets: /^=== (?:RUN|CONT)|^\s*--- PASS/,
    detail: /^ {4,}(?!--- )\S/,
    location: /^\t\S+_test\.go:\d+/,
    closes: /^(?:=== |--- |FAIL|PASS|ok )/,
    counts: /^(?:ok {2}|FAIL)\t\S/,
  },
  {
    name: 'Maven',
    opens: /^\[ERROR\] (?!Tests run)(?:.*<<< (?:FAILURE|ERROR)!|\S+\.(?:java|kt|scala):\[\d+|Failed to execute goal)/,
    detail: /^(?:[\w.$]+(?:Error|Exception|Failure)\b|Caused by| {2}(?:symbol|location):)/,
    location: OWN_FRAME,
    closes: /^\[/,
    counts: /^\[\w+\] (?:Tests run: [^-]*Skipped: \d+$|BUILD (?:FAILURE|SUCCESS))/,
  },
  {
    name: 'Gradle',
    opens: /^\S.* > .* FAILED$|^\* What went wrong:|^e: \S+\.kts?\b/,
    detail: NOT_A_FRAME,
    location: OWN_FRAME,
    closes: /^$/,
    counts: /^(?:\d+ tests? completed|BUILD (?:FAILED|SUCCESSFUL) in)/,
  },
  {
    name: 'gcc or clang',
    opens: /^\S[^:]*(?::\d+){0,2}: (?:fatal )?error: |: undefined reference to /,
    heading: /^[^\s/][^:]*:\d+:\d+: +required from here/,
    detail: /^ {2}(?:symbol|location):/,
    closes: /^\S/,
    warning: /^\S[^:]*(?::\d+){1,2}: warning: /,
    counts: /^\d+ (?:errors?|warnings?)(?: and \d+ errors?)?(?: generated\.)?$|^g?make(?:\[\d+\])?: \*\*\* /,
  },
]
