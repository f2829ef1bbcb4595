import { clip, countsIn, failuresIn } from '@trisoul/prompting'
import { holdsMask } from '@trisoul/redact'
import { MASKS_NOTE } from '@trisoul/service-guard/policy'
import { type OutputKind, pipedNote } from '@trisoul/service-pruner/policy'
import type { Basics } from './basics.ts'
import { type Message, note } from './messages.ts'
import { reduced } from './pruner/outputs.ts'

type Parts = Pick<Basics, 'id' | 'host' | 'settings' | 'features' | 'link' | 'journal' | 'masks'>

/** As much as a host shows of a command's output. */
export const SHOWN_CHARS = 50_000
const SAMPLE_CHARS = 200_000
const DIFF = /^@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@/m

/** No command says what piped text is, so its content has to. Undefined if it stays whole. */
export function kindOfPiped(text: string): OutputKind | undefined {
  const sample = clip(text, SAMPLE_CHARS)
  if (countsIn(sample).length > 0 || failuresIn(sample).length > 0) return 'check'
  if (!DIFF.test(sample)) return 'log'
  return text.length > SHOWN_CHARS ? 'source' : undefined
}

/** Text that the user gives beside a message. */
export interface Given {
  /** Where it comes from, as the archive and the savings name it. */
  source: string
  /** How a notice and the page name it. */
  title: string
  text: string
  /** The path or the command behind it, which may name a secret file. */
  mention?: string
  kindOf(text: string): OutputKind | undefined
  /** Tells the model what the text is. */
  framed(text: string): string
}

export const pipedText = (text: string): Given => ({
  source: 'stdin',
  title: 'piped text',
  text,
  kindOf: kindOfPiped,
  framed: pipedNote,
})

/**
 * The text, masked and reduced as a tool's output is. It enters as TriSoul's note and not as the user's words, so it is
 * neither pinned nor learned from.
 */
export async function notesOf(
  gateway: Parts,
  conversation: string,
  given: Given,
  signal: AbortSignal,
): Promise<Message[]> {
  const { source, title } = given
  const text = gateway.masks.of(conversation, given.mention).mask(given.text)
  const bytes = Buffer.from(text)
  const kind = given.kindOf(text)
  const shorter =
    kind &&
    (await reduced(gateway, {
      conversation,
      call: { id: source, name: source, arguments: '{}' },
      kind,
      shown: text,
      hostLimitChars: SHOWN_CHARS,
      whole: () => ({ content: () => [bytes], bytes: bytes.length, trailer: '', exitCode: undefined, failed: false }),
      signal,
    }))
  if (!shorter && text.length > SHOWN_CHARS)
    gateway.journal.notice(conversation, 'piped', `The ${title} is long, so the agent sees only its two ends.`)
  const notes = [note(given.framed(shorter || clip(text, SHOWN_CHARS)), `The ${title}`)]
  return holdsMask(text) ? [...notes, note(MASKS_NOTE, 'Secrets are masked')] : notes
}
