import { Page, type Sandbox } from '@trisoul/testkit'
import { EDITS } from './script.ts'

const STEPS_A_CONVERSATION = 125
/** No fault lasts a tenth of this. */
const HANG_MS = 180_000

/** Conversations side by side in DSH's page, each followed by another until the steps are done or the time is up. */
export class Workload {
  /** The folder of each lane of conversations. */
  readonly projects: string[]
  /** Steps that were begun. */
  steps = 0
  isOver = false
  readonly #wanted: number
  readonly #deadline: number
  /** For each conversation at work, how far it has come, and when. */
  readonly #reached = new Map<number, { step: number; time: number }>()
  #conversations = 0

  constructor(box: Sandbox, lanes: number, steps: number, deadline: number) {
    this.projects = Array.from({ length: lanes }, () => box.project({ [`${EDITS}/.keep`]: '' }))
    this.#wanted = steps
    this.#deadline = deadline
  }

  /** All who draft one step get the same answer. */
  readonly takes = (conversation: number, step: number): boolean => {
    if (step <= (this.#reached.get(conversation)?.step ?? -1)) return true
    if (step >= STEPS_A_CONVERSATION || !this.#hasMore()) return false
    this.#reached.set(conversation, { step, time: Date.now() })
    this.steps++
    return true
  }

  hangs(): string[] {
    const stuck = [...this.#reached].filter(([, { time }]) => Date.now() - time > HANG_MS)
    return stuck.map(([conversation, { step }]) => `Conversation ${conversation} hangs at step ${step}.`)
  }

  async run(address: string): Promise<void> {
    // The driver must not depend on the bus that is being broken.
    const page = new Page(address)
    const lanes = this.projects.map(async (project) => {
      while (this.#hasMore()) {
        const conversation = this.#conversations++
        this.#reached.set(conversation, { step: -1, time: Date.now() })
        const chat = await page.chat(project)
        while ((await chat.say(`Conversation ${conversation}`)).reason !== 'completed');
        this.#reached.delete(conversation)
      }
    })
    await Promise.all(lanes).finally(() => {
      this.isOver = true
    })
  }

  #hasMore(): boolean {
    return this.steps < this.#wanted && Date.now() < this.#deadline
  }
}
