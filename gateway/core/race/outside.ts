// What an attempt needs that its view cannot give. Nothing may happen once for each attempt to anything outside.
import { readFileSync } from 'node:fs'
import { type Phrase, phrase } from '@trisoul/problems'
import { argumentsOf, type Call, type ToolTable, toolOf } from '@trisoul/tool-calls'
import { lacksNetwork } from '@trisoul/verdict'

/** A port as commands and their errors give one: `localhost:5432`, `port 5432`, `-p 5432`. */
const PORT = /(?::|\bport[ =]+|\s-[pP] ?|', ?)(\d{2,5})\b/gi
const LISTENING = '0A'

/** A tool that is in no table, such as an MCP server's, may do anything. */
export function needOfTool(call: Call, tools: ToolTable): Phrase | undefined {
  const tool = toolOf(call.name, argumentsOf(call), tools)
  const runsInHost = tool.does === 'run' && tool.language === 'javascript'
  const isOutside = !Object.hasOwn(tools, call.name) || tool.does === 'browse' || tool.asks || runsInHost
  return isOutside ? phrase('need.tool', { name: call.name }) : undefined
}

export interface EndedCommand {
  command: string
  output: string
  failed: boolean
  /** The hosts that the view's proxy refused while it ran. */
  refused: string[]
  /** The ports that are served on this machine, and not in the view. */
  portsOutside(): Set<number>
  /** In the real workspace it could have written anywhere. */
  hasFullAccess: boolean
}

/** Many tools try to report home and do not mind if they cannot, so a refusal counts only if it was the command's aim. */
export function needOfCommand(ended: EndedCommand): Phrase | undefined {
  const { command, output, failed, refused } = ended
  const host = refused.find((name) => command.includes(name.replace(/:\d+$/, ''))) ?? (failed ? refused[0] : undefined)
  if (host) return phrase('need.host', { host })
  if (failed && lacksNetwork(output, false)) return phrase('need.network')
  if (failed && ended.hasFullAccess && /read-only file system/i.test(output)) return phrase('need.disk')
  if (!failed && !lacksNetwork(output, true)) return undefined
  const texts = lacksNetwork(output, true) ? `${command}\n${output}` : command
  const named = Array.from(texts.matchAll(PORT), ([, port]) => Number(port))
  const served = named.length > 0 ? ended.portsOutside() : undefined
  const port = named.find((one) => served?.has(one))
  return port === undefined ? undefined : phrase('need.host', { host: `localhost:${port}` })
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
