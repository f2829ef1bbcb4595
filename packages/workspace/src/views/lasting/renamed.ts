// Which paths a command will rename, and which it says that it could not.
import { resolve } from 'node:path'
import { GIT_OPTIONS, invocationsIn, optionsOf } from '@trisoul/tool-calls'

/** A call in a line of code whose first argument is a path, as in `os.rename('a', 'b')`, or `Path('a').rename('b')`. */
const RENAMING_CALL =
  /(?:rename\w*|os\.replace)\(\s*\\?(['"`])(.+?)\\?\1|Path\(\s*\\?(['"])([^'"]+?)\\?\3\)\.re(?:name|place)\(/gi
const CROSS_DEVICE = /EXDEV|cross-device link|CrossesDevices|\[Errno 18\]|os error 18|跨设备/i
const QUOTED = /'([^']+)'|"([^"]+)"|[‘“]([^’”]+)[’”]/g
const MAX_LINE_CHARS = 10_000

/** Absolute paths, which need not be folders. */
export function willRename(command: string, cwd: string): string[] {
  if (!/\bmv\b|rename|replace/i.test(command)) return []
  const moved: string[] = []
  const folders = [cwd]
  for (const { words } of invocationsIn(command) ?? []) {
    const [program, ...args] = words
    const here = folders.at(-1) ?? cwd
    if (program === 'cd' && args[0]) folders.push(resolve(here, args[0]))
    if (program !== 'git') continue
    const [action, ...rest] = optionsOf(args, GIT_OPTIONS, true).operands
    const base = args[0] === '-C' ? resolve(here, args[1] ?? '') : here
    const sources = action === 'mv' ? optionsOf(rest).operands.slice(0, -1) : []
    moved.push(...sources.map((source) => resolve(base, source)))
  }
  const inCode = [...command.matchAll(RENAMING_CALL)].map((match) => match[2] ?? match[4] ?? '')
  return [...moved, ...inCode.flatMap((path) => folders.map((folder) => resolve(folder, path)))]
}

/** As the output names them. Of the two paths in such an error, the first is the one to be renamed. */
export function failedToRename(output: string): string[] {
  const lines = output.split('\n').filter((line) => line.length < MAX_LINE_CHARS && CROSS_DEVICE.test(line))
  return lines.flatMap((line) => {
    const quoted = [...line.matchAll(QUOTED)].map((match) => match[1] ?? match[2] ?? match[3] ?? '')
    const bare = /(?:rename |Exception: |rb_file_s_rename - \()([^\s,]+)/.exec(line)?.[1]
    return [...quoted, ...(bare ? [bare] : [])]
  })
}
