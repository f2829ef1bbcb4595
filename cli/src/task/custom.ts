// A command or a skill of the user's or the project's, as the message that it stands for.
import { homedir } from 'node:os'
import type { CustomCommand } from '@trisoul/gateway/custom-commands'
import type { Ran } from '@trisoul/gateway/terminal'
import { visible } from '@trisoul/service-guard/policy'
import { mentionedIn } from './attachments.ts'
import { runOwn } from './own-command.ts'
import { type Asker, yesOrNoPrompt } from './questions.ts'
import type { Row } from './rows.ts'

const CALL = /^\/(\S+)\s*(.*)$/s
const PLACEHOLDER = /\$(?:ARGUMENTS\b|([1-9])(?!\d|[.,]\d))/g
/** Its group makes `split` keep the commands, at the odd places. */
const EMBEDDED = /(?<!\S)!`([^`\n]+)`/

export interface Expansion {
  text: string
  attached: string[]
  ran: Ran[]
}

interface Scene {
  workspace: string
  asker: Asker | undefined
  show(rows: Row[]): void
  signal: AbortSignal
}

export async function customIn(workspace: string): Promise<Map<string, CustomCommand>> {
  const { customCommands } = await import('@trisoul/gateway/custom-commands')
  return customCommands(homedir(), workspace)
}

async function mayRun({ name, isProjects }: CustomCommand, lines: string[], { asker, show }: Scene): Promise<boolean> {
  if (!isProjects || lines.length === 0) return true
  const heading = `The project's /${visible(name)} asks to run this as you, outside the sandbox:`
  const listed = [heading, ...lines.map((line) => `│ ${visible(line)}`)]
  if (asker) return (await asker.ask(yesOrNoPrompt(listed, 'Run it?'))) ?? false
  show([...listed, 'It is not run, since nobody can be asked.'].map((text) => ({ text, tone: 'warning' })))
  return false
}

/** Undefined unless the text calls a command or a skill that exists. */
export async function expanded(typed: string, scene: Scene): Promise<Expansion | undefined> {
  const [, name, given = ''] = CALL.exec(typed.trim()) ?? []
  const { workspace, signal } = scene
  const command = name && (await customIn(workspace)).get(name.toLowerCase())
  if (!command) return undefined
  const words = Array.from(given.matchAll(/"([^"]*)"|'([^']*)'|\S+/g), ([bare, a, b]) => a ?? b ?? bare)
  const filled = (text: string): string =>
    text.replace(PLACEHOLDER, (_, place?: string) => (place ? (words[Number(place) - 1] ?? '') : given))

  const parts = command.body.split(EMBEDDED)
  const lines = parts.filter((_, at) => at % 2 === 1)
  const runs = await mayRun(command, lines, scene)
  // In a shell's line the arguments are variables, so that none of them is read as a command.
  const variables = Object.fromEntries([['ARGUMENTS', given], ...words.map((word, at) => [`ARGUMENT_${at + 1}`, word])])
  const ran: Ran[] = []
  for (const line of runs ? lines : []) {
    const script = line.replace(/'[^']*'|"[^"]*"|[^'"]+/g, (piece) =>
      piece.startsWith("'") ? piece : piece.replace(/\$([1-9])/g, (_, place) => `\${ARGUMENT_${place}}`),
    )
    scene.show([{ label: 'runs', text: visible(line), tone: 'quiet' }])
    ran.push({ ...(await runOwn(script, workspace, signal, variables)), command: filled(line) })
  }

  const remark = runs ? 'its output is above' : 'not run'
  const body = parts.map((part, at) => (at % 2 === 1 ? `\`${filled(part)}\` (${remark})` : filled(part))).join('')
  const text = [
    body,
    command.folder && `The files of this skill are in ${command.folder}.`,
    command.body.search(PLACEHOLDER) < 0 && given,
  ]
  const attached = mentionedIn(body, workspace, command.isProjects ? 'project' : 'anywhere')
  return { text: text.filter(Boolean).join('\n\n'), attached, ran }
}
