import { addAbortListener } from 'node:events'
import type { Home } from '@trisoul/home'
import { messageOf } from '@trisoul/problems'
import { faultOf } from '@trisoul/service-voter/policy'
import type { Outcome } from '@trisoul/story'
import { type Person, type Setup, STOPPED_EARLY } from './host.ts'
import { Session } from './session.ts'

export const CANCELLED = 'Cancelled.'

export interface Task extends Setup {
  text: string
  /** Text that was piped in beside the task. */
  piped?: string
  person?: Person
  signal: AbortSignal
  /** Is given the session before anything has happened in it. */
  watch?(session: Session): void
}

export interface TaskResult {
  /** Empty if none was opened. */
  conversation: string
  story: Outcome
  /** The files that end otherwise than they began. */
  changed: string[]
  learned: string[]
  /** Why it did not finish, in one line. */
  error?: string
}

/** Returns why DSH did not see the task through, if it did not. */
async function workThrough(session: Session, { text, piped, resume, signal }: Task): Promise<string | undefined> {
  try {
    signal.throwIfAborted()
    await session.open(resume)
    await session.say(text, piped)
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}

/** Runs one task in a session of its own, until memory has learned from it. */
export async function runTask(home: Home, task: Task): Promise<TaskResult> {
  const { signal, person } = task
  await using session = await Session.start(home, 'task', task, person)
  const { host } = session
  const learned: string[] = []
  session.on('learned', (text) => learned.push(text))
  task.watch?.(session)
  using _cancel = addAbortListener(signal, () => void host.terminate())
  const thrown = await workThrough(session, task)
  await (signal.aborted ? host.terminate() : host.close())
  person?.withdraw()

  const { conversation, story } = session
  // Someone else has signalled DSH.
  const stopped = story.ended?.reason === 'aborted' ? STOPPED_EARLY : undefined
  const fault = story.fault ?? thrown ?? stopped ?? (story.check && faultOf(story.check))
  const changed = await session.changedFiles(conversation, story)
  return { conversation, story, changed, learned, error: signal.aborted ? CANCELLED : fault }
}
