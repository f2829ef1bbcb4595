import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { type Change, writeChanges } from './changes.ts'
import { isolation } from './isolation.ts'
import { type Layer, mountsFor, viewVariables } from './mounts.ts'
import { runTree, shellEnvironment, shellFor } from './process.ts'
import type { Runner, Work } from './view.ts'

const STAGED = '/run/trisoul-changes'

// The changes are copied in from inside the sandbox, where no path can lead to the real workspace.
// Arguments: the workspace, a time, the numbers of files to write and to remove, those files, and the command.
const APPLY = `set -e
workspace=$1 time=$2 written=$3 removed=$4
shift 4
if [ "$written" -gt 0 ]; then
  cp -Rf ${STAGED}/. "$workspace"
  (cd "$workspace" && touch -d "@$time" -- "\${@:1:written}")
fi
if [ "$removed" -gt 0 ]; then
  (cd "$workspace" && rm -f -- "\${@:written+1:removed}")
fi
exec "\${@:written+removed+1}"`

export interface SealedOptions {
  bubblewrap: string
  workspace: string
  hidden: string[]
  /** Gets a throwaway layer too. Without one, it is read-only like the rest of the system. */
  userHome?: string
  homeLayer?: string
  over?: Work
  /** An empty folder, which the caller removes. */
  folder: string
}

export async function seal(changes: Change[], options: SealedOptions): Promise<Runner> {
  const { bubblewrap, workspace, hidden, folder, userHome, homeLayer, over } = options
  const staged = join(folder, 'changes')
  const own: Layer = { upper: join(folder, 'upper'), work: join(folder, 'work') }
  await Promise.all([staged, own.upper, own.work].map((one) => mkdir(one)))
  await writeChanges(staged, changes)
  const time = changes.reduce((latest, { modifiedAt }) => Math.max(latest, modifiedAt), 0)
  const written = changes.filter(({ content }) => content !== undefined).map(({ path }) => path)
  const removed = changes.filter(({ content }) => content === undefined).map(({ path }) => path)
  const numbers = [time, written.length, removed.length].map(String)
  const apply = ['bash', '-c', APPLY, 'bash', workspace, ...numbers, ...written, ...removed]
  return async (command, workdir, limits) => {
    const layer = limits.keepWrites ? own : undefined
    const mounts = [...mountsFor({ workspace, hidden, userHome, homeLayer, layer, over }), '--ro-bind', staged, STAGED]
    const sandbox = [bubblewrap, ...isolation(), '--die-with-parent', ...mounts, '--chdir', workdir]
    const argv = [...sandbox, ...apply, ...shellFor(command)]
    const result = await runTree(
      argv,
      { cwd: '/', env: { ...shellEnvironment(), ...limits.env, ...viewVariables(over) } },
      limits,
    )
    return { ...result, writes: layer?.upper }
  }
}
