// What an attempt needs that its view cannot give. Nothing may happen once for each attempt to anything outside.
import { readFileSync, statSync } from 'node:fs'
import { type Phrase, phrase } from '@trisoul/problems'
import { argumentsOf, type Call, invocationsIn, meaningOf, type ToolTable, toolOf } from '@trisoul/tool-calls'
import { lacksNetwork } from '@trisoul/verdict'

/** A port as commands and their errors give one: `localhost:5432`, `port 5432`, `-p 5432`. */
const PORT = /(?::|\bport[ =]+|\s-[pP] ?|', ?)(\d{2,5})\b/gi
const LISTENING = '0A'
/** A program that gives up says why at its end. */
const LAST_LINES = 10
const ABSOLUTE_PATH = /(?:\/[\w.@-]+){2,}/g
const STARTS_SUBAGENT = /^subagent/

/** A tool that is in no table, such as an MCP server's, may do anything. */
export function needOfTool(call: Call, tools: ToolTable): Phrase | undefined {
  const tool = toolOf(call.name, argumentsOf(call), tools)
  const runsInHost = tool.does === 'run' && tool.language === 'javascript'
  const isOutside = !Object.hasOwn(tools, call.name) || tool.does === 'browse' || tool.asks || runsInHost
  return isOutside ? phrase('need.tool', { name: call.name }) : undefined
}

/**
 * Whether the lead's call forks the turn. One that no attempt could make, such as a question to the user, is the lead's
 * to make, once for all of them. So is one that only loads a skill, or sees to the lead's own jobs and subagents.
 */
export function forksTurn(call: Call, tools: ToolTable): boolean {
  const { kind, tool } = meaningOf(call, tools)
  if (kind === 'look' || tool.does === 'poll' || needOfTool(call, tools)) return false
  return tool.does !== 'other' || STARTS_SUBAGENT.test(call.name)
}

export interface EndedCommand {
  /** Empty for a job's output, and for a tool that runs none. */
  command: string
  output: string
  failed: boolean
  /** The hosts that the view's proxy refused while it ran. */
  refused: string[]
  /** A connection was refused within the view while it ran, whether or not it says so. */
  metClosedPort: boolean
  /** The ports that are served on this machine, and not in the view. */
  portsOutside(): Set<number>
  /** Whether a path is that of a Unix socket on this machine. */
  isSocketOutside(path: string): boolean
  /** In the real workspace it could have written anywhere. */
  hasFullAccess: boolean
}

/** As in `git push | tail`, whose exit code is that of its last part. */
function mayHideFailure(command: string): boolean {
  const parts = invocationsIn(command)
  return !parts?.length || parts.some(({ joint, nested }) => nested || !['', '&&'].includes(joint))
}

/** What of its output may tell why it failed. */
function complaintOf({ command, output, failed }: EndedCommand): string {
  if (failed) return output
  return mayHideFailure(command) ? output.trimEnd().split('\n').slice(-LAST_LINES).join('\n') : ''
}

function socketIn(complaint: string, { isSocketOutside }: EndedCommand): string | undefined {
  const lines = complaint.split('\n').filter((line) => /connect|socket|dial/i.test(line))
  const paths = lines.slice(-LAST_LINES).flatMap((line) => line.match(ABSOLUTE_PATH) ?? [])
  return paths.map((path) => path.replace(/\.$/, '')).find(isSocketOutside)
}

/** Many tools try to report home and do not mind if they cannot, so a refusal counts only if it was the command's aim. */
export function needOfCommand(ended: EndedCommand): Phrase | undefined {
  const { command, output, failed, refused } = ended
  const complaint = complaintOf(ended)
  const aimedAt = refused.find((name) => command.includes(name) || complaint.includes(name))
  const host = aimedAt ?? (failed || /\b403\b/.test(complaint) ? refused[0] : undefined) ?? socketIn(complaint, ended)
  if (host) return phrase('need.host', { host })
  if (lacksNetwork(complaint, false)) return phrase('need.network')
  if (ended.hasFullAccess && /read-only file system/i.test(complaint)) return phrase('need.disk')
  if (!ended.metClosedPort && !lacksNetwork(output, true)) return undefined
  const texts = lacksNetwork(output, true) ? `${command}\n${output}` : command
  const named = Array.from(texts.matchAll(PORT), ([, port]) => Number(port))
  const served = named.length > 0 ? ended.portsOutside() : undefined
  const port = named.find((one) => served?.has(one))
  return port === undefined ? undefined : phrase('need.host', { host: `localhost:${port}` })
}

export function isSocket(path: string): boolean {
  try {
    return statSync(path).isSocket()
  } catch {
    return false
  }
}

/** How many TCP connections could not be made, in the network of a process. `folder` is its own in /proc. */
export function failedConnections(folder: string): number {
  const rows = readFileSync(`${folder}/net/snmp`, 'utf8').split('\n')
  const [names = [], counts = []] = rows.filter((row) => row.startsWith('Tcp:')).map((row) => row.split(' '))
  return Number(counts[names.indexOf('AttemptFails')])
}

/** The TCP ports on which something listens, in the network of a process. `folder` is its own in /proc. */
export function portsServed(folder: string): Set<number> {
  const rows = ['tcp', 'tcp6'].flatMap((table) => {
    try {
      return readFileSync(`${folder}/net/${table}`, 'utf8').split('\n')
    } catch {
      return [] // IPv6 may be switched off.
    }
  })
  const sockets = rows.map((row) => row.trim().split(/\s+/))
  const addresses = sockets.flatMap(([, local = '', , state]) => (state === LISTENING ? local : []))
  return new Set(addresses.map((address) => Number.parseInt(address.slice(address.indexOf(':') + 1), 16)))
}
