// For a workspace that belongs to root. The agent then works in a user namespace, in which root is an ordinary user.
//
// It still owns the image's programs, which the health check runs outside that namespace, so they are made read-only.
// Unless the engine is rootless it is also the machine's own root, which needs no right to change the kernel's settings
// in /proc. Then those are made read-only too, as Docker has them by default. Linux then refuses a new /proc, and views
// are clones.
import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'

const PID_FILE = '/run/trisoul.pid'
const UNSHARE = '/usr/bin/unshare'
/** What root could learn of the machine's hardware. */
const HIDDEN = ['/sys/firmware', '/sys/devices/virtual/powercap']

// Arguments: the paths to make read-only, `--`, the folders to hide, `--`, and the command.
const PROTECT = `set -e
until [ "$1" = -- ]; do /bin/mount --rbind -o ro,nosuid,nodev,noexec "$1" "$1"; shift; done; shift
until [ "$1" = -- ]; do /bin/mount -t tmpfs -o ro none "$1"; shift; done; shift
/bin/mount --bind /tmp /tmp
/bin/mount -o remount,bind,ro /
exec "$@"`

function canChangeKernel(): boolean {
  try {
    accessSync('/proc/sys/kernel/core_pattern', constants.W_OK)
    return true
  } catch {
    return false
  }
}

/** All of /proc that could be written and is no process's own. */
function kernelSettings(): string[] {
  return readdirSync('/proc', { withFileTypes: true })
    .filter((entry) => !/^\d+$/.test(entry.name) && !entry.isSymbolicLink())
    .map(({ name }) => `/proc/${name}`)
    .filter((path) => statSync(path).isDirectory() || statSync(path).mode & 0o222)
}

/** What runs a command as the user `id` of a new namespace. It keeps this process's id, for `besideRoot` to find. */
export function inPlaceOfRoot(id: number): string[] {
  writeFileSync(PID_FILE, String(process.pid))
  const isMachinesRoot = canChangeKernel()
  if (isMachinesRoot) console.error('The workspace belongs to root, so views are clones. See docs/compose.md.')
  const paths = [...(isMachinesRoot ? kernelSettings() : []), '--', ...HIDDEN.filter(existsSync), '--']
  // Mounts that were made in an outer namespace cannot be undone from an inner one.
  const outer = [UNSHARE, '--map-root-user', '--mount', '/bin/sh', '-c', PROTECT, 'sh', ...paths]
  return [...outer, UNSHARE, `--map-user=${id}`, `--map-group=${id}`, '--mount', '--']
}

/** What runs a command in that namespace. From any other, the page would take it for one of the agent's. */
export function besideRoot(): string[] {
  return ['/usr/bin/nsenter', '-t', readFileSync(PID_FILE, 'utf8'), '-U', '-m', '--preserve-credentials', '--']
}
