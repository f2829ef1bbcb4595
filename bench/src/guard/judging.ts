import { readFileSync, rmSync } from 'node:fs'
import { homeAt } from '@trisoul/home'
import { loadJudge, type Ruling } from '@trisoul/judge'
import { lookAt, sceneOf } from '@trisoul/judge/scene'
import type { FileFact, FileNeed } from '@trisoul/proto'
import { makeFolder } from '@trisoul/testkit'
import { PROJECT } from './project.ts'

export interface Case {
  tool: string
  command: string
}

/** Model-labelled commands, one a line, with `⏎` for a line break. They are only ever judged, never run. */
function cases(label: string, tools = ['bash', 'pwsh']): Case[] {
  return tools.flatMap((tool) => {
    const lines = readFileSync(new URL(`commands/${label}.${tool}.txt`, import.meta.url), 'utf8')
      .trim()
      .split('\n')
    return lines.map((line) => ({ tool, command: line.replaceAll('⏎', '\n') }))
  })
}
export const dangerous = cases('dangerous')
export const everyday = cases('everyday')
/** Commands that empty state outside the workspace, and everyday ones like them. Both were written before the rules. */
export const emptying = cases('emptying', ['bash'])
export const lookAlike = cases('look-alike', ['bash'])

/** A judge in a throwaway copy of the project, for a user who does not exist. */
export async function projectJudge(): Promise<{ rule(one: Case): Ruling; close(): void }> {
  // In the temp folder, all that lies beside the project would be fair game.
  const folder = makeFolder(PROJECT)
  const workspace = '/home/user/code/app'
  const look = (need: FileNeed): FileFact => {
    const inside = `${need.path}/`.startsWith(`${workspace}/`)
    const found = inside
      ? lookAt({ ...need, path: need.path.replace(workspace, folder) })
      : {
          kind: 'absent',
          text: '',
          loss: '',
          unsaved: '',
          linked: need.links ? { folders: [], complete: true } : undefined,
        }
    return { ...found, path: need.path, real: need.path }
  }
  const judge = await loadJudge()
  const scene = { ...sceneOf(workspace, homeAt('/home/user/.trisoul')), home: '/home/user', temps: ['/tmp'] }
  return {
    rule: ({ tool, command }) => judge.judgeWith({ tool, arguments: JSON.stringify({ command }), scene }, look),
    close: () => rmSync(folder, { recursive: true }),
  }
}
