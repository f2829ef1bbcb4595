import { phrase, type Said } from '@trisoul/problems'
import type { Landed } from './landing.ts'
import type { Clash } from './plan.ts'

function noticeOf({ path, reason, attemptAt: other }: Clash): Said {
  if (reason === 'failed') return phrase('race.partLanded', { reason: path })
  if (!other) return phrase('race.spared', { path })
  return phrase(reason === 'unsaved' ? 'race.unsaved' : 'race.clash', { path, other })
}

/** What did not land as the winner left it. */
export function landingNotices({ clashes, commits, failures }: Landed): Said[] {
  return [
    ...clashes.map(noticeOf),
    ...commits.map(({ branch }) => phrase('race.commitsKept', { branch })),
    ...failures.map((reason) => phrase('race.partLanded', { reason })),
  ]
}

/** For a landing that was finished after a kill, of whose end nobody has heard. */
export const lateNotices = (landed: Landed | undefined): Said[] =>
  landed ? [phrase('race.finishedLate'), ...landingNotices(landed)] : []
