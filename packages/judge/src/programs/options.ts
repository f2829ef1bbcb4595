import { byProgram, GIT_OPTIONS, type Options, optionsOf } from '@trisoul/tool-calls'
import type { Frame } from '../frame.ts'

export { GIT_OPTIONS, type Options, optionsOf }

/** Records what a program would do, and returns what it would print. */
export type Model = (args: string[], frame: Frame, stdin: string, program: string) => string
/** By the names of the programs, with blanks between them. */
export type Models = Record<string, Model>

const KUBERNETES =
  '--replicas -n --namespace --context --kube-context --kubeconfig --cluster -l --selector -o -f -c --container'
const DOCKER = '-H --host --context -f --file -p --project-name --profile --env-file --project-directory'
const PACKAGES = '--prefix -C --dir --cwd -w --workspace --filter -F --registry --tag --otp'

/** The flags with a value that may stand before a program's subcommand, which would otherwise be mistaken for it. */
const BEFORE_SUBCOMMAND = byProgram({
  'kubectl oc helm': KUBERNETES,
  'docker podman nerdctl docker-compose': DOCKER,
  'npm yarn bun': PACKAGES,
  pnpm: PACKAGES.replace(' -w', ''),
  aws: '--profile --region --endpoint-url --output --query',
  gcloud: '--project --account --zone --region',
  gh: '-R --repo',
  'mvn mvnw': '-f -pl -P -s -D',
  systemctl: '-H -M -t -p',
})

export function commandLine(program: string, args: string[]): Options {
  if (program !== 'git') return optionsOf(args, BEFORE_SUBCOMMAND.get(program))
  // After git's subcommand, `-C` and `-c` mean something else.
  return optionsOf(optionsOf(args, GIT_OPTIONS, true).operands, '-m --message -e --exclude')
}
