// Writes an attempt's commits to the project's repository. Each step can be run again, and gives way to what the user has
// done since it was planned. None runs a hook.
import { existsSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { statsAt } from '../checkpoints/disk.ts'
import { type Git, nulEnded } from '../checkpoints/git.ts'
import { isBlocked } from '../checkpoints/restore.ts'
import type { Mover } from './move.ts'
import { branchFor, type KeptCommits } from './refs.ts'
import { type RepositoryPlan, readRefs } from './repositories.ts'

const NO_PROGRAMS = ['-c', 'core.hooksPath=/dev/null', '-c', 'core.fsmonitor=false']
const LOGS = /^(?:worktrees\/[^/]+\/)?logs\//

export interface Source {
  upper: string
  /** A copy of the index at the fork, if there was one. */
  forkedIndex: string
  lens: string
}

/** Each path's lines, as `update-index --index-info` takes them. A path in conflict has several. */
async function entriesOf(git: Git, repository: string, index: string): Promise<Map<string, string>> {
  const listed = await git.run([...NO_PROGRAMS, 'ls-files', '--stage', '-z'], { repository, index })
  const entries = new Map<string, string>()
  for (const line of listed.toString('latin1').split('\0').slice(0, -1)) {
    const path = line.slice(line.indexOf('\t') + 1)
    entries.set(path, (entries.get(path) ?? '') + nulEnded([line]))
  }
  return entries
}

/** What the user has staged since the fork stays staged. */
async function landIndex(git: Git, mover: Mover, repository: string, theirs: string, base: string): Promise<void> {
  const ours = join(repository, 'index')
  const bytesOf = (file: string): Buffer => (existsSync(file) ? readFileSync(file) : Buffer.alloc(0))
  if (!existsSync(theirs)) return
  if (!existsSync(`${ours}.lock`) && bytesOf(ours).equals(bytesOf(base))) return mover.move(theirs, ours)
  const read = (index: string): Promise<Map<string, string>> => entriesOf(git, repository, index)
  const [before, now, after] = await Promise.all([read(base), read(ours), read(theirs)])
  const lines = [...new Set([...before.keys(), ...after.keys()])].flatMap((path) => {
    const [was, next] = [before.get(path), after.get(path) ?? '']
    if (was === next || now.get(path) !== was) return []
    return (was ? nulEnded([`0 ${was.split(' ')[1]}\t${path}`]) : '') + next
  })
  const input = Buffer.from(lines.join(''), 'latin1')
  if (lines.length > 0) await git.run([...NO_PROGRAMS, 'update-index', '-z', '--index-info'], { repository, input })
}

/** Returns the commits that are not checked out. */
export async function landCommits(
  git: Git,
  mover: Mover,
  plan: RepositoryPlan,
  { upper, forkedIndex, lens }: Source,
): Promise<KeptCommits[]> {
  const { folder: repository, common, checkout } = plan
  const run = (...args: string[]): Promise<unknown> => git.run([...NO_PROGRAMS, ...args], { repository })
  async function lay(from: string, to: string): Promise<void> {
    if (!statsAt(join(upper, from)) || isBlocked(common, to)) return
    mkdirSync(dirname(join(common, to)), { recursive: true })
    await mover.lay(join(upper, from), join(common, to), { replaced: new Set(), keepsMarks: false })
  }

  for (const path of plan.objects) if (!statsAt(join(common, path))) await lay(path, path)
  const now = await readRefs(git, repository)
  const kept = [...plan.kept]
  let isOvertaken = false
  // A ref must go before another can take its name for a folder.
  for (const { ref, from, to } of plan.updates.toSorted((a, b) => a.to.length - b.to.length)) {
    if ((now.ids[ref] ?? '') === to) continue
    try {
      await run('update-ref', '-m', `commit: by the attempt ${lens}`, ...(to ? [ref, to] : ['-d', ref]), from)
    } catch {
      isOvertaken = true
      if (to) kept.push(await keepCommit(run, lens, to))
    }
  }
  const isAt = ({ head, commit }: { head: string; commit: string }): boolean =>
    now.head === head && now.commit === commit
  if (isOvertaken) return kept
  if (checkout && !isAt(checkout.to)) {
    const { head, commit } = checkout.to
    if (now.head !== checkout.from.head) return commit ? [...kept, await keepCommit(run, lens, commit)] : kept
    await run(...(head ? ['symbolic-ref', 'HEAD', head] : ['update-ref', '--no-deref', 'HEAD', commit]))
  }
  if (plan.index) await landIndex(git, mover, repository, join(upper, plan.index), forkedIndex)
  // The attempt's logs take the place of the lines that were added to them just now.
  const isFree = (path: string): boolean => LOGS.test(path) || (statsAt(join(common, path))?.ctimeMs ?? 0) < plan.since
  for (const { from, to } of plan.files) if (isFree(to)) await lay(from, to)
  return kept
}

async function keepCommit(
  run: (...args: string[]) => Promise<unknown>,
  lens: string,
  commit: string,
): Promise<KeptCommits> {
  const branch = branchFor(lens, commit)
  await run('update-ref', `refs/heads/${branch}`, commit)
  return { branch, commit }
}
