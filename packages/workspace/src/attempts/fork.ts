import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join, posix, relative } from 'node:path'
import type { Moment } from '../checkpoints/calls.ts'
import { type ChangedFile, contentsOfChanges } from '../checkpoints/contents.ts'
import { statsAt } from '../checkpoints/disk.ts'
import { headsIn } from '../checkpoints/heads.ts'
import type { Recorder } from '../checkpoints/recorder.ts'
import { allSkipped } from '../checkpoints/tree.ts'
import { changedFiles, foldersAbove } from '../checkpoints/version.ts'
import type { Work } from '../views/view.ts'
import { finishIntended, type Intent, intend, type Landed, landingFolderOf } from './landing.ts'
import { Mover } from './move.ts'
import { foldersIn, replacedAmong } from './overlay.ts'
import { type Clash, planOver } from './plan.ts'
import { presentOf } from './present.ts'
import { isOpen, keepAttempt, keptChanges, openRace } from './records.ts'
import { hasMovedRefs, isCopyOf, planRepository, type Repository, repositoriesIn, upperOf } from './repositories.ts'
import { type Reading, readWork, type Start } from './work.ts'

/** The state of the files and of git that a race's attempts start from. It lasts until the workspace's next turn. */
export class Fork {
  readonly #start: Start
  readonly #moment: Moment
  readonly #repositories: Repository[]

  constructor(start: Start, moment: Moment, repositories: Repository[]) {
    this.#start = start
    this.#moment = moment
    this.#repositories = repositories
  }

  /** Without `.git`, dependencies and build output. A file that was only touched is no change. */
  changesOf(work: Work): Promise<ChangedFile[]> {
    const { store } = this.#start
    return store.locked(async () => {
      const { changes } = await this.#read(work.upper)
      const files = new Set(changedFiles(changes))
      return contentsOfChanges(
        store,
        changes.filter(({ path }) => files.has(path)),
      )
    })
  }

  /** Whether it moved HEAD, a branch, a tag or the stash. */
  async hasCommits(work: Work): Promise<boolean> {
    for (const repository of this.#repositories) {
      const upper = upperOf(repository.common, work)
      if (upper && (await hasMovedRefs(this.#start, repository, upper))) return true
    }
    return false
  }

  /** Keeps an attempt's changes with the checkpoints, for `diff --attempt` and `pick`. `land` keeps the winner's. */
  keep(lens: string, work: Work): Promise<void> {
    const { store, race } = this.#start
    return store.locked(async () => {
      if (!existsSync(work.upper) && keptChanges(store, race, lens)) return
      const { changes } = await this.#read(work.upper)
      await store.durably(() => keepAttempt(store, race, lens, changes))
    })
  }

  /** Makes it one change of the fork's turn, which can be undone. It takes the work's folders away. */
  land(lens: string, work: Work, { homeLayer }: { homeLayer?: string } = {}): Promise<Landed> {
    const { store, race } = this.#start
    return store.locked(async () => {
      await finishIntended(store)
      const taken = await this.#take(work)
      const reading = await this.#read(taken.upper)
      const { changes, dropped, output, unnamed } = reading
      keepAttempt(store, race, lens, changes)
      const paths = changes.map(({ path }) => path)
      const [present, git, home] = await Promise.all([
        presentOf(store, paths, dropped),
        this.#planRepositories(lens, taken, reading),
        this.#planHome(taken, homeLayer),
      ])
      const { places, ...plan } = await planOver(present, lens, changes)
      const large = changes.flatMap(({ path, after }) => (after.kind === 'unheld' ? path : []))
      const placeOf = (path: string): string =>
        places.get(path) ?? posix.join(places.get(posix.dirname(path)) ?? posix.dirname(path), posix.basename(path))
      const intent = {
        ...plan,
        lens,
        dropped,
        clashes: [...plan.clashes, ...git.clashes, ...unnamed.map((path): Clash => ({ path, reason: 'failed' }))],
        moves: [...large, ...output].map((path) => ({ from: join('upper', path), to: placeOf(path) })),
        replaced: [...[...reading.replaced].map((path) => join('upper', path)), ...home.replaced],
        repositories: git.repositories,
        home: home.home,
      }
      await intend(store, { ...this.#moment, id: race }, intent)
      return (await finishIntended(store)) as Landed
    })
  }

  #read(upper: string): Promise<Reading> {
    if (!isOpen(this.#start.store, this.#start.race)) throw new Error('the checkpoint at the fork is gone')
    return readWork(this.#start, upper)
  }

  /** A view's folder is swept once its process has died. */
  async #take({ upper, homeUpper, git }: Work): Promise<Work> {
    const { store } = this.#start
    const folder = landingFolderOf(store)
    const mover = new Mover(join(folder, 'trash'))
    async function take(from: string | undefined, name: string): Promise<string> {
      if (from && existsSync(from)) await mover.move(from, join(folder, name))
      else mkdirSync(join(folder, name))
      return join(folder, name)
    }
    if (!existsSync(upper)) throw new Error("the attempt's files are gone")
    return {
      workspace: store.workspace,
      upper: await take(upper, 'upper'),
      homeUpper: await take(homeUpper, 'home'),
      git: git && { folder: git.folder, upper: await take(git.upper, 'git') },
    }
  }

  async #planRepositories(
    lens: string,
    work: Work,
    { replaced }: Reading,
  ): Promise<Pick<Intent, 'repositories' | 'clashes'>> {
    const { store } = this.#start
    const others = this.#repositories.map(({ folder }) => folder)
    const repositories: Intent['repositories'] = []
    const clashes: Clash[] = []
    for (const [number, repository] of this.#repositories.entries()) {
      const upper = upperOf(repository.common, work)
      if (!upper || !existsSync(repository.folder)) continue
      const path = relative(store.workspace, repository.common)
      // A repository that the attempt made anew would take the place of the user's whole history.
      if (replaced.has(path) && !(await isCopyOf(store.git, repository, upper))) {
        clashes.push({ path, reason: 'unsaved' })
        continue
      }
      const plan = await planRepository(this.#start, repository, upper, { lens, others })
      for (const { from, to } of plan.files.filter(({ from, to }) => from !== to))
        clashes.push({ path: join(path, from), reason: 'edited', attemptAt: join(path, to) })
      const forkedIndex = `index-${number}`
      if (plan.index && repository.index) writeFileSync(join(landingFolderOf(store), forkedIndex), repository.index)
      repositories.push({ ...plan, upper: relative(landingFolderOf(store), upper), forkedIndex })
    }
    return { repositories, clashes }
  }

  async #planHome({ homeUpper }: Work, layer: string | undefined): Promise<Pick<Intent, 'home' | 'replaced'>> {
    if (!layer || !homeUpper) return { replaced: [] }
    const shared = foldersIn(homeUpper, (path) => statsAt(join(layer, path))?.isDirectory() === true)
    const replaced = [...(await replacedAmong(this.#start, homeUpper, shared))]
    return { home: { from: 'home', to: layer }, replaced: replaced.map((path) => join('home', path)) }
  }
}

/** Takes a checkpoint, and remembers what the attempts start from. `bubblewrap` is the program that makes their views. */
export async function forkAt(recorder: Recorder, moment: Moment, race: string, bubblewrap: string): Promise<Fork> {
  const { store } = recorder
  const time = Date.now()
  const { gap } = await recorder.warm()
  return store.locked(async () => {
    openRace(store, moment, race)
    const skipped = allSkipped(store)
    const wasSkipped = (path: string): boolean =>
      gap !== '' || [...foldersAbove(path), path].some((one) => skipped.has(one))
    const start = { store, race, time, bubblewrap, scratch: join(store.folder, 'scratch'), wasSkipped }
    return new Fork(start, moment, await repositoriesIn(store, await headsIn(store)))
  })
}
