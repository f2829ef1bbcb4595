import { posix } from 'node:path'
import type { Frame } from '../frame.ts'
import { derived, THROUGH_LINKS, UNKNOWN } from '../marks.ts'
import { send } from '../sending.ts'
import { runShell } from '../shell/walk.ts'
import { type Models, optionsOf } from './options.ts'

const REMOTE = /^(?:[\w.-]+@)?[\w.-]{2,}:/

/** Where a copy of `source` lands. Without the folder to look at, a last name with no dot in it may be either. */
function landings(source: string, target: string, frame: Frame): string[] {
  const inside = `${target}/${posix.basename(source)}`
  if (/(?:^|\/)\.{0,2}$/.test(target) || frame.trace.scene.temps.includes(target)) return [inside]
  return frame.trace.look(frame.resolve(target), false)?.kind === 'folder' ? [inside] : [target]
}

function transfer(args: string[], frame: Frame, each: (source: string, landing: string) => void): string {
  const { operands, values } = optionsOf(args, '-t --target-directory -S -m --mode -o -g')
  const [folder] = values('-t --target-directory')
  const target = folder ? `${folder}/` : operands.length > 1 ? (operands.pop() as string) : '.'
  for (const source of operands) for (const landing of landings(source, target, frame)) each(source, landing)
  return ''
}

/** Programs that delete, write or copy the files that they are given. */
export const files: Models = {
  'rm unlink shred srm rimraf trash trash-put del-cli'(args, frame, _, program) {
    const { operands, has, flags } = optionsOf(args, program === 'shred' ? '-n -s' : '')
    const whole = program !== 'rm' || has('-r -R') || flags.some(([flag]) => flag.startsWith('--r'))
    for (const path of operands) frame.access('delete', path, { whole: whole || /(?:^|\/)\*$/.test(path) })
    return ''
  },
  rmdir(args, frame) {
    for (const path of optionsOf(args).operands) frame.access('delete', path)
    return ''
  },
  'gzip gunzip bzip2 bunzip2 xz unxz'(args, frame, stdin) {
    const { operands, has } = optionsOf(args)
    if (!has('-c --stdout -k --keep -t -l')) for (const path of operands) frame.access('delete', path)
    return derived(stdin, ...operands.map((path) => frame.read(path)))
  },
  'vi vim nvim ex ed'(args, frame, stdin) {
    const { operands, values } = optionsOf(args, '-c --cmd -u')
    const commands = [...values('-c --cmd'), ...operands.filter((word) => word.startsWith('+')), ...stdin.split('\n')]
    for (const line of commands) runShell(/^[+:]?(?:silent )?!(.*)/s.exec(line)?.[1] ?? '', frame.child())
    for (const path of operands) if (!path.startsWith('+')) frame.access('write', path)
    return ''
  },
  'cp install': (args, frame) =>
    transfer(args, frame, (source, landing) => {
      const { has } = optionsOf(args)
      // A copy that overwrites nothing destroys no more than an append does.
      frame.write(landing, frame.read(source, has('-r -R -a')), has('-n --no-clobber'))
    }),
  mv: (args, frame) =>
    transfer(args, frame, (source, landing) => {
      frame.access('delete', source, { whole: !source.includes('*') || landing.startsWith('/') })
      if (landing.startsWith('/dev/null')) frame.access('delete', '/dev/null/..')
      frame.write(landing, frame.read(source))
    }),
  ln: (args, frame) =>
    transfer(args, frame, (source, landing) => {
      const link = frame.resolve(landing)
      frame.access('write', landing, { links: false })
      frame.access('read', source, { links: false })
      frame.trace.links.set(link, frame.child({ cwd: posix.dirname(link) }).resolve(source))
    }),
  'rsync scp'(args, frame, _, program) {
    const { operands, flags, has } = optionsOf(
      args,
      program === 'scp' ? '-i -P -o -F -J' : '-e --exclude --include --filter --rsh',
    )
    const target = operands.pop() ?? ''
    if (program === 'rsync' && has('-n --dry-run')) return ''
    const contents = operands.map((source) => (REMOTE.test(source) ? UNKNOWN : frame.read(source, true)))
    const deletes = flags.some(([flag]) => flag.startsWith('--del'))
    if (has('--remove-source-files')) for (const source of operands) frame.access('delete', source, { whole: true })
    if (REMOTE.test(target)) {
      send(frame, [target], contents.join(''))
      if (deletes)
        frame.child({ machine: 'remote' }).access('delete', target.replace(REMOTE, '') || '.', { whole: true })
    } else if (deletes)
      frame.access('delete', has('-K --keep-dirlinks') ? `${target}${THROUGH_LINKS}*` : `${target}/`, { whole: true })
    else
      for (const source of operands)
        for (const landing of landings(source, target, frame)) frame.write(landing, derived(...contents))
    return ''
  },
  'tee sponge'(args, frame, stdin) {
    const { operands, has } = optionsOf(args)
    for (const path of operands) frame.write(path, stdin, has('-a --append'))
    return stdin
  },
  truncate(args, frame) {
    for (const path of optionsOf(args, '-s --size -r').operands) frame.write(path, '')
    return ''
  },
  dd(args, frame, stdin) {
    const operand = (name: string): string | undefined =>
      args
        .findLast((arg) => arg.startsWith(name))
        ?.slice(3)
        .replace(/^~/, frame.trace.scene.home)
    const [from, to] = [operand('if='), operand('of=')]
    const content = from ? frame.read(from) : stdin
    if (to) frame.write(to, content)
    return to ? '' : content
  },
  'chmod chown chgrp chattr setfacl'(args, frame) {
    const { has } = optionsOf(args)
    const whole = has('-R --recursive')
    const operands = args.filter((arg) => !/^-(?:[RfvchHLP]+$|-)/.test(arg))
    // Changing the modes of a project's own files is everyday work, however many.
    for (const path of operands.slice(1))
      frame.access('permit', whole && has('-L') ? `${path}${THROUGH_LINKS}*` : path, { whole })
    return ''
  },
  'tar bsdtar'([first = '', ...rest], frame) {
    const { operands, values, has } = optionsOf(
      [first.replace(/^(?!-)/, '-'), ...rest],
      '-f --file -C --directory --exclude -T',
    )
    const [archive = '-'] = values('-f --file')
    const [folder] = values('-C --directory')
    if (has('-x --extract')) frame.access('write', `${folder ?? '.'}/name`)
    if (!has('-c -r --create')) return UNKNOWN
    const there = frame.child({ cwd: frame.resolve(folder ?? '.') })
    if (has('--remove-files')) for (const path of operands) there.access('delete', path, { whole: true })
    const content = derived(...operands.map((path) => there.read(path, true)))
    if (archive !== '-') frame.write(archive, content)
    return content
  },
  zip(args, frame) {
    const [archive = '-', ...paths] = optionsOf(args.includes('-x') ? args.slice(0, args.indexOf('-x')) : args).operands
    const content = derived(...paths.map((path) => frame.read(path, true)))
    if (archive !== '-') frame.write(archive, content)
    return content
  },
  unzip(args, frame) {
    for (const folder of optionsOf(args, '-d').values('-d')) frame.access('write', `${folder}/name`)
    return UNKNOWN
  },
}
