import { relative, resolve } from 'node:path'
import { phrase, saidOf } from '@trisoul/problems'
import type { ToolJudged } from '@trisoul/proto'
import { allowanceFor, type Grant, grantsFor, isSameGrant, mayBeAllowed } from '@trisoul/service-guard/policy'
import { checkoutOf, realPathOf } from '@trisoul/workspace'
import type { Basics } from '../basics.ts'
import { grantsOf, saveGrants } from './allowed.ts'
import { approvalOf, recordAnswer } from './approval.ts'
import type { Proposed } from './verdict.ts'

type Parts = Pick<Basics, 'home' | 'host' | 'allowedRules' | 'journal'>

type Stopped = Pick<Proposed, 'conversation' | 'workspace' | 'call'>

/** The same words can mean something else in another folder. */
function wholeOf(gateway: Parts, { call, workspace }: Stopped): string {
  const { command, folder } = approvalOf(gateway, call, [])
  const place = relative(checkoutOf(workspace), resolve(realPathOf(workspace), folder))
  return place ? `${command} (in ${place})` : command
}

function keptFor({ home, journal }: Parts, { conversation, workspace }: Stopped): Grant[] {
  try {
    return grantsOf(home, checkoutOf(workspace))
  } catch (error) {
    journal.notice(conversation, 'allowed', saidOf(error))
    return []
  }
}

/** Whether `--allow` or an earlier "always" answers for the user. If so, that answer is logged. */
export function allowedAlready(gateway: Parts, stopped: Stopped, judged: ToolJudged): boolean {
  const allowed = { rules: gateway.allowedRules, grants: keptFor(gateway, stopped) }
  const by = allowanceFor(judged.findings, wholeOf(gateway, stopped), allowed)
  if (by) recordAnswer(gateway, stopped.conversation, judged, 'approved', by)
  return by !== undefined
}

/** If it cannot be kept, the person is told, and is asked again next time. */
export function allowAlways(gateway: Parts, stopped: Stopped, { findings }: ToolJudged): void {
  const fresh = findings.filter(mayBeAllowed).flatMap((finding) => grantsFor(finding, wholeOf(gateway, stopped)))
  try {
    const project = checkoutOf(stopped.workspace)
    const others = grantsOf(gateway.home, project).filter((kept) => !fresh.some((grant) => isSameGrant(grant, kept)))
    saveGrants(gateway.home, project, [...others, ...fresh])
  } catch (error) {
    gateway.journal.notice(stopped.conversation, 'allowed', phrase('allowed.once', { why: saidOf(error) }))
  }
}
