import { Command } from '@commander-js/extra-typings'
import { collect, wholeNumber } from '@trisoul/cli/arguments'
import type { EvalTask } from '@trisoul/eval/attempt'
import { OWN_TASKS, tasksIn } from '@trisoul/eval/tasks'
import type { Home } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import type { Route } from '@trisoul/proto'
import { routesIn, servedRoute } from '@trisoul/runtime/routes'
import { loadSettings, parseAssignments, ROUTE_KEYS, requireRoutes, type Settings } from '@trisoul/settings'

export interface Plan {
  route: Route
  tasks: EvalTask[]
  settings: Settings
  maxSteps: number
  budgetUsd: number
  eventsFile: string | undefined
}

export async function planOf(home: Home, args: string[]): Promise<Plan> {
  const options = new Command('trisoul bench live')
    .exitOverride()
    .requiredOption('--model <route>', 'provider/model')
    .option('--tasks <names>', "which of eval's tasks, with commas between", 'median,csv-quotes,lru-cache')
    .option('--steps <n>', 'stop a task after this many steps', wholeNumber(1, 1000), 12)
    .option('--budget <usd>', 'stop once all tasks have cost this', '1')
    .option('--set <key=value>', 'a setting for this run alone', collect)
    .option('--events <file>', 'also write the log there, as JSON Lines')
    .parse(args, { from: 'user' })
    .opts()
  const budgetUsd = Number(options.budget)
  if (!(budgetUsd > 0)) throw new Problem('--budget must be a number of US dollars above 0.', 2)
  const known = tasksIn(OWN_TASKS, home.run)
  const tasks = options.tasks.split(',').map((typed) => {
    const task = known.find(({ name }) => name === typed.trim())
    if (task) return task
    const names = known.map(({ name }) => name).join(', ')
    throw new Problem(`There is no task ${JSON.stringify(typed)}. Choose from: ${names}.`, 2)
  })
  const typed = parseAssignments(options.set ?? [])
  await requireRoutes(typed, () => routesIn(home.dsh))
  // Every call goes to the one model, and three souls draft throughout, unless --set says otherwise.
  const oneModel = Object.fromEntries(ROUTE_KEYS.map((key) => [key, '']))
  const fixed: Partial<Settings> = { ...oneModel, 'consensus.mode': 'full', 'budget.usd': 0 }
  return {
    route: await servedRoute(home, options.model),
    tasks,
    settings: { ...loadSettings(home), ...fixed, ...typed },
    maxSteps: options.steps,
    budgetUsd,
    eventsFile: options.events,
  }
}
