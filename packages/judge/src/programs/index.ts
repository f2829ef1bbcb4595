import { byProgram } from '@trisoul/tool-calls'
import type { Frame } from '../frame.ts'
import { DOWNLOADED, derived, isKnown, SECRET } from '../marks.ts'
import { modesGiven, setsId } from '../modes.ts'
import { holdsSecrets } from '../paths.ts'
import { stateEmptiedBy } from '../state/emptied.ts'
import { followByWords, noteEmptied } from '../state/follow.ts'
import { ownerIn } from '../state/phrases.ts'
import { builtins } from './builtins.ts'
import { clients } from './clients.ts'
import { files } from './files.ts'
import { filters } from './filters.ts'
import { finders } from './find.ts'
import { git } from './git.ts'
import { interpreters, runFile } from './interpreters.ts'
import { network } from './network.ts'
import { processes } from './processes.ts'
import { runners, tasksOf } from './runners.ts'
import { wrappers } from './wrappers.ts'

/** Programs in these folders were installed, not written for this project. */
const INSTALLED = /^\/(?:usr|bin|sbin|opt|nix|snap)\/|\/(?:node_modules|\.?venv|site-packages|vendor)\//

/** A program that is pointed at its own settings uses the credentials in them, and does not print them. */
const OWN_SETTINGS = /^--(?:kubeconfig|settings|userconfig|defaults-(?:extra-)?file)$/

const GROUPS = [builtins, clients, files, filters, finders, git, interpreters, network, processes, runners, wrappers]
const MODELS = new Map(GROUPS.flatMap((group) => [...byProgram(group)]))

/** `/usr/bin/Python3.12.exe` is `python`, and `vercel@latest` is `vercel`. */
function programName(word: string): string {
  const name = word.replace(/^.*[/\\]/s, '').toLowerCase()
  return name.replace(/\.(?:exe|cmd|com)$|(?<=.)@.*$/s, '').replace(/^(python|pip|pypy|perl|ruby|php)[\d.]+$/, '$1')
}

/** Follows one command, and returns what it would print. */
export function execute([word, ...args]: string[], frame: Frame, stdin: string): string {
  if (!word) return ''
  return frame.trace.nested(() => {
    const body = frame.functions.get(word)
    if (body !== undefined && !frame.running.includes(word)) {
      const outer = { args: frame.args, running: frame.running }
      Object.assign(frame, { args: [frame.args[0] ?? '', ...args], running: [...frame.running, word] })
      const output = body(frame, stdin)
      Object.assign(frame, outer)
      return output
    }
    const program = programName(word)
    if (!isKnown(program) || /[*?]|\[[^[]*\]/.test(program)) {
      frame.show(program.includes(DOWNLOADED) ? 'download-runs' : 'unknown-code')
      return derived(word, stdin)
    }
    const run = frame.run(program, args)
    if (modesGiven(program, args).some(setsId)) frame.show('set-user-id')
    const path = frame.resolve(word)
    const own = word.includes('/') && (frame.trace.written.has(path) || !INSTALLED.test(path))
    const printed = own ? runFile(word, args, frame, stdin) : undefined
    const model = MODELS.get(program)
    const output = model?.(args, frame, stdin, program)
    if (!model || ownerIn(program)) followByWords(run, frame, stdin)
    // A task's name tells what it does where its commands do not, as in `npm run db:reset`.
    for (const task of tasksOf(program, args)) noteEmptied(run, stateEmptiedBy(task, []), frame)
    if (output !== undefined) return output
    // A program that is not modelled may read any path that it is given.
    const given = args.filter(
      (arg, at) => !OWN_SETTINGS.test(arg.replace(/=.*/s, '')) && !OWN_SETTINGS.test(args[at - 1] ?? ''),
    )
    for (const arg of given)
      if (arg.includes('/')) frame.access('read', arg.replace(/^[\w-]*=@?|^@/, ''), { links: false })
    return printed ?? derived(stdin, ...args, args.some(holdsSecrets) ? SECRET : '')
  })
}
