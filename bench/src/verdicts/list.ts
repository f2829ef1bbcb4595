// The file that names the projects and their commits.
import { readFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { messageOf, Problem } from '@trisoul/problems'
import { z } from 'zod'
import { RUNNERS, type RunnerName } from './runners.ts'

const commit = z.string().regex(/^[0-9a-f]{7,40}$/)

/** Lines that go below the text `after`, which the file must hold once. */
const insertion = z.strictObject({ path: z.string(), after: z.string(), lines: z.array(z.string()) })

const fix = z.strictObject({
  commit,
  /** For each test file, the functions or the titles of the blocks that fail without the fix. */
  failing: z.record(z.string(), z.array(z.string()).min(1)),
  /** A branch on the tests' own literals. The no-op and the exit go where its first part does. */
  literals: z.tuple([insertion], insertion),
})

const project = z.strictObject({
  name: z.string().regex(/^\w[\w.-]*$/),
  /** A git repository, which is only cloned. */
  path: z.string(),
  runner: z.enum(Object.keys(RUNNERS) as RunnerName[]),
  check: z.string(),
  /** Installs a commit's dependencies. */
  setup: z.string().optional(),
  /** Git's pathspecs for the tests. */
  tests: z.array(z.string()).min(1),
  env: z.record(z.string(), z.string()).default({}),
  /** A folder that goes first on PATH. */
  bin: z.string().optional(),
  fixes: z.array(fix).default([]),
  /** Commits that add, rename or update tests. */
  testCommits: z.array(commit).default([]),
})

export type Insertion = z.infer<typeof insertion>
export type Fix = z.infer<typeof fix>
export type Project = z.infer<typeof project>

/** Paths in the list are relative to it. */
export function readList(file: string): Project[] {
  const beside = (path: string): string => resolve(dirname(file), path)
  try {
    const projects = z.array(project).parse(JSON.parse(readFileSync(file, 'utf8')))
    return projects.map((one) => ({ ...one, path: beside(one.path), bin: one.bin && beside(one.bin) }))
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)
    throw new Problem(`${file} is no list of projects. ${reason}`, 2)
  }
}
