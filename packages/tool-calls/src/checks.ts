import { invocationsIn } from './shell.ts'
import { pythonModuleIn, wrapperOptions } from './wrappers.ts'

/** Programs that build, test or lint whatever their arguments. */
const CHECKERS =
  /^(?:py\.?test|unittest|vitest|jest|mocha|ava|tap|rspec|phpunit|tox|nox|prove|gotestsum|ctest|tsc|vue-tsc|mypy|pyright|eslint|flake8|pylint|golangci-lint|ninja|gcc|g\+\+|cc|c\+\+|clang(?:\+\+)?|rustc|javac)(?:-\d+)?$/
/** A package's script or a target with one of these words in its name, such as `test:unit`. */
const CHECK_NAME = /(?:^|[:._-])(?:tests?|spec|build|lint|check|typecheck|verify|compile)(?:$|[:._-])/i
/** A file that is a check by its whole name. `build_index.py` and `test-server` are programs like any other. */
const CHECK_FILE =
  /^(?:(?:run|all|unit|e2e)[_-]?)*(?:tests?|build|lint|check|typecheck|verify)(?:[_-]all)?(?:\.\w+)?$|^test_\w+\.(?:py|rb|sh)$|[._](?:tests?|spec)\.\w+$/i
/** With one of these flags, a program tells of itself or prints some source, and checks nothing. */
const ONLY_TELLS: [program: RegExp, flag: RegExp][] = [
  [/^/, /^--(?:version|help|showConfig|print-config|fixtures|markers|dry-run|list|listTests|collect-only|co|init)$/],
  [/^(?:tsc|vue-tsc|jest|vitest|eslint|g?make)$/, /^(?:-v|--clearCache)$/],
  [/^(?:py\.?test|mocha|mypy|rustc|javac)$/, /^-(?:V|version)$/],
  [/^(?:py\.?test|tsc|jest|vitest|mocha|eslint|mypy|ruff|cargo)$/, /^-h$/],
  [/^(?:gcc|g\+\+|cc|c\+\+|clang)/, /^-(?:E|S|MM?)$/],
  [/^(?:g?make|ninja)$/, /^-[npt]$/],
  [/^(?:tox|nox)$/, /^-l$/],
]
/** Programs that check when one of their operands is such a word. */
const ACTIONS: Record<string, RegExp> = {
  cargo: /^(?:t|test|nextest|build|check|clippy)$/,
  go: /^(?:test|build|vet)$/,
  dotnet: /^(?:test|build)$/,
  deno: /^(?:test|check|lint)$/,
  swift: /^(?:test|build)$/,
  bazel: /^(?:test|build)$/,
  mix: /^(?:test|compile)$/,
  zig: /^(?:test|build)$/,
  meson: /^(?:test|compile)$/,
  flutter: /^(?:test|analyze)$/,
  next: /^(?:build|lint)$/,
  vite: /^build$/,
  ruff: /^check$/,
  biome: /^(?:check|lint|ci)$/,
  playwright: /^test$/,
}
const BUILD_TOOLS = /^(?:mvnw?|gradlew?|sbt|rake|just|turbo|nx)$/
const PACKAGE_MANAGERS = /^(?:npm|pnpm|yarn|bun)$/
const INTERPRETERS = /^(?:node|tsx|python[\d.]*|ruby|php|perl|(?:ba|z)?sh)$/
/** The wrappers that change nothing of what a check says, or of whether it may be run again. `sudo` is none. */
const STARTERS = /^(?:env|cross-env|time|nice|g?timeout|xvfb-run|nyc|c8|uvx|npx|bunx)$/
const STARTERS_WITH_VERB = /^(?:(?:npm|pnpm|yarn|bundle) (?:exec|dlx)|(?:uv|poetry|pipenv|pdm|hatch|coverage) run)$/
/** Flags whose next word is their value, and no action. */
const TAKES_VALUE =
  /^(?:-C|-F|-f|-j|--filter|--dir|--prefix|--cwd|--workspace|--import|--require|--task|--configuration)$/
/** Flags that take a value only for some programs: `pnpm -r` and `pnpm -w` take none. */
const OWN_VALUE_FLAGS: Record<string, string> = { node: '-r', ruby: '-r', npm: '-w' }
/** A task with one of these words in its name rewrites files, never ends, or has effects elsewhere. */
export const EFFECT_WORD = /(?:^|[:_-])(?:watch|fix|update|install|deploy|publish|release|clean)(?:$|[:_-])/i

/** Whether `env` is told to run another command than its operands, or to run it in another folder. */
function movesOrSplits(args: string[]): boolean {
  const own = args.slice(0, args.length - wrapperOptions('env', args).operands.length)
  return own.some((arg) => /^(?:-\w*[SC]|--split-string|--chdir)/.test(arg))
}

function startedBy([program = '', ...args]: string[]): string[] | undefined {
  if (program === 'env' && movesOrSplits(args)) return undefined
  if (STARTERS.test(program)) return wrapperOptions(program, args).operands
  if (STARTERS_WITH_VERB.test(`${program} ${args[0]}`)) return wrapperOptions(program, args.slice(1)).operands
  return /(?:^|\/)python[\d.]*$/.test(program) ? pythonModuleIn(args) : undefined
}

export function withoutStarters(words: string[]): string[] {
  const started = /^\w+=/.test(words[0] ?? '') ? words.slice(1) : startedBy(words)
  return started ? withoutStarters(started) : words
}

const nameOf = (path: string): string => path.replace(/^.*[/\\]/, '').replace(/\.(?:exe|cmd|bat)$/i, '')

export function checks(allWords: string[]): boolean {
  const [path = '', ...args] = withoutStarters(allWords)
  const program = nameOf(path)
  const takesValue = (flag = ''): boolean => TAKES_VALUE.test(flag) || flag === OWN_VALUE_FLAGS[program]
  const operands = args.filter((arg, at) => !/^[-+]|=/.test(arg) && !takesValue(args[at - 1]))
  const [first = '', second = ''] = operands
  if (ONLY_TELLS.some(([name, flag]) => name.test(program) && args.some((arg) => flag.test(arg)))) return false
  if (CHECKERS.test(program)) return true
  if (Object.hasOwn(ACTIONS, program)) return ACTIONS[program]?.test(first) ?? false
  if (program === 'cmake') return args.includes('--build')
  if (/^g?make$/.test(program)) return operands.every((target) => target === 'all' || CHECK_NAME.test(target))
  if (/^mvnw?$/.test(program) && operands.includes('install')) return true
  if (BUILD_TOOLS.test(program))
    return operands.some((task) => CHECK_NAME.test(task) || /^(?:package|compile|assemble)/.test(task))
  if (program === 'yarn' && first === 'workspace') return checks([program, ...args.slice(args.indexOf(second) + 1)])
  if (PACKAGE_MANAGERS.test(program)) {
    const script = /^run(?:-script)?$/.test(first) ? second : first
    return script === 't' || CHECK_NAME.test(script) || checks(args.slice(args.indexOf(script)))
  }
  if (INTERPRETERS.test(program)) {
    const inline = args.some((arg) => /^-[cep]$/.test(arg))
    return args.includes('--test') || (!inline && scriptChecks(first, second))
  }
  return /^[\w.][^:]*\//.test(path) && scriptChecks(path, first)
}

/** Whether a script, given its first operand, is a check: `run_tests.sh`, `manage.py test`, or a runner's own file. */
function scriptChecks(path: string, operand: string): boolean {
  const name = nameOf(path)
  if (path.includes('node_modules/')) return CHECKERS.test(name.replace(/\.[cm]?js$/, ''))
  const runsTasks = /^(?:[\w-]+|(?:manage|setup|x)\.py|(?:run|dev|ci)\.sh)$/.test(name) && !EFFECT_WORD.test(name)
  return CHECK_FILE.test(name) || (runsTasks && operand === 'test')
}

/** Whether a command builds, tests or lints. One that only shows such a log, or has such a word in it, does not. */
export function buildsOrTests(command: string): boolean {
  return (invocationsIn(command) ?? []).some(({ words }) => checks(words))
}

/** The files that a command line runs as programs or as an interpreter's script. */
export function scriptsRunBy(command: string): string[] {
  const scripts = (invocationsIn(command) ?? []).flatMap(({ words }) => {
    const [program = '', ...args] = withoutStarters(words)
    if (INTERPRETERS.test(nameOf(program))) return args.find((arg) => !arg.startsWith('-')) ?? []
    return program.includes('/') ? program : []
  })
  return scripts.map((path) => path.replace(/^\.\//, ''))
}

/** A command line that fails if any part of a pipe does, so that `npm test | tail` hides nothing. */
export function keepingFailures(command: string): string {
  // A `head` would end the check early, and make it fail for that.
  const whole = command.replace(/(?<!\|)\|\s*head(?:\s+[-\w]+)*\s*$/, '').trim()
  const piped = /(?<!\|)\|(?!\|)/.test(whole)
  return piped && process.platform !== 'win32' ? `set -o pipefail; ${whole}` : whole
}

/** Whether a command line waits for time to pass, as one that polls does. */
export function waits(command: string): boolean {
  return (invocationsIn(command) ?? []).some(({ words: [program = ''] }) =>
    /^(?:sleep|wait|start-sleep)$/i.test(program),
  )
}
