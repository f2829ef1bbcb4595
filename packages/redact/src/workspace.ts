import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join, relative, resolve } from 'node:path'
import { secretsOfFile } from './contents.ts'
import { kindOfFile } from './files.ts'
import { textOfBytes } from './formats.ts'
import { Masker } from './masker.ts'
import { secretsOfVariable } from './variables.ts'

/** The nearest folders are searched for secret files. One further away is read when a call names it. */
const MAX_FOLDERS = 2000
const MAX_FILE_BYTES = 1024 * 1024
/** A change this soon after the last may leave the time of change as it was. */
const CLOCK_TICK_MS = 50

const NOT_THE_PROJECTS = /^(?:\.git|node_modules|\.?venv|__pycache__|vendor|target|\.cache|\.next|\.gradle|\.tox|Pods)$/

interface Listing {
  folders: string[]
  files: string[]
}

/** What the agent's own tools could not read either is passed over. */
function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

function list(folder: string, workspace: string, root: string): Listing {
  const listing: Listing = { folders: [], files: [] }
  const inWorkspace = relative(workspace, folder)
  for (const entry of unlessUnreadable(() => readdirSync(root + folder, { withFileTypes: true })) ?? []) {
    if (entry.isDirectory()) {
      if (!NOT_THE_PROJECTS.test(entry.name)) listing.folders.push(join(folder, entry.name))
    } else if (kindOfFile(join(inWorkspace, entry.name))) listing.files.push(join(folder, entry.name))
  }
  return listing
}

/** What may be a path in a command, in a call's arguments, or in a text that is one path. A path may hold spaces. */
function pathsIn(mention: string): string[] {
  const words = mention.split(/(?:(?<!\\) |[^\S ]|["'`=<>;|&(),])+/).map((word) => word.replaceAll('\\ ', ' '))
  const quoted = Array.from(mention.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g), ([, a, b = '']) => a ?? b)
  return [mention, ...words, ...quoted]
}

/** Finds the secret files of one workspace. They are read under `root`, if this process sees them only there. */
export class SecretFiles {
  readonly #workspace: string
  readonly #root: string
  readonly #listings = new Map<string, Listing>()
  /** When each folder and file was last changed, as of the last time that it was read. */
  readonly #changed = new Map<string, number>()

  constructor(workspace: string, root = '') {
    this.#workspace = workspace
    this.#root = root
  }

  /** Teaches a masker the files that are new or changed, and any that `mention`, such as a command, names. */
  teach(masker: Masker, mention = ''): void {
    const named = [...new Set(pathsIn(mention))].filter((word) => word.length < 500 && kindOfFile(basename(word)))
    const paths = named.map((word) =>
      resolve(this.#workspace, word.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/)/, homedir())),
    )
    for (const path of [...this.#secretFiles(), ...paths]) {
      const stat = this.#statIfChanged(path)
      if (!stat?.isFile() || stat.size > MAX_FILE_BYTES) continue
      const kind = kindOfFile(relative(this.#workspace, path))
      const bytes = kind && unlessUnreadable(() => readFileSync(this.#root + path))
      if (kind && bytes) masker.learn(secretsOfFile(basename(path), kind, textOfBytes(bytes)))
    }
  }

  #secretFiles(): string[] {
    const folders = [this.#workspace]
    const files: string[] = []
    for (const folder of folders) {
      if (this.#statIfChanged(folder)) this.#listings.set(folder, list(folder, this.#workspace, this.#root))
      const listing = this.#listings.get(folder)
      folders.push(...(listing?.folders.slice(0, MAX_FOLDERS - folders.length) ?? []))
      for (const file of listing?.files ?? []) files.push(file)
    }
    return files
  }

  #statIfChanged(path: string): Stats | undefined {
    const stat = unlessUnreadable(() => statSync(this.#root + path))
    if (!stat || this.#changed.get(path) === stat.ctimeMs) return undefined
    if (Date.now() - stat.ctimeMs > CLOCK_TICK_MS) this.#changed.set(path, stat.ctimeMs)
    return stat
  }
}

/** A masker that knows the secrets of an environment, and of the secret files in one workspace. */
export class WorkspaceMasker extends Masker {
  readonly #files: SecretFiles

  constructor(workspace: string, environment: Record<string, string | undefined>, key: () => string) {
    super(key)
    this.#files = new SecretFiles(workspace)
    this.refresh()
    this.learn(Object.entries(environment).flatMap(([name, value]) => secretsOfVariable(name, value ?? '')))
  }

  refresh(mention = ''): void {
    this.#files.teach(this, mention)
  }
}
