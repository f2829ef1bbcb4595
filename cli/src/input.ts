import { createReadStream, createWriteStream, statSync } from 'node:fs'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { readText } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { scratchFolder } from '@trisoul/runtime/scratch'

/** Gives `work` a file that it can read twice, even if the user gave a pipe, or `-` for standard input. */
export async function withFile<Result>(file: string, work: (path: string) => Promise<Result>): Promise<Result> {
  const stat = file === '-' ? undefined : statSync(file, { throwIfNoEntry: false })
  if (stat?.isFile()) return work(file)
  if (file !== '-' && (!stat || stat.isDirectory()))
    throw new Problem(`${file} ${stat ? 'is a folder' : 'does not exist'}.`, 2)
  using folder = scratchFolder('input')
  const copy = join(folder.path, 'input')
  await pipeline(file === '-' ? process.stdin : createReadStream(file), createWriteStream(copy))
  return await work(copy)
}

export function readInput(file: string, maxBytes: number): Promise<string> {
  return withFile(file, async (path) => {
    if (statSync(path).size > maxBytes) throw new Problem(`${file} is over ${maxBytes / 1e6} MB.`)
    return readText(path) ?? ''
  })
}
