import { existsSync, lstatSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, posix, relative, sep } from 'node:path'
import ignore, { type Ignore } from 'ignore'

/** One `.gitignore`, and how to spell a path of the workspace for it. */
interface Rules {
  matcher: Ignore
  spell(path: string): string
}

function matcherIn(folder: string): Ignore | undefined {
  try {
    const file = join(folder, '.gitignore')
    if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return undefined
    return ignore({ ignorecase: false, allowRelativePaths: true }).add(new TextDecoder().decode(readFileSync(file)))
  } catch {
    return undefined // Without its rules, more is held and nothing less.
  }
}

/** The rules from the folders between a workspace and its repository's root, nearest first. */
function rulesAbove(workspace: string): Rules[] {
  const rules: Rules[] = []
  for (let folder = workspace; !existsSync(join(folder, '.git')); ) {
    if (folder === dirname(folder) || dirname(folder) === homedir()) return []
    folder = dirname(folder)
    const matcher = matcherIn(folder)
    const prefix = `${relative(folder, workspace).replaceAll(sep, '/')}/`
    // A workspace that its repository ignores is a project of its own.
    if (matcher?.ignores(prefix)) return []
    if (matcher) rules.push({ matcher, spell: (path) => prefix + path })
  }
  return rules
}

/** What a workspace's `.gitignore` files say now. Each is read once. */
export class Ignored {
  readonly #workspace: string
  readonly #upper: string | undefined
  readonly #rules = new Map<string, Rules[]>()
  readonly #folders = new Map<string, boolean>([['.', false]])

  /** A `.gitignore` in `upper`, the folder of an overlay, counts in place of the workspace's. */
  constructor(workspace: string, upper?: string) {
    this.#workspace = workspace
    this.#upper = upper
  }

  file(path: string): boolean {
    return this.#decide(path, '')
  }

  folder(path: string): boolean {
    const ignored = this.#folders.get(path) ?? this.#decide(path, '/')
    this.#folders.set(path, ignored)
    return ignored
  }

  #decide(path: string, ending: string): boolean {
    const parent = posix.dirname(path)
    if (this.folder(parent)) return true
    for (const { matcher, spell } of this.#rulesIn(parent)) {
      const { ignored, unignored } = matcher.test(spell(path) + ending)
      if (ignored || unignored) return ignored
    }
    return false
  }

  #rulesIn(folder: string): Rules[] {
    const known = this.#rules.get(folder)
    if (known) return known
    const outer = folder === '.' ? rulesAbove(this.#workspace) : this.#rulesIn(posix.dirname(folder))
    const upper = this.#upper && existsSync(join(this.#upper, folder, '.gitignore')) ? this.#upper : undefined
    const matcher = matcherIn(join(upper ?? this.#workspace, folder))
    const start = folder === '.' ? 0 : folder.length + 1
    const rules = matcher ? [{ matcher, spell: (path: string) => path.slice(start) }, ...outer] : outer
    this.#rules.set(folder, rules)
    return rules
  }
}
