import { statSync } from 'node:fs'
import { type Home, homeAt, maskKeyOf } from '@trisoul/home'
import { Problem, worded } from '@trisoul/problems'
import { WorkspaceMasker } from '@trisoul/redact'
import { attemptDiff, finishLanding, lastRace, lateNotices, type Race } from '@trisoul/workspace/attempts'
import {
  conversationsWithCheckpoints,
  type Direction,
  diffOf,
  outcomeOf,
  preview,
  type Report,
  type Request,
  type Result,
  reverse,
  reversedEvent,
  type Store,
  storeNear,
  storeOfConversation,
} from '@trisoul/workspace/checkpoints'
import { agrees, confirm } from '../confirm.ts'
import { completeId } from '../conversations/ids.ts'
import { inert, oneLine, print, printJson, tell } from '../output.ts'

interface Choice {
  conversation?: string
  cwd?: string
}

interface ReversalOptions extends Choice {
  to?: number
  all?: boolean
  yes?: boolean
  json?: boolean
}

const RESULTS: Record<Result, [word: string, reason?: string]> = {
  restored: ['restored'],
  removed: ['removed'],
  merged: ['merged', 'later edits are kept'],
  kept: ['kept', 'the change may be your own'],
  edited: ['left alone', 'it was changed since, and cannot be merged'],
  'not-held': ['left alone', 'no checkpoint holds it'],
  'not-empty': ['left alone', 'other files are in it'],
  failed: ['left alone', 'it cannot be written'],
}

/** The store that the user means, and the whole id of the conversation, if they named one. It needs no stack. */
export function chosen(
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

/** Finishes a race's landing that was killed, and says how it ended. */
export async function finishKilledLanding(store: Store): Promise<void> {
  for (const notice of lateNotices(await finishLanding(store))) tell(oneLine(worded(notice), 4096))
}

/** The project's last race. Throws unless it has that attempt. */
export async function raceWith(store: Store, lens: string): Promise<Race> {
  const race = await lastRace(store)
  if (!race) throw new Problem(`No race is kept for ${store.workspace}.`)
  if (race.lenses.includes(lens)) return race
  throw new Problem(`The last race has no attempt ${oneLine(lens)}. Its attempts are: ${race.lenses.join(', ')}.`)
}

export function linesOf({ files }: Report, words: Partial<typeof RESULTS> = {}): string[] {
  return files.map(({ path, result }) => {
    const [word, reason] = words[result] ?? RESULTS[result]
    return `${word.padEnd(10)}  ${oneLine(path, 4096)}${reason ? ` (${reason})` : ''}`
  })
}

/** The lines are worded as results, so the heading says that nothing has happened yet. */
export function tellPlan(lines: string[]): void {
  if (lines.length > 0) tell('This would be the result:')
  for (const line of lines) tell(`  ${line}`)
}

/** What to ask about the files that changed while a command ran, and that the user may have saved. */
export function doubtAbout({ unsure = [] }: Report): { lines: string[]; question: string } | undefined {
  if (unsure.length === 0) return undefined
  return {
    lines: [
      "These changed while the agent's command ran, and you may have saved them yourself:",
      ...unsure.map((path) => `  ${oneLine(path, 4096)}`),
    ],
    question: 'Take those changes back too?',
  }
}

/** Says no more than the files bear out, and what can be done about the rest. `again` is how to type a command. */
export function summaryOf(report: Report, what: string, again: (direction: Direction) => string): string[] {
  const { direction, files, open = [], unsure = [] } = report
  const did = direction === 'undo' ? 'Undid' : 'Redid'
  const back = direction === 'undo' ? ` To bring them back: ${again('redo')}` : ''
  const outcomes = {
    done: files.length > 0 ? `${did} ${what}.${back}` : `${did} ${what}. The files were that way already.`,
    partly: `${did} only some of ${what}.${back}`,
    nothing: `Could not ${direction} ${what}. No file was changed.`,
    kept: 'No file was changed.',
  }
  const retry = `The ${direction} stays available. Take your edit out of each file that is in the way, or move the file away, and run: ${again(direction)}`
  return [
    outcomes[outcomeOf(files)],
    ...(open.length > 0 ? [retry] : []),
    ...(open.length > 0 && direction === 'undo' ? ['To go further back without it: trisoul undo --to STEP'] : []),
    ...(unsure.length > 0 ? ['To take back what was kept too: trisoul undo --all'] : []),
  ]
}

export const fellShort = ({ files }: Report): boolean => ['partly', 'nothing'].includes(outcomeOf(files))

export async function diff({ attempt, ...choice }: Choice & { attempt?: string }): Promise<void> {
  const home = homeAt()
  const { store, conversation } = chosen(home, choice)
  await finishKilledLanding(store)
  const race = attempt === undefined ? undefined : await raceWith(store, attempt)
  const patch = race && attempt ? await attemptDiff(store, attempt, race.id) : await diffOf(store, conversation)
  const { text: plain = Buffer.alloc(0), unheld = [] } = patch ?? {}
  const text = new WorkspaceMasker(store.workspace, process.env, () => maskKeyOf(home)).maskDiff(plain)
  if (text !== plain) tell('Secrets in this diff are masked, so it cannot be applied as it is.')
  // A pipe gets the bytes, so that `git apply` can take them. A terminal gets no control characters.
  process.stdout.write(process.stdout.isTTY ? inert(text.toString()) : text)
  for (const path of unheld) tell(`${oneLine(path, 4096)} changed too, but no checkpoint holds it.`)
  if (text.length > 0 || unheld.length > 0) return
  tell(race ? `The attempt ${attempt} changed nothing.` : `There are no changes of the agent's in ${store.workspace}.`)
}

/** If the bus is down, the gateway logs it when the conversation goes on. */
export async function logReversal(home: Home, report: Report): Promise<void> {
  // Loaded here, since `diff` has no use for the bus.
  const { tryBus } = await import('@trisoul/runtime/stack')
  const bus = await tryBus(home)
  await bus?.log.append(reversedEvent(report)).catch(() => {})
  await bus?.close()
}

async function takeBack(direction: Direction, { to, all, yes, json, ...choice }: ReversalOptions): Promise<void> {
  const home = homeAt()
  const { store, conversation: named } = chosen(home, choice)
  await finishKilledLanding(store)
  const request: Request = { direction, conversation: named, toStep: to, including: all ? 'all' : undefined }
  let plan = await preview(store, request)
  const doubt = plan && !yes && process.stdin.isTTY ? doubtAbout(plan) : undefined
  for (const line of doubt?.lines ?? []) tell(line)
  if (doubt && (await agrees(doubt.question))) {
    request.including = 'unsure'
    plan = await preview(store, request)
  }
  const range = to === undefined ? '' : ` from step ${to} on`
  if (!plan) throw new Problem(`There is nothing to ${direction}${range} in ${store.workspace}.`)

  const what = `the changes from step ${plan.step} on of ${plan.conversation}, in ${store.workspace}`
  if (!yes) tellPlan(linesOf(plan))
  await confirm(`${direction === 'undo' ? 'Undo' : 'Redo'} ${what}?`, yes)
  const report = await reverse(store, request, plan.key)
  await logReversal(home, report)

  const { conversation, step, files } = report
  if (json) printJson({ conversation, step, files })
  else for (const line of linesOf(report)) print(line)
  for (const line of summaryOf(report, what, (one) => `trisoul ${one}`)) tell(line)
  if (fellShort(report)) process.exitCode = 1
}

export const undo = (options: ReversalOptions): Promise<void> => takeBack('undo', options)
export const redo = (options: ReversalOptions): Promise<void> => takeBack('redo', options)
