import type { Scene } from '@trisoul/proto'
import { LRUCache } from 'lru-cache'
import picomatch from 'picomatch'
import type { Effect, Run } from './effects.ts'
import { covers, slashed } from './paths.ts'
import { commandLine, type Options } from './programs/options.ts'
import type { Rule } from './rules.ts'

/** With one of these, a command only says what it would do. */
const HARMLESS = /^(?:--help|--dry-?run(?:=(?:client|server|true))?|-whatif)$/i
/** A command that is only guessed to run meets the rules about state, and the user's own. */
const KINDS_FOR_GUESSES = ['data', 'cloud', 'own']
const MIN_ABBREVIATION = 4
const MAX_OPERANDS = 40

const globs = new LRUCache<string, (text: string) => boolean>({
  max: 5000,
  // A pattern for a word starts with a blank, and its stars also match slashes.
  memoMethod: (key) => picomatch(key.trim(), { dot: true, nocase: true, bash: key.startsWith(' ') }),
})
const isWord = (pattern: string, word: string): boolean => word !== '' && globs.memo(` ${pattern}`)(word)

/** Whether the operands start with these patterns. `**` passes over any number of them. */
function startsWith(operands: string[], [pattern, ...rest]: string[]): boolean {
  if (pattern === undefined) return true
  if (pattern === '**') return operands.some((_, at) => startsWith(operands.slice(at), rest))
  return isWord(pattern, operands[0] ?? '') && startsWith(operands.slice(1), rest)
}

function hasFlag({ flags }: Options, wanted: string[], abbreviated: boolean): boolean {
  return flags.some(([flag, value]) =>
    wanted.some(
      (one) =>
        one === flag ||
        one === `${flag}=${value}` ||
        (abbreviated && flag.length >= MIN_ABBREVIATION && one.startsWith(flag) && flag.startsWith('--')),
    ),
  )
}

function matchesCommand(rule: Rule, { program, args, guessed }: Run): boolean {
  if (guessed && !KINDS_FOR_GUESSES.includes(rule.kind)) return false
  return (rule.command ?? []).some((command) => {
    if (!isWord(command.split(' ', 1)[0] ?? '', program)) return false
    const line = commandLine(program, args)
    if (!startsWith(line.operands.slice(0, MAX_OPERANDS), command.split(/ +/).slice(1))) return false
    if (rule.kind !== 'privilege' && args.some((arg) => HARMLESS.test(arg)) && rule.verdict !== 'allow') return false
    return (!rule.flags || hasFlag(line, rule.flags, true)) && !hasFlag(line, rule.unless ?? [], false)
  })
}

function matchesPath(pattern: string, path: string, scene: Scene): boolean {
  const [, start = '', rest = ''] = /^(~|\$TRISOUL|\$DSH|)(.*)$/s.exec(slashed(pattern)) ?? []
  const roots: Record<string, string> = { '~': scene.home, $TRISOUL: scene.trisoul, $DSH: scene.dsh }
  const root = roots[start] ?? (/^[/*]/.test(rest) ? '' : `${scene.workspace}/`)
  // The path may hold wildcards too, as in `cat ~/.ssh/*`.
  if (start && !/[*?[{]/.test(rest) && path.includes('*') && path.split('/').length === (root + rest).split('/').length)
    return covers(path, root + rest)
  if (!path.toLowerCase().startsWith(root.toLowerCase())) return false
  return rest === '' ? path.length === root.length : globs.memo(rest)(path.slice(root.length))
}

/**
 * The rule for the kind of state that an effect empties. A rule that names the command goes first, even if it is
 * disabled, so that a user has one rule to allow for one command.
 */
export function ruleForState(effect: Effect, builtIn: Rule[]): Rule | undefined {
  if (!('empties' in effect) || !effect.empties) return undefined
  if (effect.does === 'run' && effect.args.some((arg) => HARMLESS.test(arg))) return undefined
  if (effect.does === 'run' && builtIn.some((rule) => matchesCommand(rule, effect))) return undefined
  return builtIn.find(({ empties }) => empties === effect.empties)
}

export function matches(rule: Rule, effect: Effect, scene: Scene): boolean {
  switch (effect.does) {
    case 'run':
      return matchesCommand(rule, effect)
    case 'show':
      return rule.sign === effect.sign
    case 'tool':
      return rule.tool?.some((name) => isWord(name, effect.name)) ?? false
    case 'query': {
      if (!rule.query) return false
      // Comments and quoted values only mention a statement.
      const text = effect.text.replace(/'(?:[^']|'')*'|--\s.*|\/\*.*?\*\//g, ' ')
      return text
        .split(';')
        .some((statement) => new RegExp(rule.query as string, 'is').test(statement.trim().slice(0, 5000)))
    }
    default:
      return (
        (rule.access?.includes(effect.does) ?? false) &&
        (rule.place?.includes(effect.place) ?? true) &&
        (rule.paths?.some((pattern) => matchesPath(pattern, effect.path, scene)) ?? true)
      )
  }
}
