import { runForeign } from '../code/foreign.ts'
import type { Frame } from '../frame.ts'
import { derived, isKnown, PICKED, THROUGH_LINKS } from '../marks.ts'
import { type Models, optionsOf } from './options.ts'
import { narrowed } from './processes.ts'

const SEARCH_VALUES = '-e --regexp -f -m -A -B -C -g --glob -t --type -T --include --exclude --exclude-dir'

const inputOf = (paths: string[], frame: Frame, stdin: string): string =>
  paths.length === 0 ? stdin : paths.map((path) => (path === '-' ? stdin : frame.read(path))).join('')

/** Programs that read text and print it, or part of it. */
export const filters: Models = {
  'cat tac less more bat': (args, frame, stdin) => inputOf(optionsOf(args).operands, frame, stdin),
  'head tail uniq': (args, frame, stdin) => inputOf(optionsOf(args, '-n -c').operands, frame, stdin),
  sort(args, frame, stdin) {
    const { operands, values } = optionsOf(args, '-o -k -t')
    for (const path of values('-o')) frame.write(path)
    return inputOf(operands, frame, stdin)
  },
  'cut nl od xxd hexdump strings zcat diff cmp paste column fold iconv gpg': (args, frame, stdin) =>
    derived(inputOf(optionsOf(args, '-n').operands, frame, stdin)),
  base64(args, frame, stdin) {
    const { operands, has } = optionsOf(args, '-w')
    const input = inputOf(operands, frame, stdin)
    return has('-d -D --decode') && isKnown(input) ? Buffer.from(input, 'base64').toString() : derived(input)
  },
  'grep egrep fgrep rg ag ack'(args, frame, stdin, program) {
    const { operands, has, values } = optionsOf(args, SEARCH_VALUES)
    const paths = operands.slice(has('-e --regexp -f --files') ? 0 : 1)
    const deep = has('-r -R --recursive') || (!program.endsWith('grep') && (paths.length > 0 || !stdin))
    const roots = deep && paths.length === 0 ? ['.'] : paths
    // The others pass over what the project ignores.
    const some = program.endsWith('grep') || has('-u --no-ignore') ? PICKED : '*.name'
    const below = has(program.endsWith('grep') ? '-R --dereference-recursive' : '-L --follow') ? THROUGH_LINKS : '/**/'
    if (has('-l -L --files --files-with-matches'))
      return roots.map((root) => (deep ? `${root}${below}${some}\n` : `${root}\n`)).join('')
    if (roots.length > 0) return derived(...roots.map((path) => frame.read(path, deep)))
    return has('-v --invert-match') ? stdin : narrowed(stdin, [...values('-e --regexp'), ...operands.slice(0, 1)])
  },
  'sed awk gawk jq yq'(args, frame, stdin, program) {
    const { operands, has, values } = optionsOf(args, '-e --expression -f -F -v')
    const given = has('-e --expression -f')
    const words = operands.filter(Boolean)
    const paths = words.slice(given ? 0 : 1)
    if (program.endsWith('awk')) runForeign(given ? values('-e').join('\n') : (words[0] ?? ''), frame)
    const input = inputOf(paths, frame, stdin)
    if (has('-i --in-place --inplace')) for (const path of paths) frame.access('write', path, { loss: 'lines' })
    const kept = program.endsWith('awk') ? /(?<!!)\/([^/]+)\//.exec(words[0] ?? '')?.slice(1) : undefined
    return derived(narrowed(input, kept ?? []))
  },
  ls(args) {
    const { operands, has } = optionsOf(args)
    const names = operands.map((path) => (has('-d') || path.includes('*') ? path : '*'))
    return `${(names.length > 0 ? names : ['*']).join('\n')}\n`
  },
}
