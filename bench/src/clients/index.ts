import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { createSandbox } from '@trisoul/testkit'
import { type Measurement, measured } from '../figures.ts'
import { dsh, opencode, pi } from './agents.ts'
import { type Agent, tryAgent } from './task.ts'

/** Takes the programs of the agents that are not installed with TriSoul: `--pi PATH`, `--opencode PATH`. */
export async function measure(args: string[]): Promise<Measurement> {
  const { values } = parseArgs({ args, options: { pi: { type: 'string' }, opencode: { type: 'string' } } })
  const agents: Record<string, Agent> = {
    ...(values.pi && { pi: pi(resolve(values.pi)) }),
    ...(values.opencode && { opencode: opencode(resolve(values.opencode)) }),
  }
  await using box = await createSandbox()
  await box.start()
  const rows = []
  const faults: string[] = []
  for (const [name, agent] of Object.entries(args.length > 0 ? agents : { dsh })) {
    for (const format of ['chat', 'anthropic'] as const) {
      const { held, output } = await tryAgent(box, agent, format)
      rows.push({ agent: name, format, ...held })
      if (Object.values(held).includes(false)) faults.push(`${name}, ${format}:\n${output}`)
    }
  }
  if (faults.length > 0) process.exitCode = 1
  return measured(rows, ...faults)
}
