import type { Context } from '@deepseek-ai/cordis'
import { UserQuestionError } from '@deepseek-ai/dsh-user-questions'
import type { BirpcReturn } from 'birpc'
import pLimit from 'p-limit'
import { meansYes } from '../../core/yes-or-no.ts'
import type { DshHost } from '../host.ts'
import type { Answer, Orders, Requests } from './protocol.ts'

/** DSH takes any typed words as an objection to a plan, even a plain yes. */
function reviewed(answer: Answer, approve: string): Answer {
  const agrees = meansYes(answer.custom ?? '', { yes: approve, no: 'no' })
  return agrees === undefined ? answer : { selected: agrees ? [approve] : [] }
}

/** Puts approvals, the agent's questions and the budget's to the person at the terminal. */
export function installPerson(ctx: Context, host: DshHost, terminal: BirpcReturn<Requests, Orders>): void {
  const inTurn = pLimit(1)

  /** Undefined if the question was withdrawn before its turn came. */
  function put<Reply>(ask: () => Promise<Reply>, signal: AbortSignal | undefined): Promise<Reply | undefined> {
    const withdraw = (): void => void terminal.withdraw.asEvent()
    return inTurn(() => {
      if (signal?.aborted) return undefined
      signal?.addEventListener('abort', withdraw)
      return ask().finally(() => signal?.removeEventListener('abort', withdraw))
    })
  }

  host.approve = async (approval, signal) => (await put(() => terminal.approve(approval), signal)) ?? 'no'

  ctx.inject(['userQuestions'], ({ userQuestions }) => {
    userQuestions.registerProvider({
      async ask({ questions, signal }) {
        const answers = []
        for (const question of questions) {
          const answer = await put(() => terminal.ask(question), signal)
          if (!answer) throw new UserQuestionError('The user did not answer.', 'ASK_ABORTED')
          const { id, intent } = question
          answers.push({ id, ...(intent?.kind === 'plan-review' ? reviewed(answer, intent.approve) : answer) })
        }
        return { answers }
      },
    })
  })
}
