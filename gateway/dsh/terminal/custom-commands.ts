// The commands and skills that the user and the project keep as Markdown files.
import { globSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { textOfBytes } from '@trisoul/redact'
import { checkoutOf, isInside, realPathOf } from '@trisoul/workspace'
import { parseDocument } from 'yaml'

const MAX_FILE_BYTES = 200_000
const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/
const PLACES = [
  { folder: '.claude/skills', pattern: '*/SKILL.md', isSkill: true },
  { folder: '.agents/skills', pattern: '*/SKILL.md', isSkill: true },
  { folder: '.claude/commands', pattern: '{,*/,*/*/}*.md', isSkill: false },
]

export interface CustomCommand {
  /** In lower case. A command in a folder is `folder:name`. */
  name: string
  description: string
  /** What to type after the name. */
  hint: string
  body: string
  /** A skill's folder, which holds the files that it refers to. */
  folder?: string
  /** It came with the project, so the user may never have read it. */
  isProjects: boolean
}

/** Each field is read by itself, and as it stands unless it is a YAML string: `argument-hint: [a] [b]` is usual. */
function fieldIn(frontMatter: string, name: string): string {
  const [entry = '', written = ''] = new RegExp(`^${name}:(.*(?:\\n[ \\t].*)*)`, 'm').exec(frontMatter) ?? []
  const parsed = parseDocument(entry, { schema: 'failsafe' })
  const value = parsed.errors.length === 0 && parsed.get(name)
  return (typeof value === 'string' ? value : written).trim()
}

/** Empty for what is no readable file of a sensible size. One such file must not take the other commands away. */
function textOf(file: string): string {
  try {
    const entry = statSync(file)
    return entry.isFile() && entry.size <= MAX_FILE_BYTES ? textOfBytes(readFileSync(file)) : ''
  } catch {
    return ''
  }
}

/** A command's text is sent unmasked, and a link in a project could lead to its `.env` or to any file of the user's. */
function isProjectsOwn(checkout: string, file: string): boolean {
  const real = realPathOf(file)
  return isInside(checkout, real) && real.endsWith('.md')
}

/** Undefined for a file that is not to be offered. */
function read(file: string): Pick<CustomCommand, 'description' | 'hint' | 'body'> | undefined {
  const text = textOf(file).replace(/\r\n?/g, '\n').trimStart()
  const [head = '', yaml = ''] = FRONT_MATTER.exec(text) ?? []
  const field = (name: string): string => fieldIn(yaml, name)
  const body = text.slice(head.length).trim()
  if (!body || /^(?:false|no|off|0)$/i.test(field('user-invocable'))) return undefined
  return { description: field('description') || (body.split('\n')[0] ?? ''), hint: field('argument-hint'), body }
}

/** By name. The user's come first, so that a project cannot put its own in the place of one. */
export function customCommands(userHome: string, workspace: string): Map<string, CustomCommand> {
  const checkout = realPathOf(checkoutOf(workspace))
  const commands = new Map<string, CustomCommand>()
  for (const root of new Set([userHome, workspace, checkout])) {
    const isProjects = root !== userHome
    for (const { folder, pattern, isSkill } of PLACES) {
      for (const path of globSync(pattern, { cwd: join(root, folder) }).sort()) {
        const file = join(root, folder, path)
        const name = (isSkill ? basename(dirname(file)) : path.slice(0, -3).replace(/[/\\]/g, ':')).toLowerCase()
        if (commands.has(name) || (isProjects && !isProjectsOwn(checkout, file))) continue
        const found = read(file)
        if (found) commands.set(name, { name, ...found, folder: isSkill ? dirname(file) : undefined, isProjects })
      }
    }
  }
  return commands
}
