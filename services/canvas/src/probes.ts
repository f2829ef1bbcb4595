// How an account is tested: by code, and by questions that were written from the original.
import { type Phrase, phrase } from '@trisoul/problems'
import { estimateTokens, readReply } from '@trisoul/prompting'
import type { Probe, RewriteProposed, SurgeryOrdered } from '@trisoul/proto'
import { z } from 'zod'
import { MAX_PROBES } from './prompts.ts'
import { tokensOf } from './units.ts'

const MAX_ANSWER_CHARS = 80
/** How many questions an attempt is asked, unless more are still to be answered. */
const ASKED = 5
const MAX_GIVEN_CHARS = 500
/** A rewrite must take up less than this share of what it replaces. */
const CLEARLY_SMALLER = 0.6
/** `retry_count`, `a.ts`, `--force`, `parseLine`, `ENOENT`, `v2` or `8080`. A lone digit can be written as a word. */
const LIKE_CODE = /\w[_./:@=]+\w|^[-._]+\w|[a-z][A-Z]|[A-Z]{2}|[A-Za-z]-?\d|^\d[\d,]+$/

export type Question = Pick<Probe, 'question' | 'expected'>

const Words = z.union([z.string(), z.number(), z.boolean()]).transform(String)
const WrittenProbe = z.object({ question: z.string().min(1), answer: Words })
const ProbesReply = z.object({ probes: z.array(WrittenProbe.optional().catch(undefined)) })
const Answer = z.union([Words, z.object({ answer: Words }).transform(({ answer }) => answer)])
const AnswersReply = z.object({ answers: z.array(Answer.catch('')) })

const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('&lt;', '<')
    .replace(/[`"'“”‘’*]/g, '')
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/\s+/g, ' ')
    .trim()

/** Whether a text holds a fact, in any case and character width. A number is not found inside a longer one. */
export function holds(text: string, fact: string): boolean {
  const wanted = folded(fact)
  const before = /^\d/.test(wanted) ? String.raw`(?<!\d|\d[.,])` : ''
  const after = /\d$/.test(wanted) ? String.raw`(?!\d|[.,]\d)` : ''
  return wanted !== '' && new RegExp(before + RegExp.escape(wanted) + after).test(folded(text))
}

/** An answer without what a faithful account may leave off: quotes, a call's brackets, a file's folders, a unit. */
function coreOf(answer: string): string {
  return answer
    .trim()
    .replace(/^[`"']+|[`"'.。]+$/g, '')
    .replace(/\(\)$/, '')
    .replace(/^\S*[/\\](?=[^/\\]+\.\w+$)/, '')
    .replace(/^(\d[\d,.]*) ?[a-z%]+$/i, '$1')
}

/** A phrase can be said in other words, and a good account often does. A name from the code cannot. */
function hasOneSpelling(answer: string, original: string): boolean {
  if (!/^[!-~]+$/.test(answer) || answer.length > MAX_ANSWER_CHARS) return false
  const isName = /^[A-Z][a-z]+$/.test(answer) && !original.includes(answer.toLowerCase())
  return LIKE_CODE.test(answer) || isName || original.includes(`\`${answer}\``)
}

/**
 * The questions that can test an account fairly. Each answer has one spelling and stands in the original. It is not in
 * its question, nor in the user's words, which an account is told not to repeat.
 */
export function readProbes(reply: string, original: string, usersWords: string): Question[] {
  const byAnswer = new Map<string, Question>()
  for (const probe of readReply(reply, ProbesReply)?.probes ?? []) {
    if (!probe) continue
    const expected = coreOf(probe.answer)
    const fair = hasOneSpelling(expected, original) && holds(original, expected)
    const givenAway = holds(probe.question, expected) || holds(usersWords, expected)
    if (fair && !givenAway) byAnswer.set(folded(expected), { question: probe.question, expected })
  }
  return [...byAnswer.values()].slice(0, MAX_PROBES)
}

/**
 * Every third question is held back from the first attempt. The second is told which questions were missed, so only
 * those that it never saw can show that it did not just answer these and forget the rest.
 */
export function questionsFor(attempt: number, questions: Question[], earlier: Probe[]): Question[] {
  const isHeldBack = (at: number): boolean => at % 3 === 1
  if (attempt === 1) return questions.filter((_, at) => !isHeldBack(at))
  const passed = new Set(earlier.filter((probe) => probe.passed).map(({ question }) => question))
  const unproven = questions.filter(({ question }) => !passed.has(question))
  const proven = questions.filter(({ question }) => passed.has(question))
  return [...unproven, ...proven].slice(0, Math.max(ASKED, unproven.length))
}

/** Undefined if the reply cannot be read. A right answer that the account does not hold was a guess. */
export function grade(questions: Question[], reply: string, account: string): Probe[] | undefined {
  const answers = readReply(reply, AnswersReply)?.answers
  if (!answers) return undefined
  return questions.map(({ question, expected }, at) => {
    const given = (answers[at] ?? '').slice(0, MAX_GIVEN_CHARS).toWellFormed()
    return { question, expected, given, passed: holds(given, expected) && holds(account, expected) }
  })
}

/** What is wrong with a rewrite that no model is needed to see. */
export function faultsOf(
  { entries, paths, errors }: SurgeryOrdered,
  { edits, accounts, tier }: RewriteProposed,
): Phrase[] {
  if (tier === 1) return []
  if (accounts.some((account) => !account.trim())) return [phrase('rewrite.empty')]
  const rewritten = edits.filter(({ kind }) => kind === 'account' || kind === 'gap')
  const replaced = new Set(rewritten.flatMap((edit) => edit.entries))
  const before = tokensOf(entries.filter(({ entry }) => replaced.has(entry)))
  const after = estimateTokens(rewritten.map((edit) => edit.text).join(''))
  const account = accounts.join('\n')
  return [
    ...(after > CLEARLY_SMALLER * before ? [phrase('rewrite.large')] : []),
    ...paths.filter((path) => !holds(account, path)).map((path) => phrase('rewrite.path', { path })),
    ...errors.filter((error) => !holds(account, error)).map((error) => phrase('rewrite.error', { error })),
  ]
}
