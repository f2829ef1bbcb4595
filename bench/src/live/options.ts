import { parseArgs } from 'node:util'
import type { EvalTask } from '@trisoul/eval/attempt'
import { budgetOf } from '@trisoul/eval/measure'
import { OWN_TASKS, tasksIn } from '@trisoul/eval/tasks'
import type { Home } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import type { Route } from '@trisoul/proto'
import { routesIn, servedRoute } from '@trisoul/runtime/routes'
import type { Session } from '@trisoul/runtime/session'
import { loadSettings, parseAssignments, ROUTE_KEYS, requireRoutes, type Settings } from '@trisoul/settings'
import type { Usage } from '../usage.ts'

const MOST_STEPS = 1000

export interface Plan {
  route: Route
  tasks: EvalTask[]
  settings: Settings
  maxSteps: number
  budgetUsd: number
  eventsFile: string | undefined
  show(session: Session): void
}

const OPTIONS = {
  model: { type: 'string', about: 'provider/model' },
  tasks: {
    type: 'string',
    default: 'median,csv-quotes,lru-cache',
    about: "which of eval's tasks, with commas between",
  },
  steps: { type: 'string', default: '12', about: 'a task is stopped after this many' },
  budget: { type: 'string', default: '1', about: 'stop once the tasks have cost this many dollars' },
  set: { type: 'string', multiple: true, about: 'a setting, as key=value' },
  events: { type: 'string', about: 'a file that the log is also written to, as JSON Lines' },
} as const
export const usage: Usage = { options: OPTIONS }

export async function planOf(home: Home, args: string[]): Promise<Omit<Plan, 'show'>> {
  const options = parseArgs({ args, options: OPTIONS }).values
  if (!options.model) throw new Problem('Give the model to try, as in: --model provider/model', 2)
  const maxSteps = Number(options.steps)
  if (!Number.isInteger(maxSteps) || maxSteps < 1 || maxSteps > MOST_STEPS)
    throw new Problem(`--steps must be a whole number from 1 to ${MOST_STEPS}.`, 2)
  const budgetUsd = budgetOf(options.budget)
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
    maxSteps,
    budgetUsd,
    eventsFile: options.events,
  }
}
