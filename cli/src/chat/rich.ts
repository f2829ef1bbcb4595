import {
  type AutocompleteProvider,
  Editor,
  isKeyRelease,
  matchesKey,
  ProcessTerminal,
  TuiMainScreen,
  truncateToWidth,
} from '@earendil-works/pi-tui'
import type { Writing } from '@trisoul/gateway/terminal'
import type { Fact } from '@trisoul/proto'
import { inert, oneLine } from '../output.ts'
import { type Prompt, STILL_MS } from '../task/questions.ts'
import { outputRows, type Row } from '../task/rows.ts'
import { answerBlock, messageBlock, rowLines, rowsBlock, style, Transcript } from './blocks.ts'
import type { Controls, Front } from './front.ts'
import { Results } from './results.ts'
import { type Progress, StepView } from './step.ts'

const FRAME_MS = 120
const RUNNING_LINES = 4
/** The step, the status and the editor need this much of the screen beside an answer that is being written. */
const RESERVED_ROWS = 14
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'
const CLEAR_SCROLLBACK = '\x1b[3J'
const dim = style('dim')

/** The library would erase the terminal's scrollback to draw anew, with all that the user had there before the chat. */
class Terminal extends ProcessTerminal {
  override write(data: string): void {
    super.write(data.replaceAll(CLEAR_SCROLLBACK, ''))
  }
}

interface OpenQuestion {
  hint: string
  /** Undefined withdraws it. */
  reply(typed: string | undefined): void
}

/** A chat with a line editor, in which the souls' progress is drawn in place. */
export class RichFront implements Front {
  readonly attended = true
  readonly #terminal = new Terminal()
  readonly #screen = new TuiMainScreen(this.#terminal, true)
  readonly #transcript = new Transcript(() => this.#terminal.rows)
  readonly #step = new StepView()
  readonly #results = new Results()
  #writing: Writing | undefined
  #isLooking = false
  readonly #editor: Editor
  #work: { activity: string; since: number; timer: NodeJS.Timeout } | undefined
  #progress: Progress = {}
  #controls: Controls | undefined
  /** A question that is shown, and takes no keys yet. */
  #coming: { timer: NodeJS.Timeout; withdraw(): void } | undefined
  #question: OpenQuestion | undefined
  /** Messages that were typed during a turn, until the agent takes them up. */
  readonly #queued: string[] = []
  #mayLeave = false

  constructor(history: string[], completions: AutocompleteProvider) {
    const selected = style('cyan')
    const selectList = {
      selectedPrefix: selected,
      selectedText: selected,
      description: dim,
      scrollInfo: dim,
      noMatch: dim,
    }
    this.#editor = new Editor(this.#screen, { borderColor: dim, selectList }, { autocompleteMaxVisible: 10 })
    this.#editor.setAutocompleteProvider(completions)
    for (const text of history) this.#editor.addToHistory(inert(text))
  }

  run(controls: Controls, first: string | undefined): Promise<'left' | 'interrupted'> {
    const { promise, resolve } = Promise.withResolvers<'left' | 'interrupted'>()
    this.#controls = controls
    const screen = this.#screen
    screen.addChild(this.#transcript)
    screen.addChild({ render: (width) => this.#live(width), invalidate() {} })
    screen.addChild(this.#editor)
    screen.addChild({ render: (width) => [truncateToWidth(dim(this.#footer()), width)], invalidate() {} })
    screen.setFocus(this.#editor)
    screen.addInputListener((key) => {
      this.#coming?.timer.refresh()
      const consume = !isKeyRelease(key) && this.#press(key, resolve)
      screen.requestRender()
      return { consume }
    })
    this.#editor.onSubmit = (text) => (this.#question ? this.#question.reply(text) : this.#submit(text))
    process.on('SIGINT', () => resolve('interrupted'))
    screen.start()
    if (first) this.#submit(first)
    return promise
  }

  #submit(text: string): void {
    if (!text) return
    this.#editor.addToHistory(inert(text))
    if (this.#work && !this.#controls?.isCommand(text)) this.#queued.push(text)
    else this.recall(text)
    // One that could not be sent waits no longer.
    void this.#controls?.submit(text).then(() => {
      const at = this.#queued.indexOf(text)
      if (at >= 0) this.#queued.splice(at, 1)
    })
  }

  /** Whether the key is dealt with. Any other goes to the editor. */
  #press(key: string, leave: (how: 'left' | 'interrupted') => void): boolean {
    const editor = this.#editor
    const mayLeave = this.#mayLeave
    this.#mayLeave = false
    if (matchesKey(key, 'escape')) return !editor.isShowingAutocomplete() && this.#interrupt()
    if (matchesKey(key, 'ctrl+c')) {
      if (this.#interrupt()) return true
      if (editor.getText()) editor.setText('')
      else if (mayLeave) leave('interrupted')
      else this.#mayLeave = true
      return true
    }
    if (matchesKey(key, 'ctrl+d') && !editor.getText()) leave('left')
    else if (matchesKey(key, 'ctrl+o')) this.show(this.#results.next())
    else if (matchesKey(key, 'shift+tab')) this.#controls?.togglePlan()
    else if (matchesKey(key, 'ctrl+z') && process.platform !== 'win32') this.#suspend()
    else return false
    return true
  }

  /** What was queued is dropped with the turn, so it goes back into the editor. */
  #interrupt(): boolean {
    if (!this.#controls?.interrupt()) return false
    this.withdraw()
    const queued = this.#queued.splice(0)
    if (queued.length > 0) this.#editor.setText(inert([...queued, this.#editor.getExpandedText()].join('\n').trim()))
    return true
  }

  #suspend(): void {
    this.#screen.stop()
    process.kill(0, 'SIGTSTP')
    this.#transcript.keepLastScreen(this.#terminal.columns)
    this.#screen.start()
    this.#screen.requestRender(true)
  }

  #live(width: number): string[] {
    if (this.#question) return ['', ...rowLines({ text: this.#question.hint, tone: 'warning' }, width)]
    if (!this.#work) return ['']
    const race = this.#controls?.race(this.#writing)
    const step = race ?? this.#step.live(this.#progress)
    const ms = Date.now() - this.#work.since
    const frame = SPINNER[Math.floor(ms / FRAME_MS) % SPINNER.length]
    const status = `${frame} ${step?.activity ?? this.#work.activity} ${dim(`· ${Math.floor(ms / 1000)}s · Esc stops it`)}`
    const queued = this.#queued.map((text) => dim(`> ${oneLine(text)} (waits for the next step)`))
    const rows = (step?.rows ?? []).flatMap((row) => rowLines(row, width).slice(0, 1))
    return [...(race ? [''] : []), ...rows, ...this.#written(width), '', status, ...queued].map((line) =>
      truncateToWidth(line, width),
    )
  }

  #written(width: number): string[] {
    const { answer = '', outputs = [] } = this.#writing ?? {}
    const printed = outputs.flatMap((output) => outputRows(output, RUNNING_LINES).slice(-RUNNING_LINES))
    const lines = printed.flatMap(({ text }) => rowLines({ label: '', text, tone: 'quiet' }, width).slice(0, 1))
    if (!answer.trim()) return lines
    const room = Math.max(1, this.#terminal.rows - RESERVED_ROWS)
    return answerBlock(answer).render(width).slice(0, -1).slice(-room)
  }

  #footer(): string {
    return this.#mayLeave ? 'Press Ctrl-C again to leave.' : (this.#controls?.status() ?? '')
  }

  /** Until the keyboard is still, keys go on into the message that is being typed. Then that is set aside. */
  ask<Reply>({ rows, hint, echoes, read }: Prompt<Reply>): Promise<Reply | undefined> {
    const { promise, resolve } = Promise.withResolvers<Reply | undefined>()
    const open = (): void => {
      const draft = this.#editor.getExpandedText()
      const reply = (typed: string | undefined): void => {
        const answer = typed === undefined ? undefined : read(typed)
        if (typed !== undefined && answer === undefined) return
        if (typed && echoes) this.show([{ label: 'you', text: oneLine(typed, 400), tone: 'plain' }])
        this.#question = undefined
        this.#editor.setText(draft)
        resolve(answer)
      }
      this.#coming = undefined
      this.#question = { hint, reply }
      this.#editor.setText('')
      this.#screen.requestRender()
    }
    this.#coming = { timer: setTimeout(open, STILL_MS), withdraw: () => resolve(undefined) }
    this.show(rows)
    return promise
  }

  withdraw(): void {
    clearTimeout(this.#coming?.timer)
    this.#coming?.withdraw()
    this.#coming = undefined
    this.#question?.reply(undefined)
    this.#screen.requestRender()
  }

  narrate(event: Fact, rows: Row[]): void {
    if (event.type === 'StepRequested') this.#progress = {}
    if (event.type === 'MessageLogged' || event.type === 'TurnEnded') this.#writing = undefined
    this.#results.hear(event)
    const said = event.type === 'MessageLogged' && event.data.role === 'user' ? event.data.text : undefined
    if (said !== undefined && said === this.#queued[0]) this.recall(this.#queued.shift() ?? '')
    // The turn's ending says that the check passes.
    if (event.type !== 'CheckFinished' || !event.data.passed) this.show(this.#step.hear(event, rows))
  }

  narrateAttempt(rows: Row[]): void {
    this.show(rows.filter(({ tone }) => tone === 'warning'))
  }

  show(rows: Row[]): void {
    if (rows.length > 0) this.#transcript.add(rowsBlock(rows))
    this.#screen.requestRender()
  }

  recall(text: string): void {
    this.#transcript.add(messageBlock(text))
    this.#screen.requestRender()
  }

  offer(text: string): void {
    this.#editor.setText(inert(text))
    this.#screen.requestRender()
  }

  answer(text: string): void {
    this.#transcript.add(answerBlock(text))
    this.#screen.requestRender()
  }

  working(activity: string | undefined): void {
    clearInterval(this.#work?.timer)
    const since = this.#work?.since ?? Date.now()
    if (!activity) this.#writing = undefined
    this.#work = activity ? { activity, since, timer: setInterval(() => void this.#tick(), FRAME_MS) } : undefined
    this.#screen.requestRender()
  }

  async #tick(): Promise<void> {
    this.#screen.requestRender()
    if (this.#isLooking) return
    this.#isLooking = true
    this.#writing = await this.#controls?.writing()
    if (this.#step.live({})) this.#progress = (await this.#controls?.progress()) ?? {}
    this.#isLooking = false
  }

  /** Leaves the transcript on the screen, without the editor. */
  async close(): Promise<void> {
    this.working(undefined)
    this.withdraw()
    this.#screen.clear()
    this.#screen.addChild(this.#transcript)
    this.#screen.addChild({ render: () => [''], invalidate() {} })
    this.#screen.renderNow()
    await this.#terminal.drainInput()
    this.#screen.stop({ preserveScreen: true })
    this.#terminal.write('\r')
  }
}
