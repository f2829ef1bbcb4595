import { existsSync, readdirSync, realpathSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { type Home, homeAt, markerOf } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { leaveCache, removeIfEmpty } from '@trisoul/runtime/installation'
import { requireNoTask } from '@trisoul/runtime/stack'
import { stopStack } from '@trisoul/runtime/supervisor/client'
import { removeLayers } from '@trisoul/workspace/layer'
import { confirm } from '../confirm.ts'
import { printJson, tell } from '../output.ts'
import { writeBackup } from '../transfer/backup.ts'

const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path)

/** What was in the folder before TriSoul. Throws if it is not TriSoul's to empty. */
function foundIn(home: Home): string[] {
  const root = real(home.root)
  if (root === dirname(root) || [homedir(), join(homedir(), '.dsh')].map(real).includes(root))
    throw new Problem(`${home.root} is not TriSoul's to remove. Check TRISOUL_HOME.`)
  const marker = markerOf(home)
  if (!marker) throw new Problem(`${home.root} is not a home of TriSoul's, so nothing was removed. Check TRISOUL_HOME.`)
  return marker.found
}

export async function uninstall({
  force,
  keepData,
  yes,
  json,
}: {
  force?: boolean
  keepData?: boolean
  yes?: boolean
  json?: boolean
}): Promise<void> {
  const home = homeAt()
  const found = foundIn(home)
  if (!force) await requireNoTask(home)
  // With a backup nothing is lost but the key and the checkpoints, so a script need not confirm.
  await confirm(
    `Remove ${home.root}, with its conversations, memories, checkpoints and saved key?`,
    yes || (keepData && !process.stdin.isTTY),
  )
  // One may have begun while the question was open.
  if (!force && !yes) await requireNoTask(home)
  await stopStack(home)
  const backup = keepData ? await writeBackup(home) : undefined
  if (!found.includes(basename(home.layers))) await removeLayers(home)
  const { root, marker, ...parts } = home
  for (const path of Object.values(parts).filter((one) => dirname(one) === root && !found.includes(basename(one))))
    rmSync(path, { recursive: true, force: true })
  rmSync(marker)
  const left = readdirSync(root)
  removeIfEmpty(real(root))
  const cache = process.env.TRISOUL_TOOLS
  const others = cache ? leaveCache(cache, home) : []
  if (json) printJson({ removed: root, left, backup, cacheKeptFor: others })
  tell(
    left.length > 0
      ? `Removed TriSoul's files. These in ${root} are not TriSoul's, and stay: ${left.join(', ')}`
      : `Removed ${root}.`,
  )
  if (others.length > 0) tell(`The tools in ${cache} stay, for ${others.join(', ')}.`)
  if (backup) tell(`Your data is in ${backup}. Bring it back with: trisoul import ${JSON.stringify(backup)}`)
  tell('If you added the plugin to a DSH of your own, also run: dsh plugin --profile web remove trisoul')
}
