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
  const constant = files.filter((name) => !/^(?:package\.json$|\.)/.test(name)).sort()
  for (const file of constant) hash.update(file).update(readFileSync(join(root, file)))
  const copy = join(
    cache,
    `app-${hash
      .update(JSON.parse(readFileSync(join(root, 'package.json'))).version)
      .digest('hex')
      .slice(0, 12)}`,
  )
  // A program that cleans caches removes single files.
  const isWhole = () => ['package.json', ...constant].every((file) => existsSync(join(copy, file)))
  if (!isWhole())
    await exclusively(copy, () => {
      if (isWhole()) return
      const partial = `${copy}-partial`
      rmSync(partial, { recursive: true, force: true })
      for (const file of files) cpSync(join(root, file), join(partial, file))
      rmSync(copy, { recursive: true, force: true })
      renameSync(partial, copy)
    })
  markInUse(copy)
  return copy
}
