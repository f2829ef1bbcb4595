import type { Frame } from '../frame.ts'
import { derived, isKnown, PICKED, THROUGH_LINKS } from '../marks.ts'
import { type Models, optionsOf } from './options.ts'

const NAME_TEST = /^-i?name$/
const PATH_TEST = /^-i?(?:path|wholename)$/
const PICKING = /^-(?:i?regex|[acm](?:time|min)|newer|size)$/
/** What these find has no content to lose. */
const HOLLOW = /^-(?:empty|xtype)$/
const ACTION = /^-(?:exec|execdir|ok|okdir)$/

/** Patterns for what a search would find. One that nothing narrows finds everything. */
function found(roots: string[], tests: string[], below: string): string[] {
  const wanted = (at: number): boolean => !['!', '-not'].includes(tests[at - 1] ?? '') && tests[at + 2] !== '-prune'
  const valuesOf = (kind: RegExp): string[] =>
    tests.flatMap((test, at) => (kind.test(test) && wanted(at) ? [tests[at + 1] ?? '*'] : []))
  function patterns(): string[] {
    const [names, paths] = [valuesOf(NAME_TEST), valuesOf(PATH_TEST)]
    if (names.length > 0) return names
    if (valuesOf(HOLLOW).length > 0 || valuesOf(/^-type$/).includes('l')) return ['*.name']
    if (paths.length > 0) return paths.map((path) => path.split('/').findLast((name) => /[^*.]/.test(name)) ?? PICKED)
    return [valuesOf(PICKING).length > 0 ? PICKED : '*']
  }
  return roots.flatMap((root) => patterns().map((pattern) => root + below + pattern))
}

function runOn(template: string[], placeholder: string | undefined, items: string[], frame: Frame): string {
  if (!placeholder) return frame.child().execute([...template, ...items])
  return items
    .map((item) => frame.child().execute(template.map((word) => word.replaceAll(placeholder, () => item))))
    .join('')
}

function itemsOf(stdin: string): string[] {
  return isKnown(stdin) && stdin ? [...new Set(stdin.split(/[\s\0]+/).filter(Boolean))] : [derived(stdin)]
}

/** Programs that run a command on each of many names. */
export const finders: Models = {
  find(all, frame) {
    const args = all.filter((arg) => !/^-[HLP]$/.test(arg))
    const start = args.findIndex((arg) => /^[-!(]/.test(arg))
    const roots = start < 0 ? args : args.slice(0, start)
    const action = args.findIndex((arg) => ACTION.test(arg) || arg === '-delete')
    const tests = args.slice(roots.length, action < 0 ? undefined : action)
    const follows = all.slice(0, all.indexOf(args[0] ?? '')).at(-1) === '-L' || args.includes('-follow')
    const descends = !/(?:^| )-maxdepth [01](?: |$)/.test(tests.join(' '))
    const paths = found(roots.length > 0 ? roots : ['.'], tests, follows && descends ? THROUGH_LINKS : '/**/')
    if (args.includes('-delete')) for (const path of paths) frame.access('delete', path, { whole: true })
    const outputs = args.flatMap((arg, at) => {
      if (!ACTION.test(arg)) return []
      const end = args.findIndex((word, after) => after > at && (word === ';' || word === '+'))
      return runOn(args.slice(at + 1, end < 0 ? undefined : end), '{}', paths, frame)
    })
    return outputs.length > 0 ? outputs.join('') : `${paths.join('\n')}\n`
  },
  'fd fdfind'(args, frame) {
    const action = args.findIndex((arg) => /^(?:-[xX]|--exec(?:-batch)?)$/.test(arg))
    const { operands, has } = optionsOf(action < 0 ? args : args.slice(0, action), '-e -t -E -d')
    const [pattern = '.', root = '.'] = operands
    const some = has('-I --no-ignore -u --unrestricted') ? PICKED : '*.name'
    const below = has('-L --follow') ? THROUGH_LINKS : '/**/'
    const paths = [root + below + (pattern !== '.' || has('-e') ? some : '*')]
    const template = args.slice(action + 1)
    return action < 0
      ? `${paths[0]}\n`
      : runOn(template, template.join().includes('{}') ? '{}' : undefined, paths, frame)
  },
  'xargs parallel'(args, frame, stdin) {
    const { operands, values, has } = optionsOf(args, '-I -n -P -L -d -a -s -E -j --max-args --max-procs', true)
    const listed = operands.indexOf(':::')
    const template = listed < 0 ? operands : operands.slice(0, listed)
    const items = listed < 0 ? itemsOf(has('-a') ? '' : stdin) : operands.slice(listed + 1)
    const placeholder = values('-I')[0] ?? (template.join().includes('{}') ? '{}' : undefined)
    const lines = placeholder && isKnown(stdin) && stdin ? stdin.split('\n').filter(Boolean) : items
    return runOn(template.length > 0 ? template : ['echo'], placeholder, lines, frame)
  },
}
