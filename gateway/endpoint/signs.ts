// No format says who wrote a message in the user's role, how a command ended or where. Agents say it in these words.
import { FAILURE_LINE } from '@trisoul/proto'
import { type Message, textOf } from '../core/messages.ts'

/** Text that an agent's program puts in the user's role. */
const HOSTS_TEXT = [
  /^<(?:system-reminder|task-notification|local-command-\w+|bash-std\w+)>/,
  // DSH
  /^Current runtime context[.:]/,
  /^This is an automatically generated checkpoint/,
  /^Attached image\(s\) from tool result/,
  // pi. A user who writes of a command that they ran goes on in the same line.
  /^The (?:conversation history before this point was compacted|following is a summary of a branch)/,
  /^Ran `(?![^`\n]*`[ ,.:;])/,
  // opencode
  /^Called the Read tool with|^<(?:path|file)>/,
  /^Attached media from tool result/,
  /^The following tool was executed by the user/,
  /^What did we do so far\?$|^Continue if you have next steps/,
  // Claude Code
  /^This session is being continued from a previous conversation/,
  /^\[Request interrupted by user|^Tool loaded\.$/,
  // Codex
  /^<(?:environment_context|turn_aborted|user_shell_command|subagent_notification|skill)>/,
  /^# AGENTS\.md instructions|^Another language model started to solve this problem/,
  // Gemini CLI and Qwen Code
  /^<(?:session_context|state_snapshot|hook_context)>|^System: /,
  /^--- Content from referenced files ---|^Content from @/,
]

/** The last message of a request for a summary, from the agents that send their tools along with it. */
const ASKS_FOR_SUMMARY = [
  /^You are now acting as a compaction engine/,
  /^Your task is to create a detailed summary of (?:the|this) (?:conversation|RECENT portion)/m,
  // Claude Code also asks what the user might type next, which is no more a step than a summary is.
  /^\[SUGGESTION MODE:/,
  /^You are performing a CONTEXT CHECKPOINT COMPACTION/,
  /First, reason in your <analysis> block\. Then, produce the <state_snapshot>/,
]

/** The line in which an agent says that a command failed. Its first group is the exit code, if there is one. */
const ENDINGS = [
  new RegExp(String.raw`\n?${FAILURE_LINE.source}\s*$`),
  /\n*Command (?:exited with code (-?[1-9]\d*)|timed out after \d+ seconds.*)\s*$/,
  /\nExit Code: (-?[1-9]\d*)(?:\n(?:Signal|Background PIDs|Process Group PGID): .*)*(?:\n<\/untrusted_context>)?\s*$/,
]
const OPENING_ENDING =
  /^(?:(?:Error: )?Exit code:?|(?:(?:Chunk ID|Wall time): .*\n)+Process exited with code) (-?[1-9]\d*)\n?/

/** All signs lie this near to one end of their text. */
const EDGE_CHARS = 400

export function isHostsText(text: string): boolean {
  const opening = text.slice(0, EDGE_CHARS).trimStart()
  return HOSTS_TEXT.some((sign) => sign.test(opening))
}

export const asksForSummary = (text: string): boolean => ASKS_FOR_SUMMARY.some((sign) => sign.test(text))

/** Chat Completions has no flag for a tool that failed. */
export const isError = (text: string): boolean => text.startsWith('Error: ')

export interface Ending {
  /** Such as `exit code 1`. */
  words: string
  exitCode: number | undefined
  /** The agent's own line, if it closes the text. */
  trailer: string
}

export function endingIn(text: string): Ending | undefined {
  const closing = ENDINGS.map((sign) => sign.exec(text.slice(-EDGE_CHARS))).find(Boolean)
  const [line, code] = closing ?? OPENING_ENDING.exec(text) ?? []
  if (line === undefined) return undefined
  const words = code ? `exit code ${code}` : line.trim()
  return { words, exitCode: code ? Number(code) : undefined, trailer: closing ? line : '' }
}

/** Claude Code tells of each move of its shell, in a message of its own or after a result. */
const SHELLS_FOLDER = /^ - Primary working directory: (.+?)(?: \(was .+\))?$/gm
const REMINDER_OF_FOLDER = '<system-reminder>\n# Environment update\n'
/** Codex tells where it was started. */
const ROOT = /^<environment_context>\s*<cwd>(.+)<\/cwd>/

/** The folder that an agent says it is in. If that `isRoot`, its commands start there whatever they did before. */
export function folderIn({ author, blocks }: Message): { path: string; isRoot: boolean } | undefined {
  if (author !== 'host' && author !== 'tool') return undefined
  const text = textOf(blocks)
  const root = author === 'host' && ROOT.exec(text)?.[1]
  if (root) return { path: root, isRoot: true }
  const start = author === 'host' ? 0 : text.lastIndexOf(REMINDER_OF_FOLDER)
  const path = start < 0 ? undefined : [...text.slice(start).matchAll(SHELLS_FOLDER)].at(-1)?.[1]
  return path === undefined ? undefined : { path, isRoot: false }
}
