import type { Command } from 'commander'
import { wholeNumber } from '../arguments.ts'
import { CWD_FLAG, from, JSON_FLAG } from './shared.ts'

const SCOPE_FLAG = ['--scope <scope>', 'project, shared or global'] as const
const KIND_FLAG = ['--kind <kind>', 'preference, fact, decision or lesson'] as const

export function defineMemory(program: Command): void {
  const memory = program.command('memory').description('see, correct and erase what TriSoul remembers')
  const command = (usage: string, about: string): Command =>
    memory
      .command(usage)
      .description(about)
      .option(...CWD_FLAG)
      .option(...JSON_FLAG)
      .action(from('memory', `${usage.split(' ')[0]}Memories`))
  const filtered = (usage: string, about: string): Command =>
    command(usage, about)
      .option(...SCOPE_FLAG)
      .option(...KIND_FLAG)
      .option('--retired', 'the retired ones instead')
      .option('--all', 'of every project')
  command('add <text>', 'remember something')
    .option(...SCOPE_FLAG)
    .option(...KIND_FLAG)
    .option('--pin', 'open every conversation with it')
  filtered('search <query>', 'print the best matches').option('--limit <n>', 'how many', wholeNumber(1, 1000), 10)
  filtered('list', "print this project's memories, and the shared and global ones")
  command('show <id>', 'print a memory with its history and sources')
  command('retire <id>', 'stop using a memory, and keep its history')
  command('restore <id>', 'use a retired memory again')
  command('forget <id>', 'erase a memory for good').option('--yes', 'accepted for scripts; it never asks')
  command('export', "print this project's memories, and the shared and global ones, as JSON Lines").option(
    '--all',
    'of every project',
  )
  command('import <file>', 'add the memories of a JSON Lines file, or the items of Markdown lists').option(
    ...SCOPE_FLAG,
  )

  program
    .command('forget')
    .description("erase a conversation's events, blobs and memories")
    .requiredOption('--conversation <id>', 'which')
    .option('--yes', 'do not ask')
    .option(...JSON_FLAG)
    .action(from('forget'))
}
