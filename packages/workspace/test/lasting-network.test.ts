import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { makeFolder } from '@trisoul/testkit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { mirrorsOf } from '../src/views/lasting/mirrors.ts'
import { base, canSeal, open, project, userHome } from './lasting.ts'

/** On loopback, or at a socket. It notes each request. */
async function serve(path?: string): Promise<{ address: string; seen: string[]; server: Server }> {
  const seen: string[] = []
  const server = createServer((request, response) => {
    seen.push(`${request.method} ${request.url}`)
    response.end('served\n')
  })
  await once(server.listen(path ? { path } : { host: '127.0.0.1', port: 0 }), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return { address: `127.0.0.1:${(server.address() as AddressInfo).port}`, seen, server }
}

const PROXIED = 'curl -s --noproxy ""'

describe.runIf(canSeal)("a lasting view's network", () => {
  test('lets three views serve on one port, each from one command to the next', async () => {
    const workspace = project()
    const answers = ['one', 'two', 'three'].map(async (name) => {
      const { run } = await open(workspace)
      await run(`node -e "http.createServer((_, to) => to.end('${name}')).listen(3000)" >/dev/null 2>&1 &`)
      return run('curl -s --retry 60 --retry-delay 1 --retry-connrefused localhost:3000')
    })
    expect(await Promise.all(answers)).toEqual(['one', 'two', 'three'])
  })

  test("reaches no port and no socket of the host's, even one that is made later", async () => {
    const outside = makeFolder({}, '/var/tmp')
    onTestFinished(() => rmSync(outside, { recursive: true }))
    const workspace = project()
    const folders = [outside, workspace, base, userHome, join(userHome, 'notes'), join(userHome, '.cache')]
    const serveAll = (name: string) => Promise.all(folders.map((folder) => serve(join(folder, name))))
    const early = [await serve(), ...(await serveAll('early'))]
    const { run } = await open(workspace)
    const late = await serveAll('late')
    const sockets = folders.flatMap((folder) => [`${folder}/early`, `${folder}/late`])
    const dials = [early[0]?.address, ...sockets.map((path) => `--unix-socket '${path}' localhost`)]
    expect(await run(dials.map((dial) => `curl -s ${dial}; echo $?`).join('\n'))).toBe('7\n'.repeat(dials.length))
    expect([...early, ...late].flatMap(({ seen }) => seen)).toEqual([])
  })

  test("downloads from the user's mirror, and from none that the workspace names", async () => {
    const [mirror, other] = [await serve(), await serve()]
    vi.stubEnv('PIP_INDEX_URL', `http://${mirror.address}/simple`)
    const { view, run } = await open(project({ '.npmrc': `registry=http://${other.address}` }))
    const downloads = `${PROXIED} ${mirror.address}/plain; ${PROXIED} -p ${mirror.address}/tunnel; curl -s ${mirror.address}/direct`
    expect([await run(downloads), view.takeRefusals()]).toEqual(['served\n'.repeat(3), []])

    expect(await run(`${PROXIED} ${other.address}`)).toContain('Only packages can be downloaded here')
    expect(await run(`${PROXIED} -p ${other.address} -w '%{http_connect}'`)).toBe('403')
    expect(await run(`curl -s -d x ${mirror.address}`)).toContain('is refused')
    expect([view.takeRefusals(), view.takeRefusals()]).toEqual([['127.0.0.1'], []])
    expect([mirror.seen, other.seen]).toEqual([['GET /plain', 'GET /tunnel', 'GET /direct'], []])
  })

  test("goes through the user's own proxy", async () => {
    const upstream = await serve()
    upstream.server.on('connect', (request, socket) => {
      upstream.seen.push(`CONNECT ${request.url} ${atob(request.headers['proxy-authorization']?.slice(6) ?? '')}`)
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      socket.once('data', () => socket.end('HTTP/1.1 200 OK\r\nconnection: close\r\n\r\ntunnelled'))
    })
    for (const name of ['https_proxy', 'HTTPS_PROXY']) vi.stubEnv(name, `http://me:word@${upstream.address}`)
    for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '')
    vi.stubEnv('GOPROXY', 'https://mirror.test,direct')
    const { view, run } = await open(project())
    expect(await run('curl -sp http://mirror.test:443; curl -sp http://other.test:443; env | grep -c me:word')).toBe(
      'tunnelled0\n',
    )
    expect([upstream.seen, view.takeRefusals()]).toEqual([['CONNECT mirror.test:443 me:word'], ['other.test']])
  })
})

test.for(['\n', '\r\n'])("the user's mirrors are read from each tool's settings, with lines ending in %j", (end) => {
  const files = {
    '.npmrc':
      'registry=https://NPM.test/\n@a:registry="https://me:word@scope.test:8443/x"\n; registry=https://no.test\nproxy=http://no.test',
    '.yarnrc': '# yarn lockfile v1\nregistry "https://yarn.test"\nproxy "http://no.test"',
    '.config/pip/pip.conf':
      '[global]\nproxy = http://no.test\nindex-url = http://pip.test/simple\nextra-index-url =\n  https://a.test\n  https://b.test',
    '.config/uv/uv.toml': '[[index]]\nurl = "https://uv.test/simple"',
    '.condarc': 'channels:\n  - defaults\n  - https://conda.test/main\nproxy_servers:\n  https: http://no.test',
    '.cargo/config.toml': '[source.mine]\nregistry = "sparse+https://cargo.test/"\n[http]\nproxy = "http://no.test"',
    '.config/go/env': 'GOPROXY=https://go.test|https://c.test,direct',
    '.m2/settings.xml': `<settings xmlns="http://no.test"><mirrors><!-- <mirror><url>https://no.test</url></mirror> -->
      <mirror><url>https://maven.test/public</url></mirror></mirrors></settings>`,
    '.gemrc': ':sources:\n- https://gems.test/',
    '.bunfig.toml': 'not [ TOML',
  }
  const mark = end === '\n' ? '' : '\uFEFF'
  const home = project(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, mark + text.replaceAll('\n', end)])),
  )
  const env = {
    NPM_CONFIG_REGISTRY: 'https://env.test',
    HTTPS_PROXY: 'http://no.test',
    DATABASE_URL: 'https://no.test',
  }
  const secure = ['env', 'npm', 'yarn', 'a', 'b', 'uv', 'conda', 'cargo', 'go', 'c', 'maven', 'gems']
  expect(
    mirrorsOf(home, env)
      .filter((address) => address.includes('.test'))
      .sort(),
  ).toEqual([...secure.map((name) => `${name}.test:443`), 'scope.test:8443', 'pip.test:80'].sort())
})
