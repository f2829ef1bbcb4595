import { type Command, Option } from '@commander-js/extra-typings'
import { wholeNumber } from '../arguments.ts'
import { CWD_FLAG, from, JSON_FLAG } from './shared.ts'

const CONVERSATION_FLAG = ['--conversation <id>', 'which (default: the last that changed this project)'] as const
const YES_FLAG = ['--yes', 'do not ask'] as const

export function defineCheckpoints(program: Command): void {
  program
    .command('diff')
    .description('print what the agent changed, as a unified diff')
    .addOption(
      new Option('--attempt <lens>', "what an attempt of the project's last race changed").conflicts('conversation'),
    )
    .option(...CONVERSATION_FLAG)
    .option(...CWD_FLAG)
    .action(from(() => import('../commands/checkpoints.ts'), 'diff'))
  program
    .command('undo')
    .description('take back the last turn that changed something')
    .option('--to <step>', 'take back this step and all after it instead', wholeNumber(0, 1_000_000))
    .option('--all', "also take back what you may have saved yourself while the agent's commands ran")
    .option(...CONVERSATION_FLAG)
    .option(...CWD_FLAG)
    .option(...YES_FLAG)
    .option(...JSON_FLAG)
    .action(from(() => import('../commands/checkpoints.ts'), 'undo'))
  program
    .command('redo')
    .description('take back the last undo')
    .option(...CONVERSATION_FLAG)
    .option(...CWD_FLAG)
    .option(...YES_FLAG)
    .option(...JSON_FLAG)
    .action(from(() => import('../commands/checkpoints.ts'), 'redo'))
  program
    .command('pick')
    .description("swap in another attempt of the project's last race")
    .argument('<lens>', 'the attempt, such as erudite')
    .option(...CWD_FLAG)
    .option(...YES_FLAG)
    .action(from(() => import('../commands/pick.ts'), 'pick'))
}
