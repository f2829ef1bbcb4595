import { parseArgs } from 'node:util'
import { counted, type Measurement, measured } from '../figures.ts'
import type { Usage } from '../usage.ts'
import { lostIn } from './checker.ts'
import { runChaos } from './run.ts'

const LEAST_DECIDED_SHARE = 0.99

const OPTIONS = {
  seed: { type: 'string', default: '1', about: 'for the choice of faults' },
  steps: { type: 'string', default: '10000', about: 'how many steps to run' },
  minutes: { type: 'string', default: 'Infinity', about: 'no step is begun after this long' },
  every: { type: 'string', default: '50', about: 'the steps between two faults' },
  latency: { type: 'string', default: '500', about: "the model's latency, in ms" },
  cluster: { type: 'boolean', default: false, about: 'use a cluster of NATS servers' },
} as const
export const usage: Usage = { options: OPTIONS }

export async function measure(args: string[]): Promise<Measurement> {
  const { values } = parseArgs({ args, options: OPTIONS })
  const { evidence, faults, mostLive, violations } = await runChaos({
    seed: Number(values.seed),
    steps: Number(values.steps),
    limitMs: Number(values.minutes) * 60_000,
    lanes: 12,
    every: Number(values.every),
    latencyMs: Number(values.latency),
    cluster: values.cluster,
    progress: (line) => console.error(line),
  })
  const count = (type: string): number => evidence.events.filter((event) => event.type === type).length
  const decided = count('StepDecided') / (count('StepDecided') + count('StepPassed'))
  if (violations.length > 0 || decided < LEAST_DECIDED_SHARE) process.exitCode = 1
  const row = {
    NATS: values.cluster ? 'three nodes' : 'one node',
    seed: values.seed,
    'tools run': evidence.ran.length,
    events: evidence.events.length,
    'most live': mostLive,
    trials: count('TrialRun'),
    faults: faults.length,
    'decided by consensus': `${(100 * decided).toFixed(1)}%`,
    'steps that fell back': count('StepPassed'),
    parked: count('EventParked'),
    'events lost': lostIn(evidence).length,
    violations: violations.length,
  }
  const reasons = evidence.events.flatMap(({ reason }) => reason ?? [])
  return measured([row], counted(faults, ' ×'), counted(reasons, ' ×'), violations.slice(0, 20).join('\n'))
}
