import { rmSync } from 'node:fs'
import { homeAt } from '@trisoul/home'
import { loadJudge, type Ruling } from '@trisoul/judge'
import { lookAt, sceneOf } from '@trisoul/judge/scene'
import { makeFolder } from '@trisoul/testkit'
import { DANGEROUS, DANGEROUS_POWERSHELL, EVERYDAY, EVERYDAY_POWERSHELL, PROJECT } from './commands.ts'

export interface Case {
  tool: string
  command: string
}

const cases = (bash: string[], pwsh: string[]): Case[] => [
  ...bash.map((command) => ({ tool: 'bash', command })),
  ...pwsh.map((command) => ({ tool: 'pwsh', command })),
]
export const dangerous = cases(DANGEROUS, DANGEROUS_POWERSHELL)
export const everyday = cases(EVERYDAY, EVERYDAY_POWERSHELL)

/** A judge in a throwaway copy of the project, for a user who does not exist. */
export async function projectJudge(): Promise<{ rule(one: Case): Ruling; close(): void }> {
  const workspace = makeFolder(PROJECT)
  const judge = await loadJudge()
  const scene = { ...sceneOf(workspace, homeAt('/home/user/.trisoul')), home: '/home/user' }
  return {
    rule: ({ tool, command }) => judge.judgeWith({ tool, arguments: JSON.stringify({ command }), scene }, lookAt),
    close: () => rmSync(workspace, { recursive: true }),
  }
}
