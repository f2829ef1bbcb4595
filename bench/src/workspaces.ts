import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const FILES_A_FOLDER = 50
/** Files are left to grow old, as a project's are. Git would read very new ones again and again. */
export const AGE_MS = 2500

/** Writes `count` small, distinct source files below `folder`. */
export function fillFolder(folder: string, count: number): void {
  for (let index = 0; index < count; index++) {
    const part = join(folder, `part${Math.floor(index / FILES_A_FOLDER)}`)
    if (index % FILES_A_FOLDER === 0) mkdirSync(part, { recursive: true })
    writeFileSync(join(part, `file${index}.js`), `exports.value = ${index}\n`)
  }
}
