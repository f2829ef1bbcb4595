// What DSH loads. It is plain JavaScript with no dependency, because Node strips no types under node_modules and a git
// address installs with no build. The gateway itself comes from the installation that runs the services, so the two
// are always of one version.
//
// DSH does not boot if a plugin throws or waits for a missing service. So this one asks for no service until it knows
// the DSH, and reports each failure instead of throwing it.
import { existsSync, readFileSync } from 'node:fs'
import module from 'node:module'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { markInUse } from '../launcher/old-copies.js'
import { reportOff } from './off.js'
import { whyUnsupported } from './version.js'

const POLL_MS = 2000
const SERVICES = ['llm', 'agents', 'tools']
/** How long DSH's boot is held up for those services. */
const SERVICES_MS = 30_000

export const name = 'trisoul'

/** DSH also reads variables from a project's `.env`, which must not choose the code that runs here. */
function homeOf(ctx, config) {
  const inherited = ctx.get('launchEnvironment')?.getFrom('TRISOUL_HOME', ['process'])?.value
  return (config.home ?? inherited ?? '~/.trisoul').replace(/^~(?=$|[/\\])/, homedir())
}

function installationIn(home) {
  const pointer = join(home, 'installation')
  const folder = existsSync(pointer) ? readFileSync(pointer, 'utf8') : ''
  return folder && existsSync(join(folder, 'gateway')) ? folder : undefined
}

/** The gateway must share the host's own copies of DSH's packages. */
function shareHostPackages(ctx, gateway) {
  const isGateways = (url = '') => url.startsWith(gateway) && !url.startsWith(`${gateway}node_modules/`)
  const hooks = module.registerHooks({
    resolve(specifier, context, next) {
      const shared = specifier.startsWith('@deepseek-ai/') && isGateways(context.parentURL)
      return next(specifier, shared ? { ...context, parentURL: ctx.baseUrl } : context)
    },
  })
  ctx.effect(() => () => hooks.deregister())
}

async function applyGateway(ctx, config, installation) {
  markInUse(installation)
  const folder = pathToFileURL(join(installation, 'gateway/')).href
  if (!config.installation) shareHostPackages(ctx, folder)
  // The installation may be of another release than this file, so its own manifest says where its code starts.
  const { exports } = JSON.parse(readFileSync(new URL('package.json', folder), 'utf8'))
  // TriSoul's own DSH is told of a bundle, which is tied to that DSH's packages.
  const entry = config.entry ? pathToFileURL(config.entry) : new URL(exports['.'], folder)
  await (await import(entry.href)).apply(ctx, config)
}

/** Settles once the gateway is in place. DSH starts no task until then, so that none runs unguarded. */
function load(ctx, config, installation) {
  const { promise, resolve, reject } = Promise.withResolvers()
  const timer = setTimeout(() => reject(new Error(`DSH did not start all of: ${SERVICES.join(', ')}`)), SERVICES_MS)
  const gateway = ctx.inject(SERVICES, (scope) => {
    clearTimeout(timer)
    return applyGateway(scope, config, installation).then(resolve, reject)
  })
  ctx.effect(() => () => clearTimeout(timer))
  return promise.catch(async (error) => {
    await gateway.dispose()
    throw error
  })
}

function reportFailure(ctx, error) {
  reportOff(ctx, `It could not load (${error.message}). Run "trisoul doctor", and then start DSH again.`)
}

function awaitInstallation(ctx, config) {
  const withdraw = reportOff(ctx, 'Run "trisoul start --no-host" to turn them on.')
  const timer = setInterval(() => {
    const installation = installationIn(config.home)
    if (!installation) return
    clearInterval(timer)
    withdraw()
      .then(() => load(ctx, config, installation))
      .catch((error) => reportFailure(ctx, error))
  }, POLL_MS).unref()
  ctx.effect(() => () => clearInterval(timer))
}

export async function apply(ctx, given = {}) {
  // TriSoul's own DSH is there to run it, and must not go on without it.
  if (given.installation) return load(ctx, given, given.installation)
  try {
    const unsupported = whyUnsupported(ctx.baseUrl)
    if (unsupported) return void reportOff(ctx, unsupported)
    const config = { ...given, home: homeOf(ctx, given) }
    const installation = installationIn(config.home)
    if (installation) await load(ctx, config, installation)
    else awaitInstallation(ctx, config)
  } catch (error) {
    reportFailure(ctx, error)
  }
}
