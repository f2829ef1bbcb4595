import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

/** A new folder that holds `files`, by relative path. */
export function makeFolder(files: Record<string, string | Uint8Array> = {}, parent: string = tmpdir()): string {
  const folder = realpathSync(mkdtempSync(join(parent, 'trisoul-test-')))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}
