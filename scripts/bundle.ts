// Bundles the product into a folder of the tool cache, since Node takes longer to find and load a thousand small files
// than most commands take to do their work. The launcher runs it whenever a source has changed.
//
// Usage: node scripts/bundle.ts CACHE. It prints the command line's file and the sources, as JSON.
import { hash } from 'node:crypto'
import { existsSync, globSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { dirname, isAbsolute, join, relative, sep } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type OutputChunk, type Plugin, type PluginContext, rolldown } from 'rolldown'
import { bundledName, ENTRIES } from '../packages/home/src/entries.ts'

const ROOT = join(import.meta.dirname, '..')
const JUDGE = join(ROOT, 'packages', 'judge')
const ENTRIES_FILE = join(ROOT, 'packages', 'home', 'src', 'entries.ts')

/**
 * These are plain JavaScript in many files, and go into the bundle with all that they import. Any other library stays
 * where it is installed: it may read files beside itself, or be one that DSH must share with us.
 */
const BUNDLED_LIBRARIES = new Set([
  '@bufbuild/protobuf',
  '@commander-js/extra-typings',
  '@grpc/grpc-js',
  'diff',
  'drizzle-orm',
  'fast-xml-parser',
  'json5',
  'lru-cache',
  'nats',
  'p-limit',
  'p-retry',
  'picomatch',
  'smol-toml',
  'unbash',
  'write-file-atomic',
  'yaml',
  'zod',
])

const isOwn = (file: string): boolean => isAbsolute(file) && !relative(ROOT, file).split(sep).includes('node_modules')

/** The package that an import names, if it is not one of ours. */
function libraryOf(specifier: string): string | undefined {
  if (isBuiltin(specifier) || isAbsolute(specifier) || /^(?:[.\0]|@trisoul\/)/.test(specifier)) return undefined
  return /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0]
}

async function installedUrl(context: PluginContext, specifier: string, importer: string): Promise<string> {
  const found = await context.resolve(specifier, importer)
  if (!found) throw new Error(`${importer} names ${specifier}, which is not installed.`)
  return found.external ? found.id : pathToFileURL(found.id).href
}

const otherLibrariesStay: Plugin = {
  name: 'other-libraries-stay',
  async resolveId(specifier, importer) {
    const library = importer && isOwn(importer) && libraryOf(specifier)
    if (!library || BUNDLED_LIBRARIES.has(library)) return null
    return { id: await installedUrl(this, specifier, importer), external: true }
  },
}

/** So that bundled code finds the files beside its source, such as the guard's rules. */
const sourcesKeepTheirPlace: Plugin = {
  name: 'sources-keep-their-place',
  transform: {
    filter: { code: 'import.meta' },
    async handler(source, file) {
      if (!isOwn(file) || file === ENTRIES_FILE) return null
      const values = new Map([
        ['import.meta.url', pathToFileURL(file).href],
        ['import.meta.filename', file],
        ['import.meta.dirname', dirname(file)],
      ])
      for (const [call, specifier = ''] of source.matchAll(/import\.meta\.resolve\('(.+?)'\)/g))
        values.set(call, await installedUrl(this, specifier, file))
      return source.replaceAll(/import\.meta\.\w+(?:\('.+?'\))?/g, (use) => {
        if (!values.has(use)) throw new Error(`${file} uses ${use}, which cannot be bundled.`)
        return JSON.stringify(values.get(use))
      })
    },
  },
}

/** Parsing the guard's rules takes longer than judging a command, so the bundle holds the result. */
const rulesAreReadNow: Plugin = {
  name: 'rules-are-read-now',
  async load(file) {
    if (file !== join(JUDGE, 'src', 'built-in.ts')) return null
    for (const read of globSync(['rules', 'rules/*', 'src/**/*.ts'], { cwd: JUDGE }))
      this.addWatchFile(join(JUDGE, read))
    const values = Object.entries(await import(pathToFileURL(file).href))
    return values.map(([name, value]) => `export const ${name} = ${JSON.stringify(value)}`).join('\n')
  },
}

async function bundle(): Promise<{ chunks: OutputChunk[]; sources: string[] }> {
  const entries = globSync([...ENTRIES], { cwd: ROOT }).map((entry) => [bundledName(entry), join(ROOT, entry)])
  await using build = await rolldown({
    cwd: ROOT,
    input: Object.fromEntries(entries),
    platform: 'node',
    // As Node itself chooses among a library's files.
    resolve: { mainFields: ['main'] },
    // No file of ours is imported for its effects alone, so a command loads only those whose exports it uses.
    treeshake: { moduleSideEffects: (file, isExternal) => (isExternal || isOwn(file) ? false : undefined) },
    plugins: [otherLibrariesStay, sourcesKeepTheirPlace, rulesAreReadNow],
    logLevel: 'silent',
  })
  const { output } = await build.generate({
    entryFileNames: '[name].mjs',
    chunkFileNames: '[name]-[hash].mjs',
    comments: false,
    minify: { compress: false, mangle: false, codegen: { removeWhitespace: false } },
  })
  // A manifest's exports say which file an import means, and the bundler does not list it.
  const manifests = globSync('{*,packages/*,services/*}/package.json', { cwd: ROOT })
  const sources = [...(await build.watchFiles).filter(isOwn).map((file) => relative(ROOT, file)), ...manifests]
  return { chunks: output.filter((file) => file.type === 'chunk'), sources }
}

/**
 * A folder is named by its contents, so a stack that runs from an older one is not disturbed. That it exists proves
 * nothing, since a program that cleans caches removes single files.
 */
function save(chunks: OutputChunk[], cache: string): string {
  const contents = chunks.map(({ fileName, code }) => `${fileName}\n${code}`).sort()
  const folder = join(cache, `bundle-${hash('sha256', contents.join('\n')).slice(0, 12)}`)
  mkdirSync(folder, { recursive: true })
  const partial = join(folder, `${process.pid}.partial`)
  for (const { fileName, code } of chunks) {
    const file = join(folder, fileName)
    if (existsSync(file) && readFileSync(file).equals(Buffer.from(code))) continue
    writeFileSync(partial, code, { flush: true })
    renameSync(partial, file)
  }
  return folder
}

const [cache] = process.argv.slice(2)
if (!cache) throw new Error('Name the folder of the tool cache.')
const { chunks, sources } = await bundle()
const main = join(save(chunks, cache), `${bundledName('cli/src/main.ts')}.mjs`)
console.log(JSON.stringify({ main, sources }))
