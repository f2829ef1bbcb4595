// What the arguments of a tool that no table describes may hold, at any depth.
import { quote } from './bash.ts'
import { pathsInPatch } from './patch.ts'

const COMMAND = /\b(?:commands?|cmds?|cmdline|argv|shell|script)\b/
/** Text for a person, a model or a file. A sentence that speaks of a command does not run it. */
const PROSE =
  /\b(?:description|prompt|instructions?|message|title|summary|reason|justification|explanation|thought|questions?|plan|todos|query|pattern|body|comment|contents?|text|old|new)\b/
const RUNS = /\b(?:run|exec|execute|shell|bash|terminal|tmux|ssh|keys|process)\b/
const PATH = /\b(?:paths?|files?|filename|source|destination)$/

export interface Held {
  /** The texts that their names call commands. */
  commands: string[]
  /** Every other text that a shell could be given. */
  mayRun: string[]
  paths: string[]
  /** The files that its patches name. */
  patched: string[]
}

/** A name in snake case, kebab case or camel case, as words in lower case. */
export const wordsOfName = (name: string): string => name.replace(/[_.-]|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase()

/** A wrapper may take the arguments of its call as JSON text. */
function parsed(text: string): unknown {
  try {
    return /^\s*[{[]/.test(text) ? JSON.parse(text) : undefined
  } catch {
    return undefined
  }
}

export function heldIn(tool: string, args: unknown): Held {
  const held: Held = { commands: [], mayRun: [], paths: [], patched: [] }
  const runs = RUNS.test(wordsOfName(tool))

  function noteText(text: string, name: string): void {
    const patched = pathsInPatch(text)
    held.patched = held.patched.concat(patched)
    if (COMMAND.test(name)) held.commands.push(text)
    else if (PATH.test(name) && !text.includes('\n')) held.paths.push(text)
    else if (patched.length === 0 && (runs || !PROSE.test(name))) held.mayRun.push(text)
  }

  function visit(value: unknown, name: string): void {
    if (typeof value === 'string') {
      const inner = PROSE.test(name) ? undefined : parsed(value)
      if (inner === undefined) noteText(value, name)
      else visit(inner, name)
    } else if (Array.isArray(value)) {
      for (const item of value) visit(item, name)
      // A list may as well be the words of one command.
      if (value.length > 1 && value.every((item) => typeof item === 'string') && !PROSE.test(name) && !PATH.test(name))
        held.mayRun.push(quote(value))
    } else if (typeof value === 'object' && value !== null) {
      const { command, cmd = command, args: words } = value as Record<string, unknown>
      if (typeof cmd === 'string' && Array.isArray(words)) held.commands.push(`${cmd} ${quote(words.map(String))}`)
      for (const [key, inner] of Object.entries(value)) visit(inner, wordsOfName(key))
    }
  }

  visit(args, '')
  return held
}
