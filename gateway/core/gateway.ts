import { randomBytes } from 'node:crypto'
import { type Home, homeAt, savedConnection } from '@trisoul/home'
import type { Settings } from '@trisoul/settings'
import { Checkpoints } from './checkpoints/checkpoints.ts'
import { Checks } from './finishing/checks.ts'
import type { Host } from './host.ts'
import { Journal } from './journal.ts'
import { Ledger } from './ledger.ts'
import { Link } from './link.ts'
import { liveSettings } from './live-settings.ts'
import { Masks } from './masks.ts'
import { Lender } from './model/lender.ts'

/** How a gateway is started. In DSH, this is the plugin's row in its configuration. */
export interface GatewayConfig {
  /** TriSoul's home. */
  home: string
  /** The folder that this code is in, when DSH is the one installed there. */
  installation?: string
  /** Settings for this process alone, from `run --set`. */
  overrides?: Partial<Settings>
  /** The guard's rules that need no approval in this process, from `--allow`. */
  allowedRules?: string[]
  /** A folder to offer as a workspace in the page. */
  workspace?: string
  /** Whether the parent process wants each event, as `run` does. */
  reports?: boolean
}

/** What the gateway's features share. */
export interface Gateway<OwnHost extends Host = Host> {
  /** Names this process on the bus. */
  id: string
  home: Home
  host: OwnHost
  /** The settings as they are now, with those of a conversation's project. Read them once for each piece of work. */
  settings(conversation?: string): Settings
  /** Those of them that were given for this process alone. `chat` adds to them. */
  overrides: Partial<Settings>
  allowedRules: string[]
  /** The features that are installed in this host. Most also have a switch in the settings. */
  features: Set<string>
  link: Link
  journal: Journal
  ledger: Ledger
  /** Whatever comes from a workspace passes through these on its way to the model or the log. */
  masks: Masks
  lender: Lender
  checkpoints: Checkpoints
  checks: Checks
  close(): Promise<void>
}

export function createGateway<OwnHost extends Host>(host: OwnHost, config: GatewayConfig): Gateway<OwnHost> {
  const id = randomBytes(8).toString('hex')
  const home = homeAt(config.home)
  const overrides = config.overrides ?? {}
  const settings = liveSettings(home, overrides, host)
  const link = new Link(() => savedConnection(home))
  const journal = new Journal(link, home, config.reports ?? false)
  const ledger = new Ledger(host, link)
  const masks = new Masks(host, home)
  const lender = new Lender({ id, host, settings, link, journal, ledger, masks })
  const features = new Set<string>()
  const checks = new Checks({ home, host, ledger, settings, overrides })
  const checkpoints = new Checkpoints({ home, host, settings, features, journal, ledger, checks })
  link.onConnect((bus) => bus.gateways.announce(id))

  async function close(): Promise<void> {
    await checkpoints.settle()
    await lender.close()
    await journal.close()
    await link.close()
  }
  return {
    id,
    home,
    host,
    settings,
    overrides,
    allowedRules: config.allowedRules ?? [],
    features,
    link,
    journal,
    ledger,
    masks,
    lender,
    checkpoints,
    checks,
    close,
  }
}
