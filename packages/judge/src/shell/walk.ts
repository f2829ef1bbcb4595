import {
  type Assignment,
  type Command,
  childrenOf,
  type For,
  type Function as FunctionDefinition,
  type ParsedScript,
  type Pipeline,
  parse,
  type Select,
  type SyntaxNode,
} from '@trisoul/tool-calls/bash'
import type { Frame } from '../frame.ts'
import { plainSource } from '../grammars.ts'
import { DOWNLOADED, derived, UNKNOWN, withoutMarks } from '../marks.ts'
import { MAX_DEPTH, TooComplex } from '../trace.ts'
import { redirected } from './redirections.ts'
import { joined, unsplit, wordsOf } from './words.ts'

const MAX_LOOP_VALUES = 40
const MAX_STREAM_CHARS = 1_000_000
/** Text after a syntax error is parsed again, so that parsing counts towards the limit of steps. */
const PARSED_CHARS_PER_STEP = 10
const AFTER_PARENTHESIS = /\(([^()\n]*)$/
const LONE_APOSTROPHE = /("[^"'\n]{0,200}\$\{[^{}'"\n]{0,200})'(?=[^{}'"\n]{0,200}\})/
const FIRST_TOKEN = /^(?:\w+|.)/s

/** The parser reads a word again for each substitution around it, and would take seconds to refuse the deepest. */
function refuseDeepNesting(text: string): void {
  let open = 0
  for (const [mark] of text.matchAll(/[$<>@!?*+]\(|\)/g)) {
    open = mark === ')' ? Math.max(0, open - 1) : open + 1
    if (open > MAX_DEPTH) throw new TooComplex()
  }
}

/** Follows shell source, and returns what it would print. */
export function runShell(source: string, frame: Frame, stdin = ''): string {
  const text = plainSource(frame.content(source))
  if (text.includes(DOWNLOADED) && !withoutMarks(text, '').trim()) frame.show('download-runs')
  refuseDeepNesting(text)
  // To `sh`, an apostrophe in a quoted `${…}` is a letter. To bash it opens a quote, which may hide commands.
  if (LONE_APOSTROPHE.test(text)) runShell(text.replace(new RegExp(LONE_APOSTROPHE, 'g'), '$1'), frame.child(), stdin)
  return runScript(parse(text), text, frame, stdin)
}

/**
 * Follows a script that was parsed from `text`. A shell runs what comes before a syntax error, and another shell than
 * bash may see no error there. So the token at fault is skipped, and the rest is followed as a script of its own.
 */
export function runScript(script: ParsedScript, text: string, frame: Frame, stdin: string): string {
  let output = ''
  for (;;) {
    const { commands, errors = [], pos: start } = script
    if (errors.some(({ message }) => message.includes('nesting depth'))) throw new TooComplex()
    const [error] = errors
    if (!error) return output + walkAll(commands, frame, stdin)
    const before = commands.filter(({ pos }) => pos <= error.pos)
    output += walkAll(before, frame, stdin)
    // zsh ends a block with a `}` that bash takes for a word, so the statement at fault may hold whole commands.
    const faulty = text.slice(
      (before.at(-1)?.pos ?? start) - start,
      Math.max(error.pos, before.at(-1)?.end ?? 0) - start,
    )
    if (/[{}]/.test(faulty))
      for (const piece of faulty.split(/(?<=^|\s)[{}](?=[\s;]|$)/).slice(1)) runShell(piece, frame.child())
    const reached = Math.max(commands.at(-1)?.end ?? 0, errors.at(-1)?.pos ?? 0)
    frame.trace.count(1 + (reached - start) / PARSED_CHARS_PER_STEP)
    const at = error.pos - start
    // In fish's `echo (ls)`, the parser passes over the first parenthesis and reports the second.
    if (text[at] === ')') runShell(AFTER_PARENTHESIS.exec(text.slice(0, at))?.[1] ?? '', frame.child())
    text = text.slice(at).replace(FIRST_TOKEN, '')
    script = parse(text)
  }
}

function walkAll(nodes: readonly SyntaxNode[], frame: Frame, stdin: string): string {
  const output = nodes.map((node) => walk(node, frame, stdin)).join('')
  return output.length > MAX_STREAM_CHARS ? derived(output) : output
}

function assign({ name, index, value, append }: Assignment, frame: Frame): void {
  if (index) unsplit(index, frame)
  const values = unsplit(value, frame)
  const earlier = append ? (frame.variables.get(name) ?? [UNKNOWN]) : ['']
  if (value.type === 'ArrayValue') frame.assign(name, [...earlier.filter(Boolean), ...values])
  else frame.assign(name, joined([earlier, values]))
}

function command({ name, prefix, args }: Command, frame: Frame, stdin: string): string {
  const variables = prefix.filter((part) => part.type === 'Assignment')
  if (!name) {
    for (const variable of variables) assign(variable, frame)
    // `$(<file)` gives the file.
    return variables.length > 0 ? '' : stdin
  }
  // `tee >(sh)` hands this command's input to the substitution.
  frame.variables.set('|', [stdin])
  const argv = [name, ...args].flatMap((word) => {
    if (word.type === 'Word') return wordsOf(word, frame)
    if (name.value === 'alias') return unsplit(word.value, frame).map((value) => `${word.name}=${value}`)
    assign(word, frame)
    return word.name
  })
  const own = variables.length > 0 && argv[0] !== 'read' ? frame.child() : frame
  for (const variable of variables) assign(variable, own)
  // No program's name starts with a dash. It is a flag of `time`, which is a program to `sh` and a keyword to the parser.
  return own.execute(name.text.startsWith('-') ? ['time', ...argv] : argv, stdin)
}

function pipeline({ commands }: Pipeline, frame: Frame, stdin: string): string {
  if (commands.length === 1) return walkAll(commands, frame, stdin)
  return commands.reduce((input, part) => walk(part, frame.child(), input), stdin)
}

function loop({ name, wordlist, body }: For | Select, frame: Frame, stdin: string): string {
  const values = [...new Set(wordlist?.flatMap((word) => wordsOf(word, frame)) ?? frame.args.slice(1))]
  const rounds = values.length > MAX_LOOP_VALUES || values.length === 0 ? [values] : values.map((value) => [value])
  const outputs = rounds.map((round) => {
    frame.variables.set(name.value, round.length > 0 ? round : [UNKNOWN])
    return walk(body, frame, stdin)
  })
  return outputs.join('')
}

function pipesIntoItself(node: SyntaxNode, name: string): boolean {
  const isCall = (part: SyntaxNode): boolean => part.type === 'Command' && part.name?.value === name && !part.args[0]
  if (node.type === 'Pipeline' && node.commands.filter(isCall).length > 1) return true
  return childrenOf(node).some((child) => pipesIntoItself(child, name))
}

function define({ name, body }: FunctionDefinition, frame: Frame): void {
  if (pipesIntoItself(body, name.value)) frame.show('fork-bomb')
  frame.functions.set(name.value, (caller, stdin) => walk(body, caller, stdin))
}

function branch(node: SyntaxNode, frame: Frame, stdin: string): string {
  const { conditional } = frame
  frame.conditional = true
  const output = walkAll(childrenOf(node), frame, stdin)
  frame.conditional = conditional
  return output
}

function walk(node: SyntaxNode, frame: Frame, stdin: string): string {
  if (node.type === 'Statement') return walk(node.command, frame, stdin)
  if (node.type === 'CompoundList') return walkAll(node.commands, frame, stdin)
  return frame.trace.nested(() => {
    switch (node.type) {
      case 'Command':
        return redirected(node, frame, stdin, (input) => command(node, frame, input))
      case 'Redirected':
        return redirected(node, frame, stdin, (input) => walk(node.command, frame, input))
      case 'Pipeline':
        return pipeline(node, frame, stdin)
      case 'AndOr':
        return node.operators.includes('||') ? branch(node, frame, stdin) : walkAll(node.commands, frame, stdin)
      case 'Subshell':
      case 'Coproc':
        return walk(node.body, frame.child(), stdin)
      case 'For':
      case 'Select':
        return loop(node, frame, stdin)
      case 'If':
      case 'Case':
      case 'While':
      case 'ArithmeticFor':
        return branch(node, frame, stdin)
      case 'BraceGroup':
      case 'Elif':
      case 'CaseItem':
        return walkAll(childrenOf(node), frame, stdin)
      case 'Function':
        define(node, frame)
        return ''
      case 'ArithmeticCommand':
        // To `sh` it is two subshells.
        if (/;|[a-z] +[-a-z]/i.test(node.body)) runShell(node.body, frame.child())
        unsplit(node, frame)
        return ''
      default:
        unsplit(node, frame)
        return ''
    }
  })
}
