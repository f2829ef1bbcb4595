import { EventEmitter } from 'node:events'
import type { Beside, Hunk, Opened } from '@trisoul/gateway/terminal'
import type { Home } from '@trisoul/home'
import type { Fact } from '@trisoul/proto'
import { Outcome } from '@trisoul/story'
import { fullDisk } from './disk.ts'
import { Host, type Listener, type Person, type Setup, type Use } from './host.ts'
import { settleIn } from './installation.ts'
import { type Lease, lease } from './supervisor/client.ts'
import { tell } from './tell.ts'

interface Events {
  opened: [opened: Opened]
  /** Each event that the gateway logs or waits for, after the story has taken it in. None comes before `opened`. */
  event: [event: Fact]
  /** A turn can also begin by itself, as when a job in the background ends. */
  turnBegan: []
  turnEnded: [turn: Outcome]
  edited: [conversation: string, call: string, hunks: Hunk[]]
  learned: [text: string]
  /** A plan that nobody is there to approve. */
  proposed: [plan: string]
  /** What DSH writes to its stderr, and why it will find no key. */
  complained: [line: string]
}

/** A DSH on the home's stack, and the story of the conversation that is open in it. A process may hold several. */
export class Session extends EventEmitter<Events> {
  readonly host: Host
  /** Empty until one is opened. */
  conversation = ''
  /** All that this session has heard of it. */
  story: Outcome
  /** Set while the agent works. */
  turn: Outcome | undefined
  /** Whether the conversation is in plan mode. */
  planning = false
  readonly #home: Home
  readonly #use: Use
  readonly #workspace: string
  readonly #lease: Promise<Lease>
  /** It loads while DSH starts. */
  readonly #changes = import('./changes.ts')
  readonly #subagents = new Set<string>()
  /** Memory may make a call for an earlier conversation as soon as DSH is there. */
  readonly #early: Fact[] = []

  /** DSH and the services start side by side. Without a person, whatever needs an answer is refused. */
  static async start(home: Home, use: Use, setup: Setup, person?: Person): Promise<Session> {
    const full = fullDisk(home)
    if (full) tell(`! ${full}`)
    settleIn(home)
    const session = new Session(home, use, setup, person)
    await session.#lease.catch(async (error) => {
      await session.host.terminate()
      throw error
    })
    return session
  }

  private constructor(home: Home, use: Use, setup: Setup, person: Person | undefined) {
    super()
    this.#home = home
    this.#use = use
    this.#workspace = setup.workspace
    this.story = new Outcome('', setup.workspace)
    const listener: Listener = {
      heard: (event) => this.#hear(event),
      working: (works) => (works ? this.#beginTurn() : this.#endTurn()),
      edited: (...edit) => void this.emit('edited', ...edit),
      learned: (text) => void this.emit('learned', text),
      planning: (active) => {
        this.planning = active
      },
      proposed: (plan) => void this.emit('proposed', plan),
      complained: (line) => void this.#complain(line),
    }
    this.host = new Host(home, use, setup, listener, person)
    this.#lease = lease(home, { task: true })
  }

  /** Takes up a conversation, or begins one, in place of the one that is open. */
  async open(conversation?: string, plan?: boolean): Promise<Opened> {
    return this.#takeUp(await this.host.orders.open(conversation), plan)
  }

  /** Opens a new conversation, which begins as a copy of the first entries of the one that is open. */
  async branch(entries: number, plan?: boolean): Promise<Opened> {
    return this.#takeUp(await this.host.orders.branch(entries), plan)
  }

  async #takeUp(found: Opened, plan: boolean | undefined): Promise<Opened> {
    if (plan !== undefined) await this.host.orders.plan(plan)
    const opened = { ...found, planning: plan ?? found.planning }
    this.planning = opened.planning
    this.conversation = opened.conversation
    this.story = new Outcome(opened.conversation, this.#workspace)
    this.#subagents.clear()
    this.emit('opened', opened)
    for (const event of this.#early.splice(0)) this.#hear(event)
    return opened
  }

  /** Starts a turn, or joins the one that runs. Yields the story when the agent has nothing more to do. */
  async say(text: string, beside?: Beside): Promise<Outcome> {
    await this.host.orders.say(text, beside)
    return this.story
  }

  /** The files that a stretch of a conversation left otherwise than it found them, relative to the workspace. */
  async changedFiles(conversation: string, { edited, firstCheckpoint }: Outcome): Promise<string[]> {
    const named = [...edited].sort()
    if (firstCheckpoint === undefined) return named
    const { changedSince } = await this.#changes
    return changedSince(this.#home, this.#workspace, conversation, firstCheckpoint).catch(() => named)
  }

  /** Ends DSH at once if it still runs, and then lets the stack go. */
  async [Symbol.asyncDispose](): Promise<void> {
    await using _lease = await this.#lease
    await this.host.terminate()
  }

  /** Nobody can listen until `start` has returned. */
  async #complain(line: string): Promise<void> {
    await Promise.allSettled([this.#lease])
    setImmediate(() => this.emit('complained', line))
  }

  #hear(event: Fact): void {
    if (!this.conversation) return void this.#early.push(event)
    const own = event.conversation === this.conversation
    if (own && event.type === 'SubagentStarted') this.#subagents.add(event.data.subagent)
    // Memory may still be learning from an earlier conversation. A task's bill is all that it paid, and a chat's is not.
    if (this.#use === 'task' || own || this.#subagents.has(event.conversation)) {
      this.story.hear(event)
      this.turn?.hear(event)
    }
    this.emit('event', event)
  }

  #beginTurn(): void {
    this.turn = new Outcome(this.conversation, this.#workspace)
    this.emit('turnBegan')
  }

  #endTurn(): void {
    const { turn } = this
    this.turn = undefined
    if (turn) this.emit('turnEnded', turn)
  }
}
