// Calls of an agent that is no longer in the folder in which it started.
import { homedir } from 'node:os'
import { isAbsolute, resolve } from 'node:path'
import { argumentsOf, type Call, textIn, toolOf } from './call.ts'
import { partsOfPatch } from './patch.ts'
import { invocationsIn } from './shell.ts'
import type { ToolTable } from './table.ts'

const CHANGES_FOLDER = /^(?:cd|pushd|popd|chdir)$/

const from = (folder: string, path: string): string =>
  isAbsolute(path) || /^(?:~|file:)/.test(path) ? path : resolve(folder, path)

/** A call that is made in `folder`, spelt so that it means the same in any other. It is for judging, and is never run. */
export function located<Given extends Call>(call: Given, table: ToolTable, folder: string): Given {
  const args = argumentsOf(call)
  const tool = toolOf(call.name, args, table)
  const changed = (name: string, value: string): Given => ({
    ...call,
    arguments: JSON.stringify({ ...args, [name]: value }),
  })
  if (tool.does === 'patch') {
    const parts = partsOfPatch(textIn(args, tool.patch) ?? '').map(({ text, path, movedTo }) =>
      text
        .replace(/(?<=^[ \t]*\*\*\* \w+ File:).+/, () => ` ${from(folder, path)}`)
        .replace(/(?<=^[ \t]*\*\*\* Move to:).+/m, () => ` ${from(folder, movedTo ?? '')}`),
    )
    return changed(tool.patch, parts.join(''))
  }
  const name = tool.does === 'run' ? tool.workdir : 'path' in tool && tool.path
  return name ? changed(name, from(folder, textIn(args, name) ?? '.')) : call
}

/**
 * Where the next call may start, if this one starts in `folder`. A `cd` may fail or be undone, so that is every folder on
 * the way. Undefined if only running the call would tell.
 */
export function foldersAfter(call: Call, table: ToolTable, folder: string): string[] | undefined {
  const args = argumentsOf(call)
  const tool = toolOf(call.name, args, table)
  if (tool.moves) return undefined
  if (tool.does !== 'run' || !tool.keepsFolder) return [folder]
  const moves = invocationsIn(textIn(args, tool.source) ?? '')?.filter(({ words }) =>
    CHANGES_FOLDER.test(words[0] ?? ''),
  )
  if (!moves) return undefined
  const folders = [folder]
  for (const { words, fixed, nested } of moves) {
    const [program, target = '~'] = words
    if (!fixed || program === 'popd' || /^-|[*?[]/.test(target) || (nested && moves.length > 1)) return undefined
    folders.push(resolve(folders.at(-1) as string, target.replace(/^~(?=\/|$)/, homedir)))
  }
  return folders
}
