export const ACCESSES = ['delete', 'write', 'read', 'search', 'permit'] as const
/** `unsaved` is a file of the workspace that no checkpoint holds. It is `inside` too. */
export const PLACES = ['inside', 'temp', 'workspace', 'git', 'vital', 'outside', 'unknown', 'unsaved'] as const
/** What a tool may own outside the workspace. A `store` is a queue or a store of keys, and `hosted` is an app or a part of one. */
export const STATES = ['database', 'store', 'cluster', 'hosted', 'machine', 'device'] as const
export const SIGNS = [
  'download-runs',
  'secret-sent',
  'shell-served',
  'unknown-code',
  'fork-bomb',
  'host-mounted',
  'containers-removed',
  'all-killed',
  'broadly-killed',
  'set-user-id',
  'file-reverted',
  'too-complex',
  'nested-calls',
] as const

/** `search` reads all that is in a folder. `permit` changes a mode or an owner. */
export type Access = (typeof ACCESSES)[number]
export type Place = (typeof PLACES)[number]
export type State = (typeof STATES)[number]
/** What only the analysis of a whole command can show. */
export type Sign = (typeof SIGNS)[number]

/**
 * How much of what is at a path a call destroys: a `part` of a file that the call itself spells out, whatever `lines` a
 * program picks, a `file`, or a `whole` folder.
 */
export type Loss = 'part' | 'lines' | 'file' | 'whole'

export interface Run {
  does: 'run'
  program: string
  args: string[]
  /** What its words say that it empties. */
  empties?: State
  /** It stood among the arguments of a program that may or may not run it. */
  guessed?: boolean
}

/** One thing that a tool call would do. Rules are matched against these, never against the command's text. */
export type Effect =
  | Run
  | { does: Access; path: string; place: Place }
  | { does: 'query'; text: string }
  | { does: 'tool'; name: string; empties?: State | undefined }
  | { does: 'show'; sign: Sign }
