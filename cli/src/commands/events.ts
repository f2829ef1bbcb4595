import { homeAt } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { events as definitions, type Event } from '@trisoul/proto'
import { withStack } from '@trisoul/runtime/stack'
import { interruption } from '@trisoul/runtime/termination'
import { findInLog } from '../conversations/find.ts'
import { oneLine, printPaced } from '../output.ts'

function lineOf({ seq, type, conversation, time, data }: Event, json: boolean | undefined): string {
  const when = new Date(time).toISOString()
  if (json) return JSON.stringify({ seq, type, conversation, time: when, data })
  return `${seq} ${when} ${oneLine(conversation)} ${type} ${oneLine(JSON.stringify(data), 160)}`
}

interface Options {
  conversation?: string
  type?: string[]
  since?: number
  until?: number
  follow?: boolean
  json?: boolean
}

function typeNamed(name: string): string {
  const type = Object.keys(definitions).find((known) => known.toLowerCase() === name.trim().toLowerCase())
  if (!type) throw new Problem(`There is no event type ${JSON.stringify(name)}. They are listed in docs/events.md.`, 2)
  return type
}

export async function events({ since = 0, until = Infinity, follow, json, ...options }: Options): Promise<void> {
  const types = options.type?.flatMap((list) => list.split(',')).map(typeNamed)
  await withStack(homeAt(), [], async (bus) => {
    const { log } = bus
    const conversation = options.conversation === undefined ? undefined : await findInLog(bus, options.conversation)
    for await (const event of follow ? log.follow({ conversation }, 0, interruption()) : log.read({ conversation })) {
      if (event.time >= since && event.time <= until && (types?.includes(event.type) ?? true))
        await printPaced(lineOf(event, json))
    }
  })
}
