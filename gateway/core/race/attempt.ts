// What a race asks of the host that runs its attempts.
import type { Phrase } from '@trisoul/problems'
import type { Failure } from '@trisoul/proto'
import type { Conversation } from '../host.ts'
import type { Message, Request } from '../messages.ts'
import type { Place } from './place.ts'

export type AttemptEnd = { end: 'answer' } | { end: 'outside'; why: Phrase } | { end: 'failure'; failure: Failure }

/** An attempt's steps, ready to become those of the conversation that forked. */
export interface Transcript {
  steps: number
  /** `merged` files are not as the attempt last saw them. */
  handOver(merged: string[]): Promise<void>
}

export interface RunningAttempt {
  conversation: Conversation
  steps(): number
  /** Never rejects. Undefined if it was stopped first. Its tools have ended by then, and no step follows. */
  ended: Promise<AttemptEnd | undefined>
  stop(): void
  /** Call it once it has ended. `lastChangeAt` is when it last changed a file. */
  transcript(lastChangeAt: number): Transcript
  dispose(): Promise<void>
}

/** A conversation at its fork. */
export interface Forking {
  conversation: Conversation
  /** The lead's last request, which each attempt and each ballot extends. */
  request: Request
  signal: AbortSignal
  /** Starts a copy of the conversation, with one more message. The lead's goes on with the reply that it has. */
  start(place: Place, lens: Message, options: { isLead: boolean; onStep(): void }): Promise<RunningAttempt>
  /** What the user has said since the fork. */
  saidSince(): string[]
}
