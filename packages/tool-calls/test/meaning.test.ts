import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  buildsOrTests,
  checkIn,
  identityOf,
  isPartOfTests,
  meaningOf,
  onlyChecks,
  removesFileOf,
  subjectOf,
  toolsOf,
  withoutFinalChecks,
} from '../src/index.ts'

const DSH = toolsOf('dsh')
const call = (name, args) => ({ name, arguments: JSON.stringify(args) })
const kindOf = (command) => meaningOf(call('bash', { command }), DSH).kind

test.each([
  'ls -la src',
  'cat a.js b.js | head -50',
  "cd src && grep -rn 'a > b' . 2>/dev/null | wc -l",
  'git --no-pager log --oneline -5',
  'git diff HEAD~1 -- tests',
  "sed -n '10,20p' a.js",
  "find . -name '*.ts' -not -path './node_modules/*'",
  'rg -n "foo" src 2>&1',
  'cat *.md',
  'sort a | uniq -c',
])('%s is a look', (command) => expect(kindOf(command)).toBe('look'))

test.each([
  'cat a > b',
  'cat $(make-it)',
  'cat "`make-it`"',
  'cat <(make-it)',
  'echo $HOME',
  'ls &',
  'ls; unknown',
  '(ls) > out',
  'for f in *; do cat a; done',
  'find . -delete',
  'find . -exec touch {} +',
  'find *',
  'sort -o a b',
  'uniq a b',
  'uniq data/*.txt',
  'find ""*',
  'tail -f log',
  'rg --pre=make-it x',
  'git diff --output=a',
  'git -c core.pager=make-it log',
  'git branch new',
  "sed -n 'w out' a",
  'sed -n 1p -i a',
  'PAGER=make-it git log',
  './cat a',
  'constructor',
  'cat "unclosed',
  '',
])('%s is no look', (command) => expect(kindOf(command)).not.toBe('look'))

test('only the tools in the table are looks, and a command in the background is none', () => {
  const kinds = [
    call('read', { file_path: 'a' }),
    call('str_replace_editor', { command: 'view', path: 'a' }),
    call('str_replace_editor', { command: 'insert', path: 'a' }),
    call('mcp_read', { file_path: 'a' }),
    call('bash', { command: 'ls', run_in_background: true }),
    call('pwsh', { command: 'ls' }),
  ].map((one) => meaningOf(one, DSH).kind)
  expect(kinds).toEqual(['look', 'look', 'change', 'other', 'other', 'other'])
})

test('a change names its file and its fused command', () => {
  expect(meaningOf(call('edit', { file_path: 'a.js', then_run: { command: 'npm test' } }), DSH)).toMatchObject({
    kind: 'change',
    paths: ['a.js'],
    command: 'npm test',
  })
  expect(meaningOf(call('bash', { command: 'echo x >> tests/a.py' }), DSH).paths).toContain('tests/a.py')
})

test.each([
  'npm test',
  'pnpm --filter web run test:unit',
  'yarn jest src',
  'CI=1 npx --yes vitest run',
  'timeout 60 python3 -m pytest -q',
  'uv run mypy .',
  'nice -n 10 env -u CI timeout --signal KILL 60 pytest',
  'python -W ignore -m pytest',
  '.venv/bin/python -m unittest',
  'python manage.py test',
  'node --test',
  'node check.js',
  'cargo +nightly test',
  'make -j 4',
  './gradlew :app:test',
  './run_tests.sh',
  'for d in a b; do go test ./$d; done',
])('%s builds or tests', (command) => expect(buildsOrTests(command)).toBe(true))

test.each([
  'cat test.log',
  'git commit -m "fix the test; make it pass"',
  'mkdir build',
  'python report.py --check latest',
  'node -e "test()"',
  'npm install jest',
  'docker logs test',
  'test -f a',
  'make install',
  'tsc --version',
  'npx tsc -v',
  'npx tsc --init',
  'pytest --collect-only',
  'go run ./test',
])('%s does not', (command) => expect(buildsOrTests(command)).toBe(false))

test.each([
  ['npm test', 'npm test', true, true],
  ['npm test 2>&1 | tail -20', 'npm test', false, false],
  ['npm test || true', 'npm test', false, false],
  ['npm test; echo done', 'npm test', false, false],
  ['npm test > out.log && git commit -am x', 'npm test', true, false],
  ['rm -rf out && cd "my app" && CI=1 pytest -k "a b"', 'cd "my app" && CI=1 pytest -k "a b"', true, false],
  ['source .venv/bin/activate && pytest', 'source .venv/bin/activate && pytest', true, true],
  ['source ~/.cargo/env && cargo test --release', 'source ~/.cargo/env && cargo test --release', true, true],
  ['nvm use 20; pushd app; npm test; popd', 'nvm use 20 && pushd app && npm test', false, false],
  ['make && ./run_tests', 'make && ./run_tests', true, true],
  ['npm run lint && npm run build | tail; npm test', 'npm run build && npm test', false, false],
  ['pytest && python test_scratch.py; rm test_scratch.py', 'pytest', false, false],
])('the check in %s is %s', (line, command, passesWithLine, failsWithLine) =>
  expect(checkIn(line)).toEqual({ command, passesWithLine, failsWithLine }),
)

test.each([
  'pytest tests/test_update_user.py',
  'npx jest --watchAll=false',
  'python -u -m pytest',
  'python -u test_a.py',
  'dotnet test -c Release',
])('%s can be run again', (command) => expect(checkIn(command)?.command).toBe(command))

test.each([
  'eslint --fix .',
  'npx jest -u',
  'pytest --snapshot-update',
  'npm run test:watch',
  'npx tsc -w',
  'mvn clean test',
  'make build release',
  'npm test &',
  'sudo make test',
  '! npm test',
  'node test.js < input.txt',
])('%s is not run again', (command) => expect(checkIn(command)).toBeUndefined())

test.each([
  ['cd app && npm test 2>&1 | tail -5; echo "exit $?"', true],
  ['git stash && npm test && git stash pop', false],
  ['npm run lint:fix', false],
  ['npm test $(./generate)', false],
])('%s only checks: %s', (command, only) => expect(onlyChecks(command)).toBe(only))

test.each([
  ['rm test_a.py', 'pytest ./test_a.py::test_one', true],
  ['rm -f /work/test_*.py test_?.py', 'python test_a.py', true],
  ['rm -rf /tmp/try', 'cd /tmp/try/app && npm test', true],
  ['git mv tests/a.py tests/b.py', 'pytest tests/a.py', true],
  ['rm -rf build', 'npm run build', false],
  ['rm tests/b.py', 'pytest tests/ .', false],
  ['mv old.py tests/a.py', 'pytest tests/a.py', false],
])('%s removes a file of %s: %s', (command, check, removes) => expect(removesFileOf(command, check)).toBe(removes))

test('no text makes it throw', async () => {
  const piece = fc.constantFrom('npm', 'test', 'env', ' ', ' ', '|', '&&', '"', "'", '$(', ')', '\n', '<<', '汉', 'run')
  await fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30, size: 'max' }), (command) => {
      expect(['look', 'change', 'check', 'other']).toContain(kindOf(command))
      checkIn(command)
    }),
    { seed: 1, numRuns: 2000 },
  )
})

test('calls are the same despite key order, captions and the spelling of a path', () => {
  const same = (one, two) => identityOf(one, DSH, '/work') === identityOf(two, DSH, '/work')
  const read = (file_path) => call('read', { file_path })
  expect(
    same(call('bash', { command: 'ls', description: 'A' }), call('bash', { description: 'B', command: 'ls' })),
  ).toBe(true)
  expect(['./a.js', '/work/a.js', '/workshop/a.js'].map((path) => same(read('a.js'), read(path)))).toEqual([
    true,
    true,
    false,
  ])
  expect(same(call('write', { content: 'a' }), call('write', { content: 'a ' }))).toBe(false)
  expect(same(call('create_issue', { description: 'A' }), call('create_issue', { description: 'B' }))).toBe(false)
})

test.each([
  'a.test.ts',
  'tests/a.py',
  'pkg/a_test.go',
  'test_a.py',
  'src\\__tests__\\a.js',
  'src/ParserTest.java',
  'a.spec.js',
  'test.js',
  'package.json',
  'web/vitest.config.ts',
])('%s is part of the tests', (path) => expect(isPartOfTests(path)).toBe(true))

test.each(['src/latest.ts', 'contest/a.py', 'inspector.js', 'my-test-app/src/a.js'])('%s is not', (path) =>
  expect(isPartOfTests(path)).toBe(false),
)

test.each([
  ['bash', { description: 'List', command: 'ls' }, 'ls'],
  ['str_replace_editor', { command: 'view', path: 'a.js' }, 'a.js'],
  ['grep', { path: 'src', pattern: 'sum' }, 'sum'],
  ['web_search', { queries: ['median', 'mean'] }, 'median, mean'],
  ['some_plugin', { limit: 3, query: 'sum' }, 'sum'],
  ['todo_write', { todos: [] }, ''],
])('%s with %j is about %j', (name, args, subject) => {
  expect(subjectOf(call(name, args), DSH)).toBe(subject)
})

test.each([
  ["sed -i 's/a/b/' é.js && npm test 2>&1 | tail -3", "sed -i 's/a/b/' é.js && true | tail -3"],
  ["cat > a.py <<'EOF'\npytest\nEOF\npytest -q", "cat > a.py <<'EOF'\npytest\nEOF\ntrue"],
  ['make && cp a.out b.out', 'make && cp a.out b.out'],
  ['touch a && npm test > report.txt', 'touch a && npm test > report.txt'],
])('the changes of %j are made by %j', (command, changes) => expect(withoutFinalChecks(command)).toBe(changes))

test.each([
  ['uv run -n pytest', true],
  ['env -i CI=1 pytest -S', true],
  ['env -S "rm x" pytest', false],
  ['env -C /other pytest', false],
])('whether `%s` is a check to run again: %s', (command, isCheck) =>
  expect(checkIn(command) !== undefined).toBe(isCheck),
)
