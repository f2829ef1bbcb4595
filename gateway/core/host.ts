// All that the core asks of the program that it runs in. The host in turn calls the core's relays as things happen.
import type { Route, ToolCall } from '@trisoul/proto'
import type { Check, Outcome } from '@trisoul/service-voter/policy'
import type { Call } from '@trisoul/tool-calls'
import type { Message, Piece, Request, ToolSchema } from './messages.ts'
import type { Place } from './race/place.ts'

export interface ModelFacts {
  /** Zero if it is not known. */
  windowTokens: number
}

/** Where a provider's requests go, as far as that decides their price. */
export interface Server {
  /** Unset for the provider's usual address. */
  url?: string
  /** Whether it is asked to keep prompts in its cache for longer, at a higher price. */
  longCache?: boolean
}

/** How a call that fails is tried again. The pause doubles each time. */
export interface Patience {
  retries: number
  firstPauseMs: number
  maxPauseMs: number
}

export interface Host {
  /** Names its table of tools in packages/tool-calls. */
  name: string
  /** Whether it does one task and then exits. */
  headless: boolean
  /**
   * True if its tools run where TriSoul cannot see them, under permissions that it does not know. Then no command is
   * run unasked but the check that the user named.
   */
  blind?: boolean
  /** The folder of its keys and settings, which the guard protects and a trial must not see. */
  home: string
  /** Undefined if the conversation is not open in this process. */
  conversation(id: string): Conversation | undefined
  /** The route for work that belongs to no open conversation. */
  defaultRoute(): Route | undefined
  describe(route: Route): Promise<ModelFacts>
  server(provider: string): Server
  /** How the host would try its own request again. Undefined for a provider that it does not serve. */
  patience(provider: string): Patience | undefined
  /** Every `provider/model` that it serves now. */
  routes(): Promise<string[]>
  /** Makes one request, with the host's key and no retry. */
  stream(request: Request, signal: AbortSignal): AsyncIterable<Piece>
  /** Its system prompt, without what that says of some tools. */
  withoutMentions(system: string, tools: string[]): string
  /** Why the host would refuse a call: an unknown tool, or arguments that break its schema. Empty if it would not. */
  problemOf(call: ToolCall, tools: readonly ToolSchema[]): string
}

/** A message, with its place in its conversation. */
export interface Said {
  entry: number
  message: Message
}

export interface Question {
  id: string
  header: string
  text: string
  no: string
  yes: string
}

/** A host gives the same object for as long as a conversation is open, so the core can key its state by it. */
export interface Conversation {
  id: string
  workspace: string
  /** For a subagent, the conversation that started it. */
  parent: string | undefined
  /** Set if it is one of a race's attempts, or works for one. Its `workspace` is then the path of a view. */
  attempt?: Place
  /** Undefined before its first request. */
  route(): Route | undefined
  /** What the model sees now. */
  inView(): readonly Message[]
  /** All that was said after an entry, whether or not it is still in view. */
  saidAfter(entry: number): Said[]
  /** The entries whose text is no longer in view. */
  cutEntries(): number[]
  /** Runs a tool outside the model's turn. The call passes the guard like any other. */
  runTool(call: Omit<ToolCall, 'problem'>, signal: AbortSignal): Promise<Outcome>
  /** The call with which the host's shell tool would run a check. */
  callFor(check: Check): Call
  /** False while the agent may only read or plan. */
  mayChange(): boolean
  /** A command line that runs `argv` in the host's own sandbox, with only `root` writable. Throws if it has none. */
  confine(argv: string[], root: string): string[]
  /** False if the person says no, or if nobody is there to ask. */
  ask(question: Question, signal: AbortSignal | undefined): Promise<boolean>
}

/** One of TriSoul's own tools, for the host to offer to the model. */
export interface OwnTool<Arguments = never> extends ToolSchema {
  /** The host has checked `args` against the schema. */
  run(args: Arguments, use: { conversation: Conversation; call: string; signal: AbortSignal }): Promise<string>
}
