import { type Said, worded } from './phrases.ts'

/** An error that the user can act on. Its message is one line that names the cause and the fix. */
export class Problem extends Error {
  /** 1 for a failure, 2 for wrong usage. */
  readonly exitCode: 1 | 2
  readonly said: Said

  constructor(said: Said, exitCode: 1 | 2 = 1) {
    super(worded(said))
    this.said = said
    this.exitCode = exitCode
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export const saidOf = (error: unknown): Said => (error instanceof Problem ? error.said : messageOf(error))
