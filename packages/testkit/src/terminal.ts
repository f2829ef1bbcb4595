import { setTimeout as sleep } from 'node:timers/promises'
import xterm from '@xterm/headless'
import { type IPty, spawn } from 'node-pty'
import { CLI } from './stack.ts'

const POLL_MS = 20
const WAIT_MS = 60_000

export interface TerminalOptions {
  cwd: string
  env: NodeJS.ProcessEnv
  columns?: number
  rows?: number
  noColor?: boolean
  /** A shell command whose output is piped into the command line. */
  pipe?: string
}

/** The command line in a real pseudo-terminal, with an emulator that shows what a person would see. */
export class Terminal {
  readonly emulator: xterm.Terminal
  readonly exited: Promise<number>
  /** Every character that it was sent, and every title that those set. */
  raw = ''
  readonly titles: string[] = []
  readonly #pty: IPty

  constructor(args: string[], { cwd, env, columns = 100, rows = 30, pipe, noColor }: TerminalOptions) {
    const command = [process.execPath, CLI, ...args]
    const [program = '', ...rest] = pipe ? ['sh', '-c', `${pipe} | "$@"`, 'sh', ...command] : command
    const own = { ...env, NO_COLOR: noColor ? '1' : '' }
    this.#pty = spawn(program, rest, { name: 'xterm-256color', cols: columns, rows, cwd, env: own })
    this.emulator = new xterm.Terminal({ cols: columns, rows, scrollback: 10_000, allowProposedApi: true })
    this.emulator.onTitleChange((title) => this.titles.push(title))
    this.#pty.onData((data) => {
      this.raw += data
      this.emulator.write(data)
    })
    this.exited = new Promise((resolve) =>
      this.#pty.onExit(({ exitCode, signal }) =>
        this.emulator.write('', () => resolve(signal ? 128 + signal : exitCode)),
      ),
    )
  }

  /** The scrollback and the screen. */
  get text(): string {
    const { active } = this.emulator.buffer
    const lines = Array.from({ length: active.length }, (_, at) => active.getLine(at)?.translateToString(true))
    return lines.join('\n').trimEnd()
  }

  type(keys: string): void {
    this.#pty.write(keys)
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows)
    this.#pty.resize(columns, rows)
  }

  /** Waits until the text is there, and returns all that is shown. */
  async shows(wanted: string | RegExp): Promise<string> {
    for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await sleep(POLL_MS)) {
      const { text } = this
      if (typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text)) return text
    }
    throw new Error(`The terminal never showed ${wanted}:\n${this.text}`)
  }

  /** Hangs up, as closing the window does. */
  async close(): Promise<void> {
    this.#pty.kill()
    await this.exited
  }
}
