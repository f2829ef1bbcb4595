// How an approval or a question is put to the person, and how what they type is read.
import type { Answer, Approval, Decision, Question } from '@trisoul/gateway/terminal'
import type { Person } from '@trisoul/runtime/host'
import { mayBeAllowed, namesPaths, visible } from '@trisoul/service-guard/policy'
import { inert, oneLine } from '../output.ts'
import { labelled, type Row } from './rows.ts'

const LABEL_CHARS = 300
/** A question takes no key until it has been shown and the keyboard has been still for this long. */
export const STILL_MS = 500

export interface Prompt<Reply> {
  /** Shown once. */
  rows: Row[]
  /** Shown beside the cursor until there is a reply. */
  hint: string
  /** Whether the reply is worth showing again once it is given. An approval's is told by its event. */
  echoes?: boolean
  /** Undefined if the text is no reply, so that the person is asked again. */
  read(typed: string): Reply | undefined
}

/** Where the person is asked. */
export interface Asker {
  /** Undefined if they leave it unanswered, or it is withdrawn. */
  ask<Reply>(prompt: Prompt<Reply>): Promise<Reply | undefined>
  withdraw(): void
}

const DECISIONS: [RegExp, Decision][] = [
  [/^(?:y|yes|o|once|是|好)$/, 'once'],
  [/^(?:a|always|总是)$/, 'always'],
  [/^(?:n|no|否|不)$/, 'no'],
]

/** An input method for Chinese gives letters and digits at full width. */
const normal = (typed: string): string => typed.normalize('NFKC').trim().toLowerCase()

/** A bar opens each line of a command, so that none can pose as anything else. */
function commandRows(command: string): Row[] {
  const lines = command
    .replace(/^\n+/, '')
    .trimEnd()
    .replace(/\n(?:[ \t]*\n){2,}/g, '\n\n')
  // A carriage return stays in its line, where it is spelt out.
  return lines.split('\n').map((line) => ({ text: `│ ${visible(line).replaceAll('\t', '  ')}`, tone: 'strong' }))
}

/** The rules come after the command, so that a long one cannot push them off the screen. */
export function approvalPrompt({ command, folder, findings }: Approval): Prompt<Decision> {
  const lasting = findings.every(mayBeAllowed)
  const scopes = new Set(findings.flatMap((finding) => (namesPaths(finding) ? finding.subjects : 'this very command')))
  const always = [...scopes].map(
    (scope): Row => ({ text: `would allow, in this project: ${visible(scope)}`, tone: 'quiet' }),
  )
  const rules = findings.map(
    ({ reason, rule }): Row => ({ text: visible(`${reason} Rule: ${rule}.`), tone: 'warning' }),
  )
  return {
    rows: [
      ...labelled('command', commandRows(command)),
      ...(folder ? [{ label: 'in', text: visible(folder), tone: 'strong' } as const] : []),
      ...labelled('guard', rules),
      ...(lasting ? labelled('always', always) : []),
    ],
    hint: lasting ? 'Allow it? [y] once  [a] always  [n] no' : 'Allow it? [y] once  [n] no',
    read(typed) {
      const [, decision] = DECISIONS.find(([words]) => words.test(normal(typed))) ?? []
      return decision === 'always' && !lasting ? undefined : decision
    },
  }
}

export function yesOrNoPrompt(lines: string[], question: string): Prompt<boolean> {
  return {
    rows: lines.map((text): Row => ({ text, tone: 'warning' })),
    hint: `${question} [y] yes  [n] no`,
    read: (typed) => /^(?:y|yes|是|好)$/.test(normal(typed)),
  }
}

/** Takes the number of one of the choices. An empty line takes none, and gives null. */
export function choicePrompt(question: string, choices: string[]): Prompt<number | null> {
  const rows = choices.map((text, at): Row => ({ text: `${String(at + 1).padStart(2)}. ${text}`, tone: 'plain' }))
  return {
    rows: [{ text: question, tone: 'strong' }, ...rows],
    hint: 'Type a number, or just Enter for none',
    read(typed) {
      const at = Number(normal(typed)) - 1
      if (choices[at] !== undefined) return at
      return typed.trim() ? undefined : null
    },
  }
}

/** By the question's id. */
const HINTS = new Map([
  ['budget', 'Type a number, or yes or no'],
  ['plan-review', 'Type yes to start, or say what to change'],
])

export function questionPrompt({ id, header, question, detail, options = [], multiSelect }: Question): Prompt<Answer> {
  const linesOf = (text: string, tone: Row['tone']): Row[] =>
    inert(text)
      .split('\n')
      .map((line) => ({ text: line, tone }))
  const choices = options.map(({ label, description }, at): Row => {
    const text = `${at + 1}. ${oneLine(description ? `${label}: ${description}` : label, LABEL_CHARS)}`
    return { text, tone: 'plain' }
  })
  const asked = linesOf(header ? `${header}: ${question}` : question, 'strong')
  const numbers = multiSelect ? 'Type numbers' : 'Type a number'
  return {
    rows: labelled('question', [...asked, ...(detail ? linesOf(detail, 'plain') : []), ...choices]),
    hint: HINTS.get(id) ?? (options.length > 0 ? `${numbers}, or your own answer` : 'Type your answer'),
    echoes: true,
    read(typed) {
      if (!typed.trim()) return undefined
      const named = options.find(({ label }) => normal(label) === normal(typed))
      if (named) return { selected: [named.label] }
      const words = normal(typed).split(/[\s,]+/)
      const selected = words.flatMap((word) => (/^\d+$/.test(word) && options[Number(word) - 1]?.label) || [])
      const areChoices = selected.length === words.length && (multiSelect || selected.length === 1)
      return areChoices ? { selected } : { selected: [], custom: typed.trim() }
    },
  }
}

export function personAt(asker: Asker): Person {
  return {
    approve: async (approval) => (await asker.ask(approvalPrompt(approval))) ?? 'no',
    ask: (question) => asker.ask(questionPrompt(question)),
    withdraw: () => asker.withdraw(),
  }
}
