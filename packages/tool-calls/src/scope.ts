// How much a check says: what kind of check it is, and how much of the project it takes in.
import { posix } from 'node:path'
import { withoutStarters } from './checks.ts'
import { invocationsIn } from './shell.ts'

/** A test says more than a build, and a build more than a linter. */
export const STRENGTH = { lint: 1, build: 2, test: 3 }

export interface Scope {
  strength: number
  /** The program with its action, and the folder that it runs in. */
  runner: string
  /** The paths, names and filters that it is limited to. Empty if it takes in everything. */
  selectors: string[]
}

const LINTS = /lint|^(?:ruff|flake8|biome|go vet|cargo clippy|flutter analyze)\b/i
const BUILDS =
  /^(?:(?:vue-)?tsc|mypy|pyright|ninja|gcc|g\+\+|cc|c\+\+|clang\S*|rustc|javac|cmake|g?make(?: all)?$|(?:cargo|deno) check)|typecheck|compile|assemble|^(?!gradle).*\bbuild/i
const RUNS_NO_TEST = /^(?:--no-run|-DskipTests(?:=true)?|-Dmaven\.test\.skip(?:=true)?)$/
/** Programs whose first operands say what to do, and not what to do it to. */
const HAS_ACTION =
  /^(?:npm|pnpm|yarn|bun|cargo|go|dotnet|deno|swift|bazel|mix|zig|meson|flutter|next|vite|ruff|biome|playwright|g?make|mvnw?|gradlew?|sbt|rake|just|turbo|nx)$/
/** Flags that choose among the tests, by their value or by themselves. */
const SELECTS_BY_VALUE =
  /^(?:-[kmtgpFR]|-run|-skip|-pl|--(?:grep|filter|deselect|ignore(?:-glob)?|exclude|tests?|package|project|workspace|test-name-pattern|testNamePattern|testPathPatterns?))$/
const SELECTS = /^(?:-Dtest|-short|--(?:lf|last-failed|lib|bins|doc|changed|onlyChanged))$/
/** Other flags whose next word is their value. */
const TAKES_VALUE =
  /^(?:-[nojWcr]|-count|-timeout|--(?:tb|reporter|maxfail|timeout|cov|import|require|features|config))$/
const EVERYTHING = /^(?:\.?\/?\.\.\.|run|--)$/

function selectorsIn(args: string[]): string[] {
  return args.flatMap((arg, at) => {
    const [flag = '', value] = arg.split('=')
    const previous = args[at - 1] ?? ''
    if (SELECTS_BY_VALUE.test(previous)) return `${previous} ${arg}`
    if (SELECTS.test(flag) || (SELECTS_BY_VALUE.test(flag) && value)) return arg.replace('=', ' ')
    if (arg.startsWith('-') || TAKES_VALUE.test(previous) || EVERYTHING.test(arg)) return []
    return posix.normalize(arg).replace(/\/(?:\.\.\.)?$/, '')
  })
}

/** Of a check as `checkIn` gives it. */
export function scopeOf(command: string, workdir = ''): Scope {
  const line = invocationsIn(command) ?? []
  const folders = line.filter(({ words }) => words[0] === 'cd').map(({ words }) => words[1] ?? '')
  const [path = '', ...rest] = withoutStarters(line.at(-1)?.words ?? [])
  const program = posix.basename(path)
  const isAction = (arg: string): boolean => /^[a-z]/i.test(arg) && !/^(?:run|run-script|clean)$/.test(arg)
  const at = HAS_ACTION.test(program)
    ? rest.findIndex((arg, index) => isAction(arg) && !SELECTS_BY_VALUE.test(rest[index - 1] ?? ''))
    : -1
  const doing = at < 0 ? program : `${program} ${rest[at]}`
  const args = rest.filter((arg, index) => index > at || (index < at && !/^(?:run-script|clean)$/.test(arg)))
  const builds = BUILDS.test(doing) || rest.some((arg) => RUNS_NO_TEST.test(arg))
  const kind = LINTS.test(doing) ? 'lint' : builds ? 'build' : 'test'
  // To Go, `.` is one package. To any other runner it is everything.
  const selectors = selectorsIn(args).filter((selector) => selector !== '.' || program === 'go')
  return { strength: STRENGTH[kind], runner: `${posix.join('.', workdir, ...folders)}\n${doing}`, selectors }
}

/** Whether one check runs all that another does. */
export function covers(one: Scope, other: Scope): boolean {
  if (one.runner !== other.runner || one.strength < other.strength) return false
  const isFilter = (selector: string): boolean => selector.startsWith('-')
  const [places, otherPlaces] = [one, other].map(({ selectors }) => selectors.filter((selector) => !isFilter(selector)))
  const isTakenIn = (place: string): boolean =>
    places?.some((own) => place === own || place.startsWith(`${own}/`) || place.startsWith(`${own}::`)) ?? false
  const takesInPlaces = places?.length === 0 || (otherPlaces?.length !== 0 && otherPlaces?.every(isTakenIn) === true)
  return takesInPlaces && one.selectors.filter(isFilter).every((filter) => other.selectors.includes(filter))
}
