// Every process that DSH starts for the agent: it ends with DSH, and its whole output is kept where `forget` finds it.
import type { Context } from '@deepseek-ai/cordis'
import { MAX_OUTPUT_BYTES } from '@trisoul/service-pruner/policy'
import type { DshGateway, Printing } from '../host.ts'
import { override } from '../services-of.ts'
import { endWithHost, Mark } from './reaper.ts'
import { makeSpillRoot, recordTempFolder, spillFolderOf } from './spills.ts'

type Collecting = string | { spill?: { maxBytes: number } }

interface Spec {
  argv: readonly string[]
  cwd: string
  env?: Record<string, string | undefined>
  stdio: { stdout: Collecting; stderr: Collecting }
}

/** What is used of DSH's `subprocess` service. */
interface Subprocess {
  internals: { spillDir?: string }
  spawn(spec: Spec): { pid: number; collected: Printing; done: Promise<unknown>; waitForExit(): Promise<unknown> }
  spawnTerminal(spec: Omit<Spec, 'stdio'>): Promise<unknown>
}

/** Past its own limit DSH deletes what it had kept of a stream. */
function keepingMore(stream: Collecting): Collecting {
  if (typeof stream === 'string' || !stream.spill) return stream
  return { ...stream, spill: { maxBytes: Math.max(stream.spill.maxBytes, MAX_OUTPUT_BYTES) } }
}

export function installProcesses(ctx: Context, { home, host }: DshGateway): void {
  const mark = new Mark('DSH_HOST_MARK')
  const hasGroups = process.platform !== 'win32'
  let spillRoot: string | undefined
  let spareMarked: (() => void) | undefined
  // When DSH stops in order it ends its commands itself, and spares a daemon that one of them has left.
  ctx.effect(() => () => spareMarked?.())
  ctx.on('agent/created', () => recordTempFolder(home))

  /** Marked as this DSH's, and in the view of the attempt that it works for, if any. */
  function placed<Given extends Omit<Spec, 'stdio'>>(spec: Given): Given {
    if (hasGroups) spareMarked ??= endWithHost(mark)
    const joining = host.viewNow()?.joining(spec.argv, spec.cwd)
    const env = { ...spec.env, ...joining?.env, ...mark.variable }
    return joining ? { ...spec, argv: joining.argv, cwd: '/', env } : { ...spec, env }
  }

  function spillFolderFor(conversation: string): string {
    spillRoot ??= makeSpillRoot()
    return spillFolderOf(spillRoot, conversation)
  }

  ctx.inject(['subprocess'], (scope) =>
    override(scope, scope.get('subprocess') as Subprocess | undefined, (own) => ({
      spawn(this: Subprocess, spec) {
        const conversation = spec.env?.DSH_SESSION_ID
        this.internals.spillDir = conversation && spillFolderFor(conversation)
        const { stdout, stderr } = spec.stdio
        const stdio = { ...spec.stdio, stdout: keepingMore(stdout), stderr: keepingMore(stderr) }
        const handle = own.spawn.call(this, placed({ ...spec, stdio }))
        if (conversation) host.commandStarted?.(conversation, handle.collected)
        if (hasGroups && handle.pid > 0) {
          const spare = endWithHost({ group: handle.pid })
          handle.done.then(() => handle.waitForExit()).then(spare, spare)
        }
        return handle
      },
      spawnTerminal(spec) {
        return own.spawnTerminal.call(this, placed(spec))
      },
    })),
  )
}
