// Splits a command line into the programs that it names. What they would do is the judge's question, not this file's.
import { type Command, childrenOf, joinsStreams, parse, type Redirection, type SyntaxNode, type Word } from './bash.ts'

/** A longer command is not looked into, so it is no look and no check. */
const MAX_COMMAND_CHARS = 20_000
const FIXED_PARTS = new Set(['Literal', 'SingleQuoted', 'Glob'])

/** One program with its arguments. */
export interface Invocation {
  /** The program and its arguments, without quotes. */
  words: string[]
  /** As it was typed, with the variables set before it and without redirections. */
  source: string
  /** Where it stands in the command line, with its redirections. */
  span: [start: number, end: number]
  /** Whether it is just these words: it sets no variable, and expands none and no command. */
  fixed: boolean
  /** Whether a word starts with a wildcard, which a file's name could turn into a flag. */
  wildcards: boolean
  /** The files that its output is sent to. */
  targets: string[]
  readsInput: boolean
  /** What joins it to the next one: `&&`, `||`, `|`, `;` or `&`. Empty for the last. */
  joint: string
  /** Whether it is inside a loop, a condition, a substitution or the like. */
  nested: boolean
}

function isFixed({ parts = [] }: Word): boolean {
  return parts.every((part) =>
    part.type === 'DoubleQuoted' ? part.parts.every(({ type }) => type === 'Literal') : FIXED_PARTS.has(part.type),
  )
}

function startsWithWildcard({ parts = [], value }: Word): boolean {
  return /^[*?[]/.test(value) && parts.some(({ type }) => type === 'Glob')
}

function targetOf(redirect: Redirection): string | [] {
  if (redirect.type !== 'Redirect' || !redirect.operator.includes('>')) return []
  const target = redirect.target?.value ?? ''
  return joinsStreams(redirect, target) || target === '/dev/null' ? [] : target
}

function invocationOf(command: Command, nested: boolean): Invocation {
  const variables = command.prefix.filter((part) => part.type === 'Assignment')
  const words = [...(command.name ? [command.name] : []), ...command.args]
  return {
    words: words.map((word) => (word.type === 'Word' ? word.value : word.text)),
    source: [...variables, ...words].map(({ text }) => text).join(' '),
    span: [command.pos, command.end],
    fixed: variables.length === 0 && words.every((word) => word.type === 'Word' && isFixed(word)),
    wildcards: words.some((word) => word.type === 'Word' && startsWithWildcard(word)),
    targets: command.redirects.flatMap(targetOf),
    readsInput: command.redirects.some(({ operator }) => operator.startsWith('<')),
    joint: '',
    nested,
  }
}

/** The programs in a command line, in order. Undefined if it does not parse, or is too long. */
export function invocationsIn(command: string): Invocation[] | undefined {
  if (command.length > MAX_COMMAND_CHARS) return undefined
  const script = parse(command)
  if (script.errors?.length) return undefined
  const found: Invocation[] = []

  function joinLast(joint: string): void {
    const last = found.findLast(({ nested }) => !nested)
    if (last) last.joint = joint
  }

  function visitEach(nodes: readonly SyntaxNode[], joints: readonly string[], nested: boolean): void {
    for (const [index, node] of nodes.entries()) {
      visit(node, nested)
      const joint = joints[index]
      if (joint && !nested) joinLast(joint === '|&' ? '|' : joint)
    }
  }

  function visit(node: SyntaxNode, nested: boolean): void {
    if (node.type === 'Command') found.push(invocationOf(node, nested))
    if (node.type === 'Statement') visit(node.command, nested)
    else if (node.type === 'AndOr') visitEach(node.commands, node.operators, nested)
    else if (node.type === 'Pipeline') {
      const negated = node.prefixes.some(({ type }) => type === 'Negation')
      visitEach(node.commands, node.operators, nested || negated)
    } else for (const child of childrenOf(node)) visit(child, true)
  }

  const ends = script.commands.map(({ background }, index) => {
    if (background) return '&'
    return index < script.commands.length - 1 ? ';' : ''
  })
  visitEach(script.commands, ends, false)
  return found
}

/** Whether a command line holds nothing but programs joined by `&&`, `||`, `|` or `;`. */
export function isFlat(command: string): boolean {
  const plain = (node: SyntaxNode): boolean => {
    if (node.type === 'AndOr' || node.type === 'Pipeline') return node.commands.every(plain)
    return node.type === 'Command'
  }
  return parse(command).commands.every((statement) => !statement.background && plain(statement.command))
}
