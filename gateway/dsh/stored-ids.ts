// DSH stores the result of a call that had an empty id, and then refuses to open that conversation. Such a call is
// given an id as the conversation is read. The file stays as it is.
import type { Context } from '@deepseek-ai/cordis'
import { CallId, type ContentBlock, type Message } from '@deepseek-ai/dsh-llm'
import type { SessionEvent } from '@deepseek-ai/dsh-session'

/** Calls that share it are told apart before each request, like any others with one id. */
const STAND_IN = CallId('call_without_id')

interface Store {
  loadStored?(...args: unknown[]): Promise<{ events: SessionEvent[] } | undefined>
}

function blockWithId(block: ContentBlock): ContentBlock {
  if (block.type === 'tool-call' && !block.id) return { ...block, id: STAND_IN }
  return block.type === 'tool-result' && !block.toolCallId ? { ...block, toolCallId: STAND_IN } : block
}

function messageWithIds(message: Message): Message {
  const { source, content } = message
  const named = source.kind === 'tool' && !source.callId ? { ...source, callId: STAND_IN } : source
  return { ...message, source: named, content: content.map(blockWithId) } as Message
}

function eventWithIds(event: SessionEvent): SessionEvent {
  if (event.type === 'tool/call' && !event.data.callId) return { ...event, data: { ...event.data, callId: STAND_IN } }
  const hasMessage = (event.type === 'assistant/message' || event.type === 'tool/result') && event.data.message
  return hasMessage
    ? ({ ...event, data: { ...event.data, message: messageWithIds(event.data.message) } } as SessionEvent)
    : event
}

const lacksId = (event: SessionEvent): boolean => event.type === 'tool/call' && event.data.callId === ''

export function installStoredIds(root: Context): void {
  root.inject(['sessionPersistence'], (ctx) => {
    const store = ctx.get('sessionPersistence') as Store
    const load = store.loadStored?.bind(store)
    if (!load) return
    store.loadStored = async (...args) => {
      const stored = await load(...args)
      return stored?.events.some(lacksId) ? { ...stored, events: stored.events.map(eventWithIds) } : stored
    }
    ctx.effect(() => () => {
      store.loadStored = load
    })
  })
}
