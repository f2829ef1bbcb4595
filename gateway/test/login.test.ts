import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ProofChecker, prove } from '@trisoul/home/proof'
import { makeFolder } from '@trisoul/testkit'
import * as fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { newLoginPath } from '../dsh/login/browser.ts'
import { admit } from '../dsh/login/gate.ts'
import { COOKIE_SECONDS, Logins, ONE_USE_MS } from '../dsh/login/logins.ts'

const folder = makeFolder()
afterAll(() => rmSync(folder, { recursive: true }))
const newFile = () => join(folder, crypto.randomUUID())
const newGate = () => ({ logins: new Logins(newFile()), cookieName: 'login', loginPath: newLoginPath() })

describe('the gate', () => {
  const gate = newGate()
  const { logins, loginPath } = gate
  const host = '127.0.0.1:3081'

  test("sends a browser to its login's path, without the token", () => {
    const admission = admit(gate, { url: `/?a=1&token=${logins.token}`, headers: { accept: 'text/html,*/*' } })
    expect(admission).toMatchObject({ do: 'redirect', url: `${loginPath}/?a=1` })
    expect(admission.setCookie.split('; ')).toEqual(expect.arrayContaining([`Path=${loginPath}/`, 'HttpOnly']))
  })

  test('serves a script at once, with a cookie for every path', () => {
    const admission = admit(gate, { url: `/api/x?token=${logins.token}`, headers: { accept: '*/*' } })
    expect(admission).toMatchObject({ do: 'serve', url: '/api/x', setCookie: expect.stringContaining('Path=/;') })
  })

  test.each([
    ['/api/x?a=1', `http://${host}${loginPath}/`, { do: 'redirect', url: `${loginPath}/api/x?a=1` }],
    [`${loginPath}/api/x`, `http://${host}${loginPath}/`, { do: 'refuse' }],
    ['/api/x', `http://127.0.0.1:3000${loginPath}/`, { do: 'refuse' }],
    ['/api/x', `http://${host}/`, { do: 'refuse' }],
  ])('with no cookie, %s from %s', (url, referer, admission) => {
    expect(admit(gate, { url, headers: { host, referer } })).toEqual(admission)
  })

  test("serves nothing, and sets no cookie, for other text or another home's login", () => {
    const other = newGate().logins
    const known = [other.token, other.issueCookie(), other.oneUseToken(), loginPath, '', '//', '%', '?token=', 'login=']
    const text = fc.array(fc.oneof(fc.string(), fc.constantFrom(...known)), { maxLength: 3 }).map((all) => all.join(''))
    logins.issueCookie()
    const property = fc.property(text, text, (url, value) => {
      const headers = { host, cookie: `login=${value}`, authorization: `Bearer ${value}`, referer: value }
      expect(admit(gate, { url, headers })).toEqual({ do: 'refuse' })
    })
    return fc.assert(property, { seed: 1, numRuns: 500 })
  })
})

describe('logins', () => {
  test('a restart ends the token, and keeps a cookie until it expires', () => {
    const file = newFile()
    let now = 0
    const before = new Logins(file, () => now)
    const cookie = before.issueCookie()
    const after = new Logins(file, () => now)
    after.issueCookie()
    expect([after.acceptsToken(before.token), after.acceptsCookie(cookie)]).toEqual([false, true])
    for (const saved of Object.keys(JSON.parse(readFileSync(file, 'utf8'))))
      expect(after.acceptsCookie(saved)).toBe(false)
    now = COOKIE_SECONDS * 1000
    expect(after.acceptsCookie(cookie)).toBe(false)
  })

  test('a token for one use works once, and not late', () => {
    let now = 0
    const logins = new Logins(newFile(), () => now)
    const [used, late] = [logins.oneUseToken(), logins.oneUseToken()]
    expect([logins.acceptsToken(used), logins.acceptsToken(used)]).toEqual([true, false])
    now = ONE_USE_MS
    expect(logins.acceptsToken(late)).toBe(false)
  })

  test.each(['', '{"a', 'null'])('a file that holds %j does not keep the user out', (text) => {
    const file = newFile()
    writeFileSync(file, text)
    const cookie = new Logins(file).issueCookie()
    expect(new Logins(file).acceptsCookie(cookie)).toBe(true)
  })
})

describe('a proof', () => {
  test('holds once, in any order, and cannot be read from the file', () => {
    const checker = new ProofChecker(newFile())
    const [first, second] = [prove(checker.files), prove(checker.files)]
    const readable = readFileSync(checker.files.file, 'utf8').split('\n')
    expect(readable.filter((line) => checker.accepts(line))).toEqual([])
    expect([second, first, first].map((proof) => checker.accepts(proof))).toEqual([true, true, false])
  })

  test.runIf(process.platform === 'linux')('needs both files', () => {
    const checker = new ProofChecker(newFile())
    for (const file of [checker.files.file, checker.files.held.link])
      expect(checker.accepts(prove({ file }))).toBe(false)
  })

  test.runIf(process.platform === 'linux')("is not written to the file of a process that has a dead one's id", () => {
    const [dead, { files }] = [new ProofChecker(newFile()).files, new ProofChecker(newFile())]
    expect(prove({ ...dead, held: { ...dead.held, link: files.held.link } })).toBeUndefined()
    expect(readFileSync(files.held.link, 'utf8')).toBe('')
  })
})
