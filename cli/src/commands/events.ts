import { once } from 'node:events'
import { homeAt } from '@trisoul/home'
import type { Event } from '@trisoul/proto'
import { interruption } from '../arguments.ts'
import { oneLine } from '../output.ts'
import { withStack } from '../stack.ts'

function lineOf({ seq, type, conversation, time, data }: Event, json: boolean | undefined): string {
  const when = new Date(time).toISOString()
  if (json) return JSON.stringify({ seq, type, conversation, time: when, data })
  return `${seq} ${when} ${oneLine(conversation)} ${type} ${oneLine(JSON.stringify(data), 160)}`
}

export async function events(options: { conversation?: string; follow?: boolean; json?: boolean }): Promise<void> {
  const filter = { conversation: options.conversation }
  await withStack(homeAt(), [], async ({ log }) => {
    for await (const event of options.follow ? log.follow(filter, 0, interruption()) : log.read(filter)) {
      if (!process.stdout.write(`${lineOf(event, options.json)}\n`)) await once(process.stdout, 'drain')
    }
  })
}
