// The agents that say which conversation a request belongs to.
import { digestOf } from './keys.ts'
import type { Headers } from './upstream.ts'

/** Keys for the store. */
export interface Names {
  own: string
  /** For a subagent, that of the conversation which started it. */
  parent: string | undefined
}

const keyOf = (...ids: unknown[]): string => digestOf(`named ${ids.join(' ')}`)

export function namesIn(headers: Headers): Names | undefined {
  const { 'x-claude-code-session-id': session, 'x-claude-code-agent-id': agent } = headers
  if (session)
    return agent ? { own: keyOf(session, agent), parent: keyOf(session) } : { own: keyOf(session), parent: undefined }
  const { 'thread-id': thread, 'x-codex-parent-thread-id': parent } = headers
  return thread ? { own: keyOf(thread), parent: parent ? keyOf(parent) : undefined } : undefined
}
