import { Command, CommanderError } from '@commander-js/extra-typings'
import { messageOf, Problem, tellsOfFullDisk } from '@trisoul/problems'
import { tell } from '@trisoul/runtime/tell'
import manifest from '../../package.json' with { type: 'json' }
import { wholeNumber } from './arguments.ts'
import { defineCheckpoints } from './definitions/checkpoints.ts'
import { defineCompletion } from './definitions/completion.ts'
import { defineEndpoint } from './definitions/endpoint.ts'
import { defineGuard } from './definitions/guard.ts'
import { defineHistory } from './definitions/history.ts'
import { defineMemory } from './definitions/memory.ts'
import { defineModels } from './definitions/models.ts'
import { defineOperations } from './definitions/operations.ts'
import { definePruner } from './definitions/pruner.ts'
import { defineSettings } from './definitions/settings.ts'
import { CWD_FLAG, from, JSON_FLAG, PORT_FLAG } from './definitions/shared.ts'
import { defineTasks, withTaskLast } from './definitions/tasks.ts'

export function createProgram(): Command {
  const program = new Command('trisoul')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .addHelpText(
      'after',
      `
To run TriSoul's own tests: trisoul test

Examples:
  trisoul demo
  trisoul chat --cwd my-project
  trisoul run "fix the failing test" --cwd my-project
  npm test 2>&1 | trisoul run "explain this"
  trisoul start --cwd my-project
  trisoul models add local --url http://127.0.0.1:8080/v1 --model qwen3 --window 32768
  trisoul config set consensus.mode adaptive
  trisoul guard check "git reset --hard"
  trisoul memory search "deploy"`,
    )

  defineTasks(program)
  program
    .command('start')
    .description("start the services and DSH's page, and leave them running")
    .option(...PORT_FLAG)
    .option(...CWD_FLAG)
    .option('--no-open', 'do not open the browser')
    .option('--no-host', 'start the services alone, without DSH')
    .option(...JSON_FLAG)
    .action(from(() => import('./commands/start.ts'), 'start'))
  program
    .command('stop')
    .description('stop everything')
    .action(from(() => import('./commands/stop.ts'), 'stop'))
  program
    .command('status')
    .description('show what runs, and how it is doing')
    .option(...JSON_FLAG)
    .action(from(() => import('./commands/status.ts'), 'status'))

  defineSettings(program)
  defineEndpoint(program)
  defineCheckpoints(program)
  defineModels(program)
  defineOperations(program)
  defineHistory(program)
  defineGuard(program)
  definePruner(program)
  defineMemory(program)
  defineCompletion(program)
  program
    .command('serve <service...>')
    .description('run services in this process')
    .option('--concurrency <n>', 'events that each handles at once', wholeNumber(1, 10_000))
    .action(from(() => import('@trisoul/runtime/serve'), 'serve'))
  program
    .command('bench <name> [arguments...]')
    .description('take a measurement')
    .allowUnknownOption()
    .helpOption(false)
    .action(from(() => import('./commands/bench.ts'), 'bench'))
  program
    .command('eval')
    .description('measure the pass rate of each mode on a folder of tasks, with your key')
    .argument('[folder]', "the tasks, or Exercism's exercises (default: the ten that come with TriSoul)")
    .option('--modes <list>', 'which, with commas between', 'off,adaptive,full')
    .option('--repeats <n>', 'runs of each task in each mode', wholeNumber(1, 1000), 1)
    .option('--budget <usd>', 'stop once all runs have cost this', '2')
    .option('--out <folder>', 'for the results; run again to resume', 'trisoul-eval')
    .option('--verify', 'call no model: see that each check passes with its reference solution, and fails without')
    .option(...JSON_FLAG)
    .action(from(() => import('./commands/eval.ts'), 'evaluate'))
  // Hidden, or it is suggested for a mistyped `cost`, and then runs TriSoul's own tests for a quarter of an hour.
  program
    .command('test', { hidden: true })
    .option('--quick', 'leave out the tests that need DSH')
    .description("run TriSoul's own tests")
    .action(from(() => import('./commands/test.ts'), 'test'))
  return program
}

async function lineFor(error: unknown): Promise<string> {
  const message = messageOf(error)
  if (!tellsOfFullDisk(message) || message.includes('Free some space')) return message
  const [{ whichDiskIsFull }, { homeAt }] = await Promise.all([
    import('@trisoul/runtime/disk'),
    import('@trisoul/home'),
  ])
  const full = whichDiskIsFull(homeAt())
  return error instanceof Problem ? `${message.replace(/\.$/, '')}. ${full}` : full
}

export async function main(args: string[]): Promise<void> {
  // A reader such as `head` has seen enough.
  process.stdout.on('error', () => process.exit())
  try {
    await createProgram().parseAsync(withTaskLast(args), { from: 'user' })
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2
    else {
      tell(`trisoul: ${await lineFor(error)}`)
      // Whatever the command left open must not keep the process alive.
      process.stdout.write('', () =>
        process.stderr.write('', () => process.exit(error instanceof Problem ? error.exitCode : 1)),
      )
    }
  }
}
