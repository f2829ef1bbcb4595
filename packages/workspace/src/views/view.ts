/** `sealed`: an overlay at the same path, with no network. `clone`: a copy-on-write clone under the host's sandbox. */
export type ViewKind = 'sealed' | 'clone'

/** What a file holds in a view. Text keeps the mode of the file that it replaces. Undefined removes the file. */
export type ViewFile = string | { content: Buffer; mode: number } | undefined

/** What a stopped attempt wrote: the upper folders of its overlays, each laid out as the folder that it covers. */
export interface Work {
  workspace: string
  upper: string
  /** Undefined where the user's home can have no overlay. */
  homeUpper: string | undefined
  /** Set if the folder that the repository's worktrees share, usually a `.git`, lies outside the workspace. */
  git?: { folder: string; upper: string }
  /** It is not landed, but see `deliverNamed`. */
  temporary?: { folder: string; upper: string }
  /** Caches that the user keeps outside their home. Views of this work show them, and they are not to be landed. */
  caches?: { folder: string; upper: string }[]
}

export interface ViewOptions {
  workspace: string
  /** By path relative to the workspace. Empty for an unchanged view. */
  files: Map<string, ViewFile>
  bubblewrap: string | undefined
  /** A folder for views. What a crash left there is swept. */
  scratch: string
  /** Folders that the command must not see, such as TriSoul's home. A clone sees what the host's sandbox lets it. */
  hidden: string[]
  /** For a clone: wraps a command in the host's own sandbox, writable at `root` alone. */
  confine(argv: string[], root: string): Promise<string[]>
  /** What the agent's shell has written under the user's home, such as packages. A sealed view shows that too. */
  homeLayer?: string
  /** Shown under `files`, and left as it is. Only a sealed view can do this. */
  over?: Work
  /** Stops the making of a clone, which can take a while. */
  signal?: AbortSignal
  /** How long the copy for a clone may take. A workspace that takes longer is not copied again by this process. */
  copyMs?: number
}

export interface RunOptions {
  /** In the workspace, absolute or relative to it. */
  workdir?: string
  timeoutMs: number
  signal: AbortSignal
  /** Variables to set. */
  env?: NodeJS.ProcessEnv
  /** How much of the output is kept. By default, 64 kB. */
  maxOutputBytes?: number
  /** Hears the output as it comes. */
  onOutput?(chunk: Buffer): void
  /** In a sealed view, what the command writes to the workspace is kept for the later runs that ask for this. */
  keepWrites?: boolean
}

export interface RunResult {
  /** Undefined after a timeout or a cancel. */
  exitCode: number | undefined
  timedOut: boolean
  /** Standard output and error together. Of a long one, its two ends. */
  output: string
  durationMs: number
  /** With `keepWrites`, the overlay's upper folder. `runForWrites` reads it. */
  writes?: string
}

export interface View {
  /**
   * Throws if the sandbox cannot be set up, so that this is never taken for a failing check. Do not count on one run
   * seeing what another wrote.
   */
  run(command: string, options: RunOptions): Promise<RunResult>
  close(): Promise<void>
}

/** Runs a command in a folder of the workspace, given by its real path. */
export type Runner = (command: string, workdir: string, options: RunOptions) => Promise<RunResult>
