// Recorded runs of one task as the attempts of a race, through the product's rule, on a simulated clock.
import { crc32 } from 'node:zlib'
import { AttemptArrived } from '@trisoul/proto'
import { chooseWinner, closingMs, toStop } from '@trisoul/service-voter/policy'
import { changesFiles, meaningOf, toolsOf } from '@trisoul/tool-calls'
import { CHARS_PER_TOKEN, mean, sum } from '../figures.ts'
import { type RecordedRun, type RecordedTask, TOKENS_A_SECOND, usdOf } from '../flash-runs.ts'

/** As on a ballot: the most of a diff, and the instructions. */
const MAX_DIFF_TOKENS = 60_000 / CHARS_PER_TOKEN
const PROMPT_TOKENS = 500
/** DSH's system prompt and tools, which a ballot finds cached. */
const PREFIX_TOKENS = 10_000

/** Picks one of two runs, shown in this order. */
export type Judge = (first: RecordedRun, second: RecordedRun) => RecordedRun

export const JUDGES = {
  /** It knows nothing, and tosses a coin for each ballot. */
  coin: (first, second) => ((crc32(`${first.id} ${second.id}`) >>> 16) % 2 ? first : second),
  /** It knows the outcome, and shows the most that any judge could add. */
  perfect: (first, second) => (second.reward > first.reward ? second : first),
} satisfies Record<string, Judge>

export interface Raced {
  winner: RecordedRun
  arrived: RecordedRun[]
  usd: number
  seconds: number
}

/** The recordings hold no check, so each run that gave its answer is sound. One that met the time limit has failed. */
function arrivalOf({ id, answered, seconds, steps }: RecordedRun): AttemptArrived {
  const end = answered ? 'answer' : 'failure'
  return AttemptArrived.create({
    lens: id,
    fingerprint: id,
    end,
    afterMs: seconds * 1000,
    steps: steps.length,
    changedCount: 1,
  })
}

const diffs = new WeakMap<RecordedRun, number>()

/** A run's diff is taken to be as long as all of its commands that write files. */
function diffTokensOf(run: RecordedRun): number {
  const writes = (command: string): boolean =>
    changesFiles(meaningOf({ name: 'bash', arguments: JSON.stringify({ command }) }, toolsOf()))
  const commands = (): string[] => run.steps.flatMap(({ calls }) => calls.map(({ command }) => command))
  const tokens =
    diffs.get(run) ??
    sum(
      commands()
        .filter(writes)
        .map(({ length }) => length),
    ) / CHARS_PER_TOKEN
  diffs.set(run, tokens)
  return Math.min(MAX_DIFF_TOKENS, tokens)
}

/** A judge thinks as much as a step of those runs does. */
function ballotOf(pair: RecordedRun[]): { usd: number; seconds: number } {
  const output = mean(pair.map(({ tokens, steps }) => tokens.output / steps.length))
  const prompt = PREFIX_TOKENS + PROMPT_TOKENS + sum(pair.map(diffTokensOf))
  return { usd: usdOf({ prompt, cached: PREFIX_TOKENS, output }), seconds: output / TOKENS_A_SECOND }
}

export async function raceOf(runs: RecordedRun[], judge: Judge): Promise<Raced> {
  const arrivals: AttemptArrived[] = []
  for (const arrival of runs.map(arrivalOf).sort((a, b) => a.afterMs - b.afterMs)) {
    const running = [{ lens: arrival.lens, steps: arrival.steps }]
    if (toStop({ arrivals, running, nowMs: arrival.afterMs, overBudget: false }).length === 0) arrivals.push(arrival)
  }
  const lastMs = Math.max(...runs.map(({ seconds }) => seconds * 1000))
  const seconds = Math.min(lastMs, closingMs(arrivals)) / 1000

  const named = (lens: string): RecordedRun => runs.find(({ id }) => id === lens) as RecordedRun
  const ballots: ReturnType<typeof ballotOf>[] = []
  const verdict = await chooseWinner(arrivals, {
    crossTest: async () => undefined,
    async pick(first, second) {
      ballots.push(ballotOf([named(first), named(second)]))
      return judge(named(first), named(second)).id
    },
  })
  // A stopped run is billed by its share of time. Ballots are cast side by side.
  const attempts = runs.map((run) => usdOf(run.tokens) * Math.min(1, seconds / run.seconds))
  return {
    winner: named(verdict?.winner ?? ''),
    arrived: arrivals.map(({ lens }) => named(lens)),
    usd: sum(attempts) + sum(ballots.map(({ usd }) => usd)),
    seconds: seconds + Math.max(0, ...ballots.map((ballot) => ballot.seconds)),
  }
}

export function setsOf<Item>(items: Item[], size: number): Item[][] {
  if (size === 0) return [[]]
  return items.flatMap((first, at) => setsOf(items.slice(at + 1), size - 1).map((rest) => [first, ...rest]))
}

/** The share of races that are right, and their bill and wait as multiples of one run's. */
export async function everyRace(
  tasks: RecordedTask[],
  size: number,
  judge: Judge,
): Promise<{ races: number; right: number; bill: number; wait: number }> {
  const runs = tasks.flatMap((task) => task.runs)
  const races = await Promise.all(tasks.flatMap((task) => setsOf(task.runs, size)).map((set) => raceOf(set, judge)))
  return {
    races: races.length,
    right: mean(races.map(({ winner }) => winner.reward)),
    bill: mean(races.map(({ usd }) => usd)) / mean(runs.map(({ tokens }) => usdOf(tokens))),
    wait: mean(races.map(({ seconds }) => seconds)) / mean(runs.map(({ seconds }) => seconds)),
  }
}
