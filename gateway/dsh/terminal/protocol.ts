// What the command line and the DSH that it starts say to each other, over Node's IPC. The gateway's events go the same way.
import type { Route } from '@trisoul/proto'
import type { Settings } from '@trisoul/settings'
import type { Approval, Decision } from '../../core/guard/approval.ts'

export type { Approval, Decision }

export interface Opened {
  conversation: string
  route: Route
  /** The mode of DSH's sandbox. A conversation keeps the one that it was given on the page. */
  access: string | undefined
  planning: boolean
  /** What an earlier process did in it. */
  steps: number
  costUsd: number
  knownUsd: number
  priceUnknown: boolean
  /** Its last message from the user, and the last text from the agent. Empty for a new conversation. */
  lastAsked: string
  lastAnswer: string
}

export interface Question {
  id: string
  question: string
  header?: string
  /** Markdown, such as a plan to approve. */
  detail?: string
  options?: { label: string; description?: string }[]
  multiSelect?: boolean
}

export interface Answer {
  /** The labels of the chosen options. */
  selected: string[]
  custom?: string
}

/** A stretch of a file before and after an edit, with some lines around it. */
export interface Hunk {
  oldText: string | null
  newText: string
}

/** A command that the user ran, outside the sandbox. */
export interface Ran {
  command: string
  output: string
  /** Undefined if it was stopped. */
  exitCode: number | undefined
}

/** What comes with a message. All of it is masked and reduced, and none of it counts as the user's words. */
export interface Beside {
  piped?: string
  /** Files and folders, by their absolute paths. */
  attached?: string[]
  ran?: Ran[]
}

/** A message of the user's that began a turn. */
export interface Point {
  text: string
  /** How many of the conversation's entries come before it. */
  entries: number
  /** The first step after it. */
  step: number
  /** Where the steps since were taken: this conversation, and then each that it was copied from. */
  conversations: string[]
}

/** What is being written at this moment. */
export interface Writing {
  /** The end of the reply so far, if one soul writes it. */
  answer: string
  /** The ends of what the step's latest command has printed, on each of its streams. */
  outputs: string[]
  /** The same for each attempt of a race, by its conversation. */
  attempts: Record<string, string[]>
}

/** What the command line can have DSH do. */
export interface Orders {
  /** Takes up a conversation, or begins one, in place of the one that is open. */
  open(conversation?: string): Promise<Opened>
  /** Starts a turn, or joins the one that runs at its next step. Resolves when the agent has nothing more to do. */
  say(text: string, beside?: Beside): Promise<void>
  /** Turns plan mode on or off. */
  plan(active: boolean): void
  /** The oldest first. */
  points(): Promise<Point[]>
  /** Opens a new conversation, which begins as a copy of the first entries of the one that is open. */
  branch(entries: number): Promise<Opened>
  stop(): void
  useRoute(route: Route): void
  useSettings(settings: Partial<Settings>): void
  /** Whether there was anything to cut. */
  compact(): Promise<boolean>
  /** The tokens that each model call of the open step has written: `draft-0`, `ballot-2`, `revise`. */
  progress(): Record<string, { tokens: number; done: boolean; failure?: { code: string } }>
  writing(): Writing
  /** Waits a little for memory to learn, and ends the process. */
  close(): Promise<void>
}

/** What DSH asks of the command line, and tells it. One question is open at a time. */
export interface Requests {
  approve(approval: Approval): Promise<Decision>
  /** Undefined if the person gives no answer. */
  ask(question: Question): Promise<Answer | undefined>
  /** The open question needs no answer any more. */
  withdraw(): void
  /** A turn can also start by itself, as when a job in the background ends. */
  working(works: boolean): void
  edited(conversation: string, call: string, hunks: Hunk[]): void
  learned(text: string): void
  planning(active: boolean): void
  /** A plan that nobody is there to approve. */
  proposed(plan: string): void
}
