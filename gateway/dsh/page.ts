import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-client-connection'
import type {} from '@deepseek-ai/dsh-host-webserver'
import { Session, type SessionEvent, type SessionHeader, type SessionId } from '@deepseek-ai/dsh-session'
import { Unreachable } from '@trisoul/bus/rpc'
import { type Said, saidOf } from '@trisoul/problems'
import type { Surface } from '../core/canvas/context.ts'
import { type Api, createApi } from '../core/page/api.ts'
import type { Origin } from '../core/page/branches.ts'
import { surfaceOf } from './canvas/surface.ts'
import type { DshGateway } from './host.ts'
import { openingOf } from './workspace.ts'

/** DSH's client throws on an error code that it does not know, so ours travel inside the value. */
export type Reply<Value> = { value: Value } | { error: Said; away?: 'service' }

interface Persistence {
  inspect(id: string): Promise<{ meta: SessionHeader; events: readonly SessionEvent[] }>
}

/** The views, as a module whose default export takes DSH's `require`. Building them takes a tenth of a second. */
async function bundleViews(): Promise<string> {
  const { build, stop } = await import('esbuild')
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, '..', 'web', 'index.tsx')],
    bundle: true,
    write: false,
    format: 'cjs',
    jsx: 'automatic',
    loader: { '.css': 'text' },
    external: ['react', 'react/jsx-runtime', '@deepseek-ai/*'],
  }).finally(stop)
  return `export default (require) => {\nconst module = {}\n${outputFiles[0]?.text}\nreturn module.exports\n}`
}

/** DSH opens a stored session only when it has work for it, so one that is only looked at is read from its file. */
async function sessionIn(ctx: Context, { host }: DshGateway, id: string): Promise<Session | undefined> {
  const open = host.sessionOf(id)
  if (open) return open
  const stored = await (ctx.get('sessionPersistence') as Persistence | undefined)?.inspect(id)
  return stored && Session.create(id as SessionId, stored.events, stored.meta)
}

async function surfaceIn(ctx: Context, gateway: DshGateway, id: string): Promise<Surface | undefined> {
  const [meter, session] = [ctx.get('tokenMeter'), await sessionIn(ctx, gateway, id)]
  return session && meter && surfaceOf(gateway.host.conversationOf(session), session, meter)
}

function originOf(session: Session | undefined): Origin | undefined {
  const { parentSession: parent, origin, seedLength = 0 } = session?.header ?? {}
  const last = session?.events.slice(0, seedLength).findLast((event) => event.type === 'turn/start')
  return parent && last && origin !== 'subagent' ? { parent, lastTurn: last.data.turn } : undefined
}

export function installPage(root: Context, gateway: DshGateway): void {
  root.inject(['connection', 'webServer'], (ctx) => {
    const api = createApi(gateway, {
      surfaceOf: (id) => surfaceIn(ctx, gateway, id),
      originOf: (id) => sessionIn(ctx, gateway, id).then(originOf),
      opening: openingOf,
    })
    async function answer(endpoint: string, payload: unknown, signal: AbortSignal): Promise<Reply<unknown>> {
      try {
        if (!Object.hasOwn(api, endpoint)) throw new Error(`There is no method ${endpoint}.`)
        return { value: await api[endpoint as keyof Api](payload as never, signal) }
      } catch (error) {
        return { error: saidOf(error), away: error instanceof Unreachable ? 'service' : undefined }
      }
    }
    ctx.effect(() =>
      ctx.connection.rpc.handle('/trisoul', async (...request) => ({ ok: true, value: await answer(...request) }), {
        authority: 'loopback',
      }),
    )

    // This route has no origin check, and in the user's own DSH no login, so it serves code and nothing else.
    let views: Promise<string> | undefined
    ctx.effect(() =>
      ctx.webServer.register({
        kind: 'exact',
        path: '/trisoul-views.js',
        async handler(_, response) {
          views ??= bundleViews()
          const code = await views
          response
            .writeHead(200, { 'content-type': 'text/javascript; charset=utf-8', 'cache-control': 'no-cache' })
            .end(code)
        },
      }),
    )
  })
}
