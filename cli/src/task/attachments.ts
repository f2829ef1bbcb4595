// Which files go with a message.
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { Problem } from '@trisoul/problems'
import { plainPath } from '@trisoul/tool-calls'
import { checkoutOf, isInside, realPathOf } from '@trisoul/workspace'
import { oneLine } from '../output.ts'
import { atMost, labelled, type Row } from './rows.ts'

const MAX_ATTACHED = 20
/** An address such as me@example.com is no mention. A terminal writes a dropped file's spaces with a backslash. */
const MENTION = /(?<![\w@./\\-])@(?:"([^"\n]{1,1000})"|((?:\\ |[^\s"，。；：！？、（）]){1,1000}))/g
/** What may follow a name with no space between: closing marks, lines as an editor gives them, or words of Chinese. */
const ENDINGS = [/[.,;:!?)\]}'`]+$/, /(?:#L?|:)\d[\dL:-]*$/, /(?<=[\w/])\p{Script=Han}[^/]*$/u]

/** Text that the user may not have written can name nothing outside the project. */
export type Reach = 'anywhere' | 'project'

export interface Mention {
  path: string
  reach: Reach
}

/** A name as it stands, and then without each of the endings in turn. */
function readingsOf(name: string): string[] {
  if (!/[^./,;:!?)]/.test(name) && name !== './') return []
  const readings = [name]
  for (const ending of ENDINGS) readings.push(readings.at(-1)?.replace(ending, '') ?? '')
  return readings.filter(Boolean)
}

/** The files and folders that a text names with "@". Whatever does not exist is only a word. */
export function mentionedIn(text: string, workspace: string, reach: Reach): Mention[] {
  const pathOf = (name: string): string => resolve(workspace, name.replace(/^~(?=\/)/, homedir))
  const names = new Set(text.matchAll(MENTION).map(([, quoted, bare = '']) => quoted ?? bare.replaceAll('\\ ', ' ')))
  return [...names]
    .flatMap((name) => readingsOf(name).map(pathOf).find(existsSync) ?? [])
    .map((path) => ({ path, reach }))
}

/** The paths of `--attach`, which are looked for where the command is typed, and then in the workspace. */
export function attachedBy(given: string[] = [], workspace: string): Mention[] {
  if (given.length > MAX_ATTACHED) throw new Problem(`A message takes up to ${MAX_ATTACHED} attachments.`, 2)
  return given.map((name) => {
    const path = name && [resolve(name), resolve(workspace, name)].find(existsSync)
    if (!path) throw new Problem(`There is no "${oneLine(name, 400)}" to attach.`, 2)
    const mention: Mention = { path, reach: 'anywhere' }
    const objection = objectionTo(mention, workspace)
    if (objection) throw new Problem(`"${oneLine(name, 400)}" cannot be attached: ${objection}.`, 2)
    return mention
  })
}

/** A link in a project could lead to any file of the user's, who means the project's own when they name it. */
function objectionTo({ path, reach }: Mention, workspace: string): string | undefined {
  const checkout = checkoutOf(workspace)
  const real = realPathOf(path)
  if (isInside(realPathOf(checkout), real)) return undefined
  if (isInside(checkout, path)) return `a link leads it out of the project, to ${oneLine(real, 400)}`
  return reach === 'project' ? 'it is outside the project' : undefined
}

/** What goes with the message, and rows that name it and say why anything else does not. */
export function attachmentsOf(mentions: Mention[], workspace: string): { attached: string[]; rows: Row[] } {
  const allowed = mentions.filter((mention) => !objectionTo(mention, workspace))
  const attached = [...new Set(allowed.map(({ path }) => path))].slice(0, MAX_ATTACHED)
  const nameOf = (path: string): string => oneLine(plainPath(path, workspace), 200) || '.'
  const left = mentions
    .filter(({ path }) => !attached.includes(path))
    .map((mention) => {
      const why = objectionTo(mention, workspace) ?? `a message takes up to ${MAX_ATTACHED}`
      return `! ${nameOf(mention.path)} is not attached: ${why}.`
    })
  const names = attached.map((path): Row => ({ text: nameOf(path), tone: 'quiet' }))
  const warnings = [...new Set(left)].map((text): Row => ({ text, tone: 'warning' }))
  return { attached, rows: [...labelled('attached', names), ...atMost(warnings, MAX_ATTACHED, 'are not attached')] }
}
