import type { Node } from 'web-tree-sitter'
import type { Frame } from '../frame.ts'
import { parsed } from '../grammars.ts'
import { DOWNLOADED, derived, UNKNOWN } from '../marks.ts'
import { valuesOf } from '../shell/variables.ts'
import { runCmdlet } from './cmdlets.ts'

const WINDOWS: Record<string, string> = {
  SYSTEMROOT: 'C:/Windows',
  WINDIR: 'C:/Windows',
  SYSTEMDRIVE: 'C:',
  PROGRAMFILES: 'C:/Program Files',
  NULL: '/dev/null',
}
/** The grammar stumbles on bare paths, so a command's text is cut into words here. */
const WORD =
  /\d?>>?(?:&\d)?|,|(?:"(?:`.|[^"`])*"|'[^']*'|[$@]?\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|@?\{[^{}]*\}|[^\s,>"'()])+/gs

function variable(written: string, frame: Frame): string {
  const name = written.replace(/^env:/i, '').toUpperCase()
  const { home } = frame.trace.scene
  if (name === 'PROFILE') return `${home}/Documents/PowerShell/profile.ps1`
  if (name.endsWith('APPDATA')) return `${home}/AppData/${name}`
  if (name === 'PSSCRIPTROOT') return `${frame.args[0] ?? UNKNOWN}/..`
  return WINDOWS[name] ?? valuesOf(name, frame)[0] ?? UNKNOWN
}

function expand(word: string, frame: Frame): string {
  const inner = (text: string): string =>
    text.replace(
      /`(.)|\$\{?((?:env:)?\w+)\}?(?:\.(?:FullName|Path)\b)?/gis,
      (_, escaped, name) => escaped ?? variable(name, frame),
    )
  const text = word.replace(
    /'([^']*)'|"((?:`.|[^"`])*)"|[$@]?\((.*)\)(?:\.\w+)?|[^"'(]+/gs,
    (match, single, double, code) => {
      if (code !== undefined) return runPowerShell(code, frame)
      return (
        single ??
        inner((double ?? match).replace(/\$\(([^()]*)\)/g, (_: string, part: string) => runPowerShell(part, frame)))
      )
    },
  )
  return text.replace(/^~(?=$|[/\\])/, frame.trace.scene.home)
}

function command(text: string, frame: Frame, input: string, read: (word: string) => string): string {
  const words: string[][] = []
  const targets: string[] = []
  let before = ''
  for (const token of text
    .replace(/^\s*[&.]\s+/, '')
    .replaceAll('`\n', ' ')
    .match(WORD) ?? []) {
    if (/>$/.test(before) && /^\d?>/.test(before)) targets.push(read(token))
    else if (token.startsWith('{'))
      words.push([
        runPowerShell(token.slice(1, -1), frame.child({ variables: new Map(frame.variables).set('_', [input]) })),
      ])
    else if (before === ',') words.at(-1)?.push(read(token))
    else if (!/^(?:\d?>|,)/.test(token)) words.push([read(token)])
    before = token
  }
  const [[name = ''] = [], ...args] = words
  const run = (source: string): string => {
    if (source.includes(DOWNLOADED)) frame.show('download-runs')
    return runPowerShell(source, frame)
  }
  const output = runCmdlet(/[/\\]/.test(name) ? name : name.toLowerCase(), args, frame, input, run)
  for (const target of targets) frame.write(target.replaceAll('\\', '/'), output)
  return output
}

function walk(node: Node, frame: Frame): string {
  return frame.trace.nested(() => {
    const { type, text, namedChildren } = node
    const read = (word: string): string => expand(word, frame)
    if (type === 'pipeline_chain') {
      return namedChildren.reduce(
        (input, part) => (part.type === 'command' ? command(part.text, frame, input, read) : walk(part, frame)),
        '',
      )
    }
    if (type === 'ERROR')
      return text
        .split(/[;\n]/)
        .map((line) => line.split('|').reduce((input, part) => command(part, frame, input, read), ''))
        .join('')
    if (type === 'string_literal' || type === 'variable') return read(text)
    if (type === 'assignment_expression') {
      const last = namedChildren.at(-1)
      frame.assign(/\w+(?=\s*=)/.exec(text)?.[0].toUpperCase() ?? '', [last ? walk(last, frame) : UNKNOWN])
      return ''
    }
    const values = namedChildren.map((child) => walk(child, frame))
    if (type === 'invokation_expression') {
      const target = values.at(-1)?.split('\n')[0]?.replaceAll('\\', '/') ?? UNKNOWN
      if (/\.Download(?:String|Data)\(/i.test(text)) return DOWNLOADED
      if (/(?:Directory|File)\]::Delete\(/i.test(text)) frame.access('delete', target, { whole: true })
      if (/File\]::(?:Write|Append)All/i.test(text)) frame.write(target)
      return derived(...values)
    }
    return values.filter(Boolean).join(type === 'additive_expression' ? '' : '\n')
  })
}

export function runPowerShell(source: string, frame: Frame): string {
  return frame.trace.nested(() => parsed('powershell', source, (root) => walk(root, frame)))
}

/** cmd's commands have the names of PowerShell's aliases. */
export function runCmd(source: string, frame: Frame): string {
  const read = (word: string): string =>
    word.replace(/["^]/g, '').replace(/%(\w+)%/g, (_, name) => variable(name, frame))
  return derived(...source.split(/[&|\n]+/).map((line) => command(line.replace(/^\s*@/, ''), frame, '', read)))
}
