import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type ModelRequest, type Script, type ScriptedCall, type ScriptedReply, sideCalls } from '@trisoul/testkit'
import { meaningOf, toolsOf } from '@trisoul/tool-calls'
import type { Call, Turn } from './recording.ts'

export const LENSES = ['align', 'erudite', 'empiric']
const TIP = 'The other approach also handles the empty case, which is worth keeping in mind when the change is tested.'
const DIFFERENCE = 'One of them changes the shared function, and the other changes only the place that calls it.'
/** What a soul's look of its own returns. */
const EXTRA_LOOK = 'src/some/module.ts:120: a line that a search has found\n'.repeat(4)
const CONTEXT = '  // a line of the code around the edit, of a usual length\n'.repeat(3)
/** The variant whose change fails the check. Each soul has it on a third of the steps. */
const FAILING = 'variant2'

/** Fails, with a few lines of output, once a change holds the failing variant. */
export const CHECK = 'sh verify'
const VERIFY = `grep -rqsF ${FAILING} src || exit 0
printf '%s\\n' 'FAIL src/module.test.ts > keeps the order of the items' 'AssertionError: expected 2 to be 3' \\
  '    at src/module.test.ts:41:22' 'Tests  1 failed | 51 passed (52)'; exit 1
`

/** A judge's reply. Every third step has tips. */
export const ballotReply = (pick: number, step: number): string =>
  JSON.stringify({ difference: DIFFERENCE, pick, margin: 2, tip: step % 3 === 0 ? TIP : '' })

const kindOf = ({ name, arguments: args }: Call | ScriptedCall): string =>
  meaningOf({ name, arguments: JSON.stringify(args) }, toolsOf()).kind

function fileFor({ arguments: { path = '' } }: Call): string {
  const name = path.split('/').slice(-2).join('-')
  // The recorded text is no whole file, so it is kept from being parsed as one.
  return `src/${name.replace(/[^\w.-]/g, '_')}.txt`
}

/**
 * Plays a recording with DSH's real tools, and runs none of its commands. A read finds the recorded text in the file,
 * an edit finds the text that it replaces, and a command prints the recorded output.
 */
export class Player {
  /** Steps that were begun, over all turns. */
  steps = 0
  readonly #cwd: string
  readonly #prepared = new Set<string>()
  #turn: Turn & { number: number } = { number: 0, words: '', steps: [] }

  constructor(cwd: string) {
    this.#cwd = cwd
    mkdirSync(join(cwd, 'src'))
    for (const script of ['show', 'test.sh']) writeFileSync(join(cwd, script), 'cat "out-$1"; exit "$2"\n')
    writeFileSync(join(cwd, 'verify'), VERIFY)
    writeFileSync(join(cwd, 'extra'), EXTRA_LOOK)
  }

  begin(turn: Turn): void {
    this.#turn = { ...turn, number: this.#turn.number + 1 }
  }

  readonly script: Script = (request) => {
    const { purpose, messages } = request
    if (purpose === 'draft' || purpose === 'plain') return this.#reply(request)
    const previous = messages.findLast(({ role }) => role === 'assistant')
    if (purpose === 'revise') return { text: previous?.content, reasoning: previous?.reasoning_content }
    if (purpose !== 'ballot') return sideCalls(request)
    // The lowest variant wins both its ballots.
    const [first = 0, second = 0] = request.candidates.map((text) => Number(/variant(\d)\W*$/m.exec(text)?.[1] ?? 0))
    return ballotReply(first <= second ? 1 : 2, this.steps)
  }

  /** Where the recording stands, by the mark that the last reply left in its reasoning. */
  #indexAfter({ messages }: ModelRequest): number {
    const reasoning = messages.findLast(({ role }) => role === 'assistant')?.reasoning_content ?? ''
    const [, turn, step] = /^#(\d+)\.(\d+)/.exec(reasoning) ?? []
    return Number(turn) === this.#turn.number ? Number(step) + 1 : 0
  }

  /** The souls differ on every look, every change, every final answer and a third of the other commands. */
  #reply(request: ModelRequest): ScriptedReply {
    const index = this.#indexAfter(request)
    const id = `${this.#turn.number}.${index}`
    const { text, thinking, calls } = this.#turn.steps[index] ?? { text: 'Done.', thinking: '', calls: [] }
    if (!this.#prepared.has(id)) for (const [at, call] of calls.entries()) this.#prepare(call, `${id}.${at}`)
    this.steps = this.#prepared.add(id).size

    // With one plain call there is no trial to catch a failing change, so none is made.
    const soul = LENSES.indexOf(request.lens)
    const variant = ` variant${soul < 0 ? 0 : (soul + this.steps) % 3}`
    const made = calls.map((call, at) => this.#callFor(call, `${id}.${at}`, variant))
    const looks = made.length > 0 && made.every((call) => kindOf(call) === 'look')
    if (looks && soul > 0) {
      made.push({ name: 'bash', arguments: { command: `grep -v 'word${id}-${soul}' extra`, description: 'Search' } })
    }
    return { reasoning: `#${id} ${thinking}`, text: made.length === 0 ? text + variant : text, calls: made }
  }

  #prepare(call: Call, id: string): void {
    const file = join(this.#cwd, fileFor(call))
    if (call.name === 'read') writeFileSync(file, call.result)
    if (call.name === 'edit') appendFileSync(file, `\n${CONTEXT}#${id} ${call.arguments.oldText}\n${CONTEXT}`)
    if (call.name === 'bash') writeFileSync(join(this.#cwd, `out-${id}`), call.result)
  }

  #callFor(call: Call, id: string, variant: string): ScriptedCall {
    const { command = '', content, oldText, newText } = call.arguments
    const file_path = fileFor(call)
    if (call.name === 'read') return { name: 'read', arguments: { file_path } }
    if (call.name === 'edit') {
      const edit = { old_string: `#${id} ${oldText}`, new_string: `#${id} ${newText}${variant}` }
      return { name: 'edit', arguments: { file_path, ...edit } }
    }
    if (call.name !== 'bash') return { name: 'write', arguments: { file_path, content: `${content}${variant}` } }

    const words = 'word '.repeat(Math.max(0, command.length - 20) / 5)
    const kind = kindOf(call)
    const run = `sh ${kind === 'check' ? 'test.sh' : 'show'} ${id} ${Number(call.failed)} ${words}`
    const played = kind === 'look' ? `cat out-${id} # ${words}` : run + (this.steps % 3 === 1 ? variant : '')
    return { name: 'bash', arguments: { command: played, description: 'Run the recorded command' } }
  }
}
