import type { Command } from '@commander-js/extra-typings'
import { collect, wholeNumber } from '../arguments.ts'
import { CWD_FLAG, from } from './shared.ts'

const CHECK_FLAG = [
  '--check <command>',
  'the command that tries drafts, and must pass before an answer stands',
] as const
const SET_FLAG = ['--set <key=value>', 'a setting for this run alone', collect] as const

export function defineEndpoint(program: Command): void {
  program
    .command('with')
    .description('run another agent, such as claude, codex, gemini or qwen, with the souls, the guard, undo and memory')
    .usage('[options] -- <command> [arguments...]')
    .argument('<command>', "the agent's command")
    .argument('[arguments...]', 'its own arguments')
    .option('--upstream <url>', "the model server's base URL (default: wherever the agent sends its requests)")
    .option(...CWD_FLAG)
    .option(...CHECK_FLAG)
    .option(...SET_FLAG)
    .action(from(() => import('../commands/endpoint.ts'), 'withAgent'))
  program
    .command('endpoint')
    .description("print a URL to put in place of a model server's, and serve it until stopped")
    .requiredOption('--upstream <url>', "the model server's base URL")
    .option(
      '--port <port>',
      'keeps the URL the same from one start to the next (default: any free one)',
      wholeNumber(0, 65_535),
    )
    .option(...CWD_FLAG)
    .option(...CHECK_FLAG)
    .option(...SET_FLAG)
    .action(from(() => import('../commands/endpoint.ts'), 'endpoint'))
}
