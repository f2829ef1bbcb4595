import { type Command, Option } from '@commander-js/extra-typings'
import { MODES } from '@trisoul/settings/modes'
import { collect } from '../arguments.ts'
import { CWD_FLAG, from, JSON_FLAG } from './shared.ts'

/** A dash, and then a space before any "=", as in a list. No option looks like that. */
const DASHED_TEXT = /^-[^=\s]*\s/

/** Lets a task begin with a dash, by moving it behind "--". */
export function withTaskLast(args: string[]): string[] {
  const at = args.findIndex((arg) => DASHED_TEXT.test(arg))
  if (at < 0 || args.includes('--') || (args[0] !== 'run' && args[0] !== 'chat')) return args
  return [...args.toSpliced(at, 1), '--', args[at] ?? '']
}

/** The setting checks the value, so that `--mode` takes what `config set` takes. */
const MODE_FLAG = ['--mode <mode>', `${MODES.join(', ')}: consensus.mode, for this command alone`] as const

/** A command with the options that `chat` and `run` share. Its type is inferred, since it spells out each of them. */
const taskCommand = (program: Command, name: string) =>
  program
    .command(name)
    .option(...CWD_FLAG)
    .option('-c, --continue', "go on with this project's latest conversation")
    .addOption(new Option('-r, --resume <id>', 'go on with this conversation').conflicts('continue'))
    .option(...MODE_FLAG)
    .option('--plan', 'only read and propose a plan, until it is approved')
    .option('--no-plan', 'take a conversation out of plan mode')
    .option('--attach <path>', "put a file, an image or a folder's listing into the first message", collect)
    .option('--model <route>', 'provider/model, for this command alone')
    .option('--check <command>', 'the command that tries drafts, and must pass for a task to succeed')
    .option('--set <key=value>', 'a setting for this command alone', collect)
    .option(
      '--allow <rule>',
      'let calls that meet this rule of the guard run without asking; drop-tests lets failing tests go',
      collect,
    )

export function defineTasks(program: Command): void {
  taskCommand(program, 'chat')
    .description('talk to the agent in the terminal')
    .argument('[message]', 'the first message')
    .action(from(() => import('../commands/chat.ts'), 'chat'))
  taskCommand(program, 'run')
    .description('do one task, and print the answer')
    .argument('[task]', 'what to do, or - to read that from standard input')
    .option('--no-stdin', 'read no pipe, and ask nothing')
    .option('--json', 'print {conversation, answer, steps, usage, changed, check, refused, race, plan}')
    .addOption(
      new Option('--output-format <format>', 'stream-json prints each event as a line, and then what --json prints')
        .choices(['text', 'json', 'stream-json'] as const)
        .conflicts('json'),
    )
    .action(from(() => import('../commands/run.ts'), 'run'))
  program
    .command('demo')
    .description('fix a small bug on a scripted model, with no key')
    .option(...MODE_FLAG)
    .addOption(new Option('--chat', 'show it in a chat').conflicts('json'))
    .option(...JSON_FLAG)
    .action(from(() => import('../commands/demo.ts'), 'demo'))
}
