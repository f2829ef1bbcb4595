import type { Command } from '@commander-js/extra-typings'
import { wholeNumber } from '../arguments.ts'
import { from, JSON_FLAG, PORT_FLAG } from './shared.ts'

export function defineOperations(program: Command): void {
  program
    .command('init')
    .description('fetch the tools and create the home, without starting anything')
    .option(...JSON_FLAG)
    .action(from(() => import('../commands/init.ts'), 'init'))
  program
    .command('page')
    .description('print the address that logs in to the page, and open it')
    .option('--no-open', 'do not open the browser')
    .option(...JSON_FLAG)
    .action(from(() => import('../commands/page.ts'), 'page'))
  program
    .command('restart')
    .description('stop, and start again as before')
    .option('--force', 'even while a task runs')
    .option(...JSON_FLAG)
    .action(from(() => import('../commands/restart.ts'), 'restart'))
  program
    .command('log')
    .description("print the last lines of the processes' log")
    .argument('[n]', 'how many', wholeNumber(0, 1_000_000), 50)
    .option('--follow', 'wait for more')
    .option('--service <name>', 'of one service, or of nats, dsh or supervisor')
    .option(...JSON_FLAG)
    .action(from(() => import('../commands/log.ts'), 'log'))
  program
    .command('doctor')
    .description('check the installation, and repair what can be repaired')
    .option(...PORT_FLAG)
    .option(...JSON_FLAG)
    .action(from(() => import('../commands/doctor.ts'), 'doctor'))
  program
    .command('connect')
    .description("print the stack's connection settings, or use those of a stack elsewhere")
    .argument('[file]', 'settings to use from now on, or - for standard input')
    .option('--local', 'go back to a stack on this machine')
    .option(...JSON_FLAG)
    .action(from(() => import('../commands/connect.ts'), 'connect'))
  program
    .command('uninstall')
    .description('stop everything, and remove what TriSoul made')
    .option('--keep-data', 'first write a backup to ~/trisoul-data-backup')
    .option('--yes', 'do not ask')
    .option('--force', 'even while a task runs')
    .option(...JSON_FLAG)
    .action(from(() => import('../commands/uninstall.ts'), 'uninstall'))
}
