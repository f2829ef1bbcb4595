// Swaps another attempt of the last race in for the one that landed. It becomes a part of the race's turn.
import { hash, randomUUID } from 'node:crypto'
import { Problem, phrase } from '@trisoul/problems'
import { changesOfRace, spansFrom } from '../checkpoints/calls.ts'
import { headsIn } from '../checkpoints/heads.ts'
import { isDependency } from '../checkpoints/holding.ts'
import { refusalFor } from '../checkpoints/moves.ts'
import { joined } from '../checkpoints/patch.ts'
import { settleDeadCalls } from '../checkpoints/recorder.ts'
import type { Result } from '../checkpoints/results.ts'
import { type Report, readyToChange } from '../checkpoints/reversals.ts'
import type { Store } from '../checkpoints/store.ts'
import { allSkipped } from '../checkpoints/tree.ts'
import { type Change, changedFiles, foldersAbove, isSame, netChanges } from '../checkpoints/version.ts'
import { finishIntended, intend } from './landing.ts'
import { type Clash, type Plan, type Present, planOver } from './plan.ts'
import { presentOf } from './present.ts'
import { keptChanges, type Race, raceIn } from './records.ts'

/** A pick, planned or done. `restored` is a file that is as the picked attempt has it. */
export interface Pick extends Report {
  picked: string
  clashes: Clash[]
  /** The attempt that landed had made commits. They stay. */
  leavesCommits: boolean
}

const RESULTS: Record<Clash['reason'], Result> = { edited: 'edited', unsaved: 'not-held', failed: 'failed' }

const isHeld = ({ before, after }: Change): boolean => before.kind !== 'unheld' && after.kind !== 'unheld'

/** The workspace without the `landed` changes, and without the edits made to those files since. */
function without(present: Present, landed: Map<string, Change>): Present {
  const byFolder = Map.groupBy(landed.keys(), (path) => foldersAbove(path).at(-1))
  return {
    ...present,
    at: (path) => landed.get(path)?.before ?? present.at(path),
    within: (folder) => [...new Set([...present.within(folder), ...(byFolder.get(folder) ?? [])])],
  }
}

/** First as if the picked attempt had landed in the other's place. The difference is then laid over the user's edits. */
async function swap(store: Store, lens: string, made: Change[], picked: Change[]): Promise<Omit<Plan, 'places'>> {
  const present = await presentOf(store, [...new Set([...made, ...picked].map(({ path }) => path))])
  const landed = new Map<string, Change>()
  for (const [path, own] of netChanges(made.filter(isHeld))) {
    const change = (await joined(store.git, own)).at(-1)
    if (change && !isSame(present.at(path), change.before)) landed.set(path, change)
  }
  const instead = await planOver(without(present, landed), lens, picked.filter(isHeld))
  const wanted = new Map([...landed].map(([path, { before }]) => [path, before]))
  for (const { path, after } of instead.changes) wanted.set(path, after)
  const differences = [...wanted]
    .map(([path, after]) => ({ path, before: landed.get(path)?.after ?? present.at(path), after }))
    .filter(({ before, after }) => !isSame(before, after))
  const { changes, merged, clashes } = await planOver(present, lens, differences)

  // There is no copy of a large file, so it neither comes nor goes.
  const unheld = picked.filter((change) => !isHeld(change) && present.at(change.path).kind !== change.after.kind)
  const skipped = allSkipped(store)
  const matters = ({ path }: Clash): boolean => !isDependency(path) && !skipped.get(path)?.disposable
  return {
    changes,
    merged: [...instead.merged, ...merged],
    clashes: [
      ...[...instead.clashes, ...clashes].filter(matters),
      ...unheld.map(({ path }): Clash => ({ path, reason: 'unsaved' })),
    ],
  }
}

function filesOf({ changes, merged, clashes }: Omit<Plan, 'places'>): Report['files'] {
  const results = new Map<string, Result>()
  const removed = new Set(changes.flatMap(({ path, after }) => (after.kind === 'absent' ? path : [])))
  const mixed = new Set(merged)
  for (const path of changedFiles(changes))
    results.set(path, removed.has(path) ? 'removed' : mixed.has(path) ? 'merged' : 'restored')
  for (const { path, reason } of clashes) results.set(path, RESULTS[reason])
  return [...results].map(([path, result]) => ({ path, result })).sort((a, b) => (a.path < b.path ? -1 : 1))
}

async function planPick(store: Store, race: Race, lens: string): Promise<{ pick: Pick; plan: Omit<Plan, 'places'> }> {
  await readyToChange(store)
  const picked = keptChanges(store, race.id, lens)
  if (!picked) throw new Problem(phrase('undo.stale'))
  const made = changesOfRace(store, race.id)
  const spans = spansFrom(store, race.conversation, made)
  const refusal = refusalFor(spans, await headsIn(store), false)
  if (refusal) throw new Problem(refusal)
  const plan = await swap(store, lens, made, picked)
  const { conversation, turn, step } = race
  const commitsOf = (heads: Record<string, { commit: string }> = {}): string =>
    Object.values(heads)
      .map(({ commit }) => commit)
      .join()
  const pick: Pick = {
    ...{ conversation, turn, step, id: randomUUID(), direction: 'undo', picked: lens },
    key: hash('sha1', JSON.stringify([race.id, plan])),
    files: filesOf(plan),
    clashes: plan.clashes,
    leavesCommits: commitsOf(spans[0]?.before) !== commitsOf(spans[0]?.after),
  }
  return { pick, plan }
}

/** The workspace's last race, with the attempts that can be shown or picked. */
export async function lastRace(store: Store): Promise<Race | undefined> {
  await settleDeadCalls(store)
  return raceIn(store)
}

export function previewPick(store: Store, race: Race, lens: string): Promise<Pick> {
  return store.locked(async () => (await planPick(store, race, lens)).pick)
}

/** Does what a preview with this `key` showed. The agent is told at its next step. */
export function pickAttempt(store: Store, race: Race, lens: string, key: string): Promise<Pick> {
  return store.locked(async () => {
    const { pick, plan } = await planPick(store, race, lens)
    if (pick.key !== key) throw new Problem(phrase('undo.stale'))
    if (plan.changes.length === 0) return pick
    const intent = { ...plan, lens, dropped: [], moves: [], replaced: [], repositories: [] }
    await intend(store, race, intent, () => {
      // A redo would lay the earlier attempt over this one.
      const spent =
        'UPDATE reversals SET redone = 1 WHERE id IN (SELECT undone FROM changes JOIN calls ON calls.id = call WHERE race = ?)'
      store.run(spent, race.id)
      const told = `INSERT INTO reversals (id, direction, conversation, time, finished, redone, report, changes)
        VALUES (?, 'undo', ?, ?, 1, 1, ?, '[]')`
      store.run(told, pick.id, race.conversation, Date.now(), JSON.stringify(pick))
    })
    const { clashes = [], merged = [] } = (await finishIntended(store)) ?? {}
    return { ...pick, clashes, files: filesOf({ changes: plan.changes, merged, clashes }) }
  })
}
