// The command with which a project runs its tests, by its files.

/** The top of a project. Paths are relative to it. */
export interface ProjectFiles {
  /** A file's text, or undefined if there is none. */
  read(path: string): string | undefined
  /** Whether anything matches a glob. */
  has(glob: string): boolean
}

export interface FoundCheck {
  command: string
  /** The files that it tests. */
  covers: RegExp
}

function packageScript({ read, has }: ProjectFiles): string | undefined {
  let manifest: { scripts?: { test?: unknown }; packageManager?: unknown } | null
  try {
    manifest = JSON.parse(read('package.json') ?? '')
  } catch {
    return undefined
  }
  const script = manifest?.scripts?.test
  if (
    typeof script !== 'string' ||
    /no test specified|--watch(?:All)?(?:\s|$)|^(?:echo|true|exit)\b[^&;]*$/.test(script)
  )
    return undefined
  const declared = /^(?:npm|pnpm|yarn|bun)(?=@)/.exec(String(manifest?.packageManager))?.[0]
  const locked = { pnpm: 'pnpm-lock.yaml', yarn: 'yarn.lock', bun: 'bun.lock*' }
  const manager = declared ?? Object.entries(locked).find(([, file]) => has(file))?.[0] ?? 'npm'
  // `bun test` is Bun's own runner, and these runners watch unless they are in CI.
  const command = manager === 'bun' ? 'bun run test' : `${manager} test`
  return /react-scripts|craco/.test(script) ? `CI=true ${command}` : command
}

function pytest({ read, has }: ProjectFiles): string | undefined {
  const configured = ['pyproject.toml', 'setup.cfg', 'tox.ini'].some((file) =>
    /^\[(?:tool[.:])?pytest\b/m.test(read(file) ?? ''),
  )
  if (!configured && !has('{.,}pytest.{ini,toml}') && !has('{,test/,tests/}{conftest,test_*}.py')) return undefined
  const environment = ['.venv', 'venv'].find((folder) => has(`${folder}/bin/pytest`))
  if (environment) return `${environment}/bin/python -m pytest`
  if (has('uv.lock')) return 'uv run pytest'
  return has('poetry.lock') ? 'poetry run pytest' : 'python3 -m pytest'
}

function cmake({ read, has }: ProjectFiles): string | undefined {
  if (!/enable_testing|include\s*\(\s*CTest/i.test(read('CMakeLists.txt') ?? '')) return undefined
  const configure = has('build/CMakeCache.txt') ? '' : 'cmake -B build && '
  return `${configure}cmake --build build && ctest --test-dir build --output-on-failure`
}

function make({ read }: ProjectFiles): string | undefined {
  const text = read('GNUmakefile') ?? read('makefile') ?? read('Makefile') ?? ''
  const target = ['test', 'tests', 'check'].find((name) =>
    new RegExp(`^(?:[\\w-]+ +)*${name}(?: +[\\w-]+)* *:(?!=)`, 'm').test(text),
  )
  return target && `make ${target}`
}

const wrapped = ({ has }: ProjectFiles, wrapper: string, program: string): string =>
  has(wrapper) ? `./${wrapper}` : program

const FINDERS: [covers: RegExp, find: (files: ProjectFiles) => string | false | undefined][] = [
  [/\.(?:[cm]?[jt]sx?|vue|svelte)$/i, packageScript],
  [/\.pyi?$/i, pytest],
  [/\.go$/i, ({ has }) => has('go.mod') && 'go test ./...'],
  [/\.rs$/i, ({ has }) => has('Cargo.toml') && 'cargo test --no-fail-fast'],
  [/\.(?:java|kts?|scala)$/i, (files) => files.has('pom.xml') && `${wrapped(files, 'mvnw', 'mvn')} -B test`],
  [
    /\.(?:java|kts?|scala)$/i,
    (files) => files.has('{build,settings}.gradle{,.kts}') && `${wrapped(files, 'gradlew', 'gradle')} test`,
  ],
  [/\.(?:[ch](?:c|h|pp|xx)?)$/i, cmake],
  [/^/, make],
]

/** One for each of the project's languages that has tests. A Makefile's comes last, since it may do much else. */
export function checksIn(files: ProjectFiles): FoundCheck[] {
  return FINDERS.flatMap(([covers, find]) => {
    const command = find(files)
    return command ? { command, covers } : []
  })
}
