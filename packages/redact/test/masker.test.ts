import { generateKeyPairSync } from 'node:crypto'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { makeFolder } from '@trisoul/testkit'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { WorkspaceMasker } from '../src/index.ts'

const VALUE = 'q7Zp2-vX9wLm4'
const PEM = generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({ type: 'pkcs8', format: 'pem' })
const PEM_LINES = PEM.trim()
  .split('\n')
  .slice(1, -1)
  .filter((line) => line.length >= 8)

function maskerOf(files = {}, environment = {}, key = 'key') {
  const folder = makeFolder(files)
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return Object.assign(new WorkspaceMasker(folder, environment, () => key), { folder })
}
const named = (text) => text.replace(/\[masked:([^:]+):\w{6}\]/g, '<$1>')

test.each([
  ['.env', `API_KEY=${VALUE}`, 'API_KEY'],
  ['.env', `\ufeffapi_key = ${VALUE} # ours\r\n\r\nPORT=3000\r\n`, 'api_key'],
  ['.ENV.local', `export DB_PASS="${VALUE}"`, 'DB_PASS'],
  ['.env', `# don't\n# OLD_TOKEN='${VALUE}'`, 'OLD_TOKEN'],
  ['.env', `API_KEY=\`${VALUE}\``, 'API_KEY'],
  ['.env', `OPENAIKEY=${VALUE}`, 'OPENAIKEY'],
  ['lang/auth.json', `{"token":"${VALUE}"}`, 'token'],
  ['.env', `EMPTY=\nSMTP_PWD=${VALUE}`, 'SMTP_PWD'],
  ['.envrc', `export TOKEN=${VALUE};git fetch`, 'TOKEN'],
  ['apps/api/prod.env', `DATABASE_URL=postgres://app:${VALUE}@db/main`, 'DATABASE_URL'],
  ['.env', `DB="Server=db;Password=${VALUE};Pooling=true"`, 'Password'],
  ['.env', `FEED=https://example.com/feed?token=${VALUE}&page=1`, 'token'],
  ['.npmrc', `//registry.example.com/:_authToken=${VALUE}`, '_authToken'],
  ['config/secrets.yml', `production:\n  secret_key_base: ${VALUE}\n`, 'secret_key_base'],
  ['credentials.json', `{"web":{"clientSecret":"${VALUE}","id":"a"}}`, 'clientSecret'],
  ['prod.tfvars', `db_password = "${VALUE}"`, 'db_password'],
])('learns from %s: %j', (path, text, name) => {
  expect(named(maskerOf({ [path]: text }).mask(`got ${VALUE}.`))).toBe(`got <${name}>.`)
})

test.each([
  'pa$$w0rd#1;x',
  'Tr0ub4dor&3',
  '$2b$10$abcdefghijk',
  '密码很长很长很长很长',
  'xKqPzmWvTbnRsLdf',
  'qzjx kvbw pfmg htyd',
  '/Kq3Zx9+Lm2/Tt8=',
  '48213957',
])('masks all of the password %j, quoted or not', (value) => {
  for (const quote of ['', "'", '"']) {
    const line = `PASSWORD=${quote}${value}${quote}`
    expect(named(maskerOf({ '.env': `${line}\r\n` }).mask(line))).toBe(`PASSWORD=${quote}<PASSWORD>${quote}`)
  }
})

test.each(['@', '/'])('masks all of a password with %s in an address', (sign) => {
  const line = `MONGO_URI=mongodb://app:p${sign}${VALUE}@db/main`
  expect(named(maskerOf({ '.env': line }).mask(line))).toBe('MONGO_URI=mongodb://app:<MONGO_URI>@db/main')
})

test.each([
  'f"postgresql://{self.user}:{self.password}@{host}"',
  'f"postgresql://{user}:{quote_plus(password)}@db"',
  '"redis://#{user}:#{password}@db"',
  '"postgresql://%(user)s:%(password)s@db"',
  '"mysql://$user:$db_password@db"',
  "'postgres://'+user+':'+db.password+'@'+host",
  "run('mysqldump --password=' + config.password + ' shop')",
  `f'cli --api-key "{args.api_key}"'`,
  'docker build --secret id=npmrc,src=/run/npmrc2 .',
])('leaves source that puts a password in its place: %s', (source) => {
  expect(maskerOf().mask(source)).toBe(source)
})

test('leaves the translations of a login page', () => {
  const [path, text] = ['public/locales/es-MX/auth.json', '{"password": "Contraseña", "forgotPassword": "¿La olvidó?"}']
  const masker = maskerOf({ [path]: text })
  masker.refresh(`cat ${path}`)
  const diff = `diff --git a/${path} b/${path}\n+${text}`
  expect(masker.maskJson(diff)).toBe(diff)
})

test('leaves short and plain values, examples and ordinary source', () => {
  const env = [
    'DB_PASSWORD=postgres',
    'PIN_SECRET=a1b2',
    'API_KEY=your-api-key-here',
    'JWT_SECRET=${OTHER_SECRET}',
    'MAX_TOKENS=10000000',
    'KEY_FILE=certs/dev2.pem',
    'TOKEN_URL=https://example.com/oauth2/token',
    'MODEL=deepseek-v4-flash',
    'KEYCLOAK_REALM=shop-2024',
  ].join('\n')
  const source = `password: "Password"\ntoken = sha256(input1)\nsk-learn-classifier-v2-final\nnpm_package_dependencies_base64_js\npostgres://user:password@localhost\nAKIAIOSFODNN7EXAMPLE\nif (pem.startsWith('-----BEGIN PRIVATE KEY-----')) parsePrivateKeyFromText(pem)\n${VALUE}`
  const masker = maskerOf(
    { '.env': env, '.env.example': `KEY=${VALUE}` },
    { PWD: '/srv/App2/x', SSH_AUTH_SOCK: '/tmp/A1/b.2' },
  )
  const text = `${env}\n${source}\n/srv/App2/x /tmp/A1/b.2`
  expect(masker.mask(text)).toBe(text)
})

test('masks the environment, certain shapes, and a value inside JSON or an address', () => {
  const masker = maskerOf({}, { CI_TOKEN: 'a"b/c+d1e2f3' })
  const text = `a"b/c+d1e2f3 "a\\"b/c+d1e2f3" ?t=a%22b%2Fc%2Bd1e2f3 sk-${'a1'.repeat(16)} mysql -pS3cret77`
  expect(named(masker.mask(text))).toBe('<CI_TOKEN> "<CI_TOKEN>" ?t=<CI_TOKEN> <api-key> mysql -p<password>')
})

test('a mask is the same in every process of a home, and differs by value and by home', () => {
  const files = { '.env': `KEY=${VALUE}`, '.env.production': `KEY=${VALUE}x` }
  const [first, second, otherHome] = [maskerOf(files), maskerOf(files), maskerOf(files, {}, 'other')]
  expect(second.mask(VALUE)).toBe(first.mask(VALUE))
  expect(new Set([first.mask(VALUE), first.mask(`${VALUE}x`), otherHome.mask(VALUE)]).size).toBe(3)
})

test('sees a new file, remembers a removed one, and reads one that a command names', () => {
  const masker = maskerOf({ 'node_modules/a/.env': 'FAR_KEY=far-away-91', 'app/a.js': '' })
  writeFileSync(join(masker.folder, 'app/.env'), `KEY=${VALUE}`)
  masker.refresh()
  rmSync(join(masker.folder, 'app/.env'))
  masker.refresh('cat <node_modules/a/.env')
  expect(named(masker.mask(`${VALUE} far-away-91`))).toBe('<KEY> <FAR_KEY>')
})

test.each([
  'node_modules/my app/.env',
  'cat "node_modules/my app/.env"',
  'cat node_modules/my\\ app/.env',
  '{"file_path":"node_modules/my app/.env"}',
])('reads a file with a space in its path: %s', (mention) => {
  const masker = maskerOf({ 'node_modules/my app/.env': 'FAR_KEY=far-away-91' })
  masker.refresh(mention)
  expect(named(masker.mask('far-away-91'))).toBe('<FAR_KEY>')
})

test('a private key is masked line by line: whole, as a list of lines, in JSON, and cut across chunks', async () => {
  const chunks = PEM.match(/.{1,50}/gs).map((chunk) => Buffer.from(chunk))
  const results = [
    maskerOf().mask(PEM.replaceAll('\n', '\r\n')),
    JSON.stringify(maskerOf().maskJson(PEM.split('\n').map((text, number) => ({ number, text })))),
    maskerOf().mask(JSON.stringify({ private_key: PEM })),
    String(await buffer(maskerOf().maskStream(chunks))),
    maskerOf({ 'tls.key': PEM }).mask(PEM_LINES.slice(3).join('\n')),
  ]
  for (const result of results) expect(PEM_LINES.filter((line) => result.includes(line))).toEqual([])
  expect(results[0].split('\n')).toHaveLength(PEM.split('\n').length)
})

test('a diff loses the old value of a secret too, and one with none keeps its bytes', () => {
  const patch = (name) => `diff --git a/${name} b/${name}\n@@ -1 +1 @@\n-KEY=old-${VALUE}\r\n+KEY=${VALUE}\n`
  expect(named(String(maskerOf().maskDiff(Buffer.from(patch('app/.env')))))).toContain('-KEY=<KEY>\r\n+KEY=<KEY>\n')
  const other = Buffer.concat([Buffer.from(patch('a.txt')), Buffer.from([0xff])])
  expect(maskerOf().maskDiff(other)).toBe(other)
})

test('a mask is restored only for a file that holds its secret', () => {
  const [file, other] = [`KEY=${VALUE}\n`, `KEY=${VALUE}x\n`]
  const masker = maskerOf({ '.env': file, '.env.production': other })
  const mask = masker.mask(VALUE)
  expect(masker.restore(`KEY=${mask}\nPORT=1`, file)).toEqual({ text: `KEY=${VALUE}\nPORT=1` })
  expect(masker.restore(`KEY=${mask}`, other)).toEqual({ stranger: mask })
  expect(masker.restore('KEY=[masked:KEY]', file)).toEqual({ stranger: '[masked:KEY]' })
  expect(masker.restore('See [masked:KEY].', 'As in [masked:KEY]')).toEqual({ text: 'See [masked:KEY].' })
})

test('any text loses its secrets, is masked only once, comes back whole, and streams the same', async () => {
  const secrets = [VALUE, 'pa$&w0rd$1', `ghp_${'a1B2'.repeat(9)}`]
  const masker = maskerOf({ '.env': `A_KEY=${secrets[0]}\nB_KEY='${secrets[1]}'` })
  const part = fc.oneof(fc.constantFrom(...secrets.map((one) => ` ${one} `), '\r\n', '汉字', '[', ']'), fc.string())
  await fc.assert(
    fc.asyncProperty(fc.array(part), fc.integer({ min: 1, max: 40 }), async (parts, size) => {
      const text = parts.join('')
      const masked = masker.mask(text)
      expect(secrets.filter((secret) => masked.includes(secret))).toEqual([])
      expect(masker.mask(masked)).toBe(masked)
      expect(masker.restore(masked, text)).toEqual({ text })
      const bytes = Buffer.from(text)
      const chunks = Array.from({ length: bytes.length / size + 1 }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      )
      expect(String(await buffer(masker.maskStream(chunks)))).toBe(masked)
    }),
    { seed: 1, numRuns: 300 },
  )
})

test.each([
  ['ghp_', 'k3Jq9vTz81LmXw4Rb7YdaB3dE5gH7jK9mN1p'],
  ['AKIA', 'J4K7Q2W9E5R8T3Y6'],
  ['mysql -p', VALUE],
])('what follows %j at the start of a line is masked in output that is printed as JSON', (before, secret) => {
  const printed = maskerOf().mask(JSON.stringify({ output: `one\r\n${before}${secret}\n\t${before}${secret}` }))
  expect(printed).not.toContain(secret)
  expect(JSON.parse(printed).output).toMatch(/^one\r\n/)
})

test.each([
  ['http://me:s3cr%40t-Pw@proxy.test:3128', 'me:s3cr@t-Pw', 'http://me:<HTTPS_PROXY>@proxy.test:3128'],
  ['me:Summer2026@proxy.test:3128', 'me:Summer2026', 'me:<HTTPS_PROXY>@proxy.test:3128'],
  ['http://alice:sunshine@proxy.test', 'alice:sunshine', 'http://<HTTPS_PROXY>@proxy.test'],
  ['http://me:Pw1!@proxy.test', 'me:Pw1!', '<HTTPS_PROXY>'],
  ['http://alice:$unshine@proxy.test', 'alice:$unshine', 'http://alice:<HTTPS_PROXY>@proxy.test'],
])('the login of the proxy %s is masked, however weak and however spelled', (address, login, masked) => {
  const masker = maskerOf({}, { HTTPS_PROXY: address, NO_PROXY: 'corp.test:8080' })
  expect(named(masker.mask(address))).toBe(masked)
  expect(named(masker.mask(`Basic ${btoa(login)}`))).toBe('Basic <HTTPS_PROXY>')
  expect(masker.mask('sunshine at corp.test:8080')).toBe('sunshine at corp.test:8080')
})

test.each(['HTTPS_PROXY', 'TRISOUL_NODE_MIRROR'])("a token in the user's place of %s is masked", (name) => {
  const address = 'https://q7Zr2Kx9Lm4Tb8Wc1Nv6Hd3Yf5Gs0Jp@corp.test'
  expect(named(maskerOf({}, { [name]: address }).mask(address))).toBe(`https://<${name}>@corp.test`)
})
