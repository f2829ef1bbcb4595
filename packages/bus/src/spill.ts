// Events that the log could not take wait in files, one each. An append takes an event once, however often it is
// repeated, so any process may bring them in at any time, and none needs a lock.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { type Home, readText, writePrivate } from '@trisoul/home'
import { type Definition, events, type Fact } from '@trisoul/proto'
import { Forgotten, type Log } from './log.ts'
import { namesIn } from './names-in.ts'
import { token } from './subjects.ts'

/** Time, count, event and conversation. Sorted by name, one process's files are in the order of their writing. */
const NAME = /^\d+-\d+-[\w-]+\.[\w=-]+\.json$/
const UNREADABLE = '.unreadable'

let lastTime = 0
let count = 0

const conversationIn = (name: string): string | undefined => name.split('.')[1]

export const spilledIn = (home: Home): string[] =>
  namesIn(home.unlogged)
    .filter((name) => NAME.test(name))
    .sort()

/** Throws if the disk cannot take it either. */
export function spill(home: Home, event: Fact): void {
  const { codec } = events[event.type] as Definition<unknown>
  lastTime = Math.max(lastTime, Date.now())
  const name = `${lastTime}-${String(count++).padStart(10, '0')}-${crypto.randomUUID()}.${token(event.conversation)}.json`
  // Not `recursive`, which would bring back a home that was removed.
  if (!existsSync(home.unlogged)) mkdirSync(home.unlogged, { mode: 0o700 })
  writePrivate(join(home.unlogged, name), JSON.stringify({ ...event, data: codec.toJSON(event.data) }))
}

/** Undefined if another process has brought it in. One that is damaged is set aside, and holds up no other. */
function readSpilled(file: string, complain: (line: string) => void): Fact | undefined {
  try {
    const text = readText(file)
    if (text === undefined) return undefined
    const event = JSON.parse(text) as Fact
    const { codec } = events[event.type] as Definition<unknown>
    const data = codec.fromJSON(event.data)
    codec.encode(data) // What cannot be encoded would be refused for ever.
    return { ...event, data } as Fact
  } catch (error) {
    // The system's refusal, as when too many files are open, says nothing of the content. It is tried again later.
    if ((error as NodeJS.ErrnoException).syscall) throw error
    renameSync(file, file + UNREADABLE)
    complain(`An event that waited for the log is damaged, and is lost. See ${file + UNREADABLE}`)
    return undefined
  }
}

export interface Draining {
  /** Hears of an event that cannot be read. */
  complain(line: string): void
  /** Hears that the log has taken an event. */
  progress?(): void
}

async function drainInOrder(files: string[], log: Log, { complain, progress }: Draining): Promise<void> {
  for (const file of files) {
    const event = readSpilled(file, complain)
    try {
      if (event) await log.append(event).then(progress)
    } catch (error) {
      if (!(error instanceof Forgotten)) throw error
    }
    rmSync(file, { force: true })
  }
}

/** Appends the events that wait now, each conversation's in order. Throws if the log refuses one. */
export async function drainSpills(home: Home, log: Log, draining: Draining): Promise<void> {
  const conversations = [...Map.groupBy(spilledIn(home), conversationIn).values()]
  const paths = (names: string[]): string[] => names.map((name) => join(home.unlogged, name))
  const results = await Promise.allSettled(conversations.map((names) => drainInOrder(paths(names), log, draining)))
  for (const result of results) if (result.status === 'rejected') throw result.reason
}

/** Those of some conversations that have events waiting. */
export function stillSpilled(home: Home, conversations: Set<string>): Set<string> {
  const waiting = new Set(spilledIn(home).map(conversationIn))
  return new Set(conversations.values().filter((conversation) => waiting.has(token(conversation))))
}

export function forgetSpills(home: Home, conversation: string): void {
  for (const name of namesIn(home.unlogged).filter((one) => conversationIn(one) === token(conversation)))
    rmSync(join(home.unlogged, name), { force: true })
}
