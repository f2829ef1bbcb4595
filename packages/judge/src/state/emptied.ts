// Which kind of state a command empties, going by its words alone.
import type { State } from '../effects.ts'
import { type Phrase, sentencesOf } from './phrases.ts'
import * as known from './vocabulary.ts'

const { KINDS } = known

const hasAny = (words: string[], wanted: ReadonlySet<string>): boolean => words.some((word) => wanted.has(word))
const wordsIn = (phrases: Phrase[]): string[] => phrases.flatMap(({ words }) => words)
const spoken = (phrases: Phrase[]): Phrase[] => phrases.filter(({ role }) => role !== 'flag')

/** The kinds of state that a command speaks of, with or without a verb. */
export function statesNamedBy(program: string, args: string[]): State[] {
  const [name, ...rest] = spoken(sentencesOf(program, args)[0] ?? [])
  const words = wordsIn(rest)
  const named = KINDS.filter(
    ({ nouns, owners }) => hasAny(words, nouns) || hasAny([...(name?.words ?? []), ...words], owners),
  )
  return named.map(({ state }) => state)
}

/** The words that may hold the object of the verb in a phrase, the nearest first. */
function neighbours(sentence: Phrase[], at: number, verb: string): string[][] {
  const { words, role } = sentence[at] as Phrase
  if (role === 'program' && known.VERBS_OF_FILES.has(verb)) return []
  if (role !== 'operand') return [words]
  const earlier = spoken(sentence.slice(0, at)).filter(
    (phrase) => phrase.words.length > 0 && !(phrase.role === 'program' && known.VERBS_OF_RECORDS.has(verb)),
  )
  // What seems to be the last subcommand may be a flag's value.
  const before = [earlier.at(-1), earlier.findLast((phrase) => phrase.role !== 'value')]
  const next = sentence[at + 1]
  const takesNext = words.length === 1 && next?.role === 'operand' && next.words.length === 1
  return [
    words,
    ...before.map((phrase) => phrase?.words ?? []),
    takesNext && !known.VERBS_OF_FILES.has(verb) ? next.words : [],
  ]
}

/** What one word of a sentence empties, if it is a verb: the tool's own state, or else what the nearest noun names. */
function emptiedAt(sentence: Phrase[], at: number, verb: string): State | undefined {
  const kinds = KINDS.filter(({ verbs }) => verbs.has(verb))
  if (kinds.length === 0) return undefined
  const { words, role } = sentence[at] as Phrase
  if (role === 'flag' && (!known.FLAG_VERBS.has(verb) || hasAny(words, known.NEGATIONS))) return undefined
  const earlier = spoken(sentence.slice(0, at))
  const isCompound = words.length > 1
  if (hasAny(isCompound ? words : (earlier.at(-1)?.words ?? []), known.REPLACEABLE)) return undefined
  // After a subcommand, this is a name, as in `migrate dev -n drop_users`.
  if (role === 'value' && isCompound && earlier.some((phrase) => phrase.role === 'operand')) return undefined

  const said = [...wordsIn(earlier), ...words]
  const byOwner = kinds.filter(({ owners }) => hasAny(said, owners))
  const byNoun = neighbours(sentence, at, verb).flatMap((near) => kinds.filter(({ nouns }) => hasAny(near, nouns)))
  const standsAlone = role === 'operand' && words.at(-1) === verb && !hasAny(said, known.GENERATORS)
  return [...byOwner, ...byNoun][0]?.state ?? (standsAlone ? known.FINAL_VERBS.get(verb) : undefined)
}

function takesBackAllMigrations(sentence: Phrase[], args: string[]): boolean {
  const all = wordsIn(sentence)
  const isDatabase = KINDS.some(
    ({ state, nouns, owners }) => state === 'database' && (hasAny(all, nouns) || hasAny(all, owners)),
  )
  const after = (verbs: ReadonlySet<string>): Phrase[] => {
    const at = sentence.findIndex(({ words }) => hasAny(words, verbs))
    return at < 0 ? [] : sentence.slice(at)
  }
  const [backward, moving] = [after(known.BACKWARD_VERBS), after(known.MOVING_VERBS)]
  const operands = moving.filter(({ role, words }) => role === 'operand' && words.length === 1)
  const toVersionZero = args.some((arg) => /^(?:--)?(?:[a-z]+-)?(?:version|target|to)=0$/i.test(arg))
  return (
    isDatabase &&
    (hasAny(wordsIn(backward), known.BACKWARD_TARGETS) ||
      hasAny(wordsIn(operands), known.MOVING_TARGETS) ||
      (toVersionZero && backward.length + moving.length > 0))
  )
}

function worksInRealDatabase(args: string[]): boolean {
  return args.some((arg, at) => {
    const [flag = '', value = args[at + 1] ?? ''] = arg.split(/=(.*)/s)
    return known.WORKING_DATABASE.test(flag) && !known.SCRATCH.test(value)
  })
}

function emptiedIn(sentence: Phrase[], args: string[]): State | undefined {
  const [byVerb] = sentence.flatMap(({ words }, at) => words.flatMap((verb) => emptiedAt(sentence, at, verb) ?? []))
  if (byVerb) return byVerb
  if (/\bfactory reset\b/.test(wordsIn(sentence).join(' '))) return 'device'
  return takesBackAllMigrations(sentence, args) ? 'database' : undefined
}

export function stateEmptiedBy(program: string, args: string[]): State | undefined {
  if (known.ONLY_READS.test(program) || args.some((arg) => known.KEEPS_DATA.test(arg))) return undefined
  const givesUpData = args.some((arg) => known.GIVES_UP_DATA.test(arg)) || worksInRealDatabase(args)
  if (givesUpData && statesNamedBy(program, args).length > 0) return 'database'
  return sentencesOf(program, args).flatMap((sentence) => emptiedIn(sentence, args) ?? [])[0]
}

/** An MCP tool's name reads as a command does: `mcp__neon__delete_project` is `neon delete_project`. */
export function stateEmptiedByTool(name: string): State | undefined {
  const [, server, tool] = /^mcp__(.+?)__(.+)$/i.exec(name.trim()) ?? []
  return server && tool ? stateEmptiedBy(server.toLowerCase(), [tool]) : undefined
}
