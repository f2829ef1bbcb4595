import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { delimiter, isAbsolute, join, resolve as resolvePath } from 'node:path'

const CONFIG = `[core]
  repositoryformatversion = 0
  bare = true
  compression = 1
  quotepath = false
  protectNTFS = false
  protectHFS = false
  longpaths = true
  filemode = ${process.platform !== 'win32'}
[fastimport]
  unpackLimit = 0
[gc]
  auto = 0
`
/** These outrank the project's `.gitattributes`, so git converts nothing and runs no filter. */
const ATTRIBUTES = '* -text -filter -ident !eol !working-tree-encoding !diff !merge\n'

export interface GitOptions {
  input?: string | Buffer
  /** The name of an index file in the repository, or the path of one elsewhere. */
  index?: string
  workspace?: string
  /** The git folder of a project, to ask in place of the shadow repository. Only for commands that run none of its programs. */
  repository?: string
  /** The start of a command that runs git, such as a sandbox. */
  within?: string[]
}

export class GitFailure extends Error {
  readonly exitCode: number | undefined

  constructor(message: string, exitCode: number | undefined) {
    super(message)
    this.exitCode = exitCode
  }
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags)
  await handle.sync().finally(() => handle.close())
}

/** The shadow repository. It reads neither the user's configuration nor the project's. */
export class Git {
  readonly folder: string
  #syncing: Promise<unknown> = Promise.resolve()
  #syncFailure: unknown

  constructor(folder: string) {
    this.folder = folder
  }

  /** Makes what `git init` would, less its guesses about the file system. It also puts right what is damaged of that. */
  mend(): void {
    for (const name of ['objects', 'refs', 'info']) mkdirSync(join(this.folder, name), { recursive: true })
    const files = { config: CONFIG, 'info/attributes': ATTRIBUTES, HEAD: 'ref: refs/heads/main\n' }
    for (const [name, text] of Object.entries(files)) {
      const file = join(this.folder, name)
      if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text)
    }
  }

  /** Has the system write these to the disk, while the work goes on. */
  syncLater(files: string[], folders: string[]): void {
    // Windows cannot sync a folder.
    const synced = process.platform === 'win32' ? [] : folders
    const syncAll = (): Promise<unknown> =>
      Promise.all([...files.map((file) => sync(file, 'r+')), ...synced.map((folder) => sync(folder, 'r'))])
    this.#syncing = this.#syncing.then(syncAll).catch((error: NodeJS.ErrnoException) => {
      // It was collected as garbage, or it is a folder on a file system that syncs none.
      if (error.code !== 'ENOENT' && error.code !== 'EINVAL') this.#syncFailure = error
    })
  }

  /** Resolves once all that was written is on the disk. */
  async synced(): Promise<void> {
    await this.#syncing
    const failure = this.#syncFailure
    this.#syncFailure = undefined
    if (failure) throw failure
  }

  run(args: string[], { input, index, workspace, repository, within = [] }: GitOptions = {}): Promise<Buffer> {
    const env = {
      // A relative entry would run whatever a project holds.
      PATH: process.env.PATH?.split(delimiter).filter(isAbsolute).join(delimiter),
      SYSTEMROOT: process.env.SYSTEMROOT,
      HOME: this.folder,
      GIT_CONFIG_NOSYSTEM: '1',
      // In a partial clone, git would fetch a missing commit, with a program that the project names.
      GIT_ALLOW_PROTOCOL: 'none',
      GIT_DIR: repository ?? this.folder,
      GIT_WORK_TREE: workspace,
      GIT_INDEX_FILE: index && resolvePath(this.folder, index),
    }
    const options = { cwd: this.folder, env, encoding: 'buffer', maxBuffer: Infinity, windowsHide: true } as const
    const [program = 'git', ...rest] = [...within, 'git', '-C', workspace ?? '.', ...args]
    return new Promise((resolve, reject) => {
      const child = execFile(program, rest, options, (failure, stdout, stderr) => {
        if (!failure) return resolve(stdout)
        const said = failure.code === 'ENOENT' ? 'git is not installed' : stderr.toString().trim().split('\n')[0]
        reject(
          new GitFailure(said || `git ${args[0]} failed`, typeof failure.code === 'number' ? failure.code : undefined),
        )
      })
      child.stdin?.on('error', () => {}).end(input)
    })
  }

  /** For a command that prints one id. */
  async line(args: string[], options?: GitOptions): Promise<string> {
    return (await this.run(args, options)).toString().trim()
  }
}

/** A list as git's `-z` takes it. */
export const nulEnded = (items: string[]): string => items.map((item) => `${item}\0`).join('')
