// A sample of those races through real DSH, on a clock that runs faster, to show that the simulation is the product.
import { setTimeout as sleep } from 'node:timers/promises'
import { bash, createSandbox, type Script, sideCalls } from '@trisoul/testkit'
import { prepareWorkspace, standInFor } from '../cost/stand-ins.ts'
import type { RecordedRun, RecordedStep, RecordedTask } from '../flash-runs.ts'
import { LENSES } from '../player.ts'
import { JUDGES, raceOf, setsOf } from './simulated.ts'

/** How long the run that answers first takes here. */
const FIRST_MS = 15_000
/** Of each run, at least this many steps are played, each at its own time. All would make the machine the slowest part. */
const LEAST_STEPS = 4

/** Among runs that failed the rule takes the furthest, so a run with more steps gets more here too. */
const stepsFor = (run: RecordedRun, runs: RecordedRun[]): number =>
  LEAST_STEPS + runs.filter(({ steps }) => steps.length < run.steps.length).length

function scriptFor(runs: RecordedRun[], cwd: string): Script {
  prepareWorkspace(cwd)
  const answering = runs.filter(({ answered }) => answered)
  const msPerSecond = FIRST_MS / Math.min(...(answering.length > 0 ? answering : runs).map(({ seconds }) => seconds))
  const commands = runs.map((run) => {
    const count = stepsFor(run, runs)
    return Array.from({ length: count }, (_, at) => {
      const step = run.steps[Math.floor((at * run.steps.length) / count)] as RecordedStep
      // Not the step's own stand-in, which could be taken for a check. The simulation has none.
      return `echo ${run.id} > a-run.txt; sh show ${standInFor(step, cwd, `${run.id} ${at}`).id}`
    })
  })
  let started: number | undefined
  return async (request) => {
    const { purpose, lens, step, candidates } = request
    const shown = candidates.map((text) => runs.find(({ id }) => text.includes(id)) as RecordedRun)
    if (shown[0] && shown[1]) return JSON.stringify({ pick: shown.indexOf(JUDGES.coin(shown[0], shown[1])) + 1 })
    if (purpose !== 'draft') return sideCalls(request)
    started ??= Date.now()
    const run = runs[LENSES.indexOf(lens)] as RecordedRun
    const dueAt = started + (step / stepsFor(run, runs)) * run.seconds * msPerSecond
    await sleep(Math.max(0, dueAt - Date.now()), undefined, { ref: false })
    const command = commands[LENSES.indexOf(lens)]?.[step]
    if (command) return bash(command)
    return run.answered ? 'Done.' : { status: 400, message: 'The time limit was met.' }
  }
}

/** `count` triples, at even distances among all. */
export async function playSample(tasks: RecordedTask[], count: number): Promise<Record<string, unknown>[]> {
  const triples = tasks.flatMap(({ name, runs }) => setsOf(runs, 3).map((set) => ({ name, set })))
  await using box = await createSandbox({ remember: false })
  await box.configure({ 'consensus.mode': 'race', 'memory.enabled': false })
  const page = await box.startPage()
  const rows = []
  for (let at = 0; at < count; at++) {
    const { name, set } = triples[Math.floor(((at + 0.5) * triples.length) / count)] as (typeof triples)[number]
    const cwd = box.project()
    box.model.script = scriptFor(set, cwd)
    const chat = await page.chat(cwd)
    await chat.say(set[0]?.prompt ?? '')
    const [decided] = await box.events(chat.id, 'RaceDecided')
    const arrived = (await box.events(chat.id, 'AttemptArrived')).map(({ data }) => data.lens)
    const expected = await raceOf(set, JUDGES.coin)
    const lensOf = (run: RecordedRun): string => LENSES[set.indexOf(run)] ?? ''
    const simulated = `${lensOf(expected.winner)}, of ${expected.arrived.map(lensOf).sort().join(' ')}`
    const played = `${decided?.data.winner}, of ${arrived.sort().join(' ')}`
    const seconds = set.map((run) => Math.round(run.seconds)).join(' ')
    rows.push({ task: name, 'recorded seconds': seconds, simulated, played, agree: simulated === played })
  }
  return rows
}
