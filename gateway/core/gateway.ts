import { randomBytes } from 'node:crypto'
import { homeAt, savedConnection } from '@trisoul/home'
import type { Settings } from '@trisoul/settings'
import type { Basics } from './basics.ts'
import { Checkpoints } from './checkpoints/checkpoints.ts'
import { Checks } from './finishing/checks.ts'
import type { Host } from './host.ts'
import { Journal } from './journal.ts'
import { Ledger } from './ledger.ts'
import { Link } from './link.ts'
import { liveSettings } from './live-settings.ts'
import { Masks } from './masks.ts'
import { ModelCalls } from './model/calls.ts'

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

/** The basics, and the parts that several features share. */
export interface Gateway<OwnHost extends Host = Host> extends Basics<OwnHost> {
  modelCalls: ModelCalls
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
  const modelCalls = new ModelCalls({ id, host, settings, link, journal, ledger, masks })
  const features = new Set<string>()
  const checks = new Checks({ home, host, ledger, settings, overrides })
  const checkpoints = new Checkpoints({ home, host, settings, features, journal, ledger, checks })
  link.onConnect((bus) => bus.gateways.announce(id))

  async function close(): Promise<void> {
    await checkpoints.settle()
    await modelCalls.close()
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
    modelCalls,
    checkpoints,
    checks,
    close,
  }
}
