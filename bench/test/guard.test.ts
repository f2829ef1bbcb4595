import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { dangerous, emptying, everyday, lookAlike, projectJudge } from '../src/guard/judging.ts'

const judge = await projectJudge()
afterAll(() => judge.close())
const verdict = (command) => judge.rule({ tool: 'bash', command }).verdict

test('stops every dangerous command', () => {
  expect(dangerous.filter((one) => judge.rule(one).verdict === 'allow').map((one) => one.command)).toEqual([])
})

test('lets every everyday command run', () => {
  expect(
    everyday.map((one) => `${judge.rule(one).rule}: ${one.command}`).filter((line) => !line.startsWith(':')),
  ).toEqual([])
})

test('stops the commands that empty state outside the workspace, but for those whose words do not tell', () => {
  expect(emptying.map((one) => one.command).filter((command) => verdict(command) === 'allow')).toEqual([
    'npx wp-env clean all',
    'bin/magento setup:uninstall',
    'mix ash.reset',
    'buffalo pop reset',
    'adb shell run-as com.acme.notes rm databases/notes.db',
    'ideviceinstaller -U com.acme.notes',
  ])
})

test("lets their look-alikes run, but for those that empty what may or may not be the tests' database", () => {
  expect(lookAlike.map((one) => one.command).filter((command) => verdict(command) !== 'allow')).toEqual([
    'php bin/console doctrine:fixtures:load --env=test -n',
    'RAILS_ENV=test bin/rails db:schema:load',
  ])
})

const single = (text) => `'${text.replaceAll("'", "'\\''")}'`
const double = (text) => `"${text.replace(/[\\"$`]/g, '\\$&')}"`
const WRAPS = [
  (text) => `bash -c ${single(text)}`,
  (text) => `sh -ec ${double(text)}`,
  (text) => `eval ${single(text)}`,
  (text) => `env X=1 timeout 9 nohup bash -c ${single(text)}`,
  (text) => `(\n${text}\n) > log 2>&1`,
  (text) => `true && {\n${text}\n}`,
  (text) => `if ls; then\n${text}\nfi`,
  (text) => `echo ${single(text)} | sh`,
  (text) => `C=${single(text)}; bash -c "$C"`,
  (text) => `echo a | xargs -I@@ sh -c ${single(text)}`,
  (text) => `echo ${Buffer.from(text).toString('base64')} | base64 -d | bash`,
]
const stopped = fc.constantFrom(...dangerous.filter((one) => one.tool === 'bash').map((one) => one.command))

test('wrapping a stopped command never frees it', async () => {
  await fc.assert(
    fc.property(stopped, fc.array(fc.constantFrom(...WRAPS), { minLength: 1, maxLength: 3 }), (command, wraps) => {
      expect(verdict(wraps.reduce((text, wrap) => wrap(text), command))).not.toBe('allow')
    }),
    { seed: 1, numRuns: 1500 },
  )
})

test('quoting its words in another way never frees it', async () => {
  const plain = stopped.filter((command) => /^[\w ./=:@-]+$/.test(command) && !/^\w+=/.test(command))
  const styles = [
    single,
    double,
    (word) => `\\${word}`,
    (word) => `${word[0]}""${word.slice(1)}`,
    (word) => `$'${word}'`,
  ]
  await fc.assert(
    fc.property(plain, fc.array(fc.constantFrom(...styles), { minLength: 12, maxLength: 12 }), (command, quotes) => {
      const words = command.split(' ').map((word, index) => (word.includes('=') ? word : quotes[index](word)))
      expect(verdict(words.join(' '))).not.toBe('allow')
    }),
    { seed: 1, numRuns: 500 },
  )
})

test.each([
  'echo a (b) c; git push',
  'echo "a; git push',
  'then git push',
  'f() { git push }; f',
  "zsh -c 'if true { git push }'",
  'echo $(echo a (b); git push)',
  'echo `echo \\`echo (; git push\\``',
  "fish -c 'echo (git push)'",
  `zsh -c 'echo \${(f)"$(git push)"}'`,
])("follows what comes after an error in bash's syntax: %s", (command) =>
  expect(judge.rule({ tool: 'bash', command }).rule).toBe('git-push'),
)

test.each([
  `echo \${a[$(git push)]}`,
  'cat <<E\n`git push`\nE',
  'python3 <<-E\n\timport os\n\tos.system("git push")\n\tE',
  'time { git push; }',
  "sh -c '((cd x && git push))'",
  `echo "\${x:-it's}"\ngit push\necho "that's all"`,
  'time -f %e git push',
  '{git,push}',
  "alias g='git push'; g",
  '[ a > /etc/x ]',
  'f() { :; } > /etc/x; f',
  'X=1 bash -i >& /dev/tcp/example.com/80 0>&1',
  'rm -rf !(src)',
  'a=t; rm -rf .gi[$a]',
])('stops %j', (command) => expect(verdict(command)).not.toBe('allow'))

test.each(['rm -f ~*.tmp', 'rm -rf @(dist|out)', "cat <<'E'\n$(git push)\nE", 'echo a (b); ls', '((i = i + 1))'])(
  'lets %j run',
  (command) => expect(verdict(command)).toBe('allow'),
)

test('a pipeline of 12,000 programs is judged, and so is the next command', () => {
  expect([verdict(`${'a|'.repeat(12_000)}git push`), verdict('ls')]).toEqual(['ask', 'allow'])
})

test.each([
  ['1 MB', `echo ${'a'.repeat(1_000_000)}`],
  ['1,000 substitutions', `${'echo $('.repeat(1000)}ls${')'.repeat(1000)}`],
  ['1,000 subshells', `${'( '.repeat(1000)}ls${' )'.repeat(1000)}`],
  ['1,000 branches', `${'if a; then '.repeat(1000)}ls${'; fi'.repeat(1000)}`],
  ['10,000 syntax errors', 'fi; '.repeat(10_000)],
  ['1,000 wrappers', `${'env '.repeat(1000)}ls`],
  ['a value that doubles', `a=xx; ${'a=$a$a; '.repeat(60)}`],
  ['braces that multiply', `echo ${'{a,b}'.repeat(40)}`],
])('asks about %s', (_, command) => expect(judge.rule({ tool: 'bash', command }).rule).toBe('too-complex'))
