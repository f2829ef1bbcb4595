import type { Context } from '@deepseek-ai/cordis'
import { CallId } from '@deepseek-ai/dsh-llm'
import { foldPlanMode } from '@deepseek-ai/dsh-plan-mode'
import type {} from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { Session } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-user-questions'
import type { Route, ToolCall } from '@trisoul/proto'
import type { Check, Outcome } from '@trisoul/service-voter/policy'
import { argumentsOf, type Call } from '@trisoul/tool-calls'
import type { Conversation, Question, Said } from '../core/host.ts'
import type { Message } from '../core/messages.ts'
import type { Place } from '../core/race/place.ts'
import { meansYes } from '../core/yes-or-no.ts'
import { fromDsh, outcomeOf } from './messages.ts'
import { cutEntries, saidAt } from './session.ts'

/** One of DSH's sessions, as the core sees it. */
export class DshConversation implements Conversation {
  readonly id: string
  readonly workspace: string
  readonly parent: string | undefined
  readonly attempt: Place | undefined
  readonly #ctx: Context
  readonly #session: Session

  constructor(ctx: Context, session: Session, attempt: Place | undefined) {
    const { cwd, origin, parentSession } = session.header
    this.id = session.id
    this.workspace = cwd ?? process.cwd()
    this.parent = origin === 'subagent' ? parentSession : undefined
    this.attempt = attempt
    this.#ctx = ctx
    this.#session = session
  }

  route(): Route | undefined {
    const { provider, model } = this.#session.requestHeader()?.config ?? {}
    return provider && model ? { provider, model } : undefined
  }

  inView(): readonly Message[] {
    return this.#session.deriveMessages().map(fromDsh)
  }

  saidAfter(entry: number): Said[] {
    return this.#session.events.slice(entry + 1).flatMap((event) => saidAt(event) ?? [])
  }

  cutEntries(): number[] {
    return cutEntries(this.#session)
  }

  async runTool(call: Omit<ToolCall, 'problem'>, signal: AbortSignal): Promise<Outcome> {
    const result = await this.#ctx.tools.execute({
      callId: CallId(call.id),
      name: call.name,
      arguments: argumentsOf(call),
      agent: this.#ctx.agents.get(this.#session.id),
      signal,
    })
    return outcomeOf(result)
  }

  callFor({ command, workdir, timeoutMs }: Check): Call {
    const name = this.#ctx.tools.get('bash', this.#ctx.agents.get(this.#session.id)) ? 'bash' : 'pwsh'
    const args = { command, workdir, description: 'Run the check', timeoutMs }
    return { name, arguments: JSON.stringify(args) }
  }

  mayChange(): boolean {
    const planning = foldPlanMode(this.#session.events)
    return !planning && this.#ctx.get('sandboxPolicy')?.resolve({ session: this.#session }).mode !== 'read-only'
  }

  confine(argv: string[], root: string): string[] {
    const sandbox = this.#ctx.get('sandbox')
    if (!sandbox) throw new Error('DSH has no sandbox here')
    return sandbox.confine(argv, { mode: 'workspace-write', workspaceRoot: root }).argv
  }

  /** DSH lets the person type in place of choosing. Words that say neither yes nor no bring the question back. */
  async ask(question: Question, signal: AbortSignal | undefined): Promise<boolean> {
    const { id, header, text, no, yes } = question
    const questions = [{ id, header, question: text, options: [{ label: no }, { label: yes }] }]
    const agent = this.#ctx.agents.get(this.#session.id)
    try {
      for (;;) {
        const result = await this.#ctx.get('userQuestions')?.ask({ questions, agent, signal })
        const { selected = [], custom = '' } = result?.answers[0] ?? {}
        const answer = custom.trim() ? meansYes(custom, question) : selected.includes(yes)
        if (answer !== undefined) return answer
      }
    } catch {
      return false // Nobody is there to ask, or they closed the question.
    }
  }
}
