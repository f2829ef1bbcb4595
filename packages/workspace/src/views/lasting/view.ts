import type { Work } from '../view.ts'

export interface LastingOptions {
  workspace: string
  bubblewrap: string | undefined
  /** A folder for views, on a disk. What a crash left there is swept. */
  scratch: string
  /** Folders that the view must not see, such as TriSoul's home. */
  hidden: string[]
  /** Files and folders within the hidden ones that it can read and run all the same. */
  shown?: string[]
  /** What the agent's shell has written under the user's home, such as packages. */
  homeLayer?: string
}

/** To be spawned from `/`, with `env` added to the caller's variables. */
export interface Joining {
  argv: string[]
  env: Record<string, string>
}

/**
 * One attempt's own files, processes and ports, which last from command to command. It can write where the agent's
 * shell can: in the workspace, /tmp and the tools' folders in the home. It can also commit.
 */
export interface LastingView {
  /** Where this process can see the view's files. Add only what `realPath` gives. */
  root: string
  /** An absolute path with its links followed as a process in the view would. Throws once the view has stopped. */
  realPath(path: string): string
  /** Runs `argv` in the view. Killing its process group ends it. Throws once the view has stopped. */
  joining(argv: readonly string[], cwd: string): Joining
  /** The hosts that the proxy has refused since this was last called. */
  takeRefusals(): string[]
  /** Shows the user's files as they are now, and lets the folders be renamed that the command says it will rename. */
  beforeCommand(command: string, cwd: string): Promise<void>
  /** The folders that a command failed to rename and that now can be, so that it is worth running again. */
  afterFailure(output: string, cwd: string): Promise<string[]>
  /** Ends every process of the view. What it wrote is kept until `close`. */
  stop(): Promise<Work>
  /** Stops the view, and removes what it wrote. */
  close(): Promise<void>
}
