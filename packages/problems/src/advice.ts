import { type Phrase, type PhraseCode, phrase, worded } from './phrases.ts'

interface Failure {
  code: string
  message: string
}

const MESSAGE_CHARS = 300
const DEEPSEEK = 'deepseek-official'

/** How a failure's message says where its key came from. That passes through any host, and stays in the log. */
const KEY_ORIGIN = / \(The key is (\S+), from (.+)\.\)$/

/** What fails a call or a turn, and is no fault of the model's. */
const OBSTACLES = new Map<string, PhraseCode>([
  ['PROXY_ADDRESS', 'fix.proxyAddress'],
  ['PROXY_LOGIN', 'fix.proxyLogin'],
  ['PROXY_REFUSED', 'fix.proxyRefused'],
  ['UNTRUSTED_CERTIFICATE', 'fix.untrustedCertificate'],
  ['INVALID_CERTIFICATE', 'fix.invalidCertificate'],
])

/** By the words of Node and of SQLite. ENOSPC alone may also mean that no more files can be watched. */
export const tellsOfFullDisk = (message: string): boolean =>
  /no space left on device|EDQUOT|or disk is full/i.test(message)

function obstacleFix({ code, message }: Failure): Phrase | undefined {
  // DSH gives this code to its own errors. With any other, the disk is that of the model's server.
  if (code === 'UNKNOWN' && tellsOfFullDisk(message)) return phrase('fix.fullDisk')
  // A proxy that is down shares the code of other outages, since that is the one which DSH tries again.
  if (code === 'TRANSPORT' && message.startsWith('The proxy at ')) return phrase('fix.proxyDown')
  const fix = OBSTACLES.get(code)
  return fix && phrase(fix)
}

export const isObstacle = (failure: Failure): boolean => obstacleFix(failure) !== undefined

export const isKeyRefusal = ({ code }: Failure): boolean => code === 'AUTH' || code === 'INVALID_CREDENTIAL'

/** `place` is `the environment`, `the saved keys`, or the path of a file. */
export const withKeyOrigin = (message: string, variable: string, place: string): string =>
  `${message.replace(KEY_ORIGIN, '')} (The key is ${variable}, from ${place}.)`

function keyFix(message: string, provider: string): Phrase {
  const [, variable, place = ''] = KEY_ORIGIN.exec(message) ?? []
  if (!variable) return provider === DEEPSEEK ? phrase('fix.deepseekKey') : phrase('fix.key', { provider })
  if (place === 'the environment') return phrase('fix.keyInEnvironment', { variable })
  return place === 'the saved keys'
    ? phrase('fix.savedKey', { variable })
    : phrase('fix.keyInFile', { variable, file: place })
}

/** What to do about a failed model call, if anything is known to help. */
export function fixFor({ code, message }: Failure, provider: string = DEEPSEEK): Phrase | undefined {
  const obstacle = obstacleFix({ code, message })
  if (obstacle) return obstacle
  const isDeepSeek = provider === DEEPSEEK
  if (isKeyRefusal({ code, message })) return keyFix(message, provider)
  switch (code) {
    case 'MISSING_CREDENTIAL': {
      // DSH's message names the variable that the route reads.
      const variable = /store (\w+) through/.exec(message)?.[1]
      return variable ? phrase('fix.noKey', { variable }) : undefined
    }
    case 'QUOTA':
    case 'HTTP_402':
      return phrase('fix.credit')
    case 'RATE_LIMIT':
      return phrase('fix.rate')
    case 'TRANSPORT':
      return isDeepSeek ? phrase('fix.deepseekNetwork') : phrase('fix.network', { provider })
    case 'CALL_AS_TEXT':
      return isDeepSeek ? phrase('fix.again') : phrase('fix.toolCalls', { provider })
    case 'RUNAWAY':
      return phrase('fix.again')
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
  const line = message
    .replace(KEY_ORIGIN, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
  return line.slice(0, MESSAGE_CHARS).replace(/\.$/, '')
}

/** One line with the cause of a failed task and, where one is known, the fix. */
export function explain(failure: Failure, provider?: string): string {
  const { code, message } = failure
  if (code === 'BUDGET' || code === 'LOOP') return message
  const fix = fixFor(failure, provider)
  if (fix?.code === 'fix.noKey') return worded(fix)
  const blame = isObstacle(failure) ? '' : `The model failed with ${code}: `
  return `${blame}${causeOf(message)}. ${worded(fix ?? '')}`.trim()
}
