import { posix } from 'node:path'
import { derived, isKnown, SECRET, UNKNOWN } from '../marks.ts'
import { valuesOf } from '../shell/variables.ts'
import { runShell } from '../shell/walk.ts'
import { unescaped } from '../shell/words.ts'
import { type Models, optionsOf } from './options.ts'

/** The shell's own commands, and programs that only compute a name. */
export const builtins: Models = {
  'cd pushd chdir'(args, frame) {
    const [target = valuesOf('HOME', frame)[0] ?? UNKNOWN] = optionsOf(args).operands
    const next = target === '-' ? (valuesOf('OLDPWD', frame)[0] ?? UNKNOWN) : frame.resolve(target)
    frame.variables.set('OLDPWD', [frame.cwd])
    frame.cwd = next
    return ''
  },
  popd(_, frame) {
    frame.cwd = valuesOf('OLDPWD', frame)[0] ?? UNKNOWN
    frame.variables.delete('OLDPWD')
    return ''
  },
  pwd: (_, frame) => `${frame.cwd}\n`,
  echo(args) {
    const flags = args.findIndex((arg) => !/^-[neE]+$/.test(arg))
    const text = flags < 0 ? '' : args.slice(flags).join(' ')
    return `${args.slice(0, flags).join('').includes('e') ? unescaped(text) : text}\n`
  },
  printf([format = '', ...values]) {
    const once = (): string => unescaped(format).replace(/%[-\d.]*[a-z]/g, () => values.shift() ?? '')
    let text = once()
    while (values.length > 0 && /%[-\d.]*[a-z]/.test(unescaped(format))) text += once()
    return text
  },
  read(args, frame, stdin) {
    const lines = isKnown(stdin) && stdin ? stdin.split(/[\n\0]/).filter(Boolean) : [derived(stdin)]
    for (const name of optionsOf(args, '-d -p -t -n -u').operands) frame.variables.set(name, lines)
    return ''
  },
  set(args, frame) {
    if (args[0] === '--') frame.args = [frame.args[0] ?? '', ...args.slice(1)]
    return args.length === 0 ? SECRET : ''
  },
  unset(args, frame) {
    for (const name of optionsOf(args).operands) frame.assign(name, [''])
    return ''
  },
  // Their assignments are made as their words are read.
  'export declare typeset local readonly': () => '',
  shift(args, frame) {
    if (!frame.conditional) frame.args = frame.args.toSpliced(1, Number(args[0] ?? 1))
    return ''
  },
  printenv: ([name], frame) => (name ? valuesOf(name, frame).join('\n') : SECRET),
  eval: (args, frame, stdin) => runShell(args.join(' '), frame, stdin),
  trap: ([action = ''], frame) => (action.startsWith('-') ? '' : runShell(action, frame.child())),
  alias(args, frame) {
    for (const [name = '', text] of args.map((arg) => arg.split(/=(.*)/s)))
      if (text) frame.functions.set(name, (caller, stdin) => runShell(`${text} "$@"`, caller, stdin))
    return ''
  },
  mktemp: (_, frame) => `${frame.trace.scene.temps[0]}/tmp.${frame.trace.effects.length}\n`,
  dirname: (args) => posix.dirname(args.at(-1) ?? '').replace(/^\.$/, isKnown(args.join('')) ? '.' : UNKNOWN),
  basename: ([path = '']) => (isKnown(path) ? posix.basename(path) : 'name*'),
  'realpath readlink': (args, frame) => frame.resolve(args.at(-1) ?? ''),
  'which type': (args) => `/usr/bin/${args.at(-1)}`,
  'date seq nproc whoami hostname uname uuidgen id wc': () => '1\n',
  ': true false test [ sleep exit return wait mkdir touch stat du df file man': () => '',
  // What these print for `eval` only sets up the environment.
  'ssh-agent pyenv rbenv nodenv fnm direnv opam dircolors starship zoxide brew minikube docker-machine': () => '',
}
