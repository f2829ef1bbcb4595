import { readdir } from 'node:fs/promises'
import { join } from 'node:path'

const MAX_FOLDERS = 2000
const MAX_FOUND = 20
const NOT_THE_PROJECTS = /^(?:\..*|node_modules|venv|__pycache__|vendor|target|dist|build)$/

/** The files whose names hold a text, the nearest first. */
export async function filesNamed(part: string, workspace: string, signal: AbortSignal): Promise<string[]> {
  const folders = ['']
  const found: string[] = []
  for (const folder of folders) {
    if (signal.aborted || found.length >= MAX_FOUND) break
    for (const entry of await readdir(join(workspace, folder), { withFileTypes: true }).catch(() => [])) {
      const { name } = entry
      if (entry.isFile() && name.toLowerCase().includes(part.toLowerCase())) found.push(`${folder}${name}`)
      if (entry.isDirectory() && !NOT_THE_PROJECTS.test(name) && folders.length < MAX_FOLDERS)
        folders.push(`${folder}${name}/`)
    }
  }
  return found.slice(0, MAX_FOUND)
}
