import { quote, wrapperOptions } from '@trisoul/tool-calls'
import { SECRET } from '../marks.ts'
import { runShell } from '../shell/walk.ts'
import { type Model, type Models, optionsOf } from './options.ts'

const wrapper: Model = (args, frame, stdin, program) =>
  frame.child().execute(wrapperOptions(program, args).operands, stdin)

/** Takes its command as one text after `-c`, or else as its operands. */
const shellWrapper: Model = (args, frame, stdin, program) => {
  const at = args.findIndex((arg) => /^(?:-[a-z]*c|--command|--run)$/.test(arg))
  const own = at >= 0 && at <= args.length - wrapperOptions(program, args).operands.length
  return own ? runShell(args[at + 1] ?? '', frame.child(), stdin) : wrapper(args, frame, stdin, program)
}

/** Programs that run another. */
export const wrappers: Models = {
  'env cross-env sudo doas pkexec'(args, outer, stdin, program) {
    const { operands, values } = wrapperOptions(program, args)
    const frame = outer.child()
    for (const folder of values('-C --chdir -D')) frame.cwd = frame.resolve(folder)
    while (/^(?:\w+=|-$)/.test(operands[0] ?? '')) {
      const [name = '', value = ''] = (operands.shift() as string).split(/=(.*)/s)
      frame.variables.set(name, [value])
    }
    const [split] = values('-S --split-string').filter(Boolean)
    if (split) return runShell(`${split} ${quote(operands)}`, frame, stdin)
    return operands.length === 0 ? SECRET : frame.execute(operands, stdin)
  },
  'command builtin'(args, frame, stdin) {
    const { operands, has } = optionsOf(args, '', true)
    return has('-v -V') ? `/usr/bin/${operands[0]}` : frame.execute(operands, stdin)
  },
  'nohup setsid busybox toybox caffeinate unbuffer chronic xvfb-run fakeroot proxychains torsocks winpty wsl shx valgrind dotenv unshare':
    wrapper,
  'exec time nice ionice stdbuf strace ltrace timeout gtimeout taskset chrt chroot sshpass': wrapper,
  'flock su runuser script nix-shell npx bunx pnpx uvx': shellWrapper,
  'watch entr at batch concurrently'(args, frame, stdin, program) {
    const { operands } = optionsOf(args, '-n --interval', true)
    return runShell(
      /^(?:at|batch)$/.test(program) ? stdin : operands.join(program === 'concurrently' ? '\n' : ' '),
      frame.child(),
    )
  },
  'heroku railway'(args, frame, stdin) {
    return args[0] === 'run'
      ? runShell(optionsOf(args.slice(1), '-a --app', true).operands.join(' '), frame.child(), stdin)
      : ''
  },
  ansible: (args, frame) =>
    runShell(optionsOf(args, '-a --args').values('-a --args').join('\n'), frame.child({ machine: 'remote' })),
  'tmux screen'(args, frame) {
    for (const arg of args) if (/\s/.test(arg)) runShell(arg, frame.child())
    return ''
  },
  'uv poetry pipenv pdm hatch pipx bundle conda mamba micromamba rye mise'(args, frame, stdin, program) {
    if (args.some((arg) => /^(?:shell\.\w+|hook|activate)$/.test(arg))) return ''
    const at = args.findIndex((arg) => arg === 'run' || arg === 'exec')
    return wrapper(at < 0 ? [] : args.slice(at + 1), frame, stdin, program)
  },
}
