import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { ApprovalOutcome, ApprovalRequest } from '@deepseek-ai/dsh-user-approval'
import { phrase } from '@trisoul/problems'
import type { ToolJudged } from '@trisoul/proto'
import { LEAVE_SANDBOX, reasonsOf, refusal } from '@trisoul/service-guard/policy'
import { allowAlways, allowedAlready } from '../core/guard/allowances.ts'
import { type Answer, approvalOf, questionAbout, recordAnswer } from '../core/guard/approval.ts'
import { type Proposed, verdictOn } from '../core/guard/verdict.ts'
import { NOT_IN_VIEW } from '../core/race/prompts.ts'
import type { DshGateway } from './host.ts'
import { callIn } from './tools.ts'

/** DSH's other outcome, `unavailable`, means that nobody was there to answer. */
const ANSWERS: Record<string, Answer> = { 'allowed-once': 'approved', rejected: 'refused', cancelled: 'cancelled' }

/** A call between its verdict and its result. */
interface Running {
  proposed: Proposed
  judged: ToolJudged
  /** The guard has stopped it, and nobody has approved it yet. */
  stopped: boolean
  answered: boolean
}

/** One of DSH's own questions, in the guard's terms. */
function hostsQuestion(judged: ToolJudged, reason = ''): ToolJudged {
  const rule = reason.startsWith('escalate sandbox') ? LEAVE_SANDBOX : 'host-asks'
  const finding = { verdict: 'ask', kind: 'privilege', rule, reason: `DSH asks: ${reason.replace(/\.?$/, '.')}` }
  return { ...judged, ...finding, findings: [{ ...finding, subjects: [], why: finding.reason }] }
}

export function installGuard(ctx: Context, gateway: DshGateway): void {
  const running = new Map<Readonly<ToolExecution>, Running>()

  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const proposed = {
        conversation: exec.agent?.session.id ?? 'host',
        workspace: exec.agent?.session.header.cwd ?? process.cwd(),
        call: callIn(exec),
        parent: exec.rootCallId === exec.callId ? '' : exec.rootCallId,
      }
      const judged = await verdictOn(gateway, proposed)
      if (judged.verdict === 'deny') {
        const text = `The guard refused a call. ${reasonsOf(judged).join(' ')}`
        gateway.journal.notice(proposed.conversation, 'guard', text)
        return { kind: 'deny', reason: refusal(judged.kind) }
      }
      const others = await next()
      if (others.kind === 'deny') return others
      // An attempt can reach the registries, and a package must not be published once for each attempt.
      const publishes = judged.findings.some(({ kind }) => kind === 'publish')
      const place = publishes ? gateway.host.conversation(proposed.conversation)?.attempt : undefined
      const stopped = judged.verdict !== 'allow' && !allowedAlready(gateway, proposed, judged)
      if (place && !stopped) {
        gateway.host.needsOutside?.(place, phrase('need.network'))
        return { kind: 'deny', reason: NOT_IN_VIEW }
      }
      running.set(exec, { proposed, judged, stopped, answered: false })
      return stopped ? { kind: 'ask', reason: questionAbout(gateway, proposed.call, judged) } : others
    },
    { prepend: true },
  )

  /** Undefined unless there is a person at a terminal. */
  async function atTerminal(
    proposed: Proposed,
    judged: ToolJudged,
    { signal }: ApprovalRequest,
  ): Promise<ApprovalOutcome | undefined> {
    // A guard that failed has no findings, only its verdict.
    const findings = judged.findings.length > 0 ? judged.findings : [{ ...judged, subjects: [], why: judged.reason }]
    const decision = await gateway.host.approve?.(approvalOf(gateway, proposed.call, findings), signal)
    if (!decision) return undefined
    if (signal?.aborted) return 'cancelled'
    if (decision === 'always') allowAlways(gateway, proposed, judged)
    return decision === 'no' ? 'rejected' : 'allowed-once'
  }

  ctx.on(
    'approval/request',
    async (request, next) => {
      const { agent, callId, reason } = request
      const [, call] = running.entries().find(([exec]) => exec.agent === agent && exec.callId === callId) ?? []
      if (!call) return next()
      const { proposed, stopped } = call
      const judged = stopped ? call.judged : hostsQuestion(call.judged, reason)
      if (!stopped && allowedAlready(gateway, proposed, judged)) return 'allowed-once'
      call.answered = true
      const outcome = (await atTerminal(proposed, judged, request)) ?? (await next())
      const answer = ANSWERS[outcome]
      recordAnswer(gateway, proposed.conversation, judged, answer ?? 'refused', answer ? 'person' : 'nobody')
      return outcome
    },
    { prepend: true },
  )

  ctx.on('tools/execute', (exec, next) => {
    const call = running.get(exec)
    if (call) call.stopped = false
    return next()
  })

  // DSH's own refusal can quote the prompt, and with it the rule.
  ctx.on('tools/post-execute', async (exec, _, next) => {
    const call = running.get(exec)
    if (!call?.stopped) return next()
    return { kind: 'block', feedback: [{ type: 'text', text: refusal(call.judged.kind) }] }
  })

  // For a subagent, and in full-access mode, DSH refuses without putting the question to any hook.
  ctx.on('tools/result', (exec) => {
    const call = running.get(exec)
    running.delete(exec)
    if (!call?.stopped || call.answered) return
    const answer = exec.signal.aborted ? 'cancelled' : 'refused'
    recordAnswer(gateway, call.proposed.conversation, call.judged, answer, 'nobody')
  })
}
