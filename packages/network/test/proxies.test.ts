import { expect, test } from 'vitest'
import { isLoopback, networkFault, proxyFor } from '../src/index.ts'

const PROXY = 'http://proxy.test:3128/'
const via = (address, env) => proxyFor(address, env)?.href

test('each scheme has its variable, in either case, and lower case wins unless it is empty', () => {
  expect([
    via('https://a.test', { HTTPS_PROXY: PROXY, HTTP_PROXY: 'http://other.test' }),
    via('https://a.test', { https_proxy: PROXY, HTTPS_PROXY: 'http://other.test' }),
    via('https://a.test', { https_proxy: '', HTTPS_PROXY: PROXY }),
    via('https://a.test', { http_proxy: PROXY }),
    via('http://a.test', { HTTP_PROXY: ' proxy.test:3128 ' }),
  ]).toEqual(Array(5).fill(PROXY))
  expect([via('http://a.test', { HTTPS_PROXY: PROXY }), via('https://a.test', {})]).toEqual([undefined, undefined])
})

test.each(['localhost', 'a.localhost', '127.0.0.1', '127.8.9.1', '0.0.0.0', '[::1]', '[::]', '[::ffff:127.0.0.1]'])(
  '%s never goes to a proxy, even to one whose address is wrong',
  (host) => {
    const url = `http://${host}:8080/v1`
    expect([isLoopback(url), via(url, { HTTP_PROXY: PROXY }), via(url, { HTTP_PROXY: ':' })]).toEqual([
      true,
      undefined,
      undefined,
    ])
  },
)

test('what only looks like loopback is not', () => {
  const others = ['http://localhost.test', 'http://notlocalhost', 'http://127.0.0.1.test', 'http://[::2]', 'no', '']
  expect(others.filter(isLoopback)).toEqual([])
})

test.each([
  ['*', ['a.test', '10.1.2.3'], []],
  ['corp.test', ['corp.test', 'llm.corp.test', 'llm.corp.test.'], ['notcorp.test', 'corp.test.other.test']],
  ['x.test, .CORP.test *.lab.test', ['corp.test', 'llm.corp.test', 'a.lab.test'], ['a.test']],
  ['corp.test:8443,lab.test:443', ['corp.test:8443', 'lab.test'], ['corp.test', 'lab.test:8443']],
  ['10.0.0.0/8,fd00::/8', ['10.1.2.3', '[fd00::1]'], ['11.0.0.1', '[fe00::1]', '10.test']],
  ['192.0.2.1,[fd00::1]:8443', ['192.0.2.1', '[fd00::1]:8443'], ['192.0.2.10', '[fd00::1]']],
  ['10.0.0.0/99,2.3,/,.,:', [], ['10.1.2.3', 'a.test']],
])('NO_PROXY=%s', (list, direct, proxied) => {
  for (const name of ['NO_PROXY', 'no_proxy']) {
    const isDirect = (host) => !via(`https://${host}`, { HTTPS_PROXY: PROXY, [name]: list })
    expect([...direct, ...proxied].filter(isDirect)).toEqual(direct)
  }
})

test.each(['http://me:se/cret@p.test:1', 'http://me:1234#cret@p.test', 'me:100%@p.test:1', 'ftp://me:cret@p.test'])(
  'the address %s is refused without being repeated',
  (HTTPS_PROXY) => {
    expect(() => proxyFor('https://a.test', { HTTPS_PROXY })).toThrow(/^HTTPS_PROXY is not the address of a proxy\.$/)
  },
)

test('a server that is down is blamed on the proxy only if that is what was dialled', () => {
  const error = new TypeError('fetch failed', { cause: Object.assign(new Error(), { code: 'ECONNREFUSED' }) })
  const env = { HTTPS_PROXY: 'me:secret@proxy.test:3128', NO_PROXY: 'corp.test' }
  expect(['https://a.test', 'https://corp.test'].map((url) => networkFault(error, url, env))).toEqual([
    { code: 'TRANSPORT', message: 'The proxy at proxy.test:3128 does not answer (ECONNREFUSED).' },
    undefined,
  ])
})
