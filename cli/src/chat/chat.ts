import type { Opened, Point, Ran, Writing } from '@trisoul/gateway/terminal'
import type { Home } from '@trisoul/home'
import { messageOf, Problem } from '@trisoul/problems'
import type { Fact, Route } from '@trisoul/proto'
import type { Host, Setup } from '@trisoul/runtime/host'
import type { Session } from '@trisoul/runtime/session'
import { type Settings, settingsIn } from '@trisoul/settings'
import type { Outcome } from '@trisoul/story'
import { briefBillLine, knownCost } from '@trisoul/story/bill'
import { checkoutOf } from '@trisoul/workspace'
import { shortId } from '../conversations/ids.ts'
import { inert, oneLine } from '../output.ts'
import { accessRows } from '../task/access.ts'
import { attachmentsOf, type Mention, mentionedIn, type Reach } from '../task/attachments.ts'
import { type Expansion, expanded } from '../task/custom.ts'
import { endingRows, isStoppedAtBudget, learnedRow } from '../task/ending.ts'
import { Narration } from '../task/narration.ts'
import { runOwn, type Shell } from '../task/own-command.ts'
import { choicePrompt, yesOrNoPrompt } from '../task/questions.ts'
import { otherAttemptRows } from '../task/race.ts'
import { type Live, outputRows, type Row } from '../task/rows.ts'
import { commandIn, isBuiltIn, isCommand } from './commands.ts'
import type { Controls, Front } from './front.ts'
import { keepPrompt } from './history.ts'
import type { ChatState } from './state.ts'

/** Of a subagent, only what it does is shown. */
const DRAFTING = ['StepRequested', 'StepPassed', 'DraftWritten']

/** One line. Markdown begins an image with "![". */
const OWN_COMMAND = /^!(?!\[) *(.*)$/
const OUTPUT_LINES = 200

function ranRows({ output, exitCode }: Ran): Row[] {
  const rows = outputRows(output, OUTPUT_LINES)
  const ending = exitCode === undefined ? 'Stopped' : `Exit code ${exitCode}`
  return [
    ...rows,
    { text: `${ending}. The agent sees this with your next message.`, tone: exitCode === 0 ? 'quiet' : 'warning' },
  ]
}

const complaint = (text: string): Row => ({ text: `! ${inert(text)}`, tone: 'warning' })

/** A conversation between a front and DSH. */
export class Chat implements Controls, ChatState {
  readonly home: Home
  readonly workspace: string
  /** Rejects if the first conversation cannot be opened. */
  readonly opened: Promise<unknown>
  /** Resolves on `/exit`. */
  readonly left = Promise.withResolvers<'left'>()
  route = ''
  settings: Settings
  /** Whether the conversation has anything in it to go on with. */
  begun = false
  /** Whether any turn or command has failed. */
  failed = false
  /** What goes with the next message. */
  attached: Mention[] = []
  /** A conversation of another folder, to go on with once this chat has ended. */
  movesTo: string | undefined
  #ran: Ran[] = []
  /** The end of what the user's own command has printed, while it runs. */
  #printed: string | undefined
  /** Messages that have been typed, and that the agent has not finished with. Its turn begins a moment later. */
  #saying = 0
  /** The message that the running command sends when it is over. */
  #next: string | undefined
  /** The conversation that is being taken up again. */
  #resuming: string | undefined
  /** A list is open, from which the person is to choose. */
  #choosing = false
  readonly #session: Session
  readonly #orders: Host['orders']
  readonly #front: Front
  readonly #overrides: Partial<Settings>
  /** What the conversation had cost when it was opened. */
  #earlier = { costUsd: 0, knownUsd: 0, priceUnknown: false }
  #narration = new Narration('', {})
  /** Messages that are sent, or wait to be, and commands that take time. */
  #pending = 0
  /** Aborts when the person stops the work. What was typed before a stop is not begun after it. */
  #stopping = new AbortController()
  /** Commands and endings take their turn here, so that each sees what the one before it left. */
  #queue: Promise<unknown>

  constructor(home: Home, setup: Setup, session: Session, front: Front) {
    this.home = home
    this.workspace = setup.workspace
    this.#session = session
    this.#orders = session.host.orders
    this.#front = front
    this.#overrides = { ...setup.overrides }
    this.settings = { ...settingsIn(home, checkoutOf(setup.workspace)), ...setup.overrides }
    this.#resuming = setup.resume
    session
      .on('opened', (opened) => this.#showOpened(opened, opened.conversation === this.#resuming))
      .on('event', (event) => this.#show(event))
      .on('turnBegan', () => this.#turnBegins())
      .on('turnEnded', (turn) => this.#turnEnds(turn))
      .on('edited', (...edit) => this.#narration.edited(...edit))
      .on('learned', (text) => front.show([learnedRow(text)]))
      .on('proposed', (plan) => front.answer(plan, true))
      .on('complained', (line) => front.show([complaint(line)]))
    this.opened = session.open(setup.resume, setup.plan)
    this.#queue = this.opened.catch(() => {})
  }

  isCommand(text: string): boolean {
    return /^\/[^\s/]+(?:\s|$)/.test(text) || this.#ownCommandIn(text) !== undefined
  }

  /** Text that is piped into a chat must not be able to run anything. */
  #ownCommandIn(text: string): string | undefined {
    return this.#front.attended ? OWN_COMMAND.exec(text)?.[1] : undefined
  }

  get planning(): boolean {
    return this.#session.planning
  }

  get conversation(): string {
    return this.#session.conversation
  }

  get totals(): ChatState['totals'] {
    const { steps, usage } = this.#session.story
    const whole = {
      costUsd: this.#earlier.costUsd + usage.costUsd,
      knownUsd: this.#earlier.knownUsd + usage.knownUsd,
      priceUnknown: this.#earlier.priceUnknown || usage.priceUnknown,
    }
    return { steps, bill: usage, whole }
  }

  status(): string {
    if (!this.conversation) return 'starting'
    const mode = `${this.settings['consensus.mode']}${this.planning ? ' · planning' : ''}`
    return `${this.route} · ${mode} · ${knownCost(this.totals.whole)} · /help`
  }

  progress(): ReturnType<Controls['progress']> {
    return this.#orders.progress().catch(() => ({}))
  }

  async writing(): ReturnType<Controls['writing']> {
    if (this.#printed !== undefined) return { answer: '', outputs: [this.#printed], attempts: {} }
    return this.#session.turn && this.#orders.writing().catch(() => undefined)
  }

  race(writing: Writing | undefined): Live | undefined {
    return this.#session.turn && this.#narration.races.live(writing?.attempts)
  }

  togglePlan(): void {
    void this.submit('/plan')
  }

  get #agentWorks(): boolean {
    return this.#saying > 0 || this.#session.turn !== undefined
  }

  get #reach(): Reach {
    return this.#front.attended ? 'anywhere' : 'project'
  }

  async submit(typed: string): Promise<void> {
    const text = typed.trim()
    try {
      if (text) await this.#take(text)
    } catch (error) {
      this.failed = true
      if (this.conversation && !this.#orders.$closed) this.#front.show([complaint(messageOf(error))])
    }
    await this.#queue
  }

  async #take(text: string): Promise<void> {
    const own = this.#ownCommandIn(text)
    if (own !== undefined) return this.#runOwn(own)
    if (!text.startsWith('/')) return this.#say(text)
    const { signal } = this.#stopping
    const wasWorking = this.#agentWorks
    // In its turn, so that what is typed next cannot overtake it.
    const message = await this.#inTurn(async (): Promise<{ typed: string; custom?: Expansion } | undefined> => {
      const agentWorks = wasWorking || this.#session.turn !== undefined
      const custom = await this.#expand(text, signal, agentWorks)
      if (custom || !isCommand(text)) return { typed: text, custom }
      this.#next = undefined
      await this.#command(text, agentWorks)
      const typed = this.#next
      return typed === undefined ? undefined : { typed, custom: await this.#expand(typed, signal, false) }
    })
    if (message && !signal.aborted) await this.#say(message.typed, message.custom)
  }

  #shell(signal: AbortSignal): Shell {
    const printed = (tail: string): void => {
      this.#printed = tail
    }
    return { home: this.home, workspace: this.workspace, signal, printed }
  }

  async #expand(text: string, signal: AbortSignal, agentWorks: boolean): Promise<Expansion | undefined> {
    if (isBuiltIn(text)) return undefined
    const asker = this.#front.attended ? this.#front : undefined
    const scene = {
      ...this.#shell(signal),
      reach: this.#reach,
      agentWorks,
      asker,
      show: (rows: Row[]) => this.show(rows),
    }
    return this.#busyWith('working', () => expanded(text, scene))
  }

  #runOwn(command: string): Promise<void> {
    if (!command) throw new Problem('Put a command after the "!", as in: !git status')
    // What it changed would be taken for the agent's work.
    if (this.#agentWorks) throw new Problem('A command of your own has to wait for the turn. Esc or Ctrl-C stops it.')
    const { signal } = this.#stopping
    const run = async (): Promise<void> => {
      const ran = await runOwn(command, this.#shell(signal))
      this.#ran.push(ran)
      this.show(ranRows(ran))
    }
    return this.#busyWith('running', () => this.#inTurn(run))
  }

  interrupt(): boolean {
    if (this.#choosing) this.#front.withdraw()
    if (!this.#session.turn && this.#pending === 0) return this.#choosing
    this.#stopping.abort()
    this.#stopping = new AbortController()
    void this.#orders.stop().catch(() => {})
    return true
  }

  async useRoute(route: Route): Promise<void> {
    await this.#orders.useRoute(route)
    this.route = `${route.provider}/${route.model}`
  }

  async useSettings(settings: Partial<Settings>): Promise<void> {
    await this.#orders.useSettings(settings)
    Object.assign(this.#overrides, settings)
    this.#readSettings()
  }

  async agrees(lines: string[], question: string): Promise<boolean> {
    if (!this.#front.attended) return false
    return (await this.#front.ask(yesOrNoPrompt(lines, question))) ?? false
  }

  async choose(question: string, choices: string[]): Promise<number> {
    if (!this.#front.attended) throw new Problem('Choosing from a list needs a terminal.')
    this.#choosing = true
    const chosen = await this.#front.ask(choicePrompt(question, choices))
    this.#choosing = false
    return chosen ?? -1
  }

  show(rows: Row[]): void {
    this.#front.show(rows)
  }

  plan(active: boolean): Promise<void> {
    return this.#orders.plan(active)
  }

  sayNext(text: string): void {
    this.#next = text
  }

  points(): Promise<Point[]> {
    return this.#orders.points()
  }

  async branch({ entries, text }: Point): Promise<void> {
    const { planning } = this
    this.#ran = []
    await this.#session.branch(entries, planning || undefined)
    this.#front.offer(text)
  }

  async resume(conversation: string): Promise<void> {
    this.#resuming = conversation
    this.#ran = []
    await this.#busyWith('opening', () => this.#session.open(conversation))
  }

  moveTo(conversation: string): void {
    if (!this.#front.attended)
      throw new Problem(`That conversation works in another folder: trisoul chat --resume ${shortId(conversation)}`)
    this.movesTo = conversation
    this.leave()
  }

  compact(): Promise<boolean> {
    return this.#busyWith('cutting the context', () => this.#orders.compact())
  }

  async beginAnew(): Promise<Row[]> {
    const left = this.begun ? ` To go back to the last: trisoul chat --resume ${shortId(this.conversation)}` : ''
    this.#ran = []
    await this.#session.open(undefined, this.planning)
    return [{ text: `This is a new conversation.${left}`, tone: 'quiet' }]
  }

  leave(): Row[] {
    this.left.resolve('left')
    return []
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work).finally(() => {
      this.#printed = undefined
    })
    this.#queue = result.catch(() => {})
    return result
  }

  async #busyWith<Result>(activity: string, work: () => Promise<Result>): Promise<Result> {
    this.#pending++
    if (!this.#session.turn) this.#front.working(activity)
    try {
      return await work()
    } finally {
      if (--this.#pending === 0 && !this.#session.turn) this.#front.working(undefined)
    }
  }

  #showOpened(opened: Opened, resumed: boolean): void {
    const { conversation, route, steps, lastAsked, lastAnswer } = opened
    this.route = oneLine(`${route.provider}/${route.model}`)
    this.begun = steps > 0
    this.#earlier = opened
    this.#narration = new Narration(conversation, { earlierSteps: steps, attended: this.#front.attended })
    this.#front.show(
      resumed ? [{ text: `Going on with ${shortId(conversation)}, after step ${steps}.`, tone: 'quiet' }] : [],
    )
    this.#front.show(accessRows(opened))
    if (lastAsked) this.#front.recall(lastAsked)
    if (lastAnswer) this.#front.answer(lastAnswer, false)
  }

  #say(text: string, custom?: Expansion): Promise<void> {
    const { signal } = this.#stopping
    this.#saying++
    const saying = this.#busyWith(this.conversation ? 'working' : 'starting', async () => {
      await this.#queue
      await this.opened
      const said = signal.aborted ? undefined : this.#send(text, custom)
      if (this.#front.attended) keepPrompt(this.home, this.workspace, { conversation: this.conversation, text })
      await said
    })
    return saying.finally(() => this.#saying--)
  }

  async #send(typed: string, custom: Expansion | undefined): Promise<void> {
    const mentioned = mentionedIn(typed, this.workspace, this.#reach)
    const mentions = [...this.attached.splice(0), ...mentioned, ...(custom?.mentions ?? [])]
    const { attached, rows } = attachmentsOf(mentions, this.workspace)
    this.show(rows)
    const waiting = this.#ran.splice(0)
    try {
      await this.#session.say(custom?.text ?? typed, { attached, ran: [...waiting, ...(custom?.ran ?? [])] })
    } catch (error) {
      this.#ran.unshift(...waiting)
      throw error
    }
  }

  async #command(text: string, agentWorks: boolean): Promise<void> {
    const { name, command, argument } = commandIn(text)
    if (command.betweenTurns && agentWorks)
      throw new Problem(`/${name} has to wait for the turn. Esc or Ctrl-C stops it.`)
    await this.opened
    this.#readSettings()
    this.#front.show(await command.run(this, argument))
  }

  /** `trisoul config set` may have changed them. While they are wrong, DSH says so. */
  #readSettings(): void {
    try {
      this.settings = { ...settingsIn(this.home, checkoutOf(this.workspace)), ...this.#overrides }
    } catch {
      Object.assign(this.settings, this.#overrides)
    }
  }

  #show(event: Fact): void {
    const own = event.conversation === this.conversation
    const reply = own && event.type === 'MessageLogged' && event.data.role === 'assistant' ? event.data : undefined
    const rows = this.#narration.rows(event)
    // A step that a race's winner took gets its heading with its reply, and that comes before the reply's words.
    if (reply && rows[0] && rows[0].label === undefined) this.#front.show(rows.splice(0, 1))
    if (reply?.text.trim()) this.#front.answer(reply.text.trim(), reply.calls.length === 0)
    if (own) this.#front.narrate(event, rows)
    else if (this.#narration.races.race?.attemptOf(event.conversation)) this.#front.narrateAttempt(rows)
    else if (!DRAFTING.includes(event.type)) this.#front.show(rows)
  }

  #turnBegins(): void {
    this.begun = true
    this.#readSettings()
    this.#front.working('working')
  }

  #turnEnds(outcome: Outcome): void {
    const { conversation } = this
    void this.#inTurn(async () => {
      const { ended, steps, usage } = outcome
      const declined = this.#front.attended && isStoppedAtBudget(outcome)
      const fault = declined ? undefined : outcome.fault
      this.failed ||= fault !== undefined
      this.#front.show([
        ...(ended?.reason === 'aborted' || declined
          ? [{ text: 'Stopped. The conversation is kept.', tone: 'warning' } as const]
          : []),
        ...(fault ? [complaint(fault)] : []),
        ...endingRows(await this.#session.changedFiles(conversation, outcome), outcome),
        ...otherAttemptRows(outcome.race, this.workspace),
        ...(usage.costUsd > 0 || steps > 0 ? [{ text: briefBillLine(steps, usage), tone: 'quiet' } as const] : []),
      ])
      if (this.#pending === 0 && !this.#session.turn) this.#front.working(undefined)
    })
  }
}
