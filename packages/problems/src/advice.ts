import { type Phrase, phrase, worded } from './phrases.ts'

interface Failure {
  code: string
  message: string
}

const MESSAGE_CHARS = 300
const DEEPSEEK = 'deepseek-official'

/** What to do about a failed model call, if anything is known to help. */
export function fixFor({ code, message }: Failure, provider: string = DEEPSEEK): Phrase | undefined {
  const isDeepSeek = provider === DEEPSEEK
  switch (code) {
    case 'MISSING_CREDENTIAL': {
      // DSH's message names the variable that the route reads.
      const variable = /store (\w+) through/.exec(message)?.[1]
      return variable ? phrase('fix.noKey', { variable }) : undefined
    }
    case 'AUTH':
    case 'INVALID_CREDENTIAL':
      return isDeepSeek ? phrase('fix.deepseekKey') : phrase('fix.key', { provider })
    case 'QUOTA':
    case 'HTTP_402':
      return phrase('fix.credit')
    case 'RATE_LIMIT':
      return phrase('fix.rate')
    case 'TRANSPORT':
      return isDeepSeek ? phrase('fix.deepseekNetwork') : phrase('fix.network', { provider })
    case 'NO_ADAPTER':
    case 'UNKNOWN_MODEL':
      return phrase('fix.model')
    case 'CONTEXT_WINDOW_EXCEEDED':
      return isDeepSeek ? undefined : phrase('fix.window')
    default:
      return undefined
  }
}

/** A provider's message as one short line, with no full stop. */
export function causeOf(message: string): string {
  const line = message.replace(/[\s\p{Cc}]+/gu, ' ').trim()
  return line.slice(0, MESSAGE_CHARS).replace(/\.$/, '')
}

/** One line with the cause of a failed task and, where one is known, the fix. */
export function explain(failure: Failure, provider?: string): string {
  const { code, message } = failure
  if (code === 'BUDGET' || code === 'LOOP') return message
  const fix = fixFor(failure, provider)
  if (fix?.code === 'fix.noKey') return worded(fix)
  return `The model failed with ${code}: ${causeOf(message)}. ${worded(fix ?? '')}`.trim()
}
