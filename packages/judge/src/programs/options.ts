import type { Frame } from '../frame.ts'

/** Records what a program would do, and returns what it would print. */
export type Model = (args: string[], frame: Frame, stdin: string, program: string) => string
/** By the names of the programs, with blanks between them. */
export type Models = Record<string, Model>

export interface Options {
  operands: string[]
  /** Each flag that was given, with its value or an empty string. A cluster such as `-rf` gives two. */
  flags: [string, string][]
  has(names: string): boolean
  values(names: string): string[]
}

/**
 * Reads arguments as getopt does. `valued` lists the flags that take a value. With `stop`, the first operand ends the
 * flags, as it does for a program that runs another.
 */
export function optionsOf(args: string[], valued = '', stop = false): Options {
  const takesValue = new Set(valued.split(' '))
  const operands: string[] = []
  const flags: [string, string][] = []
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] as string
    if (arg === '--' || (stop && !/^-./.test(arg))) {
      for (const rest of args.slice(arg === '--' ? at + 1 : at)) operands.push(rest)
      break
    }
    const [name = '', value] = arg.split(/=(.*)/s)
    if (!/^-./.test(arg)) operands.push(arg)
    else if (arg.startsWith('--') || takesValue.has(name))
      flags.push([name, value ?? (takesValue.has(name) ? (args[++at] ?? '') : '')])
    else {
      if (name.length > 2) flags.push([name, value ?? ''])
      for (let letter = 1; letter < Math.min(arg.length, 20); letter++) {
        const flag = `-${arg[letter]}`
        flags.push([flag, takesValue.has(flag) ? arg.slice(letter + 1) || (args[++at] ?? '') : ''])
        if (takesValue.has(flag)) break
      }
    }
  }
  const values = (names: string): string[] =>
    flags.flatMap(([flag, value]) => (names.split(' ').includes(flag) ? [value] : []))
  return { operands, flags, values, has: (names) => values(names).length > 0 }
}

export const GIT_OPTIONS = '-C -c --git-dir --work-tree --namespace'
const KUBERNETES =
  '--replicas -n --namespace --context --kube-context --kubeconfig --cluster -l --selector -o -f -c --container'
const DOCKER = '-H --host --context -f --file -p --project-name --profile --env-file --project-directory'
const PACKAGES = '--prefix -C --dir --cwd -w --workspace --filter -F --registry --tag --otp'

/** The flags with a value that may stand before a program's subcommand, which would otherwise be mistaken for it. */
const BEFORE_SUBCOMMAND = new Map(
  Object.entries({
    'kubectl oc helm': KUBERNETES,
    'docker podman nerdctl docker-compose': DOCKER,
    'npm yarn bun': PACKAGES,
    pnpm: PACKAGES.replace(' -w', ''),
    aws: '--profile --region --endpoint-url --output --query',
    gcloud: '--project --account --zone --region',
    gh: '-R --repo',
    'mvn mvnw': '-f -pl -P -s -D',
    systemctl: '-H -M -t -p',
  }).flatMap(([programs, flags]) => programs.split(' ').map((program) => [program, flags] as const)),
)

export function commandLine(program: string, args: string[]): Options {
  if (program !== 'git') return optionsOf(args, BEFORE_SUBCOMMAND.get(program))
  // After git's subcommand, `-C` and `-c` mean something else.
  return optionsOf(optionsOf(args, GIT_OPTIONS, true).operands, '-m --message -e --exclude')
}
