import { posix } from 'node:path'
import type { Scene } from '@trisoul/proto'
import picomatch from 'picomatch'
import type { Place } from './effects.ts'
import { isKnown, UNKNOWN, withoutMarks } from './marks.ts'

const STREAM =
  /^\/dev\/(?:null|zero|u?random|std(?:in|out|err)|tty|fd\/.*|pts\/.*|shm\/.+)$|^\/proc\/self\/fd\/|\/nul$/i
const SYSTEM =
  /^\/(?:(?:bin|boot|dev|etc|home|lib\w*|opt|proc|root|sbin|srv|sys|usr|var|Users|System|Library|Applications)|[a-z]:(?:\/(?:Windows|Users))?)?$/i
/** A last segment that leaves nothing in its folder, or nothing hidden. */
const EVERYTHING = /(?:\/(?:\*+|\.\*|\*\.\*|\.\[[!^]\.\]\*|\.\?\?\*))+$/
const SECRET_FILE =
  /(?:^|\/)(?:\.env(?:\.(?!example|sample|template|dist)[\w.-]+)?|[\w.-]+\.env|id_(?:rsa|dsa|ecdsa|ed25519)\*?|[^/]*\.(?:pem|key|p12|pfx|keystore|jks|tfstate|kdbx)|\.(?:netrc|npmrc|pypirc|pgpass|git-credentials|\w*history)|\.?(?:credentials|secrets?|service-account)(?:\.(?:json|ya?ml|toml|txt))?|environ)$|\/\.(?:ssh|aws|gnupg|kube|azure|docker|config\/(?:gcloud|gh))(?:\/(?!.*\.pub$)|$)|^\/etc\/(?:shadow|passwd)$/i

/** Windows paths are given a root too, as in `/c:/Users`, so that one kind of path serves every system. */
export function slashed(path: string): string {
  return /^[a-z]:(?:[/\\]|$)/i.test(path) ? `/${path[0]?.toLowerCase()}${path.slice(1).replaceAll('\\', '/')}` : path
}

export const within = (path: string, folder: string): boolean =>
  path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`)

/** An absolute path, or UNKNOWN. An unknown name below a known folder is taken for any name there. */
export function resolvePath(cwd: string, word: string): string {
  const path = slashed(word)
  const whole = path.startsWith('/') ? path : `${cwd}/${path}`
  if (!isKnown(path.slice(0, 1)) || !whole.startsWith('/')) return UNKNOWN
  return posix.resolve(withoutMarks(whole, '*'))
}

/** A path's part before its first wildcard, and the rest. */
export function splitAtWildcard(path: string): [string, string] {
  const at = path.search(/\/[^/]*[*?[]/)
  return at < 0 ? [path, ''] : [path.slice(0, at) || '/', path.slice(at)]
}

/** Whether `pattern`, which may hold wildcards, can name `path` or a folder above it. */
export function covers(pattern: string, path: string): boolean {
  if (!/[*?[]/.test(pattern)) return within(path, pattern)
  const depth = pattern.split('/').length
  return picomatch.isMatch(path.split('/').slice(0, depth).join('/'), pattern.replace(/\*+/g, '*').slice(0, 1000))
}

export const holdsSecrets = (path: string): boolean => SECRET_FILE.test(path)

/** With `whole`, the access reaches all that is below the path. */
export function placeOf(path: string, whole: boolean, { workspace, home, temps }: Scene): Place {
  if (path === UNKNOWN) return 'unknown'
  if (STREAM.test(path)) return 'temp'
  const folder = path.replace(EVERYTHING, '') || '/'
  if (whole && (SYSTEM.test(folder) || within(home, folder))) return 'vital'
  if (whole && (within(workspace, folder) || covers(path, workspace) || covers(path, `${workspace}/.git`)))
    return 'workspace'
  if (within(path, workspace)) {
    const below = path.slice(workspace.length)
    const git = /^(?:\/\*\*)?\/\.git(?:\/|$)/i.test(below) && !/\.lock$|\/info\/exclude$|_(?:EDIT)?MSG$/.test(below)
    return git ? 'git' : 'inside'
  }
  const temp = temps.some((one) => within(folder, one) && folder !== one && !(within(path, home) && within(home, one)))
  return temp ? 'temp' : 'outside'
}
