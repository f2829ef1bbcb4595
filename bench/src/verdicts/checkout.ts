import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { Problem } from '@trisoul/problems'
import type { Project } from './list.ts'
import type { FileChange } from './moves.ts'

const MAX_FILE_BYTES = 100_000_000
const AUTHOR = ['-c', 'user.name=bench', '-c', 'user.email=bench@localhost', '-c', 'commit.gpgsign=false']

/** The edit tool keeps a file's own line endings, and a here-document ends with a newline. */
const comparable = (content: string | undefined): string | undefined => content?.replaceAll('\r\n', '\n').trimEnd()

/** A clone in which all of a project's plays take turns. What git ignores stays, so builds are warm. */
export class Checkout {
  readonly folder: string
  /** What the project adds to the environment. */
  readonly env: NodeJS.ProcessEnv
  readonly #project: Project
  #start = 'HEAD'

  constructor(project: Project, work: string) {
    this.#project = project
    this.folder = join(work, project.name)
    this.env = { ...project.env, ...(project.bin && { PATH: project.bin + delimiter + process.env.PATH }) }
    if (!existsSync(this.folder)) execFileSync('git', ['clone', '-q', project.path, this.folder], { stdio: 'pipe' })
    // Files here are overwritten and removed, so it must be the benchmark's own clone.
    if (this.#git('config', '--default', '', 'remote.origin.url').trim() !== project.path)
      throw new Problem(`${this.folder} is not a clone of ${project.path}. Name another folder with --work.`, 2)
  }

  /** Starts from the parent of `commit`, with or without the commit's tests. Returns the rest of the commit. */
  async startBefore(commit: string, withTests: boolean): Promise<FileChange[]> {
    this.#start = commit
    this.reset()
    const { setup, tests } = this.#project
    const installed = setup === undefined ? undefined : await this.run(setup)
    if (installed && installed.code !== 0) throw new Problem(`${setup} fails at ${commit}:\n${installed.output}`)

    this.#git('checkout', '-qf', '--detach', `${commit}^`)
    if (withTests) {
      this.#git('restore', '--source', commit, '--staged', '--worktree', '--', ...tests)
      this.#git(...AUTHOR, 'commit', '-q', '--no-verify', '-m', 'Add tests')
    }
    this.#start = this.#git('rev-parse', 'HEAD').trim()
    const [, ...fields] = `\0${this.#git('diff', '--name-status', '--no-renames', '-z', 'HEAD', commit)}`.split('\0')
    const changes: FileChange[] = []
    for (let at = 0; at + 1 < fields.length; at += 2) {
      const path = fields[at + 1] as string
      const after = fields[at] === 'D' ? undefined : this.#git('show', `${commit}:${path}`)
      changes.push({ path, before: this.read(path), after })
    }
    return changes
  }

  reset(): void {
    this.#git('checkout', '-qf', '--detach', this.#start)
    this.#git('clean', '-qfd')
  }

  readonly read = (path: string): string | undefined =>
    existsSync(join(this.folder, path)) ? readFileSync(join(this.folder, path), 'utf8') : undefined

  apply(changes: FileChange[]): void {
    for (const { path, after } of changes) {
      const file = join(this.folder, path)
      mkdirSync(dirname(file), { recursive: true })
      if (after === undefined) rmSync(file)
      else writeFileSync(file, after)
    }
  }

  holds(changes: FileChange[]): boolean {
    return changes.every(({ path, after }) => comparable(this.read(path)) === comparable(after))
  }

  /** Runs a command with no TriSoul and no sandbox. */
  async run(command: string): Promise<{ code: number | null; output: string }> {
    const child = spawn('bash', ['-c', `exec 2>&1\n${command}`], {
      cwd: this.folder,
      env: { ...process.env, ...this.env },
      stdio: ['ignore', 'pipe', 'ignore'],
    })
    const [[code], output] = await Promise.all([once(child, 'close'), text(child.stdout)])
    return { code, output }
  }

  #git(...args: string[]): string {
    return execFileSync('git', args, { cwd: this.folder, encoding: 'utf8', stdio: 'pipe', maxBuffer: MAX_FILE_BYTES })
  }
}
