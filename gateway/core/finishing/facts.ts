// The runs of checks that one turn has seen.
import type { Said } from '@trisoul/problems'
import type { Ended, FoundCheck, Run } from '@trisoul/verdict'

/** A check that ran to its end or to its time limit. */
export interface Ran {
  run: Run
  exitCode: number | undefined
  timedOut: boolean
  durationMs: number
  /** Of its output, masked. Empty if it passed. */
  digest: string
}

/** `skipped` says why a check was not run, as the end of a sentence. */
export type Attempt = Ran | { skipped: Said }

export interface ViewRun {
  attempt: Promise<Attempt>
  /** How many commands the turn had run when this began. */
  commands: number
}

/** A run of a check through the host's own shell. */
export interface ShellRun {
  ended(): Ended
  /** Its line did nothing else, so its exit code and all of its output are the check's. */
  whole: boolean
}

/** What is known of the running turn. Runs are by `keyOf` their check. */
export interface TurnFacts {
  /** How many calls that may change anything have begun. */
  changes: number
  /** How many commands have begun, other than those that only read. */
  commands: number
  /** The runs from before the first call that may have changed anything. */
  first: Map<string, ShellRun>
  latest: Map<string, ShellRun>
  /** The runs in views, by their check and the state of the files. */
  inViews: Map<string, ViewRun>
  /** Aborts when the next call that may write begins, since a view must not have the files change under it. */
  untilNextWrite: AbortController
  /** Those in the project's files as the turn found them, so that the turn cannot pick its own. */
  found?: FoundCheck[]
  /** Such a check has sent the agent back, so no command of the agent's can stand in for it. */
  foundWentBack?: boolean
  /** The checks that have met a trial's time limit on the files as they were at some step. */
  tooSlow: Set<string>
}

export const newTurn = (): TurnFacts => ({
  changes: 0,
  commands: 0,
  first: new Map(),
  latest: new Map(),
  inViews: new Map(),
  tooSlow: new Set(),
  untilNextWrite: new AbortController(),
})
