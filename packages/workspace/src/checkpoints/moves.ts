// Whether git has moved in a way that makes it wrong to take changes back, and which command helps.
import { type Phrase, phrase } from '@trisoul/problems'
import { quote } from '@trisoul/tool-calls/bash'
import type { Head, Heads } from './heads.ts'
import { type Change, foldersAbove } from './version.ts'

const ID_CHARS = 12

/** One call, or an undo that is to be redone. */
export interface Span {
  before: Heads
  after: Heads
  /** Those of its changes that are to be taken back. */
  paths: string[]
}

/** For changes that TriSoul made itself, during which git stood still. */
export function spanOf(heads: Heads, changes: Change[]): Span {
  return { before: heads, after: heads, paths: changes.map(({ path }) => path) }
}

/** One repository's share of a span. */
interface Move {
  before: Head
  after: Head
  changesFiles: boolean
}

/** A person reads these commands, so a plain word stays bare. */
const quoted = (word: string): string => (/^[\w./@+-]+$/.test(word) ? word : quote([word]))
const short = (id: string): string => id.slice(0, ID_CHARS)

/** Whether no more than commits and new branch names lie between the two. Neither touches a file. */
const isSameLine = (a: Head, b: Head): boolean => a.commit === b.commit || a.arrival === b.arrival

/** Whether git may have written files meanwhile: HEAD went elsewhere, or the stash changed. */
export function movesGit({ before, after }: Span): boolean {
  return Object.entries(before).some(([folder, from]) => {
    const to = after[folder]
    return to && (!isSameLine(from, to) || from.stash.join() !== to.stash.join())
  })
}

/** The way back must not leave on no branch what was committed since `then`. */
function keepingCommits(then: Head, now: Head, git: string): string {
  return then.commit === now.commit ? '' : `${git} branch --force before-undo-${short(now.commit)} && `
}

function wayBack(to: Head, now: Head, git: string): string {
  if (!to.branch) return `${git} switch --detach ${short(to.commit)}`
  return to.branch === now.branch ? `${git} reset --keep ${short(to.commit)}` : `${git} switch ${quoted(to.branch)}`
}

function operationRefusal(first: Move, now: Head, git: string): Phrase | undefined {
  if (!now.operation || now.operation === first.before.operation) return undefined
  return phrase('undo.operation', { operation: now.operation, command: `${git} ${now.operation} --abort` })
}

function headRefusal(moves: Move[], now: Head, git: string): Phrase | undefined {
  for (const { before, after } of moves.filter(({ changesFiles }) => changesFiles)) {
    // The files that git brought along are for git to take back. Once it has, what is left is undone.
    if (before.commit && !isSameLine(before, after)) {
      if (isSameLine(before, now)) return undefined
      const keep = before.branch === now.branch || !now.branch ? keepingCommits(after, now, git) : ''
      return phrase('undo.headMoved', { command: keep + wayBack(before, now, git) })
    }
    // On one branch, what a pull or a rebase brought is merged like any later edit.
    if (!isSameLine(after, now) && !(after.branch && after.branch === now.branch))
      return phrase('undo.elsewhere', { command: wayBack(after, now, git) })
  }
  return undefined
}

function stashRefusal(first: Move, moves: Move[], now: Head, git: string): Phrase | undefined {
  const isDropped = (id: string): boolean =>
    moves.some(({ before, after }) => before.stash.includes(id) && !after.stash.includes(id))
  const lost = first.before.stash.find((id) => isDropped(id) && !now.stash.includes(id))
  if (!lost) return undefined
  return phrase('undo.stashDropped', { command: `${git} stash store ${short(lost)}` })
}

/** The changes may have gone into the stash, from which they would come back with no undo left. */
function stashedRefusal(last: Move, now: Head, git: string): Phrase | undefined {
  if (now.stash.every((id) => last.after.stash.includes(id))) return undefined
  return phrase('undo.stashed', { command: `${git} stash pop` })
}

/**
 * Why changes may not be taken back now, or undefined if they may. `spans` run from the first that changed a file to the
 * latest. `nothingToDo` says that the files are already as they would be.
 */
export function refusalFor(spans: Span[], heads: Heads, nothingToDo: boolean): Phrase | undefined {
  const repositoryOf = (path: string): string => foldersAbove(path).findLast((one) => Object.hasOwn(heads, one)) ?? '.'
  for (const [folder, now] of Object.entries(heads)) {
    const moves = spans.flatMap(({ before, after, paths }): Move[] => {
      const changesFiles = paths.some((path) => repositoryOf(path) === folder)
      return before[folder] && after[folder] ? [{ before: before[folder], after: after[folder], changesFiles }] : []
    })
    const [first, last] = [moves.find((move) => move.changesFiles), moves.at(-1)]
    if (!first || !last) continue
    const git = folder === '.' ? 'git' : `git -C ${quoted(folder)}`
    const refusal =
      operationRefusal(first, now, git) ??
      headRefusal(moves, now, git) ??
      stashRefusal(first, moves, now, git) ??
      (nothingToDo ? stashedRefusal(last, now, git) : undefined)
    if (refusal) return refusal
  }
  return undefined
}
