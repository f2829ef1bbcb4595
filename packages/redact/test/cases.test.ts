import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { makeFolder } from '@trisoul/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { Masker, WorkspaceMasker } from '../src/index.ts'

// All of these are made up.
const PASSWORD = 'vR7!kq2Zp9xW'
const KEY = 'Zk3Jq8Lw2Xv9Tb4Nc7Hd5Mf1Rg6Ps0Y'
const WORDS = 'orbit velvet canyon ladder fossil pigeon timber walnut harbor mimic sponge tundra'

function maskerOf(files) {
  const folder = makeFolder(files)
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return new WorkspaceMasker(folder, {}, () => 'key')
}
const plainMasker = () => new Masker(() => 'key')
const hidden = (text) => text.replace(/\[masked:[^\]]+\]/g, '§')

const FILES = [
  ['config.py', 'DB_PASSWORD = "§"'],
  ['secrets.py', "password: str = '§'"],
  ['settings.py', "PASSWORD = os.environ.get('DB_PASSWORD', '§')"],
  ['docker-compose.yml', 'db:\n  environment:\n    POSTGRES_PASSWORD: §\n'],
  ['compose.yaml', 'db:\n  environment:\n    - MYSQL_ROOT_PASSWORD=§\n'],
  ['compose.yml', 'db:\n  environment:\n    PASSWORD: ${DB_PASSWORD:-§}\n'],
  ['application.properties', 'spring.datasource.password=§\r\nserver.port=80\r\n'],
  ['application-prod.yml', 'spring:\n  datasource:\n    password: § # ours\n'],
  ['appsettings.json', '{"ConnectionStrings": {"Main": "Server=db;User Id=sa;Password=§;Encrypt=true"}}'],
  ['config/database.yml', 'production:\n  password: "§"\n'],
  ['wp-config.php', "define( 'DB_PASSWORD', '§' );"],
  ['terraform.tfstate', '{"outputs": {"db_password": {\n  "value": "§",\n  "type": "string"}}}'],
  ['.pgpass', 'db.internal:5432:shop:app:§\n'],
  ['.netrc', 'machine api.internal login app password §\n'],
  ['_netrc', 'machine api.internal\n  login app\n  password §\n'],
  ['config/production.json', '{"db": {"password": "§"}}'],
  ['shop/settings/production.py', 'DB_PASSWORD = "§"'],
  ['web.config', '<add key="SmtpPassword" value="§" />'],
  ['settings.xml', '<server><password>§</password></server>'],
  ['values.yaml', 'env:\n  - name: DB_PASSWORD\n    value: §\n'],
  ['config.yml', 'password: >-\n  §\nuser: app\n'],
]

test.each(FILES)('%s loses its password, also where a program prints it, and takes an edit', (path, form) => {
  for (const password of [PASSWORD, 'Summer2024!', 'bluefalcon77']) {
    const text = form.replace('§', password)
    const masker = maskerOf({ [path]: text })
    expect(hidden(masker.mask(`denied: ${password}`))).toBe('denied: §')
    const shown = masker.maskJson(text.split('\n')).join('\n')
    expect(hidden(shown)).toBe(form)
    expect(masker.restore(`${shown}\n# more`, text)).toEqual({ text: `${text}\n# more` })
  }
})

test.each([
  ...FILES.map(([, form]) => form),
  'const client = connect({ user: "app", password: `§` })',
  'dbPassword := "§"',
  'const PASSWORD: &str = "§";',
  "'password' => '§',",
  'dataSource.setPassword("§");',
  'const password = process.env.PASSWORD || "§"',
  '#define WIFI_PASSWORD "§"',
  'ENV DB_PASSWORD §',
  'INFO body={\\"user\\":\\"app\\",\\"password\\":\\"§\\"}',
  'deploy.yml:7:  - name: DB_PASSWORD\ndeploy.yml-8-    value: §',
  '数据库密码：§',
])('a password is masked in any text, and from then on: %j', (form) => {
  const masker = plainMasker()
  expect(hidden(masker.maskJson(form.replace('§', PASSWORD)))).toBe(form)
  expect(hidden(masker.mask(`denied: ${PASSWORD}`))).toBe('denied: §')
})

test.each([
  'password = "password123"',
  "password: 'Passw0rd'",
  'api_key = "your-api-key-here"',
  'secret = "test-secret-2"',
  'token = "abcdef1234567890"',
  'password: ${DB_PASSWORD}',
  'password: "{{ vault_db_password }}"',
  "password: <%= ENV['DB_PASSWORD'] %>",
  'password = request.form2.password',
  'const token = verification_tokens?.[0]',
  'accessToken: oauth2Token,',
  "'privateKey' => env('SAML2_SP_x509_KEY', ''),",
  "'password' => 'required|min:8',",
  'IP:2a03:2880:f003:c07:face:b00c::2:8a41',
  'password: "Mot de passe oublié ?"',
  'token_url = "https://example.com/oauth2/v3/token"',
  '"sha256_password" => Ok(Plugin::Sha256Password),',
  "'password' => '$2y$10$Zk3Jq8Lw2Xv9Tb4Nc7Hd5Mf1Rg6Ps0Y'",
  '--- PASS: TestHTTP2TLS13 (0.00s)',
  '"reset_password": "20/m/ip,5/m/key"',
])('a word, a fixture or a reference stays: %s', (text) => {
  expect(plainMasker().mask(text)).toBe(text)
  expect(maskerOf({ 'config.py': text }).mask(text)).toBe(text)
})

test('a name that only may be a secret counts among settings, and not in source', () => {
  expect(plainMasker().mask(`cacheKey = "${KEY}"`)).toContain(KEY)
  expect(hidden(maskerOf({ 'appsettings.json': `{"Jwt": {"Key": "${KEY}"}}` }).mask(KEY))).toBe('§')
})

const [HEAD, TAIL] = [KEY.slice(0, 26), KEY.slice(26)]

test.each([
  ['.env', `SIGNING_KEY="${HEAD}\r\n${TAIL}"\r\n`, 'SIGNING_KEY="§\r\n§"\r\n'],
  ['secrets.toml', `key = """\n${HEAD}\n${TAIL}\n"""`, 'key = """\n§\n§\n"""'],
  ['secrets.properties', `api.key=${HEAD}\\\n    ${TAIL}\n`, 'api.key=§\\\n    §\n'],
  ['prod.tfvars', `token = <<EOT\n${HEAD}\n${TAIL}\nEOT\n`, 'token = <<EOT\n§\n§\nEOT\n'],
  ['secrets.yml', `token: >-\n  ${HEAD}\n  ${TAIL}\nport: 80\n`, 'token: >-\n  §\n  §\nport: 80\n'],
  [
    '.env',
    'APP="{\\"password\\":\\"falcon77x\\",\\"db\\":\\"shop-2024\\"}"',
    'APP="{\\"password\\":\\"§\\",\\"db\\":\\"shop-2024\\"}"',
  ],
  ['secrets.json', '{"app": "{\\"password\\": \\"falcon77x\\"}"}', '{"app": "{\\"password\\": \\"§\\"}"}'],
  ['secrets.json', '{"password": "fal\\u0026con\\/77"}', '{"password": "§"}'],
  ['.env', 'GPG_PASSPHRASE=correct horse battery staple\nA=1', 'GPG_PASSPHRASE=§\nA=1'],
  ['secrets.ini', '[gpg]\npassphrase = purple monkey dishwasher\n', '[gpg]\npassphrase = §\n'],
  ['.env', 'DB_PASSWORD={x9!kQ2vLm', 'DB_PASSWORD=§'],
  ['secrets.json', '[{"value": "falcon77x", "name": "DB_PASSWORD"}]', '[{"value": "§", "name": "DB_PASSWORD"}]'],
  ['.env', `MNEMONIC="${WORDS}"`, 'MNEMONIC="§"'],
  ['.env', `WALLET=${WORDS}`, 'WALLET=§'],
  ['.env', `ALIYUN_SK=${KEY}`, 'ALIYUN_SK=§'],
  ['.env', `MAILER=${KEY}`, 'MAILER=§'],
  ['.env', `RPC_URL=https://rpc.example.com/v2/${KEY}`, 'RPC_URL=https://rpc.example.com/v2/§'],
  ['terraform.tfstate', '{"result": "k8!Lm2$vQ9#xT4&w"}', '{"result": "§"}'],
  ['secrets.py', `WEATHER = "${KEY}"`, 'WEATHER = "§"'],
  ['compose.yml', 'env:\n  - DB_PASSWORD=Zx9;Kp2=(mQ7w\n', 'env:\n  - DB_PASSWORD=§\n'],
  ['compose.yml', 'DB_PASSWORD: 83920174658', 'DB_PASSWORD: §'],
  ['compose.yml', `RPC_URL: https://rpc.example.com/v2/${KEY}`, 'RPC_URL: https://rpc.example.com/v2/§'],
  ['compose.yml', 'command: redis-server --requirepass falcon77x', 'command: redis-server --requirepass §'],
  ['appsettings.json', '{"Db": "Host=db;Password=Winter.Is.Near.42;"}', '{"Db": "Host=db;Password=§;"}'],
  [
    'wp-config.php',
    "define('AUTH_SALT', 'q+7| Zk}$(3J-w`2X v9<T;b4N{c7}H@d5 M*f1R~g6P%s0Y=e8[U]i^o/L,a:h!');",
    "define('AUTH_SALT', '§');",
  ],
  ['.pgpass', '*:*:*:app:fal\\:con77\n', '*:*:*:app:§\n'],
  ['secrets.toml', 'broken = = \npassword = "falcon77x"', 'broken = = \npassword = "§"'],
])('%s is read as its format has it: %j', (path, text, expected) => {
  const masker = maskerOf({ [path]: text })
  const shown = masker.mask(text)
  expect(hidden(shown)).toBe(expected)
  expect(masker.maskJson(text.split(/\r?\n/))).toEqual(shown.split(/\r?\n/))
  expect(masker.restore(shown, text)).toEqual({ text })
})

test('what is random and no secret stays in a secret file', () => {
  const text = `CLIENT_ID=${KEY}\nGIT_SHA=${'9f2e41b7'.repeat(5)}\nTITLE=The best shop in town\nDB_PASSWORD=put your password here`
  expect(maskerOf({ '.env': text }).mask(text)).toBe(text)
})

test.each([
  'AUTH_SERVER=localhost:8080',
  'AUTH_CALLBACK=/callback',
  'AWS_SECRETS_REGION=us-east-1',
  'MODEL=Qwen2.5-Coder-32B-Instruct-GPTQ-Int4',
])('a setting in .env is not hidden from the code that uses it: %s', (text) => {
  expect(maskerOf({ '.env': text }).mask(text)).toBe(text)
})

test.each(['little', 'big'])(
  'a file in UTF-16, %s-endian, is masked as cat prints it and as a program does',
  (order) => {
    const bytes = Buffer.from('\ufeffPORT=3000\r\nAPI_KEY=falcon77x\r\n', 'utf16le')
    if (order === 'big') bytes.swap16()
    const masker = maskerOf({ '.env': bytes })
    const mask = masker.mask('falcon77x')
    expect(hidden(mask)).toBe('§')
    expect(masker.mask(bytes.toString()).replaceAll('\0', '')).toContain(`PORT=3000\r\nAPI_KEY=${mask}\r\n`)
  },
)

test('a parser is loaded only for a file of its format', () => {
  const folder = makeFolder({ '.env': `KEY=${KEY}`, 'compose.yml': 'a: 1', 'secrets.json': '{}' })
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const script = `const { WorkspaceMasker } = require(process.argv[1])
    new WorkspaceMasker(process.argv[2], {}, () => '')
    console.log(Object.keys(require.cache).join())`
  const loaded = String(
    execFileSync(process.execPath, ['-e', script, `${import.meta.dirname}/../src/index.ts`, folder]),
  )
  const parsers = ['jsonc-parser', 'yaml', 'smol-toml', 'ini', 'dot-properties']
  expect(parsers.filter((name) => loaded.includes(`node_modules/${name}/`))).toEqual(['jsonc-parser'])
})
