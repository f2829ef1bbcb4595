// Lifts a build or a test out of the command line that ran it, so that it can be run again unasked.
import { posix } from 'node:path'
import { checks, EFFECT_WORD, withoutStarters } from './checks.ts'
import { reads } from './looks.ts'
import { type Invocation, invocationsIn } from './shell.ts'

/** A line that is all in parentheses, but for where its output goes. */
const IN_PARENTHESES = /^\s*\(([^()]*)\)((?: 2>&1)?(?: *\|[^;&|]+)*)\s*$/

/** A run with one of these rewrites files or never ends. */
const EFFECT_FLAG = /^(?:--(?:fix|write|apply|watch|update|bless)\S*|-u)$/
/** These only sound as if they had an effect: a flag that is switched off, and the choice of an optimised build. */
const NO_EFFECT = /^--no-|=false$|^(?:--release|(?:-\S+=)?Release)$/
/** Such as `tests/test_update.py`. Its name says what is tested, and not what is done. */
const PATH_LIKE = /^[^-].*[./]|^[./]/
/** What a check after it may depend on. */
const SET_UP = [
  /^(?:cd|pushd|export|unset) |^(?:popd|set [-+]a|\w+=\S*)$/,
  /^(?:fnm|nvm) use\b|^(?:conda|mamba|micromamba) activate /,
  /^(?:source|\.) \S*(?:activate|env|rc|profile|nvm|conda|setup)(?:\.\w+)?["']?$/,
]
/** A check that makes what a later one runs. Without it, that one would test the code as it was. */
const BUILDS = /^(?:\S*\/)?(?:g?make|ninja|tsc|gcc|g\+\+|cc|c\+\+|clang\S*|rustc|javac)\b|\b(?:build|compile)\b/
/** Programs that change no file, whatever their words expand to. */
const IDLE = /^(?:echo|printf|true|set)$/

/** A build or a test, lifted out of the command line that ran it. */
export interface Check {
  /** With the folder, the variables and the build that it was given, and without what else was chained or piped to it. */
  command: string
  /** Whether the whole line's success means that it passed. In `npm test | tail` it does not. */
  passesWithLine: boolean
  /** Whether the whole line's failure means that it failed. In `npm test && npm start` it does not. */
  failsWithLine: boolean
}

function hasEffect(word: string): boolean {
  if (NO_EFFECT.test(word) || PATH_LIKE.test(word)) return false
  return EFFECT_FLAG.test(word) || EFFECT_WORD.test(word)
}

function isRepeatable({ words, joint, readsInput }: Invocation): boolean {
  const [program = '', ...args] = withoutStarters(words)
  // Python's `-u` only switches off its buffers.
  const own = /python[\d.]*$/.test(program) && args[0] === '-u' ? args.slice(1) : args
  const watches = /tsc$/.test(program) && args.includes('-w')
  return checks(words) && joint !== '&' && !readsInput && !watches && !own.some(hasEffect)
}

const setsUp = ({ source }: Invocation): boolean => SET_UP.some((pattern) => pattern.test(source))

function builds(invocation: Invocation): boolean {
  return isRepeatable(invocation) && BUILDS.test(withoutStarters(invocation.words).join(' '))
}

function removedBy({ words }: Invocation): string[] {
  const [program, ...args] = words[0] === 'git' ? words.slice(1) : words
  const operands = args.filter((arg) => !arg.startsWith('-'))
  if (program === 'mv') return operands.slice(0, -1)
  return program === 'rm' ? operands : []
}

/** The two may have been typed in different folders, so one path may be the end of the other. */
function goesWith(path: string, removed: string): boolean {
  const [used, gone] = [posix.join('/', path, '/'), posix.join('/', removed, '/')]
  return used.startsWith(gone) || used.endsWith(gone) || gone.endsWith(used) || posix.matchesGlob(used, gone)
}

function takeAway(removers: Invocation[], users: Invocation[]): boolean {
  const paths = users.flatMap(({ words }) => words.filter((word) => PATH_LIKE.test(word) && /\w/.test(word)))
  const files = paths.map((path) => path.replace(/::.*/, ''))
  return removers
    .flatMap(removedBy)
    .some((removed) => /\w/.test(removed) && files.some((file) => goesWith(file, removed)))
}

/** Whether a command removes a file that a check names, as when an agent clears away its scratch test. */
export function removesFileOf(command: string, check: string): boolean {
  return takeAway(invocationsIn(command) ?? [], invocationsIn(check) ?? [])
}

/** The last build or test in a command line that can be run again with no other effect. */
export function checkIn(command: string): Check | undefined {
  const line = (invocationsIn(command.replace(IN_PARENTHESES, '$1$2')) ?? []).filter(({ nested }) => !nested)
  const at = line.findLastIndex((one, index) => isRepeatable(one) && !takeAway(line.slice(index + 1), [one]))
  const [check, before] = [line[at], line.slice(0, at)]
  if (!check || before.at(-1)?.joint === '|') return undefined
  const needed = before.filter((one) => setsUp(one) || builds(one))
  const mayBeSkipped = before.some(({ joint }) => joint === '||')
  const hidesBuild = before.some((one) => builds(one) && one.joint !== '&&')
  const endsWithIt = line.slice(at).every(({ joint }) => joint === '&&' || joint === '')
  return {
    command: [...needed, check].map(({ source }) => source).join(' && '),
    passesWithLine: !mayBeSkipped && !hidesBuild && endsWithIt,
    failsWithLine: check.joint === '' && needed.length === before.length,
  }
}

function changesNothing(one: Invocation): boolean {
  const isIdle = IDLE.test(one.words[0] ?? '') && one.targets.length === 0
  return isRepeatable(one) || setsUp(one) || reads(one) || isIdle
}

/** Whether a command line does nothing but check and read. `git stash && npm test && git stash pop` does more. */
export function onlyChecks(command: string): boolean {
  return invocationsIn(command)?.every(changesNothing) ?? false
}

/** A command line that makes the same changes, with `true` in place of the checks that it ends with. */
export function withoutFinalChecks(command: string): string {
  const line = invocationsIn(command) ?? []
  const last = line.findLastIndex((one) => one.nested || one.targets.length > 0 || !changesNothing(one))
  const final = line.slice(last + 1).filter(isRepeatable)
  return final.reduceRight((text, { span: [start, end] }) => `${text.slice(0, start)}true${text.slice(end)}`, command)
}
