import type { Bus } from '@trisoul/bus'
import { homeAt } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import type { Event } from '@trisoul/proto'
import { auditDecisions, refold } from '@trisoul/runtime/audit'
import { withStack } from '@trisoul/runtime/stack'
import { findConversation } from '../conversations/find.ts'
import { inert, oneLine, print, printJson, printPaced, tell } from '../output.ts'
import { Narration } from '../task/narration.ts'
import { plainLine } from '../task/rows.ts'

const SHOWN = 50
const SPEAKERS: Record<string, string> = { user: 'user', assistant: 'answer' }

/** A conversation's events. After the start of a race come those of its attempts, one attempt after another. */
async function* withAttempts({ log }: Bus, conversation: string): AsyncGenerator<Event> {
  for await (const event of log.read({ conversation })) {
    yield event
    if (event.type !== 'RaceStarted') continue
    for (const attempt of event.data.attempts) yield* log.read({ conversation: attempt.conversation })
  }
}

async function retell(bus: Bus, typed: string, json: boolean | undefined): Promise<void> {
  const conversation = await findConversation(bus, typed)
  const narration = new Narration(conversation, { contests: true })
  for await (const event of withAttempts(bus, conversation)) {
    const isOwn = event.conversation === conversation
    const said = isOwn && event.type === 'MessageLogged' && event.data.calls.length === 0 && SPEAKERS[event.data.role]
    const told = narration.rows(event).map(plainLine)
    for (const line of said ? [`${said}: ${oneLine(event.data.text, 2000)}`] : told)
      await printPaced(json ? JSON.stringify({ seq: event.seq, text: line.trim() }) : inert(line))
  }
}

export async function replay({
  verify = false,
  conversation,
  json,
}: {
  verify?: boolean
  conversation?: string
  json?: boolean
}): Promise<void> {
  if (conversation && verify) throw new Problem('--verify checks the whole log, so leave out --conversation.', 2)
  if (conversation !== undefined) return withStack(homeAt(), [], (bus) => retell(bus, conversation, json))
  await withStack(homeAt(), ['memory'], async (bus) => {
    if (!verify) await bus.log.reindex()
    const tables = await refold(bus, verify, (seq, last) =>
      tell(`${verify ? 'compared' : 'rebuilt'} ${seq} of ${last}`),
    )
    const events = await bus.log.lastSeq()
    if (!verify) return json ? printJson({ events }) : print(`Rebuilt the projections from ${events} events.`)
    const audit = await auditDecisions(bus)
    const differences = [...tables, ...audit.differences]
    if (differences.length > 0) process.exitCode = 1
    if (json) return printJson({ events, ...audit, differences })
    for (const line of differences.slice(0, SHOWN)) print(line)
    for (const line of audit.older.slice(0, SHOWN)) print(`under older rules, ${line}`)
    print(
      `${events} events, ${audit.votes} votes, ${audit.races} races and ${audit.verdicts} verdicts: ${differences.length} differences, and ${audit.older.length} under older rules.`,
    )
    if (audit.damaged > 0) print(`${audit.damaged} of them could not be checked, because of damage to the log.`)
    if (tables.length > 0) tell('Mend the tables with: trisoul replay')
  })
}
