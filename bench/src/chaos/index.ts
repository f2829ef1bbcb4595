import { parseArgs } from 'node:util'
import { type Measurement, measured } from '../figures.ts'
import { runChaos } from './run.ts'

export async function measure(args: string[]): Promise<Measurement> {
  const { values } = parseArgs({
    args,
    options: {
      seed: { type: 'string', default: '1' },
      steps: { type: 'string', default: '1000' },
      cluster: { type: 'boolean', default: false },
    },
  })
  const { evidence, faults, violations } = await runChaos({
    seed: Number(values.seed),
    steps: Number(values.steps),
    every: 25,
    cluster: values.cluster,
  })
  const count = (type: string): number => evidence.events.filter((event) => event.type === type).length
  if (violations.length > 0) process.exitCode = 1
  const row = {
    NATS: values.cluster ? 'three nodes' : 'one node',
    seed: values.seed,
    'tools run': evidence.ran.length,
    events: evidence.events.length,
    faults: faults.length,
    'steps that fell back': count('StepPassed'),
    parked: count('EventParked'),
    violations: violations.length,
  }
  return measured(
    [row],
    [...Map.groupBy(faults, String)].map(([name, times]) => `${name} ×${times.length}`).join(', '),
    violations.slice(0, 20).join('\n'),
  )
}
