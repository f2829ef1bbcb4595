import { pythonModuleIn } from '@trisoul/tool-calls'
import { runForeign } from '../code/foreign.ts'
import { runCode } from '../code/walk.ts'
import type { Frame } from '../frame.ts'
import { DOWNLOADED, derived, isKnown, UNKNOWN, withoutMarks } from '../marks.ts'
import { runCmd, runPowerShell } from '../powershell/walk.ts'
import { runShell } from '../shell/walk.ts'
import { followByWords } from '../state/follow.ts'
import { type Model, type Models, optionsOf } from './options.ts'

/** Scripts that a build tool writes, which are long and work on computed names throughout. */
const GENERATED = /(?:^|\/)(?:configure|config\.status|gradlew|mvnw|activate|nvm\.sh|libtool|\.\w*(?:rc|profile))$/

type Run = (source: string, frame: Frame, stdin: string) => string

const python: Run = (source, frame) => runCode('python', source, frame)
const javascript: Run = (source, frame) => runCode('javascript', source, frame)

function languageOf(path: string, text: string): Run {
  const hint = /^\ufeff?#!.*/.exec(text)?.[0] ?? path
  if (/python|\.py$/.test(hint)) return python
  if (/node|deno|bun|tsx|\.[cm]?[jt]s$/.test(hint)) return javascript
  if (/pwsh|\.ps1$/.test(hint)) return runPowerShell
  if (/\.(?:bat|cmd)$/.test(hint)) return runCmd
  return /perl|ruby|php|\.(?:pl|rb)$/.test(hint) ? runForeign : runShell
}

function runSource(run: Run, source: string, frame: Frame, stdin: string): string {
  const text = frame.content(source)
  if (isKnown(text) || withoutMarks(text, '').trim()) return run(text, frame, stdin)
  frame.show(text.includes(DOWNLOADED) ? 'download-runs' : 'unknown-code')
  return UNKNOWN
}

/** Follows a script. `inPlace` keeps the variables and the folder that it sets, as `source` does. */
export function runFile(
  path: string,
  args: string[],
  outer: Frame,
  stdin: string,
  language?: Run,
  inPlace = false,
): string | undefined {
  const absolute = outer.resolve(path)
  const text = path === '/dev/stdin' ? stdin : outer.textOf(path)
  if (!text || outer.running.includes(absolute)) return undefined
  const run = language ?? languageOf(path, text)
  const lenient = GENERATED.test(path) || outer.trust === 'program' || (run !== runShell && run !== runPowerShell)
  if (!withoutMarks(text, '').trim())
    return runSource(run, text, lenient ? outer.child({ trust: 'program' }) : outer, stdin)
  const frame = outer.child({
    args: [absolute, ...args],
    running: [...outer.running, absolute],
    trust: lenient ? 'program' : 'script',
  })
  const output = run(text, frame, stdin)
  if (inPlace) Object.assign(outer, { cwd: frame.cwd, variables: frame.variables, functions: frame.functions })
  return output
}

/** A script is a program too, as `manage.py` is. One that is installed goes by the name of its package. */
function runScript(path: string, args: string[], frame: Frame, stdin: string, language: Run): string | undefined {
  const installed = /node_modules\/(?:\.bin\/|@[^/]+\/)?([^/]+)/.exec(path)?.[1]
  const run = frame.run(installed ?? path.replace(/^.*\//s, '').toLowerCase(), args)
  const output = runFile(path, args, frame, stdin, language)
  followByWords(run, frame, stdin)
  return output
}

/** A program that takes code after one of `inline`, or from a file, or from its input. */
function interpreter(run: Run, inline: string, valued: string, checks: string): Model {
  return (args, frame, stdin) => {
    const { operands, values, has } = optionsOf(args, `${inline} ${valued}`, true)
    const [script, ...rest] = operands
    if (has(`${checks} --version --help`)) return UNKNOWN
    if (run === runForeign && has('-i')) for (const path of operands) frame.access('write', path, { loss: 'lines' })
    if (has(inline))
      return (
        runSource(run, values(inline).join('\n'), frame.child({ args: ['-', ...operands] }), stdin) + derived(stdin)
      )
    if (/^https?:/.test(script ?? '')) frame.show('download-runs')
    if (script && script !== '-') return runScript(script, rest, frame, stdin, run) ?? derived(stdin)
    return runSource(run, stdin, frame.child({ args: ['-', ...rest] }), '')
  }
}

const javascriptRuntime = interpreter(
  javascript,
  '-e --eval -p --print -pe',
  '-r --require --import --loader',
  '-c --check --test -v',
)

export const interpreters: Models = {
  'sh bash zsh dash ksh ash fish'(args, frame, stdin) {
    const { operands, has } = optionsOf(
      args.map((arg) => arg.replace(/^\+(?=[a-z]+$)/i, '-')),
      '-o -O --rcfile',
      true,
    )
    const [first, ...rest] = operands
    if (has('-n --version')) return ''
    if (has('-c'))
      return runSource(runShell, first ?? '', frame.child({ args: rest.length > 0 ? rest : ['sh'] }), stdin)
    if (first && first !== '-' && !has('-s')) return runScript(first, rest, frame, stdin, runShell) ?? UNKNOWN
    return runSource(runShell, stdin, frame.child({ args: ['sh', ...operands] }), '')
  },
  'source .': ([path = '', ...args], frame, stdin) => runFile(path, args, frame, stdin, runShell, true) ?? '',
  'python pypy py'(args, frame, stdin, program) {
    const module = pythonModuleIn(args)
    if (module) return frame.execute(module, stdin)
    return interpreter(python, '-c', '-W -X', '-V')(args, frame, stdin, program)
  },
  'node nodejs tsx ts-node': javascriptRuntime,
  deno: ([verb = '', ...args], frame, stdin, program) =>
    javascriptRuntime(verb === 'eval' ? ['-e', ...args] : verb === 'run' ? args : ['-v'], frame, stdin, program),
  'perl ruby': interpreter(runForeign, '-e -E', '-I -M -r', '-c -v'),
  php: interpreter(runForeign, '-r', '-d', '-l -v -S'),
  'pwsh powershell'(args, frame, stdin) {
    const at = args.findIndex((arg) => /^-(?:c|com\w*|e|ec|enc\w*|f|file)$/i.test(arg))
    const [flag = '', value = '', ...rest] =
      at < 0 ? ['-c', ...args.filter((arg) => !arg.startsWith('-'))] : args.slice(at)
    if (/^-f/i.test(flag)) return runFile(value, rest, frame, stdin, runPowerShell) ?? UNKNOWN
    const source = /^-e/i.test(flag) ? Buffer.from(value, 'base64').toString('utf16le') : [value, ...rest].join(' ')
    return runSource(runPowerShell, source && source !== '-' ? source : stdin, frame.child(), '')
  },
  cmd: (args, frame) =>
    runCmd(args.slice(args.findIndex((arg) => /^\/+[ck]$/i.test(arg)) + 1).join(' '), frame.child()),
}
