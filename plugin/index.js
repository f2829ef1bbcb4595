// What DSH loads. It is plain JavaScript with no dependency, because Node strips no types under node_modules and a git
// address installs with no build. The gateway itself comes from the installation that runs the services, so the two
// are always of one version.
import { existsSync, readFileSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'

const POLL_MS = 2000

export const name = 'trisoul'
export const inject = ['llm', 'agents', 'tools']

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

/** The gateway must share the host's own copies of DSH's packages, whatever their version. */
function shareHostPackages(ctx, gateway) {
  const hooks = registerHooks({
    resolve: (specifier, context, next) =>
      next(
        specifier,
        specifier.startsWith('@deepseek-ai/') && context.parentURL?.startsWith(gateway)
          ? { ...context, parentURL: ctx.baseUrl }
          : context,
      ),
  })
  ctx.effect(() => () => hooks.deregister())
}

async function load(ctx, config, installation) {
  const source = pathToFileURL(join(installation, 'gateway', 'src')).href
  if (!config.installation) shareHostPackages(ctx, source)
  await (await import(`${source}/index.ts`)).apply(ctx, config)
}

export async function apply(ctx, given = {}) {
  const config = { ...given, home: homeOf(ctx, given) }
  const installation = config.installation ?? installationIn(config.home)
  if (installation) return load(ctx, config, installation)
  console.error('trisoul: DSH runs without TriSoul, and without its guard, until you run: trisoul start --no-host')
  const timer = setInterval(() => {
    const found = installationIn(config.home)
    if (!found) return
    clearInterval(timer)
    load(ctx, config, found).catch((error) => console.error(`trisoul: ${error.message}`))
  }, POLL_MS).unref()
  ctx.effect(() => () => clearInterval(timer))
}
