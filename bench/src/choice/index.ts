import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { Problem } from '@trisoul/problems'
import type { Basis, Event } from '@trisoul/proto'
import { createSandbox, type Page, type Sandbox, write } from '@trisoul/testkit'
import { openView, viewKind } from '@trisoul/workspace'
import { counted, type Measurement, mean, measured, percent, round } from '../figures.ts'
import { type Puzzle, readPuzzles } from './problems.ts'

const LENSES = ['align', 'erudite', 'empiric']
/** Some of the solutions never end. */
const run = (file: string): string => `timeout 3 python3 -S -B ${file}`
const bubblewrap = process.env.TRISOUL_BUBBLEWRAP

/** One puzzle, with one solution for each soul and whether each passes every assertion. */
interface Task {
  puzzle: Puzzle
  solutions: string[]
  right: boolean[]
}

interface Choice {
  /** The chance that the solution which lands is right. */
  score: number
  drafts: number
  basis: Basis | 'ballots'
}

/** Runs a model's code where it can reach neither the network nor any file to write. */
async function isRight(box: Sandbox, workspace: string, puzzle: Puzzle, solution: string): Promise<boolean> {
  const view = await openView({
    workspace,
    files: new Map([
      ['solution.py', solution],
      ['whole.py', puzzle.wholeTest],
    ]),
    bubblewrap,
    scratch: join(box.folder, 'scoring'),
    hidden: [box.home.root],
    confine: () => Promise.reject(new Error('Only a sealed view will do.')),
  })
  const ran = view.run(run('whole.py'), { timeoutMs: 60_000, signal: new AbortController().signal })
  return (await ran.finally(view.close)).exitCode === 0
}

/** Where ballots decide, the scripted judges know nothing, so the score is the mean over what they were shown. */
function choiceIn(events: Event[], { right }: Task): Choice & { winner: number } {
  const decision = events.find((event) => event.type === 'StepDecided')?.data
  if (decision?.winner === undefined) throw new Error('A step was not decided.')
  const ballots = events.flatMap(({ type, data }) => (type === 'BallotCast' ? [data.first, data.second] : []))
  const inTheRunning = ballots.length > 0 ? [...new Set(ballots)] : [decision.winner]
  return {
    winner: decision.winner,
    score: mean(inTheRunning.map((soul) => right[soul] === true)),
    drafts: events.filter(({ type }) => type === 'DraftWritten').length,
    basis: ballots.length > 0 ? 'ballots' : decision.basis,
  }
}

/** Has DSH do one step of a task, in which each soul writes its solution. */
async function play(box: Sandbox, page: Page, task: Task): Promise<Choice> {
  const cwd = box.project({ 'test_solution.py': task.puzzle.visibleTest })
  const chat = await page.chat(cwd)
  box.model.script = ({ purpose, step, lens }) => {
    if (purpose !== 'draft') return undefined
    if (step === 0) return write('solution.py', task.solutions[LENSES.indexOf(lens)] ?? '')
    void chat.cancel()
    return { hang: true }
  }
  await chat.say(`Write solution.py, with this function:\n\n${task.puzzle.prompt}`)
  const events = await Array.fromAsync(box.bus.log.read({ conversation: chat.id, flow: 'step' }))
  const step = events.find((event) => event.type === 'StepRequested')?.data.step
  const choice = choiceIn(
    events.filter(({ data }) => 'step' in data && data.step === step),
    task,
  )
  if (readFileSync(join(cwd, 'solution.py'), 'utf8') !== task.solutions[choice.winner])
    throw new Error('What landed is not what won.')
  return choice
}

async function tasksOf(box: Sandbox, puzzles: Puzzle[], triples: number): Promise<Task[]> {
  const empty = box.project()
  const tasks: Task[] = []
  for (const puzzle of puzzles) {
    for (let triple = 0; triple < triples; triple++) {
      const solutions = puzzle.solutions.slice(3 * triple, 3 * triple + 3)
      const right = await Promise.all(solutions.map((solution) => isRight(box, empty, puzzle, solution)))
      tasks.push({ puzzle, solutions, right })
    }
  }
  return tasks
}

export async function measure(args: string[]): Promise<Measurement> {
  const options = {
    modes: { type: 'string', default: 'full,adaptive' },
    problems: { type: 'string', default: '164' },
    triples: { type: 'string', default: '4' },
  } as const
  const { positionals, values } = parseArgs({ args, options, allowPositionals: true })
  const [problemsPath, solutionsPath] = positionals
  if (!problemsPath || !solutionsPath)
    throw new Problem("Give the paths of HumanEval's problems and of the solutions. See docs/benchmarks.md.", 2)
  if ((await viewKind(bubblewrap)) !== 'sealed')
    throw new Problem("This runs a model's code, so it needs Linux and a bubblewrap that can make overlays.")

  const puzzles = readPuzzles(problemsPath, solutionsPath).slice(0, Number(values.problems))
  await using box = await createSandbox({ remember: false })
  const tasks = await tasksOf(box, puzzles, Number(values.triples))
  const rows: Record<string, unknown>[] = [
    {
      choice: 'any one draft',
      'right, %': percent(tasks.flatMap(({ right }) => right)),
      'drafts a task': 1,
      'settled by': '',
    },
    {
      choice: "the lead's draft",
      'right, %': percent(tasks.map(({ right }) => right[0] === true)),
      'drafts a task': 1,
    },
    {
      choice: 'a perfect choice',
      'right, %': percent(tasks.map(({ right }) => right.includes(true))),
      'drafts a task': 3,
    },
  ]
  const page = await box.startPage()
  for (const mode of values.modes.split(',')) {
    await box.configure({
      'consensus.mode': mode,
      'check.command': run('test_solution.py'),
      'memory.enabled': false,
      'checkpoints.enabled': false,
    })
    const choices: Choice[] = []
    for (const task of tasks) choices.push(await play(box, page, task))
    rows.push({
      choice: mode,
      'right, %': percent(choices.map(({ score }) => score)),
      'drafts a task': round(mean(choices.map(({ drafts }) => drafts))),
      'settled by': counted(choices.map(({ basis }) => basis)),
    })
  }
  return measured(rows, `${tasks.length} tasks, from ${puzzles.length} problems.`)
}
