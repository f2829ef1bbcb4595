import { messageOf, Problem } from '@trisoul/home'
import { Command, CommanderError } from 'commander'
import manifest from '../../package.json' with { type: 'json' }
import { collect, wholeNumber } from './arguments.ts'
import { defineGuard } from './definitions/guard.ts'
import { defineMemory } from './definitions/memory.ts'
import { definePruner } from './definitions/pruner.ts'
import { CWD_FLAG, from, JSON_FLAG } from './definitions/shared.ts'
import { tell } from './output.ts'

export function createProgram(): Command {
  const program = new Command('trisoul')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .addHelpText(
      'after',
      `
Examples:
  trisoul demo
  trisoul run "fix the failing test" --cwd my-project
  trisoul start --cwd my-project
  trisoul config set consensus.mode adaptive`,
    )

  program
    .command('run')
    .description('do one task, and print the answer')
    .argument('<task>', 'what to do')
    .option(...CWD_FLAG)
    .option('--set <key=value>', 'a setting for this task alone', collect)
    .option('--json', 'print {conversation, answer, steps, usage}')
    .action(from('run'))
  program
    .command('demo')
    .description('fix a small bug on a scripted model, with no key')
    .option(...JSON_FLAG)
    .action(from('demo'))
  program
    .command('start')
    .description("start the services and DSH's page, and leave them running")
    .option('--port <port>', "the page's port", wholeNumber(1, 65_535), 3081)
    .option(...CWD_FLAG)
    .option('--no-open', 'do not open the browser')
    .option('--no-host', 'start the services alone, without DSH')
    .option(...JSON_FLAG)
    .action(from('start'))
  program.command('stop').description('stop everything').action(from('stop'))
  program
    .command('status')
    .description('show what runs, and how it is doing')
    .option(...JSON_FLAG)
    .action(from('status'))
  program
    .command('log')
    .description("print the last lines of the processes' log")
    .argument('[n]', 'how many', wholeNumber(0, 1_000_000), 50)
    .option(...JSON_FLAG)
    .action(from('log'))
  program
    .command('events')
    .description('print the event log')
    .option('--conversation <id>', 'of one conversation')
    .option('--follow', 'wait for more')
    .option('--json', 'print {seq, type, conversation, time, data}, one a line')
    .action(from('events'))

  const config = program.command('config').description('read and change settings')
  config
    .command('list')
    .description('print every setting')
    .option(...JSON_FLAG)
    .action(from('config', 'list'))
  config
    .command('get <key>')
    .description('print one setting')
    .option(...JSON_FLAG)
    .action(from('config', 'get'))
  config
    .command('set <key> [value]')
    .description('change a setting, from the next step on')
    .action(from('config', 'set'))
  config.command('unset <key>').description('return a setting to its default').action(from('config', 'unset'))

  defineGuard(program)
  definePruner(program)
  defineMemory(program)
  program.command('serve <service...>').description('run services in this process').action(from('serve'))
  program
    .command('bench <name> [arguments...]')
    .description('take a measurement')
    .allowUnknownOption()
    .action(from('bench'))
  program.command('test').description('run every check').action(from('test'))
  return program
}

export async function main(args: string[]): Promise<void> {
  // A reader such as `head` has seen enough.
  process.stdout.on('error', () => process.exit())
  try {
    await createProgram().parseAsync(args, { from: 'user' })
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2
    else {
      tell(`trisoul: ${messageOf(error)}`)
      process.exitCode = error instanceof Problem ? error.exitCode : 1
    }
  }
}
