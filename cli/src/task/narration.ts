import type { Hunk } from '@trisoul/gateway/terminal'
import type { Fact } from '@trisoul/proto'
import { type Audience, Narrator } from './narrator.ts'
import { RaceNarrator } from './race.ts'
import type { Row } from './rows.ts'

/** Narrates a conversation together with its subagents, and with the attempts of its races. */
export class Narration {
  readonly races = new RaceNarrator()
  readonly #root: string
  readonly #narrators = new Map<string, Narrator>()

  constructor(root: string, audience: Audience) {
    this.#root = root
    this.#narrators.set(root, new Narrator(audience))
  }

  edited(conversation: string, call: string, hunks: Hunk[]): void {
    this.#narrators.get(conversation)?.edited(call, hunks)
  }

  rows(event: Fact): Row[] {
    const isOwn = event.conversation === this.#root
    const ofRace = this.races.rows(event)
    if (ofRace && !isOwn) return ofRace
    const narrator = this.#narrators.get(event.conversation) ?? new Narrator()
    this.#narrators.set(event.conversation, narrator)
    const rows = narrator.rows(event)
    if (isOwn) return ofRace ?? rows
    const inset = ({ label, text }: Row): string => (label === undefined ? text : `  ${label.padEnd(9)} ${text}`)
    return rows.map((row) => ({ ...row, label: 'subagent', text: inset(row) }))
  }
}
