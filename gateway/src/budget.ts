import type { Context } from '@deepseek-ai/cordis'
import { type GenerateOptions, isAgentLoopRequest, type StreamChunk } from '@deepseek-ai/dsh-llm'
import type { SessionId } from '@deepseek-ai/dsh-session'
import type {} from '@deepseek-ai/dsh-user-questions'
import type { Gateway } from './gateway.ts'
import { failureChunk } from './model/chunks.ts'

const GO_ON = 'Go on'

const dollars = (usd: number): string => `$${usd.toFixed(usd < 0.1 ? 4 : 2)}`

/** Whether a conversation has spent its budget, and so runs on one soul. The person is told once. */
export async function overBudget({ ledger, journal }: Gateway, conversation: string, budget: number): Promise<boolean> {
  const over = budget > 0 && (await ledger.spentUsd(conversation)) >= budget
  const text = `This conversation has spent its budget of ${dollars(budget)} (budget.usd), so it goes on with one soul.`
  journal.notice(ledger.rootOf(conversation), 'budget', over ? text : undefined)
  return over
}

/** At twice the budget a step needs the user's leave, which lasts for one more budget. With nobody to ask, it fails. */
export function installBudget(ctx: Context, gateway: Gateway): void {
  const leaveAt = new Map<string, number>()
  const asking = new Map<string, Promise<boolean>>()

  async function ask(root: string, question: string, signal: AbortSignal | undefined): Promise<boolean> {
    const agent = ctx.agents.get(root as SessionId)
    const options = [{ label: 'Stop' }, { label: GO_ON }]
    const questions = [{ id: 'budget', header: 'TriSoul budget', question, options }]
    try {
      const result = await ctx.get('userQuestions')?.ask({ questions, agent, signal })
      return result?.answers[0]?.selected.includes(GO_ON) ?? false
    } catch {
      return false // Nobody is there to ask, or they closed the question.
    } finally {
      asking.delete(root)
    }
  }

  async function* gate(options: GenerateOptions, next: () => AsyncIterable<StreamChunk>): AsyncGenerator<StreamChunk> {
    const root = gateway.ledger.rootOf(options.sessionId as string)
    const budget = gateway.settings()['budget.usd']
    const spent = budget > 0 ? await gateway.ledger.spentUsd(root) : 0
    if (budget > 0 && spent >= Math.max(2 * budget, (leaveAt.get(root) ?? 0) + budget)) {
      const state = `This conversation has cost ${dollars(spent)}, at least twice its budget of ${dollars(budget)}.`
      const question = `${state} Go on for another ${dollars(budget)}?`
      // Subagents that reach the limit together share one question.
      const answer = asking.get(root) ?? Promise.resolve().then(() => ask(root, question, options.signal))
      asking.set(root, answer)
      if (!(await answer)) {
        const message = `${state} To allow more, run: trisoul config set budget.usd <dollars>`
        return yield failureChunk({ code: 'BUDGET', message, status: 0 })
      }
      leaveAt.set(root, spent)
    }
    yield* next()
  }

  ctx.on('llm/stream', (options, next) =>
    isAgentLoopRequest(options) && options.sessionId ? gate(options, next) : next(),
  )
}
