// The agent runs as the owner of the workspace, so that it can write there and new files have that owner too. Compose
// cannot look the owner up. So the `dsh` container starts as root, and gives that up here.
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { besideRoot, inPlaceOfRoot } from './root.ts'
import { need } from './variables.ts'

/** The id of a Linux system's first user, and of its group. */
export const USUAL_ID = 1000

export interface Owner {
  uid: number
  gid: number
}

/** Docker Desktop shows a shared folder as belonging to whoever looks at it. So root is not the one who looks. */
export function ownerOf(folder: string): Owner {
  process.setegid?.(USUAL_ID)
  process.seteuid?.(USUAL_ID)
  const { uid, gid } = statSync(folder)
  process.seteuid?.(0)
  process.setegid?.(0)
  return { uid, gid }
}

/** Java and ssh take the home from the account, and some programs refuse to run with none. */
export function withAccount(passwd: string, { uid, gid }: Owner, home: string): string {
  const others = passwd.split('\n').filter((line) => {
    const [name, , id] = line.split(':')
    return line && name !== 'agent' && id !== String(uid)
  })
  return [...others, `agent:x:${uid}:${gid}::${home}:/bin/bash`, ''].join('\n')
}

/** Starts this program again as the owner, in the workspace. Returns only if that has been done. */
export function becomeOwner(turn: 'first' | 'joining'): void {
  const { WORKSPACE_FOLDER: workspace, ...env } = process.env
  if (!workspace) return
  const owner = ownerOf(workspace)
  const home = need('AGENT_HOME')
  const account = owner.uid === 0 ? { uid: USUAL_ID, gid: USUAL_ID } : owner
  if (turn === 'first') writeFileSync('/etc/passwd', withAccount(readFileSync('/etc/passwd', 'utf8'), account, home))

  const asOwner = ['/usr/bin/setpriv', `--reuid=${owner.uid}`, `--regid=${owner.gid}`, '--clear-groups', '--']
  const unprivileged = owner.uid !== 0 ? [] : turn === 'first' ? inPlaceOfRoot(USUAL_ID) : besideRoot()
  // `docker compose exec --workdir` may have chosen a folder.
  const folder = process.cwd() === '/' ? workspace : process.cwd()
  const again = ['/usr/bin/env', '-C', folder, process.execPath, '--disable-sigusr1', ...process.argv.slice(1)]
  const argv = [...asOwner, ...unprivileged, ...again]
  process.execve?.(argv[0] ?? '', argv, { ...env, HOME: home, USER: 'agent' })
}
