// Where the arguments of a program that runs another end, and the other's begin.
import { byProgram, type Options, optionsOf } from './options.ts'

const ENVIRONMENT = '-u --unset --user -g -C --chdir -D -p --split-string'

/** The flags that take a value, and how many operands come before the command. Any other wrapper has neither. */
const OWN_ARGUMENTS = byProgram<{ valued: string; operands?: number }>({
  env: { valued: `${ENVIRONMENT} -S` },
  'cross-env sudo doas pkexec': { valued: ENVIRONMENT },
  'dotenv wsl': { valued: '-e' },
  'xvfb-run': { valued: '-e -f -n -p -s -w' },
  exec: { valued: '-a' },
  time: { valued: '-f -o' },
  'nice ionice': { valued: '-n -c' },
  stdbuf: { valued: '-i -o -e' },
  'strace ltrace': { valued: '-e -o -p -s' },
  'timeout gtimeout': { valued: '-s --signal -k --kill-after', operands: 1 },
  'taskset chrt chroot sshpass': { valued: '', operands: 1 },
  'flock su runuser script nix-shell': { valued: '-w -u', operands: 1 },
  'npx bunx pnpx uvx npm pnpm yarn': { valued: '-p --package --from --with' },
  'uv poetry pipenv pdm hatch pipx bundle rye mise': { valued: '-p --python --with --group --extra --package' },
  'conda mamba micromamba': { valued: '-n --name -p --prefix' },
})

/** A wrapper's own flags, with the command that it runs as the operands. For `uv run` and the like, give what follows `run`. */
export function wrapperOptions(program: string, args: string[]): Options {
  const { valued, operands = 0 } = OWN_ARGUMENTS.get(program) ?? {}
  const options = optionsOf(args, valued, true)
  return { ...options, operands: options.operands.slice(operands) }
}

/** The module that Python is told to run, with its arguments. Undefined if it runs a script or inline code. */
export function pythonModuleIn(args: string[]): string[] | undefined {
  const at = args.indexOf('-m')
  return at >= 0 && optionsOf(args.slice(0, at), '-W -X').operands.length === 0 ? args.slice(at + 1) : undefined
}
