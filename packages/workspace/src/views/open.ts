import { existsSync } from 'node:fs'
import { mkdtemp } from 'node:fs/promises'
import { homedir, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { isInside, realPathOf } from '../paths.ts'
import { changesOf } from './changes.ts'
import { clone } from './clone.ts'
import { claimFolder, hiddenWith, removeFolder } from './scratch.ts'
import { seal } from './sealed.ts'
import type { Runner, RunResult, View, ViewKind, ViewOptions } from './view.ts'

const PROBE_MS = 20_000

/** What this machine allows. `userHome` is set if that can have a layer too, which some network file systems refuse. */
interface Abilities {
  kind: ViewKind
  userHome?: string
}

const probed = new Map<string, Promise<Abilities>>()

/** Some systems forbid user namespaces or overlays, so the only way to know is to make a view and write in it. */
async function canSeal(bubblewrap: string, userHome: string | undefined): Promise<boolean> {
  const folder = realPathOf(await mkdtemp(join(tmpdir(), 'trisoul-probe-')))
  try {
    const run = await seal([], { bubblewrap, workspace: folder, hidden: [], folder, userHome })
    const { exitCode } = await run(': > probe', folder, { timeoutMs: PROBE_MS, signal: new AbortController().signal })
    return exitCode === 0
  } finally {
    await removeFolder(folder)
  }
}

async function probe(bubblewrap: string, home: string): Promise<Abilities> {
  const homes = existsSync(home) && home !== '/' ? [realPathOf(home), undefined] : [undefined]
  for (const userHome of homes) {
    if (await canSeal(bubblewrap, userHome).catch(() => false)) return { kind: 'sealed', userHome }
  }
  return { kind: 'clone' }
}

export async function abilitiesOf(bubblewrap: string | undefined): Promise<Abilities> {
  if (!bubblewrap || process.platform !== 'linux') return { kind: 'clone' }
  const key = `${bubblewrap}\n${homedir()}`
  const abilities = probed.get(key) ?? probe(bubblewrap, homedir())
  probed.set(key, abilities)
  return abilities
}

/** The kind of view that this machine gives. It is probed once. */
export async function viewKind(bubblewrap: string | undefined): Promise<ViewKind> {
  return (await abilitiesOf(bubblewrap)).kind
}

function viewOf(runner: Runner, workspace: string, folder: string): View {
  const closing = new AbortController()
  const runs: Promise<RunResult>[] = []
  return {
    async run(command, options) {
      const workdir = realPathOf(resolve(workspace, options.workdir ?? '.'))
      if (!isInside(workspace, workdir)) throw new Error(`${options.workdir} is outside the workspace`)
      const run = runner(command, workdir, { ...options, signal: AbortSignal.any([options.signal, closing.signal]) })
      runs.push(run)
      return run
    },
    async close() {
      closing.abort()
      await Promise.allSettled(runs)
      await removeFolder(folder)
    },
  }
}

/** The workspace with `files` changed, in which commands run without touching the real one. */
export async function openView(options: ViewOptions): Promise<View> {
  const { bubblewrap, homeLayer, over } = options
  const workspace = realPathOf(options.workspace)
  const scratch = realPathOf(options.scratch)
  const hidden = hiddenWith(scratch, options.hidden)
  const changes = changesOf(workspace, options.files, hidden, over)
  const { kind, userHome } = await abilitiesOf(bubblewrap)
  const sealed = bubblewrap && kind === 'sealed'
  if (over && !sealed) throw new Error("only a sealed view can show an attempt's work")
  const folder = await claimFolder(scratch)
  try {
    const runner = sealed
      ? await seal(changes, { bubblewrap, workspace, hidden, folder, userHome, homeLayer, over })
      : await clone(changes, { ...options, workspace, hidden, folder })
    return viewOf(runner, workspace, folder)
  } catch (error) {
    await removeFolder(folder)
    throw error
  }
}
