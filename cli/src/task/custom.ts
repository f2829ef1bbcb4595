// A command or a skill of the user's or the project's, as the message that it stands for.
import { homedir } from 'node:os'
import type { CustomCommand } from '@trisoul/gateway/custom-commands'
import type { Ran } from '@trisoul/gateway/terminal'
import { Problem } from '@trisoul/problems'
import { visible } from '@trisoul/service-guard/policy'
import { type Mention, mentionedIn, type Reach } from './attachments.ts'
import { runOwn, type Shell } from './own-command.ts'
import { type Asker, yesOrNoPrompt } from './questions.ts'
import type { Row } from './rows.ts'

const CALL = /^\/(\S+)\s*(.*)$/s
const PLACEHOLDER = /\$(?:ARGUMENTS\b|([1-9])(?!\d|[.,]\d))/g
/** Its group makes `split` keep the commands, at the odd places. */
const EMBEDDED = /(?<!\S)!`([^`\n]+)`/
const QUOTED_OR_NOT = /'[^']*'|"[^"]*"|[^'"]+/g

export interface Expansion {
  text: string
  mentions: Mention[]
  ran: Ran[]
}

interface Scene extends Shell {
  /** How far the arguments may name files. */
  reach: Reach
  /** What a command changed meanwhile would be taken for the agent's work. */
  agentWorks?: boolean
  asker: Asker | undefined
  show(rows: Row[]): void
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

/** In a shell's line the arguments are variables, so that none of them is read as a command. `'$1'` is awk's. */
function scriptOf(line: string): string {
  return line.replace(QUOTED_OR_NOT, (piece) =>
    piece.startsWith("'")
      ? piece.replace(/\$ARGUMENTS\b/g, (variable) => `'"${variable}"'`)
      : piece.replace(/\$([1-9])/g, (_, place) => `\${ARGUMENT_${place}}`),
  )
}

/** Undefined unless the text calls a command or a skill that exists. */
export async function expanded(typed: string, scene: Scene): Promise<Expansion | undefined> {
  const [, name, given = ''] = CALL.exec(typed.trim()) ?? []
  const { workspace, reach } = scene
  const command = name && (await customIn(workspace)).get(name.toLowerCase())
  if (!command) return undefined
  const words = Array.from(given.matchAll(/"([^"]*)"|'([^']*)'|\S+/g), ([bare, a, b]) => a ?? b ?? bare)
  // With no such word, `$5` may be a price.
  const filled = (text: string): string =>
    text.replace(PLACEHOLDER, (all, place?: string) => (place ? (words[Number(place) - 1] ?? all) : given))
  const filledLine = (line: string): string =>
    line.replace(QUOTED_OR_NOT, (piece) =>
      piece.startsWith("'") ? piece.replace(/\$ARGUMENTS\b/g, filled) : filled(piece),
    )

  const parts = command.body.split(EMBEDDED)
  const lines = parts.filter((_, at) => at % 2 === 1)
  if (lines.length > 0 && scene.agentWorks)
    throw new Problem(
      `/${visible(command.name)} runs a command, so it has to wait for the turn. Esc or Ctrl-C stops it.`,
    )
  const runs = await mayRun(command, lines, scene)
  const variables = Object.fromEntries([['ARGUMENTS', given], ...words.map((word, at) => [`ARGUMENT_${at + 1}`, word])])
  const ran: Ran[] = []
  for (const line of runs ? lines : []) {
    scene.show([{ label: 'runs', text: visible(line), tone: 'quiet' }])
    ran.push({ ...(await runOwn(scriptOf(line), scene, variables)), command: filledLine(line) })
  }

  const remark = runs ? 'its output is above' : 'not run'
  const body = parts.map((part, at) => (at % 2 === 1 ? `\`${filledLine(part)}\` (${remark})` : filled(part))).join('')
  const takesArguments = parts.some((part, at) => (at % 2 === 1 ? filledLine(part) : filled(part)) !== part)
  const text = [body, command.folder && `The files of this skill are in ${command.folder}.`, !takesArguments && given]
  const mentions = command.isProjects
    ? mentionedIn(body, workspace, 'project')
    : [...mentionedIn(command.body, workspace, 'anywhere'), ...mentionedIn(body, workspace, reach)]
  return { text: text.filter(Boolean).join('\n\n'), mentions, ran }
}
