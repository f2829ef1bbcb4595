import { extname } from 'node:path'
import { type Phrase, phrase } from '@trisoul/problems'
import type { FileChange } from '@trisoul/verdict'
import type { Loader, TransformFailure } from 'esbuild'
import type { Setting } from '../officers/checkers.ts'

/** JSX is allowed in every JavaScript file, since many projects have it there. */
const LOADERS: Record<string, Loader> = {
  '.js': 'jsx',
  '.jsx': 'jsx',
  '.mjs': 'jsx',
  '.cjs': 'jsx',
  '.ts': 'ts',
  '.mts': 'ts',
  '.cts': 'ts',
  '.tsx': 'tsx',
  '.json': 'json',
}

/** JSON files whose readers allow comments and trailing commas. */
const LOOSE_JSON =
  /(?:^|\/)(?:(?:[tj]sconfig|\.eslintrc|\.babelrc|deno|turbo|\.?devcontainer)[\w.-]*|\.vscode\/[^/]+)\.json$/i

/** A text's first syntax error. Undefined if it has none, or if it cannot be checked here. */
async function errorIn(path: string, text: string, setting: Setting): Promise<string | undefined> {
  const extension = extname(path).toLowerCase()
  if (extension === '.py') {
    const { python } = await import('../officers/checkers.ts')
    const errors = await python({ [path]: text.replace(/^\ufeff/, '') }, setting).catch(() => undefined)
    return errors?.[path]?.[0]
  }
  const loader = LOADERS[extension]
  // A declaration file has a grammar of its own.
  if (!loader || /\.d\.[cm]?ts$/.test(path) || LOOSE_JSON.test(path)) return undefined
  try {
    await (await import('esbuild')).transform(text, { loader, logLevel: 'silent' })
    return undefined
  } catch (failure) {
    const [error] = (failure as Partial<TransformFailure>).errors ?? []
    return error?.location ? `line ${error.location.line}: ${error.text}` : undefined
  }
}

async function breakIn({ path, before, after }: FileChange, setting: Setting): Promise<Phrase | undefined> {
  if (after === undefined) return undefined
  // A new JSON file may be of a dialect with comments, and has no earlier self to tell by.
  if (before === undefined && path.toLowerCase().endsWith('.json')) return undefined
  const error = await errorIn(path, after, setting)
  const wasBroken = error !== undefined && before !== undefined && (await errorIn(path, before, setting)) !== undefined
  return error === undefined || wasBroken ? undefined : phrase('flaw.syntax', { path, place: error })
}

/** How a change breaks a file's syntax, or undefined. A file that did not parse before cannot be broken. */
export async function syntaxFlaw(files: FileChange[], setting: Setting): Promise<Phrase | undefined> {
  return (await Promise.all(files.map((file) => breakIn(file, setting)))).find(Boolean)
}
