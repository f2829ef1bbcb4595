import { randomBytes } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import { type Home, homeAt, savedConnection } from '@trisoul/home'
import type { Settings } from '@trisoul/settings'
import { Journal } from './journal.ts'
import { Ledger } from './ledger.ts'
import { Link } from './link.ts'
import { liveSettings } from './live-settings.ts'
import { Lender } from './model/lender.ts'

/** The plugin's row in DSH's configuration. */
export interface GatewayConfig {
  /** TriSoul's home. */
  home: string
  /** The folder that this code is in, when DSH is the one installed there. */
  installation?: string
  /** Settings for this process alone, from `run --set`. */
  overrides?: Partial<Settings>
  /** A folder to offer as a workspace in the page. */
  workspace?: string
  /** Whether the parent process wants each event, as `run` does. */
  reports?: boolean
}

/** What the gateway's features share. */
export interface Gateway {
  /** Names this process on the bus. */
  id: string
  home: Home
  /** Whether DSH runs one task and then exits. */
  headless: boolean
  /** The settings as they are now. Read them once for each piece of work. */
  settings(): Settings
  /** The features that are installed in this DSH. Most also have a switch in the settings. */
  features: Set<string>
  link: Link
  journal: Journal
  ledger: Ledger
  lender: Lender
  close(): Promise<void>
}

export function createGateway(ctx: Context, config: GatewayConfig): Gateway {
  const id = randomBytes(8).toString('hex')
  const home = homeAt(config.home)
  const settings = liveSettings(home, config.overrides ?? {})
  const link = new Link(() => savedConnection(home))
  const journal = new Journal(link, config.reports ?? false)
  const ledger = new Ledger(ctx, link)
  const lender = new Lender(ctx, { id, settings, link, journal, ledger })
  link.onConnect((bus) => bus.gateways.announce(id))

  async function close(): Promise<void> {
    await lender.close()
    await journal.close()
    await link.close()
  }
  return {
    id,
    home,
    headless: ctx.get('headlessStartup') !== undefined || config.reports === true,
    settings,
    features: new Set(),
    link,
    journal,
    ledger,
    lender,
    close,
  }
}
