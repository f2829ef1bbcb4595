// What is read from a project's files for its check.
import { globSync, readFileSync, statSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join, posix } from 'node:path'
import { checksIn, type FoundCheck, isPartOfCheck } from '@trisoul/verdict'

const MAX_FILE_BYTES = 2_000_000
/** How many folders are searched for tests, nearest first, and how much of the tests is read. */
const MAX_FOLDERS = 5000
const MAX_TEST_CHARS = 20_000_000
const NOT_THE_PROJECT = /^(?:\..*|node_modules|vendor|venv|target|build|dist|__pycache__)$/

function textOf(file: string): string | undefined {
  try {
    const stat = statSync(file)
    return stat.isFile() && stat.size <= MAX_FILE_BYTES ? new TextDecoder().decode(readFileSync(file)) : undefined
  } catch {
    return undefined
  }
}

export function checksFoundIn(workspace: string): FoundCheck[] {
  return checksIn({
    read: (path) => textOf(join(workspace, path)),
    has: (glob) => globSync(glob, { cwd: workspace }).length > 0,
  })
}

/** The text of each test that holds one of some words, by its path. */
export async function testsHolding(words: string[], workspace: string, check: string): Promise<Map<string, string>> {
  const tests = new Map<string, string>()
  const folders = ['.']
  let chars = 0
  for (const folder of folders) {
    const entries = await readdir(join(workspace, folder), { withFileTypes: true }).catch(() => [])
    for (const entry of entries) {
      const path = posix.join(folder, entry.name)
      if (entry.isDirectory() && !NOT_THE_PROJECT.test(entry.name) && folders.length < MAX_FOLDERS) folders.push(path)
      if (!entry.isFile() || chars > MAX_TEST_CHARS || !isPartOfCheck(path, check)) continue
      const text = textOf(join(workspace, path)) ?? ''
      chars += text.length
      if (words.some((word) => text.includes(word))) tests.set(path, text)
    }
  }
  return tests
}
