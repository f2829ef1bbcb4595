// What the person is told of a call that was stopped.
import { phrase, worded } from '@trisoul/problems'
import type { ToolJudged } from '@trisoul/proto'

type Stopped = Pick<ToolJudged, 'rule' | 'reason' | 'findings'>

/** What draws nothing, or looks like a space and is not one to a shell. */
const UNSEEN = /(?![\t ])[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu
const LONG_GAP = /[ \t]{40,}/g

/** Line breaks, long gaps and characters that draw nothing are spelt out, so that no part of a command can hide another. */
export function visible(text: string): string {
  return text
    .replace(/\r?\n/g, ' ⏎ ')
    .replace(LONG_GAP, (gap) => ` [${gap.length} blanks] `)
    .replace(UNSEEN, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)
}

/** A verdict from before `findings` existed names only its strictest rule. */
const rulesMet = (stopped: Stopped): Pick<ToolJudged, 'rule' | 'reason'>[] =>
  stopped.findings.length > 0 ? stopped.findings : [stopped]

export const ruleIdsOf = (stopped: Stopped): string[] => rulesMet(stopped).map(({ rule }) => rule)

/** A sentence for each rule that a call meets. */
export function reasonsOf(stopped: Stopped): string[] {
  return rulesMet(stopped).map(({ reason, rule }) => visible(`${reason} Rule: ${rule}.`))
}

/** One answer covers all of a call, so the question shows all of it. */
export function approvalQuestion(stopped: Stopped, command: string | undefined, folder: string | undefined): string {
  const code = folder ? 'guard.commandIn' : 'guard.command'
  const whole =
    command === undefined ? [] : [visible(worded(phrase(code, { folder: folder ?? '', command: command.trim() })))]
  return `TriSoul's guard: ${[...reasonsOf(stopped), ...whole].join('\n')}`
}
