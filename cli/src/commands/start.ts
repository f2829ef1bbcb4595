import { SERVICE_NAMES } from '@trisoul/bus/services'
import { homeAt } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { warnOfProjectKeys } from '@trisoul/runtime/project-keys'
import { withStack } from '@trisoul/runtime/stack'
import { ask } from '@trisoul/runtime/supervisor/client'
import { pageUrl } from '@trisoul/runtime/supervisor/page'
import { loadSettings } from '@trisoul/settings'
import { workspaceOf } from '../arguments.ts'
import { print, printJson, tell } from '../output.ts'
import { openInBrowser, requireAddress } from './page.ts'

export interface StartOptions {
  port: number
  cwd?: string
  open: boolean
  host: boolean
  json?: boolean
}

/** `env` is what the page's DSH gets. */
export async function startWith(options: StartOptions, env: NodeJS.ProcessEnv): Promise<void> {
  const home = homeAt()
  const workspace = workspaceOf(options.cwd)
  loadSettings(home)
  const host = options.host ? { port: options.port, workspace, env } : undefined
  const report = await withStack(home, SERVICE_NAMES, () => ask(home, { do: 'stay', host }))
  if (!report) throw new Problem('The stack was stopped while it started. Run: trisoul start')

  const { page } = report
  if (host && page && (page.url !== pageUrl(host.port) || page.workspace !== workspace)) {
    tell(`It was already running, for ${page.workspace}. To change that, stop it first.`)
  }
  const address = page && (await requireAddress(home))
  if (options.json) printJson({ url: page?.url ?? null, page: address ?? null, workspace: page?.workspace ?? null })
  else if (address) print(address)
  tell('TriSoul is running. Stop it with: trisoul stop')
  if (host && page && options.open) await openInBrowser(home)
}

export async function start(options: StartOptions): Promise<void> {
  await startWith(options, process.env)
  if (options.host) await warnOfProjectKeys(homeAt(), workspaceOf(options.cwd))
}
