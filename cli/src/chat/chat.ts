import type { Opened } from '@trisoul/gateway/terminal'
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
import { endingRows, learnedRow } from '../task/ending.ts'
import { Narration } from '../task/narration.ts'
import { otherAttemptRows } from '../task/race.ts'
import type { Live, Row } from '../task/rows.ts'
import { type ChatState, commandIn, isCommand } from './commands.ts'
import type { Controls, Front } from './front.ts'
import { keepPrompt } from './history.ts'

/** Of a subagent, only what it does is shown. */
const DRAFTING = ['StepRequested', 'StepPassed', 'DraftWritten']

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
  readonly #session: Session
  readonly #orders: Host['orders']
  readonly #front: Front
  readonly #overrides: Partial<Settings>
  /** What the conversation had cost when it was opened. */
  #earlier = { costUsd: 0, knownUsd: 0, priceUnknown: false }
  #narration = new Narration('', {})
  /** Messages that are sent, or wait to be, and commands that take time. */
  #pending = 0
  /** How often the person has stopped the work. What was typed before a stop is not begun after it. */
  #stops = 0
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
    session
      .on('opened', (opened) => this.#showOpened(opened, opened.conversation === setup.resume))
      .on('event', (event) => this.#show(event))
      .on('turnBegan', () => this.#turnBegins())
      .on('turnEnded', (turn) => this.#turnEnds(turn))
      .on('edited', (...edit) => this.#narration.edited(...edit))
      .on('learned', (text) => front.show([learnedRow(text)]))
      .on('complained', (line) => front.show([complaint(line)]))
    this.opened = session.open(setup.resume)
    this.#queue = this.opened.catch(() => {})
  }

  isCommand = isCommand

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
    return `${this.route} · ${this.settings['consensus.mode']} · ${knownCost(this.totals.whole)} · /help`
  }

  progress(): ReturnType<Controls['progress']> {
    return this.#orders.progress().catch(() => ({}))
  }

  race(): Live | undefined {
    return this.#session.turn && this.#narration.races.live()
  }

  async submit(typed: string): Promise<void> {
    const text = typed.trim()
    try {
      if (text) await (isCommand(text) ? this.#inTurn(() => this.#command(text)) : this.#say(text))
    } catch (error) {
      this.failed = true
      if (this.conversation && !this.#orders.$closed) this.#front.show([complaint(messageOf(error))])
    }
    await this.#queue
  }

  interrupt(): boolean {
    if (!this.#session.turn && this.#pending === 0) return false
    this.#stops++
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
    const rows = lines.map((text): Row => ({ text, tone: 'warning' }))
    const read = (typed: string): boolean => /^(?:y|yes|是|好)$/i.test(typed.normalize('NFKC').trim())
    return (await this.#front.ask({ rows, hint: `${question} [y] yes  [n] no`, read })) ?? false
  }

  compact(): Promise<boolean> {
    return this.#busyWith('cutting the context', () => this.#orders.compact())
  }

  async beginAnew(): Promise<Row[]> {
    const left = this.begun ? ` To go back to the last: trisoul chat --resume ${shortId(this.conversation)}` : ''
    await this.#session.open()
    return [{ text: `This is a new conversation.${left}`, tone: 'quiet' }]
  }

  leave(): Row[] {
    this.left.resolve('left')
    return []
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work)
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
    this.#front.show(accessRows(opened.access))
    if (lastAsked) this.#front.recall(lastAsked)
    if (lastAnswer) this.#front.answer(lastAnswer, false)
  }

  #say(text: string): Promise<void> {
    const stops = this.#stops
    return this.#busyWith(this.conversation ? 'working' : 'starting', async () => {
      await this.#queue
      await this.opened
      const said = stops === this.#stops ? this.#session.say(text) : undefined
      if (this.#front.attended) keepPrompt(this.home, this.workspace, { conversation: this.conversation, text })
      await said
    })
  }

  async #command(text: string): Promise<void> {
    const { name, command, argument } = commandIn(text)
    if (command.betweenTurns && this.#session.turn)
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
      const { fault, ended, steps, usage } = outcome
      this.failed ||= fault !== undefined
      this.#front.show([
        ...(ended?.reason === 'aborted'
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
