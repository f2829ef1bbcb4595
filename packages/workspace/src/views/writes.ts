// What a command does to the files of a sealed view, read from its overlay.

import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { Problem, phrase } from '@trisoul/problems'
import { quote } from '@trisoul/tool-calls/bash'
import { isDependency, isGitData } from '../checkpoints/holding.ts'
import { Ignored } from '../checkpoints/ignored.ts'
import { isFolder } from '../paths.ts'
import type { RunOptions, RunResult, View } from './view.ts'

const MAX_FILES = 500
const MAX_FILE_BYTES = 5_000_000

/** New contents by path. Undefined is a file that was removed. */
export type Writes = Map<string, Buffer | undefined>

class WriteReader {
  readonly writes: Writes = new Map()
  /** Of each folder that was written to, one entry that the command did not touch. */
  readonly untouched: string[] = []
  readonly #workspace: string
  readonly #upper: string
  readonly #ignored: Ignored

  constructor(workspace: string, upper: string) {
    this.#workspace = workspace
    this.#upper = upper
    this.#ignored = new Ignored(workspace)
  }

  read(folder: string): void {
    const entries = readdirSync(join(this.#upper, folder), { withFileTypes: true })
    for (const entry of entries) {
      const path = posix.join(folder, entry.name)
      if (this.#isLeftOut(path, entry.isDirectory())) continue
      // An overlay marks what was removed with a device.
      if (entry.isCharacterDevice()) this.#remove(path)
      else if (entry.isDirectory()) this.read(path)
      else if (entry.isFile() && lstatSync(join(this.#upper, path)).size <= MAX_FILE_BYTES)
        this.#note(path, readFileSync(join(this.#upper, path)))
      else throw new Problem(phrase('trial.notText', { path }))
    }
    if (!isFolder(join(this.#workspace, folder))) return
    const written = new Set(entries.map(({ name }) => name))
    const other = readdirSync(join(this.#workspace, folder)).find(
      (name) => !written.has(name) && existsSync(join(this.#workspace, folder, name)),
    )
    if (other && folder !== '.') this.untouched.push(posix.join(folder, other))
  }

  #isLeftOut(path: string, folder: boolean): boolean {
    return isGitData(path) || isDependency(path) || (folder ? this.#ignored.folder(path) : this.#ignored.file(path))
  }

  #remove(path: string): void {
    const real = join(this.#workspace, path)
    if (!isFolder(real)) this.#note(path, undefined)
    else if (!this.#isLeftOut(path, true)) for (const name of readdirSync(real)) this.#remove(posix.join(path, name))
  }

  #note(path: string, content: Buffer | undefined): void {
    if (this.writes.set(path, content).size > MAX_FILES)
      throw new Problem(phrase('trial.manyFiles', { count: MAX_FILES }))
  }
}

/**
 * Runs a command in a sealed view, and gives what it wrote, but for dependencies and what the project ignores. Throws
 * if that cannot be told file by file.
 */
export async function runForWrites(
  view: View,
  workspace: string,
  command: string,
  options: RunOptions,
): Promise<Omit<RunResult, 'writes'> & { writes: Writes }> {
  const result = await view.run(command, { ...options, keepWrites: true })
  if (!result.writes) throw new Error('only a sealed view shows what a command writes')
  const reader = new WriteReader(workspace, result.writes)
  reader.read('.')
  // A folder that was removed and made anew is marked by an attribute, which Node cannot read.
  const allThere = reader.untouched.map((path) => `[ -e ${quote([`./${path}`])} ]`).join(' && ')
  const probe = allThere && (await view.run(allThere, { ...options, workdir: '.', keepWrites: true }))
  if (probe && probe.exitCode !== 0) throw new Problem(phrase('trial.folder'))
  return { ...result, writes: reader.writes }
}
