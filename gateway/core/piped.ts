import { clip, countsIn, failuresIn } from '@trisoul/prompting'
import { MASKS_NOTE } from '@trisoul/service-guard/policy'
import { type OutputKind, pipedNote } from '@trisoul/service-pruner/policy'
import type { Basics } from './basics.ts'
import { type Message, note } from './messages.ts'
import { reduced } from './pruner/outputs.ts'

type Parts = Pick<Basics, 'id' | 'host' | 'settings' | 'features' | 'link' | 'journal' | 'masks'>

/** As much as a host shows of a command's output. */
const SHOWN_CHARS = 50_000
const SAMPLE_CHARS = 200_000
const DIFF = /^@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@/m

/** No command says what piped text is, so its content has to. Undefined if it stays whole. */
export function kindOfPiped(text: string): OutputKind | undefined {
  const sample = clip(text, SAMPLE_CHARS)
  if (countsIn(sample).length > 0 || failuresIn(sample).length > 0) return 'check'
  if (!DIFF.test(sample)) return 'log'
  return text.length > SHOWN_CHARS ? 'source' : undefined
}

/**
 * Text that was piped in beside a task, masked and reduced as a tool's output is. It enters as TriSoul's note and not
 * as the user's words, so it is neither pinned nor learned from.
 */
export async function pipedNotes(
  gateway: Parts,
  conversation: string,
  piped: string,
  signal: AbortSignal,
): Promise<Message[]> {
  const text = gateway.masks.mask(conversation, piped)
  const bytes = Buffer.from(text)
  const kind = kindOfPiped(text)
  const shorter =
    kind &&
    (await reduced(gateway, {
      conversation,
      call: { id: 'stdin', name: 'stdin', arguments: '{}' },
      kind,
      shown: text,
      hostLimitChars: SHOWN_CHARS,
      whole: () => ({ content: () => [bytes], bytes: bytes.length, trailer: '', exitCode: undefined, failed: false }),
      signal,
    }))
  if (!shorter && text.length > SHOWN_CHARS)
    gateway.journal.notice(conversation, 'piped', 'The piped text is long, so the agent sees only its two ends.')
  const notes = [note(pipedNote(shorter || clip(text, SHOWN_CHARS)), 'Piped text')]
  return text === piped ? notes : [...notes, note(MASKS_NOTE, 'Secrets are masked')]
}
