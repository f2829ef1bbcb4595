import { createInterface, type Interface } from 'node:readline'
import type { Fact } from '@trisoul/proto'
import { inert, oneLine, print, tell } from '../output.ts'
import { stillness } from '../task/keyboard.ts'
import type { Prompt } from '../task/questions.ts'
import { plainLine, type Row } from '../task/rows.ts'
import type { Controls, Front } from './front.ts'

/** At a terminal, lines that come closer together than this were pasted, and are one message. */
const PASTE_MS = 30

/** A chat in plain lines: answers go to stdout, and all else to stderr. A message waits for the turn before it. */
export class PlainFront implements Front {
  readonly attended = Boolean(process.stdin.isTTY && process.stderr.isTTY)
  #lines: Interface | undefined
  #queue: Promise<void> = Promise.resolve()
  #waiting = 0
  #closed = false
  #inputEnded = false
  /** Takes the next line in place of the chat, or undefined if none will come. */
  #reply: ((line: string | undefined) => void) | undefined

  run(controls: Controls, first: string | undefined): Promise<'left' | 'interrupted'> {
    const { promise, resolve } = Promise.withResolvers<'left' | 'interrupted'>()
    const pasted: string[] = []
    let pause: NodeJS.Timeout | undefined
    const send = (): void => this.#enqueue(controls, pasted.splice(0).join('\n'))

    this.#lines = createInterface({ input: process.stdin, terminal: false, crlfDelay: Infinity })
    this.#lines.on('line', (line) => {
      if (this.#reply) return this.#reply(line)
      pasted.push(line)
      clearTimeout(pause)
      if (process.stdin.isTTY) pause = setTimeout(send, PASTE_MS)
      else send()
    })
    this.#lines.on('close', () => {
      this.#inputEnded = true
      this.#reply?.(undefined)
      if (pasted.length > 0) send()
      void this.#queue.then(() => resolve('left'))
    })
    // A script that is interrupted must not go on to its next line.
    process.on('SIGINT', () => (this.attended && controls.interrupt()) || resolve('interrupted'))
    this.#enqueue(controls, first ?? '')
    return promise
  }

  #enqueue(controls: Controls, text: string): void {
    this.#waiting++
    this.#queue = this.#queue.then(async () => {
      if (!this.#closed) await controls.submit(text)
      if (--this.#waiting === 0 && this.attended && !this.#inputEnded) process.stderr.write('> ')
    })
  }

  async ask<Reply>({ rows, hint, read }: Prompt<Reply>): Promise<Reply | undefined> {
    if (this.#inputEnded) return undefined
    this.show(rows)
    let withdrawn = false
    this.#reply = (line) => {
      withdrawn ||= line === undefined
    }
    await stillness(process.stdin)
    // This ends the half of a line that the reader may hold.
    if (!this.#inputEnded) this.#lines?.write('\n')
    this.#reply = undefined
    if (withdrawn) return undefined

    const { promise, resolve } = Promise.withResolvers<Reply | undefined>()
    process.stderr.write(`${hint}: `)
    this.#reply = (line) => {
      const reply = line === undefined ? undefined : read(line)
      if (line !== undefined && reply === undefined) return void process.stderr.write(`${hint}: `)
      if (line === undefined) tell('')
      this.#reply = undefined
      resolve(reply)
    }
    return promise
  }

  withdraw(): void {
    this.#reply?.(undefined)
  }

  narrate(_: Fact, rows: Row[]): void {
    this.show(rows)
  }

  narrateAttempt(rows: Row[]): void {
    this.show(rows)
  }

  show(rows: Row[]): void {
    for (const row of rows) tell(plainLine(row))
  }

  recall(text: string): void {
    tell(`> ${oneLine(text, 400)}`)
  }

  offer(text: string): void {
    tell(`Your message was: ${inert(text)}`)
  }

  answer(text: string, final: boolean): void {
    if (final) print(inert(text))
    else tell(inert(text))
  }

  working(): void {}

  async close(): Promise<void> {
    this.#closed = true
    this.#lines?.close()
    if (!process.stdin.isTTY) process.stdin.destroy()
  }
}
