import type { Bus } from '@trisoul/bus'
import { Problem, phrase } from '@trisoul/problems'
import { slot } from '@trisoul/proto'
import {
  type ChangedTurn,
  changedTurns,
  diffOfTurn,
  preview,
  type Report,
  type Request,
  reverse,
  reversedEvent,
  type Store,
  storeOfConversation,
} from '@trisoul/workspace/checkpoints'
import { LRUCache } from 'lru-cache'
import type { Gateway } from '../gateway.ts'
import { type ShownDiff, shownDiff } from './shown-diff.ts'

type Parts = Pick<Gateway, 'home' | 'host' | 'link' | 'journal' | 'masks' | 'checkpoints'>

const TASK_CHARS = 120

type Reversal = Request & { conversation: string }

/** What the page may ask about a conversation's changes. */
export interface ChangesApi {
  /** The latest first, each with the start of the user's message, if the log has it. */
  changes(request: { conversation: string }): Promise<(ChangedTurn & { task: string })[]>
  turnDiff(request: { conversation: string; turn: number }): Promise<ShownDiff>
  /** Without a report, there is nothing to take back. */
  previewReversal(request: Reversal): Promise<{ report?: Report }>
  reverse(request: Reversal & { key: string }): Promise<Report>
}

async function taskOf({ log }: Bus, conversation: string, turn: number): Promise<string> {
  const before = await log.get(conversation, slot<'TurnEnded'>('talk', 'turn', turn - 1))
  // After a kill, and in a branch, the log does not say where the turn begins.
  if (!before && turn > 1) return ''
  for await (const { type, data } of log.read({ conversation, flow: 'talk' }, before?.seq)) {
    if (type === 'TurnEnded') break
    if (type === 'MessageLogged' && data.role === 'user')
      return data.text.length > TASK_CHARS ? `${data.text.slice(0, TASK_CHARS)}…` : data.text
  }
  return ''
}

export function changesApi({ host, home, checkpoints, journal, link, masks }: Parts): ChangesApi {
  const tasks = new LRUCache<string, string>({ max: 1000, ttl: 60_000, ttlAutopurge: true })
  async function titled(conversation: string, changed: ChangedTurn): Promise<ChangedTurn & { task: string }> {
    const key = `${conversation} ${changed.turn}`
    // Undo needs no bus, so the list does without the titles.
    const task =
      tasks.get(key) ?? (link.bus && (await taskOf(link.bus, conversation, changed.turn).catch(() => undefined)))
    if (!tasks.has(key)) tasks.set(key, task)
    return { ...changed, task: task ?? '' }
  }
  function storeOf(conversation: string): Store | undefined {
    const workspace =
      host.conversation(conversation)?.workspace ?? storeOfConversation(home.checkpoints, conversation)?.workspace
    return workspace === undefined ? undefined : checkpoints.recorderOf(workspace).store
  }
  return {
    async changes({ conversation }) {
      const store = storeOf(conversation)
      const turns = store ? await changedTurns(store, conversation) : []
      return Promise.all(turns.map((turn) => titled(conversation, turn)))
    },
    async turnDiff({ conversation, turn }) {
      const store = storeOf(conversation)
      if (!store) return { diff: '', cut: false, unheld: [] }
      return shownDiff(masks, store.workspace, await diffOfTurn(store, conversation, turn))
    },
    async previewReversal({ conversation, direction, toStep, including }) {
      const store = storeOf(conversation)
      return { report: store && (await preview(store, { conversation, direction, toStep, including })) }
    },
    async reverse({ conversation, direction, toStep, including, key }) {
      const store = storeOf(conversation)
      if (!store) throw new Problem(phrase('error.noCheckpoints'))
      const report = await reverse(store, { conversation, direction, toStep, including }, key)
      void journal.record(reversedEvent(report))
      return report
    },
  }
}
