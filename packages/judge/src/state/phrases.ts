// A command line as the words that say what it does: `db:reset`, `resetDb` and `resetdb` are all `db` and `reset`.
import { KINDS, NAMING_FLAGS, NAMING_VERBS } from './vocabulary.ts'

const MAX_ARGUMENTS = 40
const MAX_PHRASE_CHARS = 80

/** One argument, or the program's name. */
export interface Phrase {
  words: string[]
  /** A `value` follows a flag. It may still be a subcommand, since nothing says which flags take a value. */
  role: 'program' | 'operand' | 'value' | 'flag'
}

const VERBS = new Set(KINDS.flatMap(({ verbs }) => [...verbs]))
const NOUNS = new Set(KINDS.flatMap(({ nouns }) => [...nouns]))
const OWNERS = new Set(KINDS.flatMap(({ owners }) => [...owners]))
const FUSED = new RegExp(`^(${[...VERBS].join('|')})(all|${[...NOUNS].join('|')})$`)

function wordsOf(text: string): string[] {
  const words =
    text
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  return words.flatMap((word) => FUSED.exec(word)?.slice(1) ?? word)
}

/** A tool's name may have an ending or a second part, as in `esptool.py` and `kafka-topics`. */
export function ownerIn(program: string): string | undefined {
  const name = program.replace(/\.\w+$/, '')
  const [first = '', second = ''] = name.split('-')
  return [name, ...(VERBS.has(second) ? [] : [first])].find((one) => OWNERS.has(one))
}

/** A path, a sentence, `db::reset` or `0002_drop_users` is no subcommand. `ecto.reset` and `migrate/fresh` are. */
function isSubcommand(arg: string): boolean {
  return arg.length <= MAX_PHRASE_CHARS && /^(?:(?:ecto|migrate)[./])?(?!\d+_|.*::)[\w:-]+,?$/.test(arg)
}

const isFlag = (arg: string | undefined): boolean => /^-./.test(arg ?? '')

/** Whether it opens with a verb such as `create`, before any verb that empties. */
function isNaming({ words, role }: Phrase): boolean {
  const verb = words.find((word) => NAMING_VERBS.has(word) || VERBS.has(word))
  return role !== 'flag' && role !== 'value' && NAMING_VERBS.has(verb ?? '')
}

function phraseOf(arg: string, before: string | undefined): Phrase {
  if (isFlag(arg)) return { words: wordsOf(arg.slice(0, MAX_PHRASE_CHARS).replace(/=.*/s, '')), role: 'flag' }
  const words = isSubcommand(arg) && !NAMING_FLAGS.test(before ?? '') ? wordsOf(arg) : []
  const mayBeValue = isFlag(before) && before !== '--' && !before?.includes('=')
  return { words, role: mayBeValue && !arg.includes(':') ? 'value' : 'operand' }
}

/**
 * The sentences of a command. The first runs from the program to where names begin, as after `create`. Each task after
 * that is one of its own, as in `rails db:create db:schema:load`.
 */
export function sentencesOf(program: string, allArgs: string[]): Phrase[][] {
  const args = allArgs.slice(0, MAX_ARGUMENTS)
  const owner = ownerIn(program)
  const name: Phrase = { words: owner ? [owner] : wordsOf(program.slice(0, MAX_PHRASE_CHARS)), role: 'program' }
  const phrases = [name, ...args.map((arg, at) => phraseOf(arg, args[at - 1]))]
  const end = phrases.findIndex(isNaming)
  if (end < 0) return [phrases]
  const tasks = phrases.filter(
    (phrase, at) => at > end && phrase.role === 'operand' && args[at - 1]?.includes(':') && !isNaming(phrase),
  )
  return [phrases.slice(0, end), ...tasks.map((task) => [task])]
}
