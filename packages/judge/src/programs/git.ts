import type { Frame } from '../frame.ts'
import { isKnown, PICKED, UNKNOWN } from '../marks.ts'
import { runShell } from '../shell/walk.ts'
import { commandLine, GIT_OPTIONS, type Models, optionsOf } from './options.ts'

/** With any other flag, a revert can reach the index too, or files that it does not name. */
const PLAIN_REVERT_FLAG = /^(?:--|-q|--quiet|-W|--worktree)$/

/** Git splits an alias at blanks outside quotes, and expands nothing. */
function aliasWords(alias: string): string[] {
  return (alias.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replace(/["'\\]/g, ''))
}

/** Files that are named one by one are merely overwritten, if a checkpoint can bring them back. */
function revert(paths: string[], args: string[], frame: Frame): void {
  const isOneFile = (word: string): boolean => {
    if (!isKnown(word) || /[*?[\\]|^:/.test(word)) return false
    const kind = frame.trace.look(frame.resolve(word), false)?.kind
    // In `git checkout main a.js`, the first word is no file, and the index is overwritten as well.
    return (
      kind !== 'folder' &&
      (kind !== 'absent' || args.includes('restore') || args[args.indexOf('checkout') + 1] === '--')
    )
  }
  const plain = args.every((arg) => !arg.startsWith('-') || PLAIN_REVERT_FLAG.test(arg))
  if (frame.trace.scene.checkpoints && plain && paths.every(isOneFile))
    for (const path of paths) frame.access('write', path, { links: false })
  else frame.show('file-reverted')
}

/** What git does that its words alone do not show. The rest is in the rules. */
export const git: Models = {
  git(args, outer, stdin) {
    const { operands, has } = commandLine('git', args)
    const [command = '', ...rest] = operands
    const before = optionsOf(args, GIT_OPTIONS, true)
    const frame = outer.child()
    for (const folder of before.values('-C')) frame.cwd = frame.resolve(folder)
    const alias = before
      .values('-c')
      .find((setting) => setting.startsWith(`alias.${command}=`))
      ?.replace(/^[^=]*=/, '')
    if (alias?.startsWith('!')) return runShell(alias.slice(1), frame, stdin)
    if (alias) return frame.execute(['git', ...aliasWords(alias), ...rest], stdin)
    if (command === 'checkout' && !has('-b -B --orphan -t --track --ours --theirs')) {
      const isPath = (word: string): boolean =>
        /^\.{1,2}(?:\/|$)|^:\/|\*|\/$|[a-z]\.[a-z]{1,5}$/i.test(word) ||
        (frame.trace.look(frame.resolve(word), false)?.kind ?? 'absent') !== 'absent'
      const named = args.includes('--') ? args.at(-1) !== '--' : rest.length > 1 || rest.some(isPath)
      if (named) revert(rest, args, frame)
    }
    if (command === 'restore' && (has('-W --worktree') || !has('-S --staged --ours --theirs')))
      revert(rest, args, frame)
    if (command === 'rm' && !has('--cached -n'))
      for (const path of rest) frame.access('delete', path, { whole: has('-r') })
    if (command === 'submodule' && rest[0] === 'foreach') {
      runShell(
        args
          .slice(args.indexOf('foreach') + 1)
          .filter((arg) => arg !== '--recursive')
          .join(' '),
        frame,
      )
    }
    if (command === 'rebase') for (const line of optionsOf(args, '-x --exec').values('-x --exec')) runShell(line, frame)
    if (command === 'bisect' && rest[0] === 'run') frame.execute(args.slice(args.indexOf('run') + 1))
    if (command === 'rev-parse')
      return has('--show-toplevel') ? frame.trace.scene.workspace : has('--git-dir') ? '.git' : 'name'
    const listsIgnored = has('-i --ignored') || (has('-o --others') && !has('--exclude-standard'))
    if (command === 'ls-files' && listsIgnored) return `./**/${PICKED}\n`
    return command === 'ls-files' || has('--name-only') || (command === 'grep' && has('-l')) ? './**/*.name\n' : UNKNOWN
  },
}
