import { addAbortListener } from 'node:events'
import type { Beside } from '@trisoul/gateway/terminal'
import type { Home } from '@trisoul/home'
import { messageOf } from '@trisoul/problems'
import { faultOf } from '@trisoul/service-voter/policy'
import type { Outcome } from '@trisoul/story'
import { type Person, type Setup, STOPPED_EARLY } from './host.ts'
import { Session } from './session.ts'

export const CANCELLED = 'Cancelled.'

export interface Task extends Setup, Beside {
  text: string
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
  /** Set if the conversation is still in plan mode. It is the last plan that nobody was there to approve, or empty. */
  plan?: string
  /** Why it did not finish, in one line. */
  error?: string
}

/** Returns why DSH did not see the task through, if it did not. */
async function workThrough(session: Session, task: Task): Promise<string | undefined> {
  const { text, piped, attached, ran, resume, plan, signal } = task
  try {
    signal.throwIfAborted()
    await session.open(resume, plan)
    await session.say(text, { piped, attached, ran })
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
  const plans: string[] = []
  session.on('proposed', (plan) => plans.push(plan))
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
  const plan = session.planning ? (plans.at(-1) ?? '') : undefined
  return { conversation, story, changed, learned, plan, error: signal.aborted ? CANCELLED : fault }
}
