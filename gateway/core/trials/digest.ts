// What the model, the judges and the log are shown of a check's output.
import { digestOf } from '@trisoul/prompting'
import type { Run } from '@trisoul/verdict'
import type { Basics } from '../basics.ts'
import type { Conversation } from '../host.ts'

export const DIGEST_CHARS = 12_000
export const LOGGED_CHARS = 2000

/** Masked, and empty for a pass. Where tests failed, what the others printed is left out. */
export function digestFor({ masks }: Pick<Basics, 'masks'>, { id }: Conversation, run: Run, output: string): string {
  if (run.verdict === 'passes') return ''
  return digestOf(masks.mask(id, output), DIGEST_CHARS, { onlyFailures: run.failed.length > 0 })
}

export const shorter = (digest: string, maxChars: number): string =>
  digest.length <= maxChars ? digest : digestOf(digest, maxChars)
