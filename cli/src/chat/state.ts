import type { Point } from '@trisoul/gateway/terminal'
import type { Route } from '@trisoul/proto'
import type { Settings } from '@trisoul/settings'
import type { Bill } from '@trisoul/story/bill'
import type { Row } from '../task/rows.ts'
import type { Place } from './changes.ts'

/** What a command can see of a chat, and do to it. */
export interface ChatState extends Place {
  route: string
  settings: Settings
  /** What this process has seen of the conversation. `whole` takes in what it had cost when it was opened. */
  totals: { steps: number; bill: Bill; whole: Pick<Bill, 'costUsd' | 'knownUsd' | 'priceUnknown'> }
  useRoute(route: Route): Promise<void>
  useSettings(settings: Partial<Settings>): Promise<void>
  /** Whether there was anything to cut. */
  compact(): Promise<boolean>
  planning: boolean
  plan(active: boolean): Promise<void>
  /** Sends a message once the command is over. */
  sayNext(text: string): void
  show(rows: Row[]): void
  /** The place of the choice that the person takes, or -1. */
  choose(question: string, choices: string[]): Promise<number>
  points(): Promise<Point[]>
  branch(point: Point): Promise<void>
  resume(conversation: string): Promise<void>
  /** Ends this chat, for one in that conversation's own folder. */
  moveTo(conversation: string): void
  beginAnew(): Promise<Row[]>
  leave(): Row[]
}
