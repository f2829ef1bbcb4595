// DSH's file tools, in an attempt's view. They run in this process, and reach the view through its holder's /proc folder.
import { join, resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { type FileSystem, FsError, type FsTarget, FsTargetKey, type FsVersion } from '@deepseek-ai/dsh-fs'
import { isInside, realPathOf } from '@trisoul/workspace'
import type { LastingView } from '@trisoul/workspace/lasting'
import type { DshHost } from '../host.ts'
import { override } from '../services-of.ts'

/** With DSH's sandbox, each write first passes this. */
type Sandboxed = FileSystem & {
  checkedTarget?(target: FsTarget, policy?: { mode: string; workspaceRoot: string }): Promise<FsTarget>
}

/** A target's key is where DSH reads and writes it, so whatever DSH does with this one stays in the view. */
function targetIn(view: LastingView, displayPath: string): FsTarget {
  return { displayPath, targetKey: FsTargetKey(view.root + view.realPath(displayPath)) }
}

export function redirectFiles(ctx: Context, host: DshHost): void {
  override<Sandboxed>(ctx, ctx.get('fs'), (own) => ({
    async resolve(path, options) {
      const view = host.viewNow()
      if (!view || !path.trim()) return own.resolve.call(this, path, options)
      return targetIn(view, resolve(options?.cwd ?? process.cwd(), path))
    },
    async lstat(path, options, signal) {
      const view = host.viewNow()
      if (!view || !path.trim()) return own.lstat.call(this, path, options, signal)
      const whole = resolve(options?.cwd ?? process.cwd(), path)
      const [folder, name] = [resolve(whole, '..'), whole.slice(whole.lastIndexOf('/'))]
      return own.lstat.call(this, view.root + view.realPath(folder) + name, options, signal)
    },
    async listDir(target, signal) {
      const view = host.viewNow()
      const entries = await own.listDir.call(this, target, signal)
      if (!view) return entries
      // DSH has followed each entry's path out of the view.
      return Promise.all(
        entries.map(async ({ name }) => {
          const child = targetIn(view, join(target.displayPath, name))
          const { type = 'other', ...info } = (await own.stat.call(this, child, signal)) ?? {}
          return { name, type, target: child, ...info }
        }),
      )
    },
    processPath: ({ targetKey }) => targetKey.replace(/^\/proc\/\d+\/root(?=\/)/, ''),
    async checkedTarget(target, policy) {
      const view = host.viewNow()
      if (!view) return own.checkedTarget?.call(this, target, policy) ?? target
      const { mode, workspaceRoot } = policy ?? ctx.sandboxPolicy.resolve()
      const path = view.realPath(target.displayPath)
      const isWritable = [workspaceRoot, '/tmp'].some((folder) => isInside(realPathOf(folder), path))
      if (mode === 'danger-full-access' || (mode === 'workspace-write' && isWritable)) return targetIn(view, path)
      throw new FsError(
        `cannot write "${target.displayPath}": file access denied under ${mode} mode`,
        'FS_SANDBOX_DENIED',
      )
    },
  }))
}

/** DSH lets an agent edit only what it has read. What was read before a fork or a landing still counts after it. */
export class Readings {
  readonly #ctx: Context
  /** The version in which each file was last seen, by its path. */
  readonly #seen = new WeakMap<Agent, Map<string, FsVersion>>()

  constructor(ctx: Context) {
    this.#ctx = ctx
    ctx.on('fs/observed', ({ displayPath }, observation, actor) => {
      const { agent } = Object(actor) as { agent?: Agent }
      if (!agent) return
      const seen = this.#seen.get(agent) ?? new Map()
      this.#seen.set(agent, seen)
      if (observation.kind === 'present') seen.set(displayPath, observation.version)
    })
  }

  /** The files that an agent has seen as they are now. */
  async currentOf(agent: Agent): Promise<string[]> {
    const current: string[] = []
    for (const [path, version] of this.#seen.get(agent) ?? []) {
      if ((await this.#look(agent, path))?.version === version) current.push(path)
    }
    return current
  }

  async grant(agent: Agent, paths: string[]): Promise<void> {
    for (const path of paths) {
      const found = await this.#look(agent, path)
      if (found) this.#ctx.emit('fs/observed', found.target, { kind: 'present', version: found.version }, { agent })
    }
  }

  #look(agent: Agent, path: string): Promise<{ target: FsTarget; version: FsVersion } | undefined> {
    const fs = this.#ctx.get('fs') as FileSystem
    const looking = this.#ctx.agents.withInitiator(agent, async () => {
      const target = await fs.resolve(path)
      const info = await fs.stat(target)
      return info && { target, version: info.version }
    })
    return looking.catch(() => undefined)
  }
}
