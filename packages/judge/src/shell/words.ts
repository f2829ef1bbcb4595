import {
  childrenOf,
  type ParameterExpansionPart,
  type ParsedScript,
  parse,
  type SyntaxNode,
  type Word,
} from '@trisoul/tool-calls/bash'
import type { Frame } from '../frame.ts'
import { derived, isKnown, withoutMarks } from '../marks.ts'
import { TooComplex } from '../trace.ts'
import { lookUp, valuesOf, withHome } from './variables.ts'

const MAX_WORDS = 1000
const MAX_WORD_CHARS = 1_000_000
/** Stand for the blanks, braces and commas that the shell acts on, as against those in quotes. */
const [BLANK, OPEN, COMMA, CLOSE] = ['\ue010', '\ue011', '\ue012', '\ue013']
const ACTIVE: Record<string, string> = { '{': OPEN, ',': COMMA, '}': CLOSE }
const LIST = /\ue011([^\ue011\ue013]*\ue012[^\ue011\ue013]*)\ue013/
const NUMBERS = /^\{\d+\.\.\d+\}$/
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', e: '\x1b' }

/** Backslash escapes, as `$'…'`, printf and most languages read them. */
export function unescaped(text: string): string {
  return text.replace(/\\(?:x([\da-f]{1,2})|u([\da-f]{4})|([0-7]{1,3})|(.))/gis, (_, hex, unit, octal, other) =>
    other === undefined
      ? String.fromCharCode(Number.parseInt(hex ?? unit ?? octal, octal ? 8 : 16))
      : (ESCAPES[other] ?? other),
  )
}

/** Every way to pick one text from each part. */
export function joined(parts: string[][]): string[] {
  return parts.reduce(
    (heads, tails) => {
      const all = heads.flatMap((head) => (tails.length > 0 ? tails : ['']).map((tail) => head + tail))
      if (all.some((text) => text.length > MAX_WORD_CHARS)) throw new TooComplex()
      return all.length > MAX_WORDS ? [derived(...all)] : all
    },
    [''],
  )
}

function expansion({ parameter: name, prefix, index, operation }: ParameterExpansionPart, frame: Frame): string[] {
  if (index) unsplit(index, frame)
  if (operation?.type === 'Unknown') {
    // The parser does not look into what only another shell takes, such as zsh's `${(f)"$(ls)"}`.
    const text = `: "${operation.operator}"`
    frame.child().substitute(parse(text), text, '')
  }
  const operator = prefix ?? operation?.operator
  const operand = joined((operation ? childrenOf(operation) : []).map((part) => unsplit(part, frame)))
  if (operator === undefined || operator.endsWith('?')) return valuesOf(name, frame)
  if (/^:?[-=]$/.test(operator)) {
    const set = lookUp(name, frame)?.filter(Boolean)
    return set?.length ? set : operand.map((text) => withHome(text, frame))
  }
  if (operator.endsWith('+')) return operand
  if (prefix === '#') return ['1']
  // Any part of the separators separates.
  if (name === 'IFS') return valuesOf(name, frame)
  const [pattern = ''] = operand
  return valuesOf(name, frame).map((value) => {
    if (operator === '%' && pattern === '/*') return value.replace(/\/[^/]*$/, '')
    if (operator === '##' && pattern === '*/') return value.replace(/^.*\//s, '')
    // Changing part of a file's name leaves it in its folder.
    const renames = /^[%/^,]/.test(operator) && isKnown(value) && !pattern.includes('/') && /[^/]\.\w/.test(value)
    return renames ? `${value}_` : derived(value)
  })
}

/**
 * Marks where the shell would split an expanded value. A script may have set IFS only for a while, so the value is
 * given both as that would split it and as blanks would.
 */
function fieldsOf(value: string, frame: Frame): string[] {
  const byBlanks = value.replace(/\s+/g, BLANK)
  const separators = withoutMarks(frame.variables.get('IFS')?.join('') ?? '', '').trim()
  if (!separators) return [byBlanks]
  const bySeparators = Array.from(byBlanks, (character) => (separators.includes(character) ? BLANK : character))
  return [...new Set([bySeparators.join(''), byBlanks])]
}

/** Text outside quotes. Its braces and commas are marked, unless the word is one that the shell leaves `whole`. */
function bare(text: string, whole: boolean): string {
  return text.replace(/\\(.)|[{,}]/gs, (match, escaped) => {
    if (escaped) return escaped === '\n' ? '' : escaped
    return whole ? match : (ACTIVE[match] as string)
  })
}

function wordTexts({ text, parts }: Word, frame: Frame, whole: boolean): string[] {
  if (!parts) return [withHome(bare(text, whole), frame)]
  const texts = parts.map((part) => textsOf(part, frame, whole))
  const [first = [], ...rest] = texts
  // `~*` is a pattern, and `~/*` is in the home folder.
  const mayBeHome = parts[0]?.type === 'Literal' && (parts[1]?.type !== 'Glob' || parts[0].text.includes('/'))
  const head = mayBeHome ? first.map((one) => withHome(one, frame)) : first
  return rest.length > 0 ? joined([head, ...rest]) : head
}

function inQuotes(parts: readonly SyntaxNode[], frame: Frame): string[] {
  return joined(parts.map((part) => (part.type === 'Literal' ? [part.value] : unsplit(part, frame))))
}

/** Follows the script of a substitution, and returns what it would print. */
function substituted(
  part: { text: string; pos: number; script: ParsedScript | undefined },
  frame: Frame,
  stdin = '',
): string {
  const { text, pos, script } = part
  if (!script) throw new TooComplex()
  return frame.child().substitute(script, script.source ?? text.slice(script.pos - pos, script.end - pos), stdin)
}

/** With `whole`, the shell neither splits the text into words nor expands its braces. */
function textsOf(node: SyntaxNode, frame: Frame, whole: boolean): string[] {
  const split = (values: string[]): string[] => (whole ? values : values.flatMap((value) => fieldsOf(value, frame)))
  const inner = (): string[][] => childrenOf(node).map((part) => textsOf(part, frame, whole))
  return frame.trace.nested(() => {
    switch (node.type) {
      case 'Word':
        return wordTexts(node, frame, whole)
      case 'Literal':
        return [bare(node.text, whole)]
      case 'SingleQuoted':
      case 'AnsiCQuoted':
        return [node.value]
      case 'DoubleQuoted':
      case 'LocaleString':
        return /^"\$(?:@|\{@\})"$/.test(node.text) ? valuesOf('@', frame) : inQuotes(node.parts, frame)
      case 'HereDocBody':
        return node.parts ? inQuotes(node.parts, frame) : [node.text.replace(/\\([$`\\])|\\\n/g, '$1')]
      case 'SimpleExpansion':
        return split(valuesOf(bare(node.text, true).slice(1), frame))
      case 'ParameterExpansion':
        return split(expansion(node, frame))
      case 'CommandExpansion':
      case 'ArithmeticCommandExpansion':
        return split([substituted(node, frame).replace(/\n+$/, '')])
      case 'ProcessSubstitution': {
        const path = `/dev/fd/${frame.trace.written.size}`
        const input = node.operator === '>' ? frame.variables.get('|')?.[0] : ''
        frame.trace.written.set(path, substituted(node, frame, input))
        return [path]
      }
      case 'BraceExpansion':
        if (node.parts) return joined([[bare('{', whole)], ...inner(), [bare('}', whole)]])
        return [NUMBERS.test(node.text) ? '1' : bare(node.text, whole)]
      case 'Glob':
        return node.parts ? joined([['['], ...inner(), [']']]) : [node.value]
      case 'ExtendedGlob': {
        const choices = (node.parts ? joined(inner()) : [node.pattern]).flatMap((pattern) => pattern.split('|'))
        return node.operator === '!' ? ['*'] : choices
      }
      case 'ArrayValue':
        return node.elements.flatMap((item) => wordsOf(item, frame))
      default:
        // Arithmetic and tests, in which only the substitutions do anything.
        inner()
        return ['1']
    }
  })
}

function braces(word: string, frame: Frame): string[] {
  const match = LIST.exec(word)
  if (!match) return [word.replaceAll(OPEN, '{').replaceAll(COMMA, ',').replaceAll(CLOSE, '}')]
  const [head, tail] = [word.slice(0, match.index), word.slice(match.index + match[0].length)]
  return frame.trace.nested(() =>
    (match[1] ?? '').split(COMMA).flatMap((item) => braces(withHome(head + item + tail, frame), frame)),
  )
}

/** The words that one word expands to. A variable that may have several values gives a word for each. */
export function wordsOf(node: Word, frame: Frame): string[] {
  const words = textsOf(node, frame, false).flatMap((text) => text.split(BLANK))
  return words.filter((word) => word || /^["']/.test(node.text)).flatMap((word) => braces(word, frame))
}

/** The value of an assignment or a here-document, which is not split into words. */
export function unsplit(node: SyntaxNode, frame: Frame): string[] {
  return textsOf(node, frame, true)
}
