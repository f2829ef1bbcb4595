import { callRpc } from '@trisoul/bus/rpc'
import { phrase } from '@trisoul/problems'
import { MemoryServiceService } from '@trisoul/proto'
import { holdsMemories, idsShownIn, isTimeToRemind, queryOf, RECENT_REPLIES } from '@trisoul/service-memory/policy'
import { projectOf } from '@trisoul/workspace'
import type { Basics } from '../basics.ts'
import type { Conversation } from '../host.ts'
import { callsOf, isModels, isUsers, type Message, note, textOf } from '../messages.ts'

type Parts = Pick<Basics, 'host' | 'settings' | 'link' | 'journal'>

const OPENING_MS = 3000
const LATER_MS = 30_000

/** A task's steps so far, and a reminder that has arrived and waits for the next. */
interface Task {
  steps: number
  ready?: Message
}

/** Brings memories into a conversation: when a task is given, and now and then while it is worked on. */
export class Reminders {
  readonly #gateway: Parts
  readonly #tasks = new WeakMap<Conversation, Task>()

  constructor(gateway: Parts) {
    this.#gateway = gateway
  }

  /** What to append before a step that `entering` messages open. */
  async before(conversation: Conversation, entering: readonly Message[]): Promise<Message | undefined> {
    const isSubagent = conversation.parent && conversation.attempt?.conversation !== conversation.id
    if (isSubagent || !this.#gateway.settings(conversation.id)['memory.enabled']) return undefined
    const asked = entering.filter(isUsers)
    // A new task starts afresh. What arrives for the old one is dropped, so that nothing can be shown twice.
    const task = (asked.length === 0 && this.#tasks.get(conversation)) || { steps: 0 }
    this.#tasks.set(conversation, task)
    if (asked.length > 0) return this.#fetch(conversation, asked, [], OPENING_MS).catch(() => undefined)

    const { ready } = task
    task.ready = undefined
    if (isTimeToRemind(++task.steps)) {
      const latest = conversation.inView().filter(isModels).slice(-RECENT_REPLIES).reverse()
      this.#fetch(conversation, latest, conversation.cutEntries(), LATER_MS).then(
        (reminder) => Object.assign(task, { ready: reminder }),
        () => {},
      )
    }
    return ready
  }

  async #fetch(
    conversation: Conversation,
    about: Message[],
    cut: number[],
    waitMs: number,
  ): Promise<Message | undefined> {
    const { link, host, journal, settings } = this.#gateway
    const deadline = Date.now() + waitMs
    const bus = link.bus
    if (!bus || (cut.length === 0 && !(await bus.log.has({ flow: 'memory' })))) return undefined
    // A stack that `run` has only just started may still be loading the service.
    if (host.headless) await link.untilThere(['memory'], deadline - Date.now())
    const ownNotes = conversation.inView().filter(({ author }) => author === 'trisoul')
    const earlier = ownNotes.map(({ blocks }) => textOf(blocks)).filter(holdsMemories)
    const request = {
      conversation: conversation.id,
      project: projectOf(conversation.workspace),
      query: queryOf(about.map((message) => ({ text: textOf(message.blocks), calls: callsOf(message) }))),
      opening: earlier.length === 0,
      budgetTokens: settings(conversation.id)['memory.budgetTokens'],
      shown: earlier.flatMap(idsShownIn),
      cut,
    }
    const found = await callRpc(bus, 'memory', MemoryServiceService.remind, request, deadline - Date.now())
    const tooMany = phrase('memory.overPinned', { count: found.pinnedLeftOut })
    journal.notice(conversation.id, 'pinned', found.pinnedLeftOut > 0 ? tooMany : undefined)
    return found.note ? note(found.note, `${found.items} ${found.items === 1 ? 'memory' : 'memories'}`) : undefined
  }
}
