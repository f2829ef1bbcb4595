import { type Phrase, phrase } from '@trisoul/problems'
import { type Arguments, argumentsOf, type Call, textIn } from './call.ts'
import { meaningOf } from './meaning.ts'
import { addedText, type FilePatch, partsOfPatch, updatedText } from './patch.ts'
import type { Tool, ToolTable } from './table.ts'

export type EditTool = Extract<Tool, { does: 'write' | 'replace' | 'insert' | 'patch' }>
type OneFileTool = Exclude<EditTool, { does: 'patch' }>

/** A file's new text, which is undefined if it is deleted, or why the host would refuse the edit, or that it may still match the text loosely. */
export type Edited = { text: string | undefined } | { refusal: Phrase } | { unsure: true }

export function isEdit(tool: Tool): tool is EditTool {
  return tool.does === 'write' || tool.does === 'replace' || tool.does === 'insert' || tool.does === 'patch'
}

const withNewlines = (text: string): string => text.replaceAll('\r\n', '\n')

type Replacing = Extract<Tool, { does: 'replace' }>

interface Replacement {
  old: string
  text: string
}

function replacementsIn(tool: Replacing, args: Arguments): Replacement[] {
  const list = tool.list && args[tool.list]
  const given: Arguments[] = Array.isArray(list) ? list.map(Object) : [args]
  return given.map((one) => ({ old: textIn(one, tool.old) ?? '', text: textIn(one, tool.new) ?? '' }))
}

function placesOf(old: string, text: string): number[] {
  const places: number[] = []
  for (let at = old ? text.indexOf(old) : -1; at >= 0; at = text.indexOf(old, at + old.length)) places.push(at)
  return places
}

function replaced(tool: Replacing, before: string, replacements: Replacement[], all: boolean): Edited {
  const found = replacements.map((one) => ({ ...one, places: placesOf(one.old, before) }))
  for (const { places } of found) {
    if (places.length === 0 && tool.forgiving) return { unsure: true }
    if (places.length === 0) return { refusal: phrase('edit.absent') }
    if (places.length > 1 && !all) return { refusal: phrase('edit.ambiguous', { count: places.length }) }
  }
  const inOrder = found
    .flatMap(({ places, ...one }) => places.map((at) => ({ ...one, at })))
    .sort((a, b) => a.at - b.at)
  let [after, done] = ['', 0]
  for (const { at, old, text } of inOrder) {
    if (at < done) return { refusal: phrase('edit.overlap') }
    after += before.slice(done, at) + text
    done = at + old.length
  }
  return { text: after + before.slice(done) }
}

function replace(tool: Replacing, args: Arguments, before: string): Edited {
  const replacements = replacementsIn(tool, args)
  const all = tool.all !== undefined && args[tool.all] === true
  if (!tool.anyLineEnding) return replaced(tool, before, replacements, all)
  const plain = replacements.map(({ old, text }) => ({ old: withNewlines(old), text: withNewlines(text) }))
  const edited = replaced(tool, withNewlines(before), plain, all)
  const lines = before.split('\n').length - 1
  const mostlyCrlf = 2 * (before.split('\r\n').length - 1) > lines
  return 'text' in edited && mostlyCrlf ? { text: edited.text?.replaceAll('\n', '\r\n') } : edited
}

/** What an edit makes of a file. `before` is undefined if there is no such file. */
export function edited(tool: OneFileTool, args: Arguments, before: string | undefined): Edited {
  if (tool.does === 'write') {
    if (tool.onlyNew && before !== undefined) return { refusal: phrase('edit.exists') }
    return { text: textIn(args, tool.content) ?? '' }
  }
  if (tool.does === 'replace' && tool.creates && args[tool.old] === '' && !before)
    return { text: textIn(args, tool.new) ?? '' }
  if (before === undefined) return { refusal: phrase('edit.noFile') }
  if (tool.does === 'replace') return replace(tool, args, before)
  const lines = before.split('\n')
  const after = Number(args[tool.afterLine])
  if (!Number.isInteger(after) || after < 0 || after > lines.length) return { refusal: phrase('edit.noLine') }
  return { text: lines.toSpliced(after, 0, textIn(args, tool.text) ?? '').join('\n') }
}

export interface FileEdit {
  path: string
  /** Where the file goes afterwards. */
  movedTo?: string
  /** `before` is undefined if there is no such file. */
  apply(before: string | undefined): Edited
}

function patched(part: FilePatch, before: string | undefined): Edited {
  if (part.action === 'Add') return { text: addedText(part) }
  if (before === undefined) return { refusal: phrase('edit.noFile') }
  if (part.action === 'Delete') return { text: undefined }
  const text = updatedText(part, before)
  return text === undefined ? { unsure: true } : { text }
}

/** What a call does to each file, in order. Empty if it is no edit. */
export function fileEditsOf(call: Call, table: ToolTable): FileEdit[] {
  const { tool, paths } = meaningOf(call, table)
  const args = argumentsOf(call)
  if (!isEdit(tool)) return []
  const path = paths[0] ?? ''
  if (tool.does !== 'patch') return [{ path, apply: (before) => edited(tool, args, before) }]
  const parts = partsOfPatch(textIn(args, tool.patch) ?? '').filter(({ action }) => action)
  if (parts.length === 0) return paths.map((one) => ({ path: one, apply: () => ({ unsure: true }) }))
  return parts.map((part) => ({ path: part.path, movedTo: part.movedTo, apply: (before) => patched(part, before) }))
}

/** The argument that holds the text which an edit puts in. */
export function newTextOf(tool: EditTool): string {
  if (tool.does === 'patch') return tool.patch
  if (tool.does === 'replace') return tool.new
  return tool.does === 'write' ? tool.content : tool.text
}
