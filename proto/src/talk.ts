import { ConversationStarted, MessageLogged, NoticeRaised, SubagentStarted, TurnEnded } from '../gen/trisoul/v1/talk.ts'
import { define, type Slot, slot } from './definition.ts'

export { MessageLogged } from '../gen/trisoul/v1/talk.ts'

export const startSlot = slot<'ConversationStarted'>('talk', 'conversation', 'started')

export const messageSlot = (entry: number): Slot<'MessageLogged'> => slot('talk', 'message', entry)

export const talkEvents = {
  ConversationStarted: define(ConversationStarted, 'gateway', () => startSlot),
  SubagentStarted: define(SubagentStarted, 'gateway', (data) => slot('talk', 'subagent', data.subagent)),
  MessageLogged: define(MessageLogged, 'gateway', (data) => messageSlot(data.entry)),
  TurnEnded: define(TurnEnded, 'gateway', (data) => slot('talk', 'turn', data.turn)),
  NoticeRaised: define(NoticeRaised, 'gateway', (data) => slot('talk', 'notice', data.id)),
}
