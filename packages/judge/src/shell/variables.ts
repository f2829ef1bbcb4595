import type { Frame } from '../frame.ts'
import { CREDENTIAL, UNKNOWN } from '../marks.ts'

const KEY_NAME = /KEY|TOKEN|SECRET|PASSW|CREDENTIAL|DATABASE_URL/i
/** The value of such a variable is unknown, but for the fact that it names a database with nothing to lose. */
const SCRATCH_ADDRESS = /(?:SHADOW|SCRATCH).*(?:URL|URI|DSN)/i
/** Variables that name a program, with the one that they usually name. */
const PROGRAMS: Record<string, string> = {
  SHELL: 'bash',
  BASH: 'bash',
  PYTHON: 'python',
  NODE: 'node',
  MAKE: 'make',
  CC: 'cc',
  CXX: 'c++',
  PAGER: 'less',
  EDITOR: 'vi',
}

/** The values that a variable may have, or undefined if it comes from an environment that cannot be seen. */
export function lookUp(name: string, frame: Frame): string[] | undefined {
  const { home, temps, trisoul, dsh } = frame.trace.scene
  const set = frame.variables.get(name)
  if (set) return set
  if (name === '@' || name === '*') return frame.args.slice(1)
  if (/^\d+$/.test(name)) return frame.args.length > 0 ? [frame.args[Number(name)] ?? ''] : undefined
  if (/^(?:[$!?#]|RANDOM|PPID|BASHPID|UID|SECONDS)$/.test(name)) return ['1']
  const usual: Record<string, string | undefined> = {
    ...PROGRAMS,
    HOME: home,
    USERPROFILE: home,
    PWD: frame.cwd,
    TMPDIR: temps[0],
    TEMP: temps[0],
    TMP: temps[0],
    XDG_CONFIG_HOME: `${home}/.config`,
    TRISOUL_HOME: trisoul,
    DSH_HOME: dsh,
    BASH_SOURCE: frame.args[0],
    IFS: ' ',
  }
  const value = Object.hasOwn(usual, name) ? usual[name] : undefined
  return value === undefined ? undefined : [value]
}

export function valuesOf(name: string, frame: Frame): string[] {
  const unknown = KEY_NAME.test(name) ? CREDENTIAL : UNKNOWN
  return lookUp(name, frame) ?? [SCRATCH_ADDRESS.test(name) ? `${unknown}scratch` : unknown]
}

/** `~`, `~/x` and `~name/x`. */
export function withHome(word: string, frame: Frame): string {
  return word.replace(/^~([\w.+-]*)(?=\/|$)/, (_, user) => {
    if (user === '+') return frame.cwd
    return user ? (user === 'root' ? '/root' : `/home/${user}`) : (valuesOf('HOME', frame)[0] ?? UNKNOWN)
  })
}
