import { GIT_OPTIONS, optionsOf } from './options.ts'
import { type Invocation, invocationsIn } from './shell.ts'

/** Programs that print the files they are given, or a part of each. */
const PRINTERS = /^(?:cat|bat|nl|head|tail|sed|awk|less|more|type|Get-Content)$/i
/** Programs whose first operand is a script, and no file. */
const SCRIPTED = /^(?:sed|awk)$/
/** Programs that pass on the text piped to them, or some of its lines. */
const FILTERS = /^(?:cat|bat|nl|head|tail|sed|less|more|tee|grep|cut)$/
/** Files that a program wrote as it ran, and data. Nobody edits these. */
const NOT_SOURCE =
  /\.(?:log|out|err|csv|tsv|jsonl|ndjson)(?:\.\d+)?$|(?:^|[/._-])(?:logs?|output)(?:\.txt$|\/[^/.]*$|$)/i

function gitPrintsSource(args: string[]): boolean {
  const [action = ''] = optionsOf(args, GIT_OPTIONS, true).operands
  if (/^(?:log|stash)$/.test(action)) return args.some((arg) => /^(?:-\w*[pu]\d*|--patch|-L.*)$/.test(arg))
  return /^(?:diff|show|blame|cat-file|range-diff)$/.test(action)
}

function printsFile({ words }: Invocation, written: string[]): boolean {
  const [program = '', ...args] = words
  if (program === 'git') return gitPrintsSource(args)
  if (program === 'diff' || (program === 'gh' && args[1] === 'diff')) return true
  if (program === 'xargs' || program === 'find') return args.includes('cat')
  if (!PRINTERS.test(program) || args.some((arg) => /^-i/.test(arg))) return false
  const operands = args.filter((arg) => !/^(?:-|\+?\d+$)/.test(arg))
  const files = SCRIPTED.test(program) ? operands.slice(1) : operands
  return files.some((file) => !NOT_SOURCE.test(file) && !written.includes(file))
}

/** Whether some of what a command prints is the text of a file that is no log, or a diff. */
export function printsSource(command: string): boolean {
  const line = invocationsIn(command) ?? []
  const written = line.flatMap(({ targets }) => targets)
  function reachesOutput(at: number): boolean {
    const { targets, joint } = line[at] as Invocation
    if (targets.length > 0) return false
    return joint !== '|' || (FILTERS.test(line[at + 1]?.words[0] ?? '') && reachesOutput(at + 1))
  }
  return line.some((invocation, at) => printsFile(invocation, written) && reachesOutput(at))
}
