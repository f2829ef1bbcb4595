import { createHash } from 'node:crypto'
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { exclusively } from './lock.js'
import { markInUse } from './old-copies.js'

function filesIn(folder) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => name !== 'node_modules')
  return entries.flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name),
  )
}

/**
 * The folder to run from. A checkout is run where it is. An installed package is copied to the cache, because Node
 * strips no types under node_modules, and because npx may remove it while the stack still runs.
 */
export async function runnableCopy(root, cache) {
  if (!root.split(sep).includes('node_modules')) return root
  const files = filesIn(root).map((file) => relative(root, file))
  const hash = createHash('sha256')
  // Installers rewrite the manifest and may drop dot files, and the same release should share one copy.
  for (const file of files.filter((name) => !/^(?:package\.json$|\.)/.test(name)).sort())
    hash.update(file).update(readFileSync(join(root, file)))
  const copy = join(
    cache,
    `app-${hash
      .update(JSON.parse(readFileSync(join(root, 'package.json'))).version)
      .digest('hex')
      .slice(0, 12)}`,
  )
  if (!existsSync(copy))
    await exclusively(copy, () => {
      if (existsSync(copy)) return
      const partial = `${copy}-partial`
      rmSync(partial, { recursive: true, force: true })
      for (const file of files) cpSync(join(root, file), join(partial, file))
      renameSync(partial, copy)
    })
  markInUse(copy)
  return copy
}
