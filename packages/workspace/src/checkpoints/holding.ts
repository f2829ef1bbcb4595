// What a checkpoint holds.

import type { Stats } from 'node:fs'
import { posix } from 'node:path'
import { Problem } from '@trisoul/problems'
import type { Ignored } from './ignored.ts'
import { foldersAbove } from './version.ts'

export const MAX_FILE_BYTES = 20_000_000
export const MAX_FILES = 200_000
export const MAX_BYTES = 2_000_000_000
/** How many ignored files are held, and how many entries of ignored folders are looked at. */
export const MAX_IGNORED_FILES = 20_000

/** A workspace, or a folder in it, is past a limit. */
export class TooLarge extends Problem {}

/** Made by tools, whether or not the project says so. */
const DEPENDENCIES =
  /(?:^|\/)(?:node_modules|bower_components|__pycache__|\.(?:venv|tox|nox|(?:pytest|mypy|ruff)_cache|pnpm-store|gradle|next|nuxt|svelte-kit|turbo|parcel-cache|dart_tool))(?:\/|$)/
/** Made by tools where the project ignores them. */
const OUTPUT_FOLDER =
  /(?:^|\/)(?:_?build|build[-_.][\w.-]+|cmake-build[\w-]*|dist(?:[-_][\w-]+)?|\.?out(?:put)?|target|bin|obj|lib|esm?|cjs|gen|generated|_?site|storybook-static|coverage|htmlcov|\.nyc_output|test-results|playwright-report|\.?cache|\.(?:vite|angular|expo|docusaurus|build|stack-work|zig-cache)|zig-out|CMakeFiles|DerivedData|vendor|_?deps|venv|site-packages|Pods|[^/]+\.egg-info)$/
const OUTPUT_FILE =
  /\.(?:[aod]|obj|so|dylib|dll|exe|out|class|jar|py[cod]|wasm|map|tsbuildinfo|eslintcache|coverage|DS_Store)$/

export const isLog = (path: string): boolean => /\.log(?:\.\d+)?$/.test(path)
/** What a running program leaves about, and nobody saves from an editor. */
export const isScratch = (path: string): boolean =>
  isLog(path) || mayBeOutput(path) || /\.(?:db|sqlite3?|tmp|pid|\w*cache)$/.test(path)
/** Lock files and the snapshots of tests, which nobody writes by hand. */
export const isWrittenByTools = (path: string): boolean =>
  /(?:\.lockb?|[-.]lock\.\w+|\.snap|\.tsbuildinfo|(?:^|\/)go\.sum)$/.test(path)
/** By its name alone, so it may as well be source. */
export const mayBeOutput = (path: string): boolean =>
  OUTPUT_FILE.test(path) ||
  foldersAbove(path).some((folder) => /(?:^|\/)(?:dist|build|out|gen|generated|coverage)$/.test(folder))
export const isDependency = (path: string): boolean => DEPENDENCIES.test(path)
export const isGitData = (path: string): boolean => /(?:^|\/)\.git(?:\/|$)/i.test(path)

/** `disposable` is build output or a dependency. `ignored` is whatever else the project ignores, such as `.env`. */
export type Standing = 'ordinary' | 'ignored' | 'disposable'

export type Shape = Pick<Stats, 'isFile' | 'isDirectory' | 'mode'>

export function standingOf(path: string, stats: Shape, ignored: Ignored): Standing {
  if (isDependency(path)) return 'disposable'
  if (!(stats.isDirectory() ? ignored.folder(path) : ignored.file(path))) return 'ordinary'
  // `lib/secret.key` is ignored too, but `lib` is output only if any name in it would be.
  const isOutput = (folder: string): boolean => OUTPUT_FOLDER.test(folder) && ignored.file(`${folder}/any-name`)
  if (foldersAbove(stats.isDirectory() ? `${path}/` : path).some(isOutput)) return 'disposable'
  if (!stats.isFile()) return 'ignored'
  // A compiled program has no extension. On a mount that gives every file every right, the mode says nothing.
  const isProgram = !posix.basename(path).includes('.') && (stats.mode & 0o102) === 0o100
  return isProgram || OUTPUT_FILE.test(path) ? 'disposable' : 'ignored'
}
