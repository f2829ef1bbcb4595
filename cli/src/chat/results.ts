import type { Fact } from '@trisoul/proto'
import { subjectOf, toolsOf } from '@trisoul/tool-calls'
import { oneLine } from '../output.ts'
import { outputRows, type Row } from '../task/rows.ts'

const KEPT_RESULTS = 200
const SHOWN_LINES = 2000

/** The results of the latest calls, as the agent got them. */
export class Results {
  readonly #calls = new Map<string, string>()
  readonly #results: { call: string; text: string }[] = []
  /** How many have been shown in full, from the latest back. */
  #shown = 0

  hear({ type, data }: Fact): void {
    if (type !== 'MessageLogged') return
    for (const call of data.calls) this.#calls.set(call.id, oneLine(`${call.name} ${subjectOf(call, toolsOf())}`))
    if (data.role !== 'tool') return
    this.#results.push({ call: this.#calls.get(data.call) ?? '', text: data.text })
    this.#calls.delete(data.call)
    if (this.#results.length > KEPT_RESULTS) this.#results.shift()
    this.#shown = 0
  }

  /** The latest result that has not been shown in full. After the oldest comes the latest again. */
  next(): Row[] {
    const result = this.#results.at(-1 - (this.#shown++ % this.#results.length))
    if (!result) return [{ text: 'There is no result to show yet.', tone: 'quiet' }]
    return [{ label: 'result', text: result.call, tone: 'strong' }, ...outputRows(result.text, SHOWN_LINES)]
  }
}
