import { expect, test } from 'vitest'
import { holdsSecret, redact } from '../src/index.ts'

const body = 'a1B2'.repeat(9)

test.each([
  [`key sk-${body} here`, 'key [redacted] here'],
  [`密钥sk-${body}。`, '密钥[redacted]。'],
  [`ghp_${body}`, '[redacted]'],
  [`AKIA${'A1'.repeat(8)}`, '[redacted]'],
  ['postgres://app:s3cr:et@db/main', 'postgres://app:[redacted]@db/main'],
  [`Authorization: Bearer ${body}`, 'Authorization: Bearer [redacted]'],
  ['{"password": "correcthorse"}', '{"password": "[redacted]"}'],
  ['DB_PASSWORD=correcthorse npm start', 'DB_PASSWORD=[redacted] npm start'],
  ['my password is hunter22', 'my password is [redacted]'],
  ['数据库密码是hunter22', '数据库密码是[redacted]'],
  [`-----BEGIN RSA PRIVATE KEY-----\r\n${body}\r\n-----END RSA PRIVATE KEY-----\nnext`, '[redacted]\nnext'],
])('redacts %j', (text, clean) => {
  expect(redact(text)).toBe(clean)
  expect(holdsSecret(clean)).toBe(false)
})

test.each([
  'const token = readToken()',
  'const token = sha256(input)',
  'password: string',
  'API_KEY=$API_KEY',
  'max_token: 256000',
  'the password is required',
  'task-runner-configuration-file-2',
  'http://localhost:3000/a@b',
  'commit 2e401b9f2e401b9f2e401b9f2e401b9f2e401b9f',
])('leaves %j', (text) => expect(redact(text)).toBe(text))
