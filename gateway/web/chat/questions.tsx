import { phrase, worded } from '@trisoul/problems'
import { type ComponentType, useMemo } from 'react'
import { approvalIn } from '../words/guard.ts'
import { say, t } from '../words/index.ts'

interface Question {
  id: string
  header?: string
  question: string
  options?: { label: string }[]
}

interface Response {
  value?: { answer?: { answers: { selected: string[] }[] } }
}

/** Something that DSH waits for the person to answer. */
interface Wait {
  kind?: string
  payload: { reason?: string; questions?: Question[] }
  respond(response: Response): Promise<unknown>
}

/** The labels go back as they came, since they are what the gateway knows the answer by. */
function budgetWait(wait: Wait, { header = '', question, options = [], ...rest }: Question): Wait {
  const asked = {
    ...rest,
    header: say(header),
    question: say(question),
    options: options.map(({ label }) => ({ label: say(label) })),
  }
  const original = (shown: string): string => options.find(({ label }) => say(label) === shown)?.label ?? shown
  return {
    ...wait,
    payload: { ...wait.payload, questions: [asked] },
    respond(response) {
      for (const answer of response.value?.answer?.answers ?? []) answer.selected = answer.selected.map(original)
      return wait.respond(response)
    },
  }
}

function reworded(wait: Wait): Wait {
  const [question] = wait.kind === 'question' ? (wait.payload.questions ?? []) : []
  if (question?.id === 'budget' && question.header === worded(phrase('budget.header')))
    return budgetWait(wait, question)
  const reason = wait.kind === 'approval' && approvalIn(wait.payload.reason ?? '')
  if (!reason) return wait
  return { ...wait, payload: { ...wait.payload, reason }, respond: (response) => wait.respond(response) }
}

/** Has DSH ask the guard's and the budget's questions in the reader's language. */
export function inOwnWords(Own: ComponentType<{ matched: Wait }>): ComponentType<{ matched: Wait }> {
  return function Reworded(props) {
    const language = t('language')
    const matched = useMemo(
      () => (language === 'en' ? props.matched : reworded(props.matched)),
      [props.matched, language],
    )
    return <Own {...props} matched={matched} />
  }
}
