import type { Command } from '@commander-js/extra-typings'
import { wholeNumber } from '../arguments.ts'
import { CWD_FLAG, from, JSON_FLAG } from './shared.ts'

const SCOPE_FLAG = ['--scope <scope>', 'project, shared or global'] as const
const KIND_FLAG = ['--kind <kind>', 'preference, fact, decision or lesson'] as const
const RETIRED_FLAG = ['--retired', 'the retired ones instead'] as const
const ALL_FLAG = ['--all', 'of every project'] as const

export function defineMemory(program: Command): void {
  const memory = program.command('memory').description('see, correct and erase what TriSoul remembers')
  const load = () => import('../commands/memory.ts')
  const subcommand = <Usage extends string>(usage: Usage) =>
    memory
      .command(usage)
      .option(...CWD_FLAG)
      .option(...JSON_FLAG)
  subcommand('add <text>')
    .description('remember something')
    .option(...SCOPE_FLAG)
    .option(...KIND_FLAG)
    .option('--pin', 'open every conversation with it')
    .action(from(load, 'addMemories'))
  subcommand('search <query>')
    .description('print the best matches')
    .option(...SCOPE_FLAG)
    .option(...KIND_FLAG)
    .option(...RETIRED_FLAG)
    .option(...ALL_FLAG)
    .option('--limit <n>', 'how many', wholeNumber(1, 1000), 10)
    .action(from(load, 'searchMemories'))
  subcommand('list')
    .description("print this project's memories, and the shared and global ones")
    .option(...SCOPE_FLAG)
    .option(...KIND_FLAG)
    .option(...RETIRED_FLAG)
    .option(...ALL_FLAG)
    .action(from(load, 'listMemories'))
  subcommand('show <id>').description('print a memory with its history and sources').action(from(load, 'showMemories'))
  subcommand('edit <id> [text]')
    .description('reword a memory, or change its scope or kind. With none of these, open it in your editor')
    .option(...SCOPE_FLAG)
    .option(...KIND_FLAG)
    .action(from(load, 'editMemories'))
  subcommand('pin <id>').description('open every conversation with a memory').action(from(load, 'pinMemories'))
  subcommand('unpin <id>').description('show a memory only where it is relevant').action(from(load, 'unpinMemories'))
  subcommand('retire <id>')
    .description('stop using a memory, and keep its history')
    .action(from(load, 'retireMemories'))
  subcommand('restore <id>').description('use a retired memory again').action(from(load, 'restoreMemories'))
  subcommand('forget <id>')
    .description('erase a memory for good')
    .option('--yes', 'do not ask before erasing its earlier wordings too')
    .action(from(load, 'forgetMemories'))
  subcommand('export')
    .description("print this project's memories, and the shared and global ones, as JSON Lines")
    .option(...ALL_FLAG)
    .action(from(load, 'exportMemories'))
  subcommand('import <file>')
    .description('add the memories of a JSON Lines file, or the items of Markdown lists')
    .option(...SCOPE_FLAG)
    .action(from(load, 'importMemories'))

  program
    .command('forget')
    .description("erase a conversation's events, blobs and memories")
    .requiredOption('--conversation <id>', 'which')
    .option('--yes', 'do not ask')
    .option(...JSON_FLAG)
    .action(from(() => import('../commands/forget.ts'), 'forget'))
}
