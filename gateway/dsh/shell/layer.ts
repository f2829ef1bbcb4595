// DSH's sandbox makes the home read-only, and builds need their caches there. This gives each project a layer over it.
import type { Context } from '@deepseek-ai/cordis'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import type { SandboxProvider } from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { Session } from '@deepseek-ai/dsh-session'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { meaningOf, toolsOf } from '@trisoul/tool-calls'
import type { HomeLayer } from '@trisoul/workspace/layer'
import type { DshGateway } from '../host.ts'
import { pluginMessage, textIn } from '../messages.ts'
import { override } from '../services-of.ts'
import { callIn } from '../tools.ts'
import { ProjectShell } from './project-shell.ts'
import { layerNote, movedNote } from './prompts.ts'

/** The clock that dates files lags a little. */
const CLOCK_MS = 10

/** What a conversation's turn has done in its project's layer. */
interface Turn {
  shell: ProjectShell
  since: number
  /** The places in the home that the model has been told of. */
  told: Set<string>
}

async function notesOn(result: ToolExecutionResult, layer: HomeLayer, { since, told }: Turn): Promise<UserMessage[]> {
  const places = await layer.written(since, told)
  for (const place of places) told.add(place)
  const moved = layer.moveDenied(textIn(result.content))
  return [
    ...(places.length > 0 ? [pluginMessage(layerNote(places), 'The real home is unchanged')] : []),
    ...(moved.length > 0 ? [pluginMessage(movedNote(moved), 'A cache was moved')] : []),
  ]
}

export function installLayer(ctx: Context, { home, host }: DshGateway): void {
  ctx.inject(['sandbox', 'sandboxPolicy'], (scope) => {
    const { sandbox, sandboxPolicy } = scope
    const shells = new Map<string, ProjectShell>()
    const turns = new WeakMap<Session, Turn>()
    const own: SandboxProvider = Object.getPrototypeOf(sandbox)

    override(scope, sandbox, () => ({
      confine(argv, policy) {
        // The view is the sandbox, and the command joins it when it is started.
        if (host.viewNow()) return { ...own.confine.call(this, argv, policy), argv: [...argv], runnerFailureRules: [] }
        const shell = policy.mode === 'workspace-write' ? shells.get(policy.workspaceRoot) : undefined
        return shell ? shell.confine(argv) : own.confine.call(this, argv, policy)
      },
    }))

    function turnOf(session: Session, workspaceRoot: string): Turn {
      const policy = { mode: 'workspace-write', workspaceRoot } as const
      const shell =
        shells.get(workspaceRoot) ??
        new ProjectShell(home, workspaceRoot, (argv) => own.confine.call(sandbox, argv, policy))
      shells.set(workspaceRoot, shell)
      const turn = turns.get(session) ?? { shell, since: Date.now() - CLOCK_MS, told: new Set() }
      turns.set(session, turn)
      return turn
    }

    scope.on('tools/execute', async (exec, next) => {
      const session = exec.agent?.session
      if (!session || host.conversationOf(session).attempt) return next()
      if (meaningOf(callIn(exec), toolsOf(host.name)).tool.does !== 'run') return next()
      const { mode, workspaceRoot } = sandboxPolicy.resolve({ session })
      const asked = Object(exec.arguments).sandbox_permissions ?? mode
      if (asked !== 'workspace-write') return next().finally(() => void shells.get(workspaceRoot)?.release())
      const turn = turnOf(session, workspaceRoot)
      return turn.shell.during(async (layer) => {
        const result = await next()
        const notes = layer ? await notesOn(result, layer, turn).catch(() => []) : []
        if (notes.length === 0) return result
        return { ...result, additionalContexts: [...(result.additionalContexts ?? []), ...notes] }
      })
    })

    host.releaseShell = async (session) => shells.get(sandboxPolicy.resolve({ session }).workspaceRoot)?.release()

    scope.on('session/event', (session, event) => {
      if (event.type !== 'turn/end') return
      void turns.get(session)?.shell.release()
      turns.delete(session)
    })
  })
}
