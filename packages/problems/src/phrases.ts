// What a person is told, as a code and values, so that the page can word it in the reader's language.
import { RACE_PHRASES } from './race.ts'
import { STEP_REASONS, SURGERY_REASONS } from './reasons.ts'
import { REFUSALS } from './refusals.ts'
import { GUARD_REASONS } from './rules.ts'

/** A value of one of these names may itself be a phrase. Any other is a path, a command or the like. */
export const NESTED_VALUES = ['why', 'what', 'fix']

/** The English of each phrase. The log stores codes, so a code is never renamed. */
export const PHRASES = {
  ...STEP_REASONS,
  ...SURGERY_REASONS,
  ...GUARD_REASONS,
  ...REFUSALS,
  ...RACE_PHRASES,

  'fix.deepseekKey': 'Set DEEPSEEK_API_KEY, or run `trisoul start` and save a key under Settings, Models.',
  'fix.key':
    'Check the key of {provider}: `trisoul models list` names its variable, and `models add --key-env` sets one.',
  'fix.keyInEnvironment':
    'The key is {variable} in the environment, which wins over a saved key. Correct it or unset it. If the page is running, stop it and start it again.',
  'fix.savedKey':
    'The key is the saved one. Run `trisoul start` and replace it under Settings, Models, or set {variable}.',
  'fix.keyInFile':
    'The key is {variable} in {file}. Correct it there. If the page is running, stop it and start it again.',
  'fix.again': 'Tell it to go on. If it happens again, start a new conversation.',
  'fix.toolCalls': 'Check that the server of {provider} has tool calls switched on, with the parser for this model.',
  'fix.noKey':
    'There is no API key. Set {variable}, or run `trisoul start` and save a key under Settings, Models. The .env of a project is not loaded.',
  'fix.credit': 'Add credit at your provider, then run the task again.',
  'fix.rate': 'Try again later, or make fewer calls with: trisoul config set consensus.mode adaptive',
  'fix.deepseekNetwork': 'Check your network, and DEEPSEEK_BASE_URL if you set it.',
  'fix.network': 'Check your network, and that the server of {provider} is running.',
  'fix.proxyAddress':
    'Write it as http://host:port or http://user:password@host:port, with signs in the password percent-encoded.',
  'fix.proxyLogin': 'Give it in HTTPS_PROXY, as http://user:password@host:port. Only Basic logins work.',
  'fix.proxyRefused': 'Have that host allowed, or add it to NO_PROXY if it can be reached directly.',
  'fix.proxyDown': 'Check HTTPS_PROXY and HTTP_PROXY, or add the host to NO_PROXY if it can be reached directly.',
  'fix.untrustedCertificate':
    "If your company inspects traffic, add its certificate to the system's store, or name its PEM file in NODE_EXTRA_CA_CERTS.",
  'fix.invalidCertificate': "Check the server's address, and this machine's clock.",
  'fix.fullDisk': 'The disk is full. Free some space, and try again.',
  'fix.model': 'See the right names with: trisoul models list',
  'fix.window': 'Give the server a larger context, and say its size with: trisoul models add --window',
  'fix.prune': 'Free some with: trisoul archives prune --older-than 30',

  'budget.spent': 'This conversation has spent its budget of {budget} (budget.usd), so it goes on with one soul.',
  'budget.cost': 'This conversation has cost {spent}, at least twice its budget of {budget}.',
  'budget.unpriced':
    "A model here has no known price. At a similar model's rate, this conversation has used at least twice its budget of {budget}.",
  'price.unknown':
    'The price of {model} is not known, so the budget counts it as {countedAs}. Give its price in prices.models.',
  'budget.header': 'TriSoul budget',
  'budget.yes': 'Go on',
  'budget.no': 'Stop',
  'budget.question': '{why} Go on for another {budget}?',
  'budget.refusal': '{why} To allow more, run: trisoul config set budget.usd <dollars>',

  fallback: 'No consensus, because {why}. Steps run on one plain model call for now.',
  'endpoint.soulRefused': "The provider refused a soul's request, so a step had fewer opinions: {why}",
  'why.down': '{what} is down',
  'why.erased': 'this conversation was erased',
  'why.undecided': 'the services did not decide a step',
  'why.refused': "no soul's request worked ({message})",
  'why.notHeld': 'a decision named a draft that is not held here',

  loop: 'The agent repeats the same {what}, with nothing changed, so the turn was ended.',
  'check.fails': 'The check still fails, whatever the answer says: {command}',
  'check.weakened': 'The check is no pass, because tests that would fail no longer run: {tests}',
  'check.unknown': 'The answer is unchecked, because {why}: {command}',
  'check.unrun': 'The check was refused or could not be started, so the answer is unchecked: {command}',
  'checkpoint.gap': 'There is no whole checkpoint of {workspace}: {why}. Undo may miss what commands change.',
  'output.whole': 'Long output is not shortened, because {why}.',
  'output.noRoom': 'Long output is not shortened, because the archives are full. {fix}',
  'why.unarchived': 'it could not be archived ({message})',
  'archives.crowded': 'Archives take over 80% of archives.quotaGb. {fix}',
  'memory.overPinned': '{count} pinned memories are not sent, because too much is pinned. Unpin some.',
  'memory.conflict':
    'What was just learned contradicts a memory that TriSoul may not change ({ids}). Say which holds: in the Memory tab, or with trisoul memory list.',

  'down.bus': 'the bus',
  'down.log': 'the log ({reason})',
  'loop.long': 'The agent has made the same calls for {steps} steps, with no sign of an end, so the turn was ended.',
  'loop.failing': 'failing call',
  'loop.cycle': 'cycle of calls',
  'loop.call': 'call',
  'project.untrusted': 'Until you run "trisoul trust" in this project, these of its settings are ignored: {names}.',
  'project.ignored': 'This is ignored. {why}',
  'mcp.leftOut': 'The MCP server {name} is left out: {reason}. Try it with: trisoul mcp list',
  'mcp.refused': 'DSH refuses the MCP tool {name}: {reason}',
  'allowed.once': 'It is allowed this once only. {why}',
  'allowed.unreadable': '{file} cannot be read. Correct it or delete it.',

  'damage.mended': 'The log was found damaged at {time}, and was mended. {what} See {folder}',
  'damage.unmended':
    'The log looked damaged at {time}, and events may be lost. It was not mended, because TriSoul is not tested with the files of NATS {version}. See {folder}',
  'damage.restored': '{what} Memories came back from their second copy.',
  'damage.noLoss': 'Nothing was lost.',
  'damage.loss': 'Lost: {losses}. All else was saved.',

  'ailment.missing': 'its place in the log is gone',
  'ailment.ahead': 'its place is past the end of the log',
  'ailment.leaderless': 'no server keeps its place in the log',
  'ailment.stuck': 'it takes none of the events that wait for it',

  'call.unneeded': 'The other two souls agreed, so this draft was not needed.',
  'call.late': 'The other souls finished long before.',
  'call.cancelled': 'The call was cancelled.',
  'error.noProject': "This conversation's project is not known.",
  'error.noCheckpoints': 'This conversation has no checkpoints.',
  'error.settingsBusy': 'Another process is saving the settings, and does not finish. Try again.',
  'memory.empty': 'The text is empty.',
  'memory.long': 'A memory may have {count} characters at most.',
  'memory.secret': 'The text seems to hold a secret, and secrets are never stored.',
  'memory.changed': 'It was changed while you edited it, and now says: {text}',
  'reach.project': 'It is kept for the project {project}.',
  'reach.everywhere': 'It is kept for every project.',
  'reach.off': 'Memory is switched off, so the model will not see it. Switch it on with memory.enabled.',
  'reach.retired': 'It is retired, so the model will not see it until you restore it.',
  'reach.opening': 'New conversations open with it.',
  'reach.relevant':
    'Other memories fill memory.budgetTokens ({budget}), so it is sent only when a task bears on it. Pin it to have it always sent.',
  'reach.searched':
    'It is longer than memory.budgetTokens ({budget}), so the model sees it only if it searches. Pin it to have it always sent.',
  'reach.crowded':
    'Other memories that do not fit in memory.budgetTokens ({budget}), and wait until they are relevant: {count}.',
  'memory.unknown': 'There is no memory {id}. See them with: trisoul memory list',
}

export type PhraseCode = keyof typeof PHRASES

export interface Phrase {
  code: PhraseCode
  values: Record<string, Said | number>
}

/** A phrase, or text that has no other wording, such as a command or a provider's message. */
export type Said = Phrase | string

export const phrase = (code: PhraseCode, values: Phrase['values'] = {}): Phrase => ({ code, values })

/** Whether this release can word a stored value. */
export function isSaid(stored: unknown): boolean {
  if (typeof stored === 'string' || typeof stored === 'number') return true
  const { code, values } = Object(stored)
  return Object.hasOwn(PHRASES, code) && values instanceof Object && Object.values(values).every(isSaid)
}

/** In English, as the terminal and the log have it. */
export function worded(said: Said | number): string {
  if (typeof said !== 'object') return String(said)
  return PHRASES[said.code].replace(/\{(\w+)\}/g, (_, name: string) => worded(said.values[name] ?? ''))
}

/** A reason as an event holds it: in English for scripts, and as it was given for the page. */
export const because = (why: Said): { reason: string; why: Said } => ({ reason: worded(why), why })

/** A rule's reason as a sentence, with the commands or paths that met it. */
export const aboutSubjects = (why: Said, subjects: string): Phrase =>
  subjects ? phrase('finding.about', { why, subjects }) : phrase('finding', { why })
