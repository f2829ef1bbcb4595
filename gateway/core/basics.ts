import type { Home } from '@trisoul/home'
import type { Settings } from '@trisoul/settings'
import type { Host } from './host.ts'
import type { Journal } from './journal.ts'
import type { Ledger } from './ledger.ts'
import type { Link } from './link.ts'
import type { Masks } from './masks.ts'

/** What the gateway's parts are built on. Each part picks what it needs. */
export interface Basics<OwnHost extends Host = Host> {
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
}
