// Fills in what older releases did not write, as an event is read. The stored bytes stay as they are.
import { isSaid, recognised, recognisedFinding } from '@trisoul/problems'
import type { RewriteRejected, SurgeryOrdered } from '../gen/trisoul/v1/canvas.ts'
import { Finding, type ToolJudged } from '../gen/trisoul/v1/guard.ts'
import type { ModelCalled } from '../gen/trisoul/v1/model.ts'
import {
  type BallotCast,
  type CheckFinished,
  type CheckResult,
  Standing,
  type StepDecided,
  type TrialRun,
} from '../gen/trisoul/v1/step.ts'
import type { MessageLogged, NoticeRaised } from '../gen/trisoul/v1/talk.ts'
import { splitResult } from './then-run.ts'

const DRAFT_ID = /-draft-(\d+)(?:-\d+)?$/

/** A check said only whether it passed. `doubt` is why that may say nothing. */
function standingOf(passed: boolean, doubt: string): Standing {
  if (passed) return Standing.create({ verdict: 'passes' })
  return Standing.create({ verdict: doubt ? 'unknown' : 'fails', doubt })
}

function completeCheck(check: CheckResult | undefined): void {
  if (check) check.standing ??= standingOf(check.passed, check.timedOut ? 'timeout' : '')
}

/** A reason was only English. A code that a later release added is read from its English too. */
function whyOf(why: unknown, english: string, recognise = recognised): unknown {
  if (isSaid(why)) return why
  return english ? recognise(english) : undefined
}

function completeReason(event: { reason: string; why?: unknown }): void {
  event.why = whyOf(event.why, event.reason)
}

/** By type. Each changes a freshly decoded event in place, and leaves one from this release as it is. */
export const COMPLETE_OLDER = {
  MessageLogged(message: MessageLogged): void {
    if (message.role === 'tool') message.thenRun ??= splitResult(message.text).thenRun
  },
  NoticeRaised(notice: NoticeRaised): void {
    notice.why = whyOf(notice.why, notice.text)
  },
  ModelCalled(call: ModelCalled): void {
    const soul = call.purpose === 'draft' && DRAFT_ID.exec(call.id)?.[1]
    if (soul) call.soul ??= Number(soul)
  },
  CheckFinished(check: CheckFinished): void {
    check.standing ??= standingOf(check.passed, check.ranHere ? '' : 'refused')
  },
  TrialRun(trial: TrialRun): void {
    completeCheck(trial.check)
    completeCheck(trial.own)
    trial.why = whyOf(trial.why, trial.flaw || trial.skipped)
  },
  BallotCast(ballot: BallotCast): void {
    ballot.why = whyOf(ballot.why, ballot.abstention)
  },
  StepDecided: ({ flaws }: StepDecided): void => flaws.forEach(completeReason),
  DraftingClosed: completeReason,
  StepAbandoned: completeReason,
  StepPassed: completeReason,
  SurgeryAbandoned: completeReason,
  SurgeryDiscarded: completeReason,
  SurgeryOrdered(order: SurgeryOrdered): void {
    order.why = whyOf(order.why, order.reasoning)
  },
  RewriteRejected(rejected: RewriteRejected): void {
    rejected.why = rejected.faults.map((fault, at) => whyOf(rejected.why[at], fault) ?? '')
  },
  /** A verdict named only its strictest rule. */
  ToolJudged(judged: ToolJudged): void {
    if (judged.verdict !== 'allow' && judged.findings.length === 0) judged.findings = [Finding.create(judged)]
    for (const finding of judged.findings) finding.why = whyOf(finding.why, finding.reason, recognisedFinding)
  },
}
