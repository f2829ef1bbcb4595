// What the judge reads of its own files. The bundler works these out ahead of time, so they must be plain data.
import { createHash } from 'node:crypto'
import { globSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { type Rule, readBuiltInRules } from './rules.ts'

const RULES_FOLDER = join(import.meta.dirname, '..', 'rules')

function loadRules(): Rule[] {
  const files = readdirSync(RULES_FOLDER).sort()
  return files.flatMap((file) =>
    readBuiltInRules(basename(file, '.yaml'), readFileSync(join(RULES_FOLDER, file), 'utf8')),
  )
}

/** Of all that a verdict rests on: the rules, this package, and the one that reads tools and command lines. */
function sourceHash(): string {
  const reading = dirname(createRequire(import.meta.url).resolve('@trisoul/tool-calls'))
  const hash = createHash('sha256')
  for (const folder of [RULES_FOLDER, import.meta.dirname, reading])
    for (const file of globSync('**/*.{ts,yaml}', { cwd: folder }).sort()) hash.update(readFileSync(join(folder, file)))
  return hash.digest('hex').slice(0, 12)
}

export const builtIn: Rule[] = loadRules()
export const version: string = sourceHash()
