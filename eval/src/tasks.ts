import { cpSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readText } from '@trisoul/home'
import { Problem } from '@trisoul/problems'
import { z } from 'zod'
import type { EvalTask } from './attempt.ts'
import { exercisesIn } from './exercism.ts'

export const OWN_TASKS = join(import.meta.dirname, '..', '..', 'tasks')

const manifest = z.object({ prompt: z.string().min(1), check: z.string().min(1) })

function manifestIn(folder: string): z.infer<typeof manifest> {
  try {
    return manifest.parse(JSON.parse(readText(join(folder, 'task.json')) ?? ''))
  } catch {
    throw new Problem(`${join(folder, 'task.json')} must be UTF-8 JSON with a prompt and a check.`, 2)
  }
}

/** A folder with `task.json` and `repo/`, and perhaps `hidden/` and `solution/`. */
function taskIn(root: string, name: string): EvalTask {
  const folder = join(root, name)
  if (!existsSync(join(folder, 'repo'))) throw new Problem(`${folder} has no repo folder.`, 2)
  const layer = (part: string): ((workspace: string) => void) | undefined =>
    existsSync(join(folder, part))
      ? (workspace) => cpSync(join(folder, part), workspace, { recursive: true })
      : undefined
  return {
    name,
    ...manifestIn(folder),
    start: (workspace) => cpSync(join(folder, 'repo'), workspace, { recursive: true, verbatimSymlinks: true }),
    addHidden: layer('hidden'),
    solve: layer('solution'),
  }
}

/** The tasks in a folder, in either layout. What they need installed goes into `dependencies`. */
export function tasksIn(root: string, dependencies: string): EvalTask[] {
  const names = existsSync(root) ? readdirSync(root).filter((name) => existsSync(join(root, name, 'task.json'))) : []
  if (names.length > 0) return names.sort().map((name) => taskIn(root, name))
  const exercises = exercisesIn(root, dependencies)
  if (exercises.length > 0) return exercises
  throw new Problem(
    `${root} holds no task. Each is a folder with task.json and repo/, or an exercise in LANGUAGE/exercises/practice.`,
    2,
  )
}
