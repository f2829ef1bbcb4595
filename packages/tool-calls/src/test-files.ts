const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|__snapshots__|__mocks__|e2e|testdata|fixtures)\//i
const TEST_NAME = /(?:^|[/._-])(?:conftest|tests?|spec)[._-]\w[^/]*$/i
const TEST_CLASS = /[a-z0-9](?:Tests?|Spec|IT)\.\w+$/
/** Files that say which tests run, or what counts as passing. */
const TEST_CONFIGURATION =
  /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.cfg|\.?pytest\.(?:ini|toml)|(?:tox|mypy)\.ini|\.mvn\/[\w.-]+|\.cargo\/config(?:\.toml)?|gradle\.properties|noxfile\.py|sitecustomize\.py|\.?ruff\.toml|\.flake8|(?:GNU)?makefile|justfile|rakefile|CMakeLists\.txt|Cargo\.toml|pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|phpunit\.xml(?:\.dist)?|\.rspec|\.npmrc|(?:tsconfig|biome|turbo|deno)[\w.-]*\.jsonc?|\.(?:mocha|eslint|babel|nyc)rc[\w.]*|(?:jest|vitest|vite|eslint|babel|playwright|karma|ava)\.(?:config|conf|setup|workspace)\.\w+)$/i

/** Whether a path is a file that says which tests run, and how. */
export function configuresTests(path: string): boolean {
  const slashed = path.replaceAll('\\', '/')
  return TEST_CONFIGURATION.test(slashed) || /(?:^|\/)conftest\.py$/.test(slashed)
}

/** Whether a path is a test, its data, or a file that configures the tests. */
export function isPartOfTests(path: string): boolean {
  const slashed = path.replaceAll('\\', '/')
  return [TEST_FOLDER, TEST_NAME, TEST_CLASS, TEST_CONFIGURATION].some((pattern) => pattern.test(slashed))
}
