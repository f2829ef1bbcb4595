// npm, pnpm, conda and apt each read other variables for a proxy and for certificates. They all get TriSoul's rule.
import { randomUUID } from 'node:crypto'
import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { exceptionsIn, namesProxy, portOf, proxyFor } from '../packages/network/src/proxies.js'
import { certificatesIn, trustedCertificates } from './certificates.js'
import { run } from './system.js'

const LOOPBACK = ['localhost', '127.0.0.1', '::1']

/** A URL leaves out port 80, and curl, which mamba uses, takes a proxy with no port to be at 1080. */
function inFull(proxy) {
  const { protocol, username, password, hostname } = proxy
  // Under the name `socks5`, most programs would look the host up themselves.
  const scheme = protocol === 'socks5:' ? 'socks5h:' : protocol
  const login = username || password ? `${username}:${password}@` : ''
  return `${scheme}//${login}${hostname}:${portOf(proxy)}`
}

/** Both proxies as full addresses, and the exceptions with loopback among them, each in both cases. */
export function proxyVariables(env) {
  if (!namesProxy(env)) return {}
  const exceptions = exceptionsIn(env)
  const proxyOf = (scheme) => {
    const proxy = proxyFor(`${scheme}://any.invalid`, env)
    return proxy && inFull(proxy)
  }
  const values = {
    http_proxy: proxyOf('http'),
    https_proxy: proxyOf('https'),
    no_proxy: exceptions.includes('*') ? '*' : [...new Set([...exceptions, ...LOOPBACK])].join(','),
  }
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => [name, name.toUpperCase()].map((each) => [each, value])),
  )
}

/** Runs `work` with a file that holds these certificates. */
function withFileOf(certificates, work) {
  const file = join(tmpdir(), `trisoul-certificates-${randomUUID()}.pem`)
  try {
    writeFileSync(file, `${certificates.join('\n')}\n`, { flag: 'wx' })
    return work(file)
  } finally {
    rmSync(file, { force: true })
  }
}

/** Like `run`, for npm and pnpm. Their setting `cafile` would replace all other authorities, so it is added to them. */
export function runNpm(program, args, { env = process.env, ...options } = {}) {
  const own = run(program, ['config', 'get', 'cafile'], { ...options, env }).trim()
  return withFileOf([...trustedCertificates(env), ...certificatesIn(own)], (file) => {
    const trust = { NODE_EXTRA_CA_CERTS: file, ...(existsSync(own) && { npm_config_cafile: file }) }
    return run(program, args, { ...options, env: { ...env, ...proxyVariables(env), ...trust } })
  })
}

/** Conda's and apt's own settings may name the company's certificate. They hold unless the user names one for Node. */
function runTrusting(program, args, options, trusting) {
  const { env } = process
  const start = (trust) =>
    run(program, [...(trust.args ?? []), ...args], {
      ...options,
      env: { ...trust.env, ...env, ...proxyVariables(env) },
    })
  return env.NODE_EXTRA_CA_CERTS ? withFileOf(trustedCertificates(), (file) => start(trusting(file))) : start({})
}

export const runConda = (program, args) =>
  runTrusting(program, args, {}, (file) => ({ env: { CONDA_SSL_VERIFY: file, MAMBA_SSL_VERIFY: file } }))

export const runApt = (program, args, options) =>
  runTrusting(program, args, options, (file) => ({ args: ['-o', `Acquire::https::CaInfo=${file}`] }))
