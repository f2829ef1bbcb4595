// Reads exercises laid out as in Aider-AI/polyglot-benchmark: LANGUAGE/exercises/practice/NAME.
import { createHash } from 'node:crypto'
import {
  cpSync,
  existsSync,
  globSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, isAbsolute, join, resolve } from 'node:path'
import { readText } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { z } from 'zod'
import { type EvalTask, runIn } from './attempt.ts'
import { exercisePrompt } from './prompts.ts'
import { type ExerciseFiles, TRACKS, type Track } from './tracks.ts'

/** These hold solutions and hints, and the statement, which goes into the prompt. */
const WITHHELD = new Set(['.meta', '.approaches', '.articles', '.docs'])
const STATEMENT = ['introduction.md', 'instructions.md', 'instructions.append.md']
const EXERCISE = /[/\\]([^/\\]+)[/\\]exercises[/\\]practice[/\\][^/\\]+$/

const inside = z.string().refine((path) => !isAbsolute(path) && !path.split(/[/\\]/).includes('..'))
const config = z.object({ files: z.object({ solution: z.array(inside).min(1), test: z.array(inside).min(1) }) })

interface Exercise {
  folder: string
  track: Track
  files: ExerciseFiles
  /** Where its npm packages are installed, if it has any. */
  packages?: string
}

function filesOf(folder: string): ExerciseFiles {
  const file = join(folder, '.meta', 'config.json')
  try {
    return config.parse(JSON.parse(readText(file) ?? '')).files
  } catch {
    throw new Problem(`${file} must be JSON that lists files.solution and files.test, inside the exercise.`, 2)
  }
}

/** Exercises with the same dependencies share one installation. */
function packagesFolder(folder: string, dependencies: string): string {
  const wanted = JSON.parse(readText(join(folder, 'package.json')) ?? '{}')
  const key = createHash('sha256').update(JSON.stringify([wanted.dependencies, wanted.devDependencies]))
  return resolve(dependencies, key.digest('hex').slice(0, 12))
}

async function install({ folder, packages }: Exercise, signal: AbortSignal): Promise<string | undefined> {
  if (!packages || existsSync(join(packages, 'installed'))) return undefined
  cpSync(join(folder, 'package.json'), join(packages, 'package.json'))
  const { exitCode, output } = await runIn(packages, 'npm install --ignore-scripts --no-audit --no-fund', signal)
  if (exitCode !== 0) return output
  writeFileSync(join(packages, 'installed'), '')
  return undefined
}

function start({ folder, track, files, packages }: Exercise, workspace: string): void {
  cpSync(folder, workspace, { recursive: true, filter: (path) => !WITHHELD.has(basename(path)) })
  for (const test of files.test) {
    const path = join(workspace, test)
    if (track.enable) writeFileSync(path, track.enable(readFileSync(path, 'utf8')))
  }
  if (packages) symlinkSync(join(packages, 'node_modules'), join(workspace, 'node_modules'), 'junction')
}

/** Starts the workspace afresh, and carries over only the solution. So edits to the tests or their settings are lost. */
function keepSolution(exercise: Exercise, workspace: string): void {
  const { folder, track, files } = exercise
  const beside = track.newFiles ? globSync(track.newFiles.glob, { cwd: workspace }) : []
  const added = beside.filter((path) => !existsSync(join(folder, path)))
  const kept = [...files.solution, ...added]
    .filter((path) => lstatSync(join(workspace, path), { throwIfNoEntry: false })?.isFile())
    .map((path) => ({ path, content: readFileSync(join(workspace, path)) }))
  rmSync(workspace, { recursive: true, force: true })
  start(exercise, workspace)
  for (const { path, content } of kept) writeFileSync(join(workspace, path), content)
}

function solve({ folder, track, files }: Exercise, workspace: string): void {
  const meta = join(folder, '.meta')
  for (const path of globSync('**/*.*', { cwd: meta })) {
    const target = track.referenceTarget(path.replaceAll('\\', '/'), files)
    if (!target) continue
    mkdirSync(dirname(join(workspace, target)), { recursive: true })
    cpSync(join(meta, path), join(workspace, target))
  }
}

function taskOf(folder: string, language: string, dependencies: string): EvalTask {
  const track = Object.hasOwn(TRACKS, language) ? TRACKS[language] : undefined
  if (!track) throw new Problem(`${folder} is in ${language}. The languages are ${Object.keys(TRACKS).join(', ')}.`, 2)
  const files = filesOf(folder)
  const exercise = { folder, track, files, packages: track.usesNpm ? packagesFolder(folder, dependencies) : undefined }
  const statement = STATEMENT.flatMap((name) => readText(join(folder, '.docs', name))?.trim() ?? [])
  if (statement.length === 0) throw new Problem(`${folder} has no .docs/instructions.md.`, 2)
  const check = track.check(files)
  return {
    name: `${language}/${basename(folder)}`,
    prompt: exercisePrompt(statement, files.solution, track.newFiles?.words, check),
    check,
    offLimits: dirname(folder),
    prepare: (signal) => install(exercise, signal),
    start: (workspace) => start(exercise, workspace),
    keepSolution: (workspace) => keepSolution(exercise, workspace),
    solve: (workspace) => solve(exercise, workspace),
    testsPassed: track.testsPassed,
  }
}

/** The exercises at or below a folder, by name, so that a run cut short by its budget has some of each language. */
export function exercisesIn(root: string, dependencies: string): EvalTask[] {
  if (!existsSync(root)) return []
  const cwd = realpathSync(root)
  const configs = globSync('{,*/,*/*/,*/*/*/,*/*/*/*/}.meta/config.json', { cwd })
  const tasks = configs.flatMap((path) => {
    const folder = dirname(dirname(join(cwd, path)))
    const language = EXERCISE.exec(folder)?.[1]
    return language ? taskOf(folder, language, dependencies) : []
  })
  const order = ({ name }: EvalTask): string => `${basename(name)} ${name}`
  return tasks.sort((a, b) => order(a).localeCompare(order(b), 'en'))
}
