// What the arguments of a tool that no table describes may hold, at any depth.
import { quote } from './bash.ts'
import { pathsInPatch } from './patch.ts'

const COMMAND = /\b(?:commands?|cmds?|cmdline|argv|shell|script|entrypoint)\b|^(?:run|exec|bash)$/
/** Text for a person, a model or a file. A sentence that speaks of a command does not run it. */
const PROSE =
  /\b(?:description|prompt|instructions?|message|title|summary|reason|justification|explanation|thought|questions?|plan|todos|query|pattern|body|comment|contents?|text|old|new)\b/
const RUNS = /\b(?:run|exec|execute|shell|bash|terminal|tmux|ssh|keys|process)\b/
/** A tool with such a verb in its name looks things up or keeps them, whatever they say. */
const HANDLES_DATA =
  /\b(?:get|list|read|find|search|lookup|fetch|resolve|create|add|update|edit|replace|rename|append|insert|save|store|write|upload|delete|click|hover|select|navigate)\b/
/** Unless what it keeps is something that is run. */
const IS_RUN = /\b(?:commands?|scripts?|jobs?|cron|hooks?|containers?|sessions?|stdin|input|pane|pty|tty|console)\b/
const SENTENCE_OR_ADDRESS = /^\p{Lu}\p{Ll}+[.,:]? .*$|^https?:\/\/\S+$/u
const PATH = /\b(?:paths?|files?|filename|source|destination|include)$/

export interface Held {
  /** The texts that their names call commands. */
  commands: string[]
  /** Every other text that a shell could be given. */
  mayRun: string[]
  /** The source that a tool such as a notebook's runs. Its language is not known. */
  programs: string[]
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

/** The words that say what a call does. A wrapper names its inner tool beside that tool's arguments. */
function wordsOfCall(tool: string, args: unknown): string {
  const { name, tool: inner = name, tool_name = inner, toolName = tool_name, ...rest } = Object(args)
  const wraps = typeof toolName === 'string' && ['arguments', 'args', 'input', 'params'].some((one) => one in rest)
  return wordsOfName(wraps ? `${tool} ${toolName}` : tool)
}

export function heldIn(tool: string, args: unknown): Held {
  const held: Held = { commands: [], mayRun: [], programs: [], paths: [], patched: [] }
  const words = wordsOfCall(tool, args)
  const runs = RUNS.test(words)
  const handlesData = !runs && HANDLES_DATA.test(words) && !IS_RUN.test(words)
  const isData = (name: string): boolean => (handlesData || PROSE.test(name)) && !COMMAND.test(name)

  function noteText(text: string, name: string): void {
    const patched = pathsInPatch(text)
    held.patched = held.patched.concat(patched)
    if (runs && name === 'code') held.programs.push(text)
    if (COMMAND.test(name)) held.commands.push(text)
    else if (PATH.test(name) && !text.includes('\n')) held.paths.push(text)
    else if (patched.length === 0 && (runs || !(isData(name) || SENTENCE_OR_ADDRESS.test(text)))) held.mayRun.push(text)
  }

  function visit(value: unknown, name: string): void {
    if (typeof value === 'string') {
      const inner = PROSE.test(name) ? undefined : parsed(value)
      if (inner === undefined) noteText(value, name)
      else visit(inner, name)
    } else if (Array.isArray(value)) {
      for (const item of value) visit(item, name)
      // A list may as well be the words of one command.
      if (value.length > 1 && value.every((item) => typeof item === 'string') && !isData(name) && !PATH.test(name))
        held.mayRun.push(quote(value))
    } else if (typeof value === 'object' && value !== null) {
      const { command, cmd = command, args: given } = value as Record<string, unknown>
      if (typeof cmd === 'string' && Array.isArray(given)) held.commands.push(`${cmd} ${quote(given.map(String))}`)
      for (const [key, inner] of Object.entries(value)) visit(inner, wordsOfName(key))
    }
  }

  visit(args, '')
  return held
}
