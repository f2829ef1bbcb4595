import { Problem } from '@trisoul/problems'
import { routesIn, servedRoute } from '@trisoul/runtime/routes'
import { parseAssignments } from '@trisoul/settings'
import { MODES } from '@trisoul/settings/modes'
import { billLine, dollars, knownCost } from '@trisoul/story/bill'
import { oneLine } from '../output.ts'
import { PLANNING } from '../task/access.ts'
import { customIn } from '../task/custom.ts'
import type { Row } from '../task/rows.ts'
import type { ChatState } from './state.ts'

const SHOWN_ROUTES = 20

interface Command {
  description: string
  /** What follows its name. Unset if nothing may. */
  argument?: string
  choices?(chat: ChatState): string[] | Promise<string[]>
  /** It must not run while the agent does. */
  betweenTurns?: boolean
  run(chat: ChatState, argument: string): Row[] | Promise<Row[]>
}

const lines = (...texts: string[]): Row[] => texts.map((text) => ({ text, tone: 'plain' }))
const changes = (): Promise<typeof import('./changes.ts')> => import('./changes.ts')
const goingBack = (): Promise<typeof import('./going-back.ts')> => import('./going-back.ts')

const KEYS = [
  '@path attaches a file, an image or a folder. !command runs a command, and the agent sees its output.',
  'Enter sends. Ctrl-J, Shift-Enter, or \\ and then Enter, starts a new line.',
  'Up recalls earlier messages, and Tab completes a path or a command.',
  'Shift-Tab turns plan mode on or off.',
  'Ctrl-O shows the last result in full, and pressed again, the one before it.',
  'Esc or Ctrl-C stops a turn. A message that is sent during one joins it at the next step.',
]

async function help({ workspace }: ChatState): Promise<Row[]> {
  const rows = Object.entries(COMMANDS).map(([name, { argument, description }]) => {
    const usage = argument ? `/${name} [${argument}]` : `/${name}`
    return `${usage.padEnd(16)}${description}`
  })
  const custom = (await customNamed(workspace)).map(
    ({ name, description }) => `${`/${name}`.padEnd(15)} ${description}`,
  )
  return lines(...rows, ...(custom.length > 0 ? ['', ...custom] : []), '', ...KEYS)
}

/** The user's and the project's commands and skills, as they may be shown. None takes the place of a built-in one. */
export async function customNamed(workspace: string): Promise<{ name: string; description: string }[]> {
  const all = [...(await customIn(workspace)).values()]
  return all
    .filter(({ name }) => isCommand(`/${name}`) && !name.includes(' ') && !isBuiltIn(`/${name}`))
    .map(({ name, hint, description }) => ({ name, description: oneLine(`${hint} ${description}`, 80) }))
}

async function plan(chat: ChatState, typed: string): Promise<Row[]> {
  const active = typed ? typed.toLowerCase() !== 'off' : !chat.planning
  await chat.plan(active)
  if (active && typed && typed.toLowerCase() !== 'on') chat.sayNext(typed)
  return lines(active ? `${PLANNING} To leave it: /plan off` : 'Plan mode is off.')
}

function cost({ totals, settings }: ChatState): Row[] {
  const { steps, bill, whole } = totals
  const budget = settings['budget.usd'] > 0 ? `, of a budget of ${dollars(settings['budget.usd'])}` : ''
  const known = whole.knownUsd > 0 ? `has cost ${knownCost(whole)}, and ` : ''
  const verb = whole.priceUnknown ? `${known}is counted as` : 'has cost'
  const sentence = `This conversation ${verb} ${dollars(whole.costUsd)}${budget}.`
  if (bill.calls === 0) return lines(sentence)
  return lines(sentence, `${whole.costUsd > bill.costUsd ? 'Since it was opened here: ' : ''}${billLine(steps, bill)}`)
}

async function model(chat: ChatState, typed: string): Promise<Row[]> {
  if (typed) {
    await chat.useRoute(await servedRoute(chat.home, typed))
    return lines(`From the next step on, the model is ${chat.route}. It has nothing of this conversation cached yet.`)
  }
  const others = (await routesIn(chat.home.dsh)).filter((route) => route !== chat.route)
  const shown = others.length > SHOWN_ROUTES ? ['See the others with: trisoul models list'] : others
  return lines(`The model is ${chat.route}. To change it: /model ROUTE`, ...shown.map((line) => `  ${oneLine(line)}`))
}

async function mode(chat: ChatState, typed: string): Promise<Row[]> {
  if (!typed) return lines(`The mode is ${chat.settings['consensus.mode']}. To change it: /mode ${MODES.join('|')}`)
  await chat.useSettings(parseAssignments([`consensus.mode=${typed}`]))
  return lines(`From the next step on, the mode of this chat is ${chat.settings['consensus.mode']}.`)
}

export const COMMANDS: Record<string, Command> = {
  diff: { description: 'show what this conversation changed', run: async (chat) => (await changes()).diffRows(chat) },
  undo: {
    description: 'take back the last turn that changed files',
    betweenTurns: true,
    run: async (chat) => (await changes()).takeBack(chat, 'undo'),
  },
  redo: {
    description: 'take back the last undo',
    betweenTurns: true,
    run: async (chat) => (await changes()).takeBack(chat, 'redo'),
  },
  rewind: {
    description: 'go back to an earlier message, with the files, the conversation or both',
    betweenTurns: true,
    run: async (chat) => (await goingBack()).rewind(chat),
  },
  plan: {
    description: 'only read and propose a plan, until you approve it',
    argument: 'task',
    betweenTurns: true,
    run: plan,
  },
  cost: { description: 'show what this conversation has cost', run: cost },
  model: {
    description: 'show or change the model',
    argument: 'route',
    choices: ({ home }) => routesIn(home.dsh),
    run: model,
  },
  mode: {
    description: `show or change the consensus: ${MODES.join(', ')}`,
    argument: 'mode',
    choices: () => [...MODES],
    run: mode,
  },
  compact: {
    description: 'cut the context now',
    betweenTurns: true,
    run: async (chat) => ((await chat.compact()) ? lines('The context is cut.') : lines('There is too little to cut.')),
  },
  new: { description: 'begin a new conversation', betweenTurns: true, run: (chat) => chat.beginAnew() },
  resume: {
    description: 'go on with another conversation of this project, or with "all", of any',
    argument: 'id',
    betweenTurns: true,
    run: async (chat, typed) => (await goingBack()).resume(chat, typed),
  },
  help: { description: 'show this', run: help },
  exit: { description: 'leave, as Ctrl-D does', run: (chat) => chat.leave() },
}

/** What other agents call them. */
const ALIASES = new Map([
  ['clear', 'new'],
  ['quit', 'exit'],
])

/** A path such as /etc/hosts, or a text of several lines, is a message. Only a task to plan may have several. */
const COMMAND = /^\/(plan(?=\s)|[\p{L}\d_:-]+(?!.*\n))(?:\s+([\s\S]*))?$/iu

export const isCommand = (text: string): boolean => COMMAND.test(text.trim())

function builtIn(typed: string): { name: string; command: Command | undefined } {
  const name = ALIASES.get(typed.toLowerCase()) ?? typed.toLowerCase()
  return { name, command: Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined }
}

export const isBuiltIn = (text: string): boolean => builtIn(/^\/(\S+)/.exec(text)?.[1] ?? '').command !== undefined

/** Throws for a command that does not exist, so that a slip of the finger is not paid for as a message. */
export function commandIn(text: string): { name: string; command: Command; argument: string } {
  const [, typed = '', argument = ''] = COMMAND.exec(text.trim()) ?? []
  const { name, command } = builtIn(typed)
  if (!command) throw new Problem(`There is no /${typed}. See /help. To send it as a message, put a word before it.`)
  if (argument && !command.argument) throw new Problem(`/${name} takes nothing after it.`)
  return { name, command, argument }
}
