// Opens lasting views for tests, with a user's home of their own.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { makeFolder } from '@trisoul/testkit'
import { afterAll, afterEach, beforeEach, onTestFinished, vi } from 'vitest'
import { viewKind } from '../src/index.ts'
import { type LastingOptions, type LastingView, openLastingView } from '../src/views/lasting/index.ts'

export const bubblewrap = process.env.TRISOUL_BUBBLEWRAP
export const canSeal = (await viewKind(bubblewrap)) === 'sealed'

/** Overlays take their folders in a list with commas and colons. */
export const base = join(makeFolder({ 'a b,c:d/.keep': '' }), 'a b,c:d')
export const userHome = makeFolder(
  {
    '.cache/warm': 'warm\n',
    '.cache/old/file': '',
    '.gitconfig': '[user]\nname = A\nemail = a@example.org\n',
    '.trisoul/token': 'the token',
    'notes/todo': 'mine',
  },
  '/var/tmp',
)
export const ourHome = join(userHome, '.trisoul')
export const scratch = join(ourHome, 'views, of:all')

beforeEach(() => void vi.stubEnv('HOME', userHome))
afterEach(() => void vi.unstubAllEnvs())
afterAll(() => [join(base, '..'), userHome].forEach((folder) => void rmSync(folder, { recursive: true })))

export const project = (files: Record<string, string> = {}): string => makeFolder(files, base)

/** Runs a command as the user does, on the real files. */
export const asUser = (cwd: string, command: string): string =>
  execFileSync('bash', ['-ec', command], { cwd, encoding: 'utf8', stdio: 'pipe' })

export function repository(files: Record<string, string>): string {
  const workspace = project(files)
  asUser(workspace, 'git init -qb main; git add .; git commit -qm first')
  return workspace
}

export const optionsFor = (workspace: string): LastingOptions => ({ workspace, bubblewrap, scratch, hidden: [ourHome] })

export function start(view: LastingView, command: string, cwd = '.') {
  const { argv, env } = view.joining(['bash', '-c', `exec 2>&1\n${command}`], cwd)
  const [program = '', ...args] = argv
  return spawn(program, args, { cwd: '/', env: { ...process.env, ...env }, detached: true })
}

export async function open(workspace: string, options: Partial<LastingOptions> = {}) {
  const view = await openLastingView({ ...optionsFor(workspace), ...options })
  onTestFinished(() => view.close())
  async function run(command: string, cwd = '.'): Promise<string> {
    await view.beforeCommand(command, cwd)
    const child = start(view, command, cwd)
    const [output, complaint] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')])
    return output + complaint
  }
  return { view, run }
}
