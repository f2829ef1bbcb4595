import { MODES } from '../modes.ts'
import { amount, choice, count, text } from '../setting.ts'

export const OFFICERS = ['align', 'erudite', 'empiric'] as const
export const LEVELS = ['off', 'light', 'standard', 'strong'] as const
export type Officer = (typeof OFFICERS)[number]

const MAX_LENS_CHARS = 20_000

export const consensus = {
  'consensus.mode': choice(
    MODES,
    'full',
    '`full`: three souls draft every step. `adaptive`: one drafts, and two join when its change fails. `race`: whole attempts run side by side, and one lands. `off`: one plain call.',
  ),
  'race.size': count(2, 5, 3, 'How many attempts a race has.'),
  'consensus.subagents': choice(['single', 'same'], 'single', 'Subagents run on one soul, or in the same mode.'),
  'officers.align': choice(
    LEVELS,
    'strong',
    "How hard Align holds the work to the user's words. `off`: a plain, steady lens.",
  ),
  'officers.erudite': choice(LEVELS, 'strong', 'How hard Erudite asks for sources. `off`: a plain, bold lens.'),
  'officers.empiric': choice(LEVELS, 'strong', 'How hard Empiric asks for checks. `off`: a plain, thorough lens.'),
  'lenses.align': text(MAX_LENS_CHARS, "Your own text in place of the first soul's lens."),
  'lenses.erudite': text(MAX_LENS_CHARS, "Your own text in place of the second soul's lens."),
  'lenses.empiric': text(MAX_LENS_CHARS, "Your own text in place of the third soul's lens."),
  'limits.concurrency': count(
    1,
    1000,
    12,
    'Model calls at once from one DSH to one provider. It halves on a rate limit, then recovers.',
  ),
  'limits.idleSeconds': amount(
    0,
    3600,
    0,
    "A call with no output for this long is tried again. 0 leaves it to DSH's own watchdog.",
  ),
  'limits.totalSeconds': amount(1, 86_400, 86_400, 'A call, with its retries, ends after this long.'),
  'limits.stragglerSeconds': amount(
    0.1,
    3600,
    10,
    'Two finished answers wait at least this long for the third, and longer if they were slow or far apart.',
  ),
}
