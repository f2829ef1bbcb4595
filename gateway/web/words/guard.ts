// What the person is told of a call that the guard stopped.
import { recognisedFinding } from '@trisoul/problems'
import type { Stop } from '../../core/page/stops.ts'
import { say, t, type Word } from './index.ts'

const QUESTION = "TriSoul's guard: "
const RULE_LINE = /^(.*) Rule: (.+)\.$/
const ALLOWED_BY: Record<string, Word> = { always: 'outcome.always', option: 'outcome.option', once: 'outcome.option' }

/** The guard's question, line for line, so that no part of a command is lost. Undefined for anyone else's question. */
export function approvalIn(question: string): string | undefined {
  if (!question.startsWith(QUESTION)) return undefined
  const lines = question.slice(QUESTION.length).split('\n')
  const worded = lines.map((line) => {
    const [, reason, rule = ''] = (!line.startsWith('The whole command') && RULE_LINE.exec(line)) || []
    return reason ? t('guard.rule', { reason: say(recognisedFinding(reason)), rule }) : say(line)
  })
  return t('guard.asks', { lines: worded.join('\n') })
}

export const wasAllowed = ({ approval }: Stop): boolean => approval?.answer === 'approved'

/** With no answer in the log, a question is still open, or is from before answers were logged. The call may have run. */
export function wasStopped(stop: Stop): boolean {
  if (stop.approval) return !wasAllowed(stop)
  return stop.verdict === 'deny' || stop.kin === 'subagent'
}

export function outcomeOf({ verdict, approval, kin }: Stop): string {
  if (verdict === 'deny') return t('outcome.denied')
  const { answer, by = '' } = approval ?? {}
  if (answer === 'approved') return t(ALLOWED_BY[by] ?? 'outcome.approved')
  if (answer === 'cancelled') return t('outcome.cancelled')
  // DSH refuses a subagent's questions without putting them to anyone.
  if (kin === 'subagent' || by === 'nobody') return t('outcome.nobody')
  return t(answer ? 'outcome.refused' : 'outcome.open')
}
