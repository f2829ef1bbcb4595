// What the gateway must decide or say for this service, in the host's own process. All of it is pure.
import { buildsOrTests, printsSource, type Tool } from '@trisoul/tool-calls'

export { FUSION, NO_ARCHIVES, pipedNote, RECALL_TOOL, recalledPage, THEN_RUN } from './prompts.ts'

const RECEIPT_BYTES = 4 * 1024
export const PACK_BYTES = 10 * 1024
/** Of a longer output only the end is archived, and the model is told so. */
export const MAX_OUTPUT_BYTES = 256 * 1024 * 1024
/** Source stays whole up to the size at which DSH's `read` stops, and at which DSH cuts a command's output. */
const SOURCE_BYTES = 50_000
/** Programs that print the names of files, or lines found in them. */
const LISTS = /^(?:cd \S+ && )?(?:grep|rg|find|ls|tree|git (?:grep|log|ls-files|status))\s/

/**
 * What a result is. A `check` is the log of a build or a test, and `source` is the text of files or a diff. In a
 * `listing` of names or matches, as in source, a word like "error" is no sign of one. Anything else is a `log`.
 */
export type OutputKind = 'check' | 'source' | 'listing' | 'log'

/** Undefined for a result that was asked for as it is, and stays whole. `command` is empty unless a shell ran it. */
export function kindOf(tool: Tool, command: string, shownBytes: number): OutputKind | undefined {
  const source = printsSource(command)
  if (tool.whole || (source && shownBytes <= SOURCE_BYTES)) return undefined
  if (buildsOrTests(command)) return 'check'
  if (source) return 'source'
  return tool.does === 'read' || (LISTS.test(command) && !/\.log\b/.test(command)) ? 'listing' : 'log'
}

/** Whether a result is long enough to send to the pruner, given which of the two savings are on for it. */
export function mayReduce(shownBytes: number, on: { pack: boolean; receipt: boolean }): boolean {
  return (on.pack && shownBytes > PACK_BYTES) || (on.receipt && shownBytes >= RECEIPT_BYTES)
}
