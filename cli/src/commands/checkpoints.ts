import { statSync } from 'node:fs'
import { type Home, homeAt, maskKeyOf } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { WorkspaceMasker } from '@trisoul/redact'
import { tryBus } from '@trisoul/runtime/stack'
import {
  conversationsWithCheckpoints,
  type Direction,
  diffOf,
  preview,
  type Report,
  type Result,
  reverse,
  reversedEvent,
  type Store,
  storeNear,
  storeOfConversation,
} from '@trisoul/workspace/checkpoints'
import { confirm } from '../confirm.ts'
import { completeId } from '../conversations/ids.ts'
import { inert, oneLine, print, printJson, tell } from '../output.ts'

interface Choice {
  conversation?: string
  cwd?: string
}

interface ReversalOptions extends Choice {
  to?: number
  yes?: boolean
  json?: boolean
}

const RESULTS: Record<Result, [word: string, reason?: string]> = {
  restored: ['restored'],
  removed: ['removed'],
  merged: ['merged', 'later edits are kept'],
  edited: ['left alone', 'it was changed since, and cannot be merged'],
  'not-held': ['left alone', 'no checkpoint holds it'],
  'not-empty': ['left alone', 'other files are in it'],
  failed: ['left alone', 'it cannot be written'],
}

/** The store that the user means, and the whole id of the conversation, if they named one. It needs no stack. */
function chosen(
  home: Home,
  { conversation: typed, cwd = process.cwd() }: Choice,
): { store: Store; conversation?: string } {
  if (typed === undefined) {
    if (statSync(cwd, { throwIfNoEntry: false })?.isFile()) throw new Problem(`${cwd} is not a folder.`, 2)
    return { store: storeNear(home.checkpoints, cwd) }
  }
  const conversation = completeId(typed, conversationsWithCheckpoints(home.checkpoints))
  const store = conversation && storeOfConversation(home.checkpoints, conversation)
  if (!store) throw new Problem(`There are no checkpoints of the conversation ${oneLine(typed)}.`)
  return { store, conversation }
}

export function linesOf({ files }: Report): string[] {
  return files.map(({ path, result }) => {
    const [word, reason] = RESULTS[result]
    return `${word.padEnd(10)}  ${oneLine(path, 4096)}${reason ? ` (${reason})` : ''}`
  })
}

export async function diff(choice: Choice): Promise<void> {
  const home = homeAt()
  const { store, conversation } = chosen(home, choice)
  const { text: plain, unheld } = await diffOf(store, conversation)
  const text = new WorkspaceMasker(store.workspace, process.env, () => maskKeyOf(home)).maskDiff(plain)
  if (text !== plain) tell('Secrets in this diff are masked, so it cannot be applied as it is.')
  // A pipe gets the bytes, so that `git apply` can take them. A terminal gets no control characters.
  process.stdout.write(process.stdout.isTTY ? inert(text.toString()) : text)
  for (const path of unheld) tell(`${oneLine(path, 4096)} changed too, but no checkpoint holds it.`)
  if (text.length === 0 && unheld.length === 0) tell(`There are no changes of the agent's in ${store.workspace}.`)
}

/** If the bus is down, the gateway logs it when the conversation goes on. */
export async function logReversal(home: Home, report: Report): Promise<void> {
  const bus = await tryBus(home)
  await bus?.log.append(reversedEvent(report)).catch(() => {})
  await bus?.close()
}

async function takeBack(direction: Direction, { to, yes, json, ...choice }: ReversalOptions): Promise<void> {
  const home = homeAt()
  const { store, conversation: named } = chosen(home, choice)
  const request = { direction, conversation: named, toStep: to }
  const plan = await preview(store, request)
  const range = to === undefined ? '' : ` from step ${to} on`
  if (!plan) throw new Problem(`There is nothing to ${direction}${range} in ${store.workspace}.`)

  const what = `the changes from step ${plan.step} on of ${plan.conversation}, in ${store.workspace}`
  if (!yes) for (const line of linesOf(plan)) tell(line)
  await confirm(`${direction === 'undo' ? 'Undo' : 'Redo'} ${what}?`, yes)
  const report = await reverse(store, request, plan.key)
  await logReversal(home, report)

  const { conversation, step, files } = report
  if (json) printJson({ conversation, step, files })
  else for (const line of linesOf(report)) print(line)
  tell(direction === 'undo' ? `Undid ${what}. To bring them back: trisoul redo` : `Redid ${what}.`)
  if (files.some(({ result }) => result === 'failed')) process.exitCode = 1
}

export const undo = (options: ReversalOptions): Promise<void> => takeBack('undo', options)
export const redo = (options: ReversalOptions): Promise<void> => takeBack('redo', options)
