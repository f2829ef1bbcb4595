// What a command in a view is cut off from, and which rights it keeps.
export const SETPRIV = '/usr/bin/setpriv'

/** Root would keep the right to remount. It keeps only what it needs to work on files that another user owns. */
const ROOT_KEEPS = ['CAP_DAC_OVERRIDE', 'CAP_FOWNER', 'CAP_CHOWN']

const isRoot = (): boolean => process.getuid?.() === 0

/** Bubblewrap's options. */
export function isolation(): string[] {
  const kept = isRoot() ? ROOT_KEEPS.flatMap((right) => ['--cap-add', right]) : []
  return ['--unshare-net', '--unshare-pid', '--unshare-ipc', '--unshare-uts', '--cap-drop', 'ALL', ...kept]
}

/** The view's own /proc. Root needs no right to change the kernel's settings there, and bubblewrap leaves them open. */
export function ownProc(): string[] {
  return ['--proc', '/proc', ...(isRoot() ? ['--ro-bind', '/proc/sys', '/proc/sys'] : [])]
}

/** The same namespaces and the mounts, as `nsenter` names them. */
export const ALL_NAMESPACES = ['-m', '-n', '-p', '-i', '-u']

/** What leaves a program that has joined a view with the same rights. Other users lose theirs when it starts. */
export function droppingRights(): string[] {
  const kept = ROOT_KEEPS.map((right) => right.replace('CAP_', '+').toLowerCase())
  const limits = isRoot() ? ['--inh-caps=-all', `--bounding-set=-all,${kept.join(',')}`] : []
  return [SETPRIV, '--no-new-privs', ...limits, '--']
}
