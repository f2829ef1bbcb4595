import { type Finding, fact, type ToolJudged } from '@trisoul/proto'
import { approvalQuestion, ruleIdsOf } from '@trisoul/service-guard/policy'
import { argumentsOf, type Call, subjectOf, textIn, toolOf, toolsOf } from '@trisoul/tool-calls'
import type { Basics } from '../basics.ts'

type Parts = Pick<Basics, 'host' | 'journal'>

export type Answer = 'approved' | 'refused' | 'cancelled'
/** Who answered: the person, what they allowed for `always`, the `option` `--allow`, an allowance for `once`, or `nobody`. */
export type Answerer = 'person' | 'always' | 'option' | 'once' | 'nobody'

/** A call that waits for approval, as the person is shown it. */
export interface Approval {
  /** The whole of a command. For another tool, its name and what it is about. */
  command: string
  /** Where the command asks to run. Empty for the workspace. */
  folder: string
  findings: Finding[]
}

export type Decision = 'once' | 'always' | 'no'

export function approvalOf({ host }: Parts, call: Call, findings: Finding[]): Approval {
  const args = argumentsOf(call)
  const tools = toolsOf(host.name)
  const tool = toolOf(call.name, args, tools)
  if (tool.does === 'run')
    return { command: textIn(args, tool.source) ?? '', folder: textIn(args, tool.workdir) ?? '', findings }
  // Of a tool that is not in the table, any argument may be the one that matters.
  const subject = 'path' in tool ? subjectOf(call, tools) : call.arguments
  return { command: `${call.name} ${subject}`, folder: '', findings }
}

/** What to ask the user about a call that the guard stopped. */
export function questionAbout({ host }: Parts, call: Call, judged: ToolJudged): string {
  const args = argumentsOf(call)
  const tool = toolOf(call.name, args, toolsOf(host.name))
  if (tool.does !== 'run') return approvalQuestion(judged, undefined, undefined)
  return approvalQuestion(judged, textIn(args, tool.source), textIn(args, tool.workdir))
}

export function recordAnswer(
  { journal }: Parts,
  conversation: string,
  judged: ToolJudged,
  answer: Answer,
  by: Answerer = 'person',
): void {
  const { proposal, call } = judged
  void journal.record(fact(conversation, 'ApprovalAnswered', { proposal, call, answer, by, rules: ruleIdsOf(judged) }))
}
