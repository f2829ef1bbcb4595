// Gives the agent's volumes to the user that it will run as. This is done as root, before the `dsh` container starts.
import { execFileSync } from 'node:child_process'
import { chownSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { homeAt, prepareHome, writePrivate } from '@trisoul/home'
import { ownerOf, USUAL_ID } from './owner.ts'
import { connection } from './secrets.ts'
import { need } from './variables.ts'

export function prepareVolumes(): void {
  const workspace = need('WORKSPACE_FOLDER')
  // A folder that is empty and root's is one that Docker has just made. Any other is the user's, and is left as it is.
  if (statSync(workspace).uid === 0 && readdirSync(workspace).length === 0) chownSync(workspace, USUAL_ID, USUAL_ID)

  const { uid, gid } = ownerOf(workspace)
  const home = homeAt()
  for (const folder of [home.root, need('AGENT_HOME')]) {
    const now = statSync(folder)
    if (now.uid !== uid || now.gid !== gid) execFileSync('/bin/chown', ['-RP', `+${uid}:+${gid}`, folder])
  }

  const remote = JSON.stringify(connection())
  process.setgid?.(gid)
  process.setuid?.(uid)
  // While a volume is empty, the engine gives it back to the image's owner at each start.
  mkdirSync(join(need('AGENT_HOME'), '.config'), { recursive: true })
  prepareHome(home)
  writePrivate(home.remote, remote)
}
