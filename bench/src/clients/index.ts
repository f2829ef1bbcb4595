import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { createSandbox } from '@trisoul/testkit'
import { type Measurement, measured } from '../figures.ts'
import { claude, codex, codexWithoutScripts, dsh, gemini, opencode, pi, qwen } from './agents.ts'
import { type Agent, tryAgent } from './task.ts'

const AGENTS: [name: string, program: string, (path: string) => Agent][] = [
  ['Claude Code', 'claude', claude],
  ['Codex', 'codex', codex],
  ['Codex, gpt-5.5', 'codex', codexWithoutScripts],
  ['Gemini CLI', 'gemini', gemini],
  ['Qwen Code', 'qwen', qwen],
  ['pi', 'pi', pi],
  ['opencode', 'opencode', opencode],
]

/** These agents are not installed with TriSoul. `--from FOLDER` holds all their programs, and `--codex PATH` names one. */
export async function measure(args: string[]): Promise<Measurement> {
  const names = ['from', ...AGENTS.map(([, program]) => program)]
  const { values } = parseArgs({ args, options: Object.fromEntries(names.map((name) => [name, { type: 'string' }])) })
  const { from, ...paths } = values as Record<string, string | undefined>
  const agents = AGENTS.flatMap(([name, program, agentAt]): [string, Agent][] => {
    const path = paths[program] ?? (from && join(from, program))
    return path ? [[name, agentAt(resolve(path))]] : []
  })
  await using box = await createSandbox()
  await box.start()
  const rows = []
  const faults: string[] = []
  for (const [name, agent] of args.length > 0 ? agents : Object.entries({ dsh })) {
    for (const format of agent.formats) {
      const { held, output } = await tryAgent(box, agent, format)
      rows.push({ agent: name, format, ...held })
      if (Object.values(held).includes(false)) faults.push(`${name}, ${format}:\n${output}`)
    }
  }
  if (faults.length > 0) process.exitCode = 1
  return measured(rows, ...faults)
}
