import type { CommandUnknownOpts as Command, Option } from '@commander-js/extra-typings'
import { KINDS, SCOPES } from '@trisoul/proto'
import { keys, schema } from '@trisoul/settings'

export interface Candidate {
  word: string
  about?: string
}

/** Some words, or else what the shell should look for by itself. */
export type Completion = Candidate[] | 'files' | 'folders'

const plain = (words: readonly string[]): Candidate[] => words.map((word) => ({ word }))

function valuesOfSetting(name = ''): readonly string[] {
  const key = keys.find((known) => known === name)
  if (!key) return []
  return schema[key].choices ?? (typeof schema[key].fallback === 'boolean' ? ['true', 'false'] : [])
}

/** By the name that the help gives a value. `before` is the operand in front of it. */
function valuesNamed(name: string, before: string | undefined): Completion {
  if (name === 'folder') return 'folders'
  if (name === 'file' || name === 'target') return 'files'
  if (name === 'key') return keys.map((key) => ({ word: key, about: schema[key].about }))
  if (name === 'value') return plain(valuesOfSetting(before))
  if (name === 'mode') return plain(valuesOfSetting('consensus.mode'))
  if (name === 'scope') return plain(SCOPES)
  return name === 'kind' ? plain(KINDS) : []
}

function valuesOfOption({ argChoices, flags }: Option): Completion {
  return argChoices ? plain(argChoices) : valuesNamed(/<(.+)>/.exec(flags)?.[1] ?? '', undefined)
}

/** What may follow `words`, whatever has been typed of it. */
function after(program: Command, words: string[], wantsOption: boolean): Completion {
  let command = program
  let awaiting: Option | undefined
  const operands: string[] = []
  for (const word of words) {
    const subcommand = command.commands.find((one) => one.name() === word)
    if (word === '--') return 'files'
    if (awaiting) awaiting = undefined
    else if (word.startsWith('-')) awaiting = command.options.find(({ long, required }) => required && long === word)
    else if (subcommand) command = subcommand
    else operands.push(word)
  }
  if (awaiting) return valuesOfOption(awaiting)
  const help = command.createHelp()
  if (wantsOption)
    return help.visibleOptions(command).map(({ long = '', description }) => ({ word: long, about: description }))
  if (command.commands.length > 0 && operands.length === 0)
    return help.visibleCommands(command).map((one) => ({ word: one.name(), about: one.description() }))
  const last = command.registeredArguments.at(-1)
  const argument = command.registeredArguments[operands.length] ?? (last?.variadic ? last : undefined)
  if (!argument) return []
  return argument.argChoices ? plain(argument.argChoices) : valuesNamed(argument.name(), operands.at(-1))
}

/** Completes the last of `words`, from the commands' own definitions. */
export function complete(program: Command, words: string[]): Completion {
  const typed = words.at(-1) ?? ''
  const found = after(program, words.slice(0, -1), typed.startsWith('-'))
  return typeof found === 'string' ? found : found.filter(({ word }) => word.startsWith(typed))
}
