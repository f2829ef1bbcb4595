// A view's temp folder ends with it. A file there that the user has asked for, or is told of, must not.
import { copyFileSync, mkdirSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { entryAt, isInside, realPathOf } from '../../paths.ts'
import type { Work } from '../view.ts'

/** Copies to the real temp folder each file that the view wrote in its own, and that a text names. */
export function deliverNamed({ temporary }: Work, text: string): void {
  if (!temporary) return
  const { folder, upper } = temporary
  const named = text.match(new RegExp(`${RegExp.escape(folder)}/[\\p{L}\\p{N}_./@+-]*[\\p{L}\\p{N}]`, 'gu')) ?? []
  for (const path of new Set(named)) {
    const written = join(upper, relative(folder, path))
    // A link on either side could lead anywhere.
    const isPlain = isInside(folder, path) && realPathOf(path) === path && realPathOf(written) === written
    if (!isPlain || !entryAt(written)?.isFile() || entryAt(path)?.isFile() === false) continue
    try {
      mkdirSync(dirname(path), { recursive: true })
      copyFileSync(written, path)
    } catch {
      // Another user's file has that name, and the agent could not have written it either.
    }
  }
}
