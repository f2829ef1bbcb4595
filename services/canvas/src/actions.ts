// Reads a context as what the agent did: each call with its result.
import { failuresIn } from '@trisoul/prompting'
import { type ContextEntry, type ToolCall, wasMade } from '@trisoul/proto'
import {
  checkIn,
  identityOf,
  type Meaning,
  meaningOf,
  type PlanItem,
  plainPath,
  printsSource,
  toolsOf,
} from '@trisoul/tool-calls'

const ERROR_CHARS = 100
/** Files that hold instructions, also when the agent reads them by itself. */
const INSTRUCTION_FILE = /(?:^|[/\\])(?:AGENTS|CLAUDE|SKILL)(?:\.local)?\.md$/i
/** More than this from one command is mostly the other files that it printed. */
const PRINTED_INSTRUCTIONS_TOKENS = 8000

/** A command that ran. */
export interface Run {
  /** Equal for two runs of one check, whatever was piped or chained to it. */
  key: string
  /** `unknown` where the exit code is another program's, and the output shows no failure. */
  outcome: 'passed' | 'failed' | 'unknown'
  /** The start of the first failure in its output. */
  error?: string
}

export interface Action {
  call: ToolCall
  result: ContextEntry
  /** Equal for two calls that do the same. */
  identity: string
  /** The file that it read. */
  read?: string
  /** The file that it wrote or edited. */
  edited?: string
  /** That file, or each word of a shell command that may be a file which it changed. */
  changed: string[]
  /** It brought instructions: a skill, a file of rules, the user's answer or a plan that was put to them. */
  instructs: boolean
  run?: Run
  plan?: PlanItem[]
}

/** One spelling of a command in a folder: `cd /work && npm run test` in /work is `npm test`. */
function keyOf(command: string, workdir: string, workspace: string): string {
  const [, folder = workdir, rest = command] = /^cd ["']?(.+?)["']? && (.*)/s.exec(command) ?? []
  const plain = rest
    .replace(/^(npm|pnpm|yarn) run /, '$1 ')
    .replace(/^(npm|pnpm) t(?= |$)/, '$1 test')
    .replaceAll(' 2>&1', '')
  return JSON.stringify([plainPath(folder, workspace), plain.trim()])
}

/** What went wrong first, without the marks and the timing that an account would not copy. */
function errorIn(log: string): string | undefined {
  const [failure] = failuresIn(log)
  const line = failure?.message ?? failure?.title
  const words = line?.replace(/^(?:E\s+|[\s✖✗×●❯>]+)/, '').replace(/ \([\d.]+ ?m?s\)$/, '')
  return words?.slice(0, ERROR_CHARS).trim().toWellFormed()
}

function runOf({ command, workdir = '.' }: Meaning, result: ContextEntry, workspace: string): Run | undefined {
  const neverRan = result.failed && result.ending === ''
  if (command === undefined || neverRan) return undefined
  const check = checkIn(command)
  const key = keyOf(check?.command ?? command, workdir, workspace)
  if (!result.failed && (check?.passesWithLine ?? true)) return { key, outcome: 'passed' }
  const error = errorIn(result.text)
  if (error || (result.failed && check?.failsWithLine)) return { key, outcome: 'failed', error }
  // Nothing shows that the check is what failed, so only the same line can put it right.
  if (result.failed) return { key: keyOf(command, workdir, workspace), outcome: 'failed' }
  return { key, outcome: 'unknown' }
}

/** Such as `cat AGENTS.md`. A diff of that file is no instruction. */
function printsInstructions({ kind, command = '' }: Meaning, result: ContextEntry): boolean {
  if (kind !== 'look' || result.tokens > PRINTED_INSTRUCTIONS_TOKENS) return false
  const words = command.split(/[\s"';&|]+/)
  return words.some((word) => INSTRUCTION_FILE.test(word)) && !words.includes('diff') && printsSource(command)
}

function actionOf(call: ToolCall, result: ContextEntry, workspace: string): Action {
  const meaning = meaningOf(call, toolsOf())
  const { kind, tool, plan } = meaning
  const paths = meaning.paths.map((path) => plainPath(path, workspace))
  const readsFile = tool.does === 'read' && tool.reach === 'file' && !result.failed
  const editsFile = kind === 'change' && tool.does !== 'run' && wasMade(result)
  const read = readsFile ? paths[0] : undefined
  return {
    call,
    result,
    identity: identityOf(call, toolsOf(), workspace),
    read,
    edited: editsFile ? paths[0] : undefined,
    changed: editsFile || tool.does === 'run' ? paths : [],
    instructs: tool.instructs === true || INSTRUCTION_FILE.test(read ?? '') || printsInstructions(meaning, result),
    run: runOf(meaning, result, workspace),
    plan: result.failed ? undefined : plan,
  }
}

/** In the order of their results. Some providers use a call's id again in a later step. */
export function actionsIn(context: ContextEntry[], workspace: string): Action[] {
  const waiting = new Map<string, ToolCall>()
  const actions: Action[] = []
  for (const entry of context) {
    for (const call of entry.calls) waiting.set(call.id, call)
    const call = entry.role === 'tool' ? waiting.get(entry.call) : undefined
    if (call) actions.push(actionOf(call, entry, workspace))
  }
  return actions
}
