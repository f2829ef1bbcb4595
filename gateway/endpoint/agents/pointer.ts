import type { RunningEndpoint } from '../index.ts'

export type Environment = NodeJS.ProcessEnv

export interface Invocation {
  args: string[]
  env: Environment
}

export interface Means {
  endpoint: RunningEndpoint
  /** From `--upstream`. Without it, each request goes where the agent meant it to. */
  upstream: URL | undefined
  cwd: string
  /** Writes a file for this run, in a folder that the guard keeps closed. Returns its path. */
  keep(extension: string, text: string): string
}

/** Makes one agent call the endpoint. Throws if it would call a model in some other way. */
export type Pointer = (given: Invocation, means: Means) => Invocation
