// Which files go with a message.
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { Problem } from '@trisoul/problems'
import { plainPath } from '@trisoul/tool-calls'
import { checkoutOf, isInside, realPathOf } from '@trisoul/workspace'
import { oneLine } from '../output.ts'
import { labelled, type Row } from './rows.ts'

const MAX_ATTACHED = 20
/** An address such as me@example.com is no mention. */
const MENTION = /(?<![\w@./\\-])@(?:"([^"\n]{1,1000})"|([^\s"，。；：！？、（）]{1,1000}))/g
const CLOSING_MARKS = /[.,;:!?)\]}'`]+$/

/**
 * The files and folders that a text names with "@". Whatever does not exist is only a word. Text that the user may not
 * have written can name nothing outside the project.
 */
export function mentionedIn(text: string, workspace: string, reach: 'anywhere' | 'project'): string[] {
  const pathOf = (name: string): string => resolve(workspace, name.replace(/^~(?=\/)/, homedir))
  const names = new Set(text.matchAll(MENTION).map(([, quoted, bare = '']) => quoted ?? bare))
  const paths = [...names].flatMap((name) => {
    const readings = /[^./,;:!?)]/.test(name) || name === './' ? [name, name.replace(CLOSING_MARKS, '')] : []
    return readings.filter(Boolean).map(pathOf).find(existsSync) ?? []
  })
  const isInProject = (path: string): boolean => isInside(realPathOf(checkoutOf(workspace)), realPathOf(path))
  return [...new Set(paths)].filter((path) => reach === 'anywhere' || isInProject(path)).slice(0, MAX_ATTACHED)
}

/** The paths of `--attach`, which are looked for where the command is typed, and then in the workspace. */
export function attachedBy(given: string[] = [], workspace: string): string[] {
  if (given.length > MAX_ATTACHED) throw new Problem(`A message takes up to ${MAX_ATTACHED} attachments.`, 2)
  return given.map((name) => {
    const path = name && [resolve(name), resolve(workspace, name)].find(existsSync)
    if (!path) throw new Problem(`There is no "${oneLine(name, 400)}" to attach.`, 2)
    return path
  })
}

export function attachedRows(paths: string[], workspace: string): Row[] {
  const names = paths.map((path) => oneLine(plainPath(path, workspace), 200) || '.')
  return labelled(
    'attached',
    names.map((text): Row => ({ text, tone: 'quiet' })),
  )
}
