import type { Orders, Writing } from '@trisoul/gateway/terminal'
import type { Fact } from '@trisoul/proto'
import type { Asker } from '../task/questions.ts'
import type { Live, Row } from '../task/rows.ts'

/** What a front can do with the chat behind it. */
export interface Controls {
  /** A message or a command. Resolves when it has been dealt with. */
  submit(text: string): Promise<void>
  isCommand(text: string): boolean
  /** Stops the work. False if there was none. */
  interrupt(): boolean
  progress(): Promise<ReturnType<Orders['progress']>>
  writing(): Promise<Writing | undefined>
  /** A line for each attempt, while a race is on. */
  race(writing: Writing | undefined): Live | undefined
  /** Turns plan mode on or off, as `/plan` does. */
  togglePlan(): void
  /** One line on the model, the mode and the cost. */
  status(): string
}

/** Where a chat is typed and shown. */
export interface Front extends Asker {
  /** Whether there is a person to answer questions. */
  attended: boolean
  /** Resolves when the person leaves. `interrupted` if they did so with Ctrl-C. */
  run(controls: Controls, first: string | undefined): Promise<'left' | 'interrupted'>
  /** An event of the conversation itself, with the rows that tell it. */
  narrate(event: Fact, rows: Row[]): void
  /** The rows of a race's attempt, which `race` sums up. */
  narrateAttempt(rows: Row[]): void
  show(rows: Row[]): void
  /** What the person said earlier. */
  recall(text: string): void
  /** Offers a text as the next message, to be changed before it is sent. */
  offer(text: string): void
  /** The agent's words, in Markdown. `final` unless it goes on to call tools. */
  answer(text: string, final: boolean): void
  /** What is being done, or undefined once it is over. */
  working(activity: string | undefined): void
  close(): Promise<void>
}
