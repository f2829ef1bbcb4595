// The launcher in a company's network, all of it on loopback.
import { execFile, execFileSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { makeFolder, ROOT } from '@trisoul/testkit'
import { startCompany } from '@trisoul/testkit/network'
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest'
import { download } from '../download.js'
import { proxyVariables } from '../online.js'
import { fromRelease } from '../sources.js'
import { run } from '../system.js'

const scratch = makeFolder({ 'tool-1/tool': 'program', 'package/package.json': '{"name":"tool","version":"1.0.0"}' })
const archive = execFileSync('tar', ['-cz', 'tool-1'], { cwd: scratch })
const npmArchive = execFileSync('tar', ['-cz', 'package'], { cwd: scratch })
const manifest = { name: 'tool', version: '1.0.0', dist: { tarball: 'https://outside.test/tool.tgz' } }
const FILES = {
  '/tool': JSON.stringify({ name: 'tool', versions: { '1.0.0': manifest } }),
  '/tool.tgz': npmArchive,
  '/makers/v1/SUMS': `${hash('sha256', archive)}  tool-1.tar.gz\n`,
}

const asked = []
const server = createServer(({ url, headers }, response) => {
  asked.push([url, headers.authorization].filter(Boolean).join(' '))
  const location = new URL(url, 'http://outside.test').searchParams.get('to')
  if (location) response.writeHead(302, { location }).end()
  else if (url === '/cut') response.writeHead(200, { 'content-length': 9 }).write('half', () => response.destroy())
  else response.writeHead(url === '/none' ? 404 : 200).end(FILES[url] ?? archive)
})
await once(server.listen(0, '127.0.0.1'), 'listening')
const local = `http://127.0.0.1:${server.address().port}`
const company = await startCompany(local)

function setVariables(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
}
beforeEach(() => setVariables({ ...company.env, NODE_EXTRA_CA_CERTS: company.certificate }))
afterEach(() => {
  vi.unstubAllEnvs()
  company.refusal = undefined
  for (const list of [asked, company.seen]) list.length = 0
})
afterAll(async () => {
  await company[Symbol.asyncDispose]()
  server.close().closeAllConnections()
  rmSync(scratch, { recursive: true })
})

test('a download goes through the proxy, unless it is from loopback', async () => {
  for (const origin of ['https://outside.test', 'http://outside.test', local, company.secureUrl])
    expect(await download(`${origin}/file`)).toEqual(archive)
  expect(company.seen).toEqual(['CONNECT outside.test:443', 'GET http://outside.test/file'])
})

test("the company's certificate is needed, and may be in the system's store", async () => {
  setVariables({ NODE_EXTRA_CA_CERTS: undefined })
  await expect(download('https://outside.test/file')).rejects.toThrow(/is not trusted.+NODE_EXTRA_CA_CERTS/)
  setVariables({ SSL_CERT_FILE: company.certificate })
  expect(await download('https://outside.test/file')).toEqual(archive)
  await expect(download('https://other.test/file')).rejects.toThrow('The certificate for other.test is not valid')
})

test.each(['https', 'http'])('over %s, what is wrong with the proxy is said without its password', async (scheme) => {
  const failure = (proxy) => {
    setVariables({ HTTP_PROXY: proxy, HTTPS_PROXY: proxy })
    return download(`${scheme}://outside.test/file`).catch(({ message }) => message)
  }
  expect(await failure(company.proxy.replace('tr0ub4dor', 'mistyped'))).toMatch(/^The proxy at [\d.:]+ wants a login/)
  expect(await failure(company.proxy.replace('%40', '/'))).toMatch(/^HTTPS?_PROXY is not the address of a proxy\.$/)
})

test("a redirect is followed, but not out of HTTPS, and a mirror's login stays with the mirror", async () => {
  const mirror = 'https://me:p%40ss@outside.test'
  expect(await download(`${mirror}/?to=${company.secureUrl}/file`)).toEqual(archive)
  expect(asked).toEqual([expect.stringContaining(`Basic ${btoa('me:p@ss')}`), '/file'])
  await expect(download(`${mirror}/?to=${local}/file`)).rejects.toThrow(/^https:\/\/outside.test\/ answered 302$/)
  await expect(download(`${mirror}/none`)).rejects.toThrow(/^https:\/\/outside.test\/none answered 404$/)
  await expect(download(`${local}/cut`)).rejects.toThrow('aborted')
})

const release = { base: `${local}/makers`, mirror: 'A_MIRROR', version: 'v1', name: 'tool-1', program: 'tool' }

test('a release is unpacked only if it has the pinned checksum', async () => {
  const folder = makeFolder({}, scratch)
  await expect(fromRelease(folder, { ...release, checksum: '0'.repeat(64) })).rejects.toThrow(
    `tool-1.tar.gz was refused: its SHA-256 is ${hash('sha256', archive)}, and should be 0000`,
  )
  expect(readdirSync(folder)).toEqual([])
  const program = await fromRelease(folder, { ...release, checksum: hash('sha256', archive) })
  expect(readFileSync(program, 'utf8')).toBe('program')
})

test('a mirror gives the archive, and never its checksum', async () => {
  setVariables({ A_MIRROR: 'https://outside.test/mirror/' })
  await fromRelease(makeFolder({}, scratch), { ...release, list: 'SUMS' })
  expect(asked).toEqual(['/makers/v1/SUMS', '/mirror/v1/tool-1.tar.gz'])
  for (const wrong of ['outside.test', 'ftp://outside.test', 'https://me:12/34@outside.test']) {
    setVariables({ A_MIRROR: wrong })
    await expect(fromRelease(scratch, release)).rejects.toThrow(/^A_MIRROR is not an http or https address$/)
  }
})

/** In a process of its own, since the launcher waits for its programs, and the servers here must go on answering. */
function launcherDoes(code, variables) {
  const modules = ['sources', 'provide', 'tools'].map((name) => `import * as ${name} from './launcher/${name}.js'`)
  const env = { ...process.env, HOME: scratch, ...variables }
  const args = ['--input-type=module', '--eval', [...modules, code].join('\n')]
  return promisify(execFile)(process.execPath, args, { cwd: ROOT, env }).catch((error) => error)
}

test("a mirror's wrong Node is refused aloud, and the earlier Node in the cache is not taken in its place", async () => {
  const cache = makeFolder({ 'node-24/program.txt': process.execPath }, scratch)
  const variables = { TRISOUL_NODE_MIRROR: 'https://outside.test', PATH: '', CACHE: cache }
  const { stderr } = await launcherDoes('await provide.provide(tools.node, process.env.CACHE)', variables)
  expect(stderr).toMatch(/trisoul: node-v24\S+ was refused: its SHA-256 is/)
  expect(stderr).toContain('Could not get node (TRISOUL_NODE_MIRROR: wrong checksum)')
  expect(readdirSync(cache)).toEqual(['node-24'])
})

test("npm uses the proxy and the certificate whatever its own `cafile` is, and its package's checksum is checked", async () => {
  const folder = makeFolder({ 'other.pem': '' }, scratch)
  const variables = {
    FOLDER: folder,
    npm_config_registry: 'https://outside.test',
    npm_config_cafile: join(folder, 'other.pem'),
    npm_config_cache: join(scratch, 'npm'),
    npm_config_update_notifier: 'false',
  }
  const get = (checksum) =>
    launcherDoes(`sources.fromNpm(process.env.FOLDER, ${JSON.stringify({ ...manifest, checksum })})`, variables)
  expect((await get('0')).stderr).toContain('tool-1.0.0.tgz was refused')
  expect(existsSync(join(folder, 'node_modules'))).toBe(false)
  expect((await get(hash('sha256', npmArchive))).stderr).toBe('')
  expect(existsSync(join(folder, 'node_modules', 'tool', 'package.json'))).toBe(true)
})

test('other programs get the proxy as a full address in both cases, and never use it for loopback', () => {
  const [proxy, direct] = ['http://proxy.test:3128', 'corp.test,localhost,127.0.0.1,::1']
  expect(proxyVariables({ HTTP_PROXY: 'proxy.test:3128', NO_PROXY: ' corp.test localhost' })).toEqual({
    ...Object.fromEntries(['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY'].map((name) => [name, proxy])),
    no_proxy: direct,
    NO_PROXY: direct,
  })
  expect(proxyVariables({ NO_PROXY: 'corp.test' })).toEqual({})
})

test.each([
  ['proxy.test:80', 'http://proxy.test:80'],
  ['http://me:p%40ss@proxy.test:80/', 'http://me:p%40ss@proxy.test:80'],
  ['https://[fd00::1]', 'https://[fd00::1]:443'],
  ['socks5://proxy.test', 'socks5h://proxy.test:1080'],
])('other programs are told the port of %s, since they assume different ones', (HTTPS_PROXY, told) => {
  expect(proxyVariables({ HTTPS_PROXY }).https_proxy).toBe(told)
})

test("a program's failure does not repeat a login", () => {
  expect(() => run('sh', ['-c', 'echo "cannot use $HTTPS_PROXY" >&2; exit 1'])).toThrow(
    /^cannot use http:\/\/\*\*\*@127\.0\.0\.1:\d+$/,
  )
})
