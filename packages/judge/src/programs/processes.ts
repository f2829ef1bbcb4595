import type { Frame } from '../frame.ts'
import { ANY_PROCESS, isKnown, UNKNOWN } from '../marks.ts'
import { type Model, type Models, optionsOf } from './options.ts'

/** Programs of which the user, and TriSoul itself, run copies that have nothing to do with the task. */
const SHARED =
  `nodejs deno bun npm npx pnpm yarn tsx python3 javaw ruby php perl dotnet bash zsh fish pwsh powershell cmd tmux screen
  sshd git dockerd postgres mysqld mongod redis-server nats-server chrome chromium firefox msedge safari electron code
  cursor nvim emacs terminal dsh trisoul`.split(/\s+/)

const PICKING_VALUES = '-P --parent -g --pgroup -s --session -t --terminal -F --pidfile'
const OTHER_VALUES = '-u -U -G --signal -d'

/** Whether a name, or a pattern for one, fits more than the processes of this task. `node server.js` does not. */
function isBroad(pattern: string): boolean {
  return pattern.split(/\\?\|/).some((choice) => {
    const literal = choice.toLowerCase().replace(/\.[*+]|\\b|[\\^$()[\]*+?]/g, '')
    const name = literal.trim().replace(/^(?:\/(?:usr|local|bin))*\/|\.exe$|(?<=python)[\d.]+$|^\.$/g, '')
    return SHARED.some((shared) => shared.includes(name))
  })
}

/** What is left of a list of processes after a filter that keeps the lines with one of these patterns. */
export function narrowed(list: string, patterns: string[]): string {
  return patterns.length === 0 || patterns.some(isBroad) ? list : list.replaceAll(ANY_PROCESS, '')
}

/** A name that is computed could be any, but a project's scripts are trusted to compute their own. */
function listed(names: string[], frame: Frame): string {
  const broad = names.some((name) => (isKnown(name.slice(0, 1)) ? isBroad(name) : frame.trust === 'command'))
  return broad ? UNKNOWN + ANY_PROCESS : UNKNOWN
}

function kill(list: string, frame: Frame): string {
  if (list.includes(ANY_PROCESS)) frame.show('broadly-killed')
  return ''
}

const byName: Model = (args, frame) => {
  const withoutSignal = args.filter((arg) => !/^-(?:\d+|[A-Z]{3,}\d?)$/.test(arg))
  const { operands, has } = optionsOf(withoutSignal, `${PICKING_VALUES} ${OTHER_VALUES}`)
  return has(PICKING_VALUES) ? UNKNOWN : listed(operands, frame)
}

/** The arguments after a flag, up to the next. */
function valuesAfter(flag: RegExp, args: string[]): string[] {
  const rest = args.slice(args.findIndex((arg) => flag.test(arg)) + 1 || args.length)
  const end = rest.findIndex((arg) => /^[-/]/.test(arg))
  return end < 0 ? rest : rest.slice(0, end)
}

/** Programs that list processes, or end them. */
export const processes: Models = {
  'pgrep pidof': byName,
  pkill: (args, frame, stdin, program) => (args.includes('-0') ? '' : kill(byName(args, frame, stdin, program), frame)),
  killall: (args, frame) => (args.includes('-0') ? '' : kill(listed(optionsOf(args, '-s -u').operands, frame), frame)),
  ps(args, frame) {
    const { has, values } = optionsOf(args, '-C -o -p -q -g -s --pid --ppid')
    if (has('-p -q -g -s --pid --ppid')) return UNKNOWN
    return has('-C') ? listed(values('-C'), frame) : UNKNOWN + ANY_PROCESS
  },
  'get-process gps'(args, frame) {
    const names = args.filter((arg, at) => !arg.startsWith('-') && !/^-e/i.test(args[at - 1] ?? ''))
    return listed(names.length > 0 ? names : ['*'], frame)
  },
  'kill stop-process spps'(args, frame, stdin) {
    if (args[0] === '-0' || args[0] === '-l') return ''
    if (/^-?1$/.test(args.at(-1) ?? '')) frame.show('all-killed')
    return kill([stdin, ...args, listed(valuesAfter(/^-(?:process)?name$/i, args), frame)].join(''), frame)
  },
  taskkill: (args, frame) => kill(listed(valuesAfter(/^[-/]+im$/i, args), frame), frame),
}
