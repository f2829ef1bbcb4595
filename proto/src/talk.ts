import type { MessageFns } from '../gen/trisoul/v1/talk.ts'
import * as wire from '../gen/trisoul/v1/talk.ts'
import { define, type Narrow, type Slot, slot } from './definition.ts'
import type { ThenRun } from './then-run.ts'

export { TurnEnded } from '../gen/trisoul/v1/talk.ts'

export type MessageLogged = Narrow<
  wire.MessageLogged,
  { role: 'user' | 'assistant' | 'tool' | 'note'; thenRun?: ThenRun | '' }
>
export const MessageLogged = wire.MessageLogged as MessageFns<MessageLogged>

export const startSlot = slot<'ConversationStarted'>('talk', 'conversation', 'started')

export const messageSlot = (entry: number): Slot<'MessageLogged'> => slot('talk', 'message', entry)

export const talkEvents = {
  ConversationStarted: define(wire.ConversationStarted, 'gateway', () => startSlot),
  SubagentStarted: define(wire.SubagentStarted, 'gateway', (data) => slot('talk', 'subagent', data.subagent)),
  MessageLogged: define(MessageLogged, 'gateway', (data) => messageSlot(data.entry)),
  TurnEnded: define(wire.TurnEnded, 'gateway', (data) => slot('talk', 'turn', data.turn)),
  NoticeRaised: define(wire.NoticeRaised, 'gateway', (data) => slot('talk', 'notice', data.id)),
}
