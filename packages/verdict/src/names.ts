// A runner names a test with its file, its suites and its parameters. The source names it without them.
import { posix } from 'node:path'

/** What a title leaves for the runner to fill in: `${value}`, `$value` or `%s`. */
export const PLACEHOLDER = /\$\{[^}]*\}|\$\w+|%[sdifjop#]/g
const FILE = /^(?:\|[^|]*\| )?(\S+\.(?:py|[cm]?[jt]sx?))(?:::| > |$)/

/** The last part of a name, which for most runners is the test's function. */
export function leafOf(numbered: string): string {
  const name = numbered.replace(/ \(\d+\)$/, '')
  if (/[>›] /.test(name)) return name.replace(/^.*[>›] /, '').replace(/\(\)$/, '')
  if (/^Test\w*\//.test(name)) return name.replace(/\/.*/, '')
  const bare = name.replace(/ ?[[({].*$/, '')
  return /\s/.test(bare) ? name : bare.replace(/^.*(?:::|\.)/, '')
}

/** Whether a name is that of one case of a parametrised test, or of a subtest. */
export const isCase = (name: string): boolean => /\]$|^Test\w*\//.test(name)

export const fileIn = (name: string): string | undefined => FILE.exec(name)?.[1]

/** Whether a name or an error speaks of a file. They may give it from another folder, so only its own name counts. */
export const mentionsFile = (name: string, path: string): boolean => name.includes(posix.basename(path))

/** Whether a runner's name is that of the test which the source defines as `title`. */
export function isNameOf(name: string, { title, path }: { title: string; path: string }): boolean {
  if (fileIn(name) && !mentionsFile(name, path)) return false
  if (leafOf(name) === title || name === title || name.endsWith(` ${title}`)) return true
  const fixedParts = title.split(PLACEHOLDER)
  return fixedParts.length > 1 && new RegExp(`(?:^| )${fixedParts.map(RegExp.escape).join('.*')}$`).test(name)
}

/** Some runners list a passing test by its title alone, and a failing one after its suites. */
export function isListed(name: string, listed: ReadonlySet<string>): boolean {
  return listed.has(name) || [...name.matchAll(/ /g)].some(({ index }) => listed.has(name.slice(index + 1)))
}
