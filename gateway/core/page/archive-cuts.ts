// Which commands printed what a surgery archived.
import type { Bus } from '@trisoul/bus'
import { clip } from '@trisoul/prompting'
import type { Event, ToolCall } from '@trisoul/proto'
import { meaningOf, subjectOf, toolsOf } from '@trisoul/tool-calls'
import { folding } from './fold.ts'

const COMMANDS_CHARS = 2000

function commandOf(call: ToolCall): string {
  const subject = subjectOf(call, toolsOf())
  return meaningOf(call, toolsOf()).tool.does === 'run' ? subject : `${call.name} ${subject}`.trim()
}

/** A result answers the latest call before it that has its id. */
function hearOrder(byEntry: Map<number, string>, { type, data }: Event): void {
  if (type !== 'SurgeryOrdered') return
  const calls = new Map<string, ToolCall>()
  for (const entry of data.entries) {
    for (const call of entry.calls) calls.set(call.id, call)
    const call = calls.get(entry.call)
    if (call) byEntry.set(entry.entry, clip(commandOf(call), COMMANDS_CHARS))
  }
}

function hearProposal(entriesByHandle: Map<string, number[]>, { type, data }: Event): void {
  if (type === 'RewriteProposed') for (const { handle, entries } of data.edits) entriesByHandle.set(handle, entries)
}

/** Returns a function that gives a conversation's such commands by handle, one a line. */
export function cutCommands(): (bus: Bus, conversation: string) => Promise<Map<string, string>> {
  const commandsIn = folding({ flow: 'surgery', name: 'order' }, () => new Map(), hearOrder)
  const entriesIn = folding({ flow: 'canvas' }, () => new Map(), hearProposal)
  return async (bus, conversation) => {
    const [commands, held] = await Promise.all([commandsIn(bus, conversation), entriesIn(bus, conversation)])
    const linesOf = (entries: number[]): string => entries.flatMap((entry) => commands.get(entry) ?? []).join('\n')
    return new Map(Array.from(held, ([handle, entries]) => [handle, clip(linesOf(entries), COMMANDS_CHARS)]))
  }
}
