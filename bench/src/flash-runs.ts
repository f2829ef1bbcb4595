import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Problem } from '@trisoul/problems'
import { z } from 'zod'
import { sum } from './figures.ts'
import { dollars, total } from './playing.ts'

/** A run gives its answer with a command that holds this. */
export const SUBMIT = 'COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT'

/** Nine runs in ten were slower than this, from start to end. The rest of a run's time is taken as its commands'. */
export const TOKENS_A_SECOND = 100

/** At flash's prices. `prompt` includes `cached`. */
export function usdOf({ prompt, cached, output }: { prompt: number; cached: number; output: number }): number {
  return total(dollars({ all: { calls: 0, input: prompt - cached, cached, output } }))
}

/** A command ran in the benchmark's container. Never run it: play its result. */
export interface RecordedCall {
  command: string
  output: string
  /** -1 if it was stopped at its time limit, or was the one that ends the run. */
  exitCode: number
}

export interface RecordedStep {
  message: string
  calls: RecordedCall[]
  /** The step's share of the run's reasoning. */
  reasoningTokens: number
  /** Its share of all the run's output, with the reasoning. */
  outputTokens: number
  /** Its share of the run's time, which is the model's and the commands' together. */
  seconds: number
}

export interface RecordedRun {
  id: string
  /** What the agent was asked. */
  prompt: string
  /** 1 if the task's hidden tests passed afterwards, and otherwise 0. */
  reward: number
  /** False if it met the time limit first. */
  answered: boolean
  seconds: number
  /** `prompt` includes `cached`, and `output` includes `reasoning`. */
  tokens: { prompt: number; cached: number; output: number; reasoning: number }
  steps: RecordedStep[]
}

export interface RecordedTask {
  name: string
  runs: RecordedRun[]
}

const Result = z.object({
  returncode: z.number(),
  output: z.string().optional(),
  output_head: z.string().optional(),
  output_tail: z.string().optional(),
})

const Step = z.object({
  source: z.string(),
  message: z.string(),
  tool_calls: z.array(z.object({ arguments: z.object({ keystrokes: z.string() }) })).default([]),
  observation: z.object({ results: z.array(z.object({ content: z.string() })) }).optional(),
})

const Trial = z.object({
  trial_name: z.string(),
  task_name: z.string(),
  reward: z.number(),
  started_at: z.coerce.date(),
  ended_at: z.coerce.date(),
  trajectory: z.object({
    steps: z.array(Step),
    final_metrics: z.object({
      total_prompt_tokens: z.number(),
      total_cached_tokens: z.number(),
      total_completion_tokens: z.number(),
      extra: z.object({ total_reasoning_tokens: z.number() }),
    }),
  }),
})

function callsOf({ tool_calls, observation }: z.infer<typeof Step>): RecordedCall[] {
  return tool_calls.map(({ arguments: { keystrokes } }, at) => {
    const result = Result.parse(JSON.parse(observation?.results[at]?.content ?? ''))
    const output = result.output ?? `${result.output_head}\n…\n${result.output_tail}`
    return { command: keystrokes, output, exitCode: result.returncode }
  })
}

/**
 * Tokens and time were recorded for a whole run only. Each step gets the same share of the reasoning, the rest of the
 * output goes by the length of what the step wrote, and time goes by output.
 */
function runOf({ trial_name, reward, started_at, ended_at, trajectory }: z.infer<typeof Trial>): RecordedRun {
  const metrics = trajectory.final_metrics
  const tokens = {
    prompt: metrics.total_prompt_tokens,
    cached: metrics.total_cached_tokens,
    output: metrics.total_completion_tokens,
    reasoning: metrics.extra.total_reasoning_tokens,
  }
  const seconds = (ended_at.getTime() - started_at.getTime()) / 1000
  const written = trajectory.steps
    .filter(({ source }) => source === 'agent')
    .map((step) => ({ message: step.message, calls: callsOf(step) }))
  const lengthOf = ({ message, calls }: (typeof written)[number]): number =>
    message.length + sum(calls.map(({ command }) => command.length))
  const length = sum(written.map(lengthOf))
  const steps = written.map((step) => {
    const reasoningTokens = tokens.reasoning / written.length
    const outputTokens = reasoningTokens + ((tokens.output - tokens.reasoning) * lengthOf(step)) / length
    return { ...step, reasoningTokens, outputTokens, seconds: (seconds * outputTokens) / tokens.output }
  })
  const answered = steps.at(-1)?.calls.some(({ command }) => command.includes(SUBMIT)) ?? false
  return { id: trial_name, prompt: trajectory.steps[0]?.message ?? '', reward, answered, seconds, tokens, steps }
}

/**
 * The runs of DeepSeek's flash on Terminal-Bench 2.1 that LLM-as-a-Verifier published (MIT), by task, in the order of
 * their names. `folder` is its `data/terminal_bench_2.1_trajs/mini-swe-agent_deepseek-v4-flash`.
 */
export function readFlashRuns(folder: string): RecordedTask[] {
  const paths = globSync('*/*_trajectory.json', { cwd: folder }).sort()
  if (paths.length === 0) throw new Problem(`${folder} holds no recorded runs. See docs/benchmarks.md.`, 2)
  const trials = paths.map((path) => Trial.parse(JSON.parse(readFileSync(join(folder, path), 'utf8'))))
  return Array.from(
    Map.groupBy(trials, ({ task_name }) => task_name),
    ([name, runs]) => ({ name, runs: runs.map(runOf) }),
  )
}
