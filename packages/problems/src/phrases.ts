// What a person is told, as a code and values, so that the page can word it in the reader's language.
import { STEP_REASONS, SURGERY_REASONS } from './reasons.ts'

/** A value of one of these names may itself be a phrase. Any other is a path, a command or the like. */
export const NESTED_VALUES = ['why', 'what', 'fix']

/** The English of each phrase. The log stores codes, so a code is never renamed. */
export const PHRASES = {
  ...STEP_REASONS,
  ...SURGERY_REASONS,

  'fix.deepseekKey': 'Set DEEPSEEK_API_KEY, or run `trisoul start` and save a key under Settings, Models.',
  'fix.key':
    'Check the key of {provider}: `trisoul models list` names its variable, and `models add --key-env` sets one.',
  'fix.noKey':
    'There is no API key. Set {variable}, or run `trisoul start` and save a key under Settings, Models. The .env of a project is not loaded.',
  'fix.credit': 'Add credit at your provider, then run the task again.',
  'fix.rate': 'Try again later, or make fewer calls with: trisoul config set consensus.mode adaptive',
  'fix.deepseekNetwork': 'Check your network, and DEEPSEEK_BASE_URL if you set it.',
  'fix.network': 'Check your network, and that the server of {provider} is running.',
  'fix.model': 'See the right names with: trisoul models list',
  'fix.window': 'Give the server a larger context, and say its size with: trisoul models add --window',
  'fix.prune': 'Free some with: trisoul archives prune --older-than 30',

  'budget.spent': 'This conversation has spent its budget of {budget} (budget.usd), so it goes on with one soul.',
  'budget.cost': 'This conversation has cost {spent}, at least twice its budget of {budget}.',
  'budget.unpriced':
    "A model here has no known price. At v4-pro's rate, this conversation has used at least twice its budget of {budget}.",
  'budget.question': '{why} Go on for another {budget}?',
  'budget.refusal': '{why} To allow more, run: trisoul config set budget.usd <dollars>',

  fallback: 'No consensus, because {why}. Steps run on one plain model call for now.',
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
}

export type PhraseCode = keyof typeof PHRASES

export interface Phrase {
  code: PhraseCode
  values: Record<string, Said | number>
}

/** A phrase, or text that has no other wording, such as a command or a provider's message. */
export type Said = Phrase | string

export const phrase = (code: PhraseCode, values: Phrase['values'] = {}): Phrase => ({ code, values })

/** In English, as the terminal and the log have it. */
export function worded(said: Said | number): string {
  if (typeof said !== 'object') return String(said)
  return PHRASES[said.code].replace(/\{(\w+)\}/g, (_, name: string) => worded(said.values[name] ?? ''))
}

/** A reason as an event holds it: in English for scripts, and as it was given for the page. */
export const because = (why: Said): { reason: string; why: Said } => ({ reason: worded(why), why })
