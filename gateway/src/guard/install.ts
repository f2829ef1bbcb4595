import type { Context } from '@deepseek-ai/cordis'
import type { Gateway } from '../gateway.ts'
import { verdictOn } from './verdict.ts'

const HARMS: Record<string, string> = {
  delete: 'delete or overwrite files that cannot be brought back',
  discard: 'discard uncommitted work',
  history: 'push or rewrite history',
  system: 'change disks or the system',
  privilege: 'gain or grant privileges',
  download: 'run code from the network',
  secrets: 'expose secrets',
  data: 'drop stored data',
  cloud: 'destroy cloud, cluster or container resources',
  publish: 'publish or deploy',
  settings: 'change profiles, keys, hooks or safety settings',
  own: "break one of the user's own rules",
}

/** The model learns the kind of harm and never the rule, which would teach it the way round. */
function refusal(kind: string): string {
  const harm = HARMS[kind] ?? 'do something that cannot be checked beforehand'
  return `This was not run, because it could ${harm}. Do not try another way to the same effect. Tell the user what you meant to do and why, and ask them to approve it or do it themselves.`
}

export function installGuard(ctx: Context, gateway: Gateway): void {
  /** The kind of harm of each call that went to the user, until it is approved. */
  const asked = new WeakMap<object, string>()

  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      const { verdict, kind, rule, reason } = await verdictOn(gateway, exec)
      if (verdict === 'deny') {
        gateway.journal.notice(
          exec.agent?.session.id ?? 'host',
          'guard',
          `The guard refused a call. ${reason} Rule: ${rule}.`,
        )
        return { kind: 'deny', reason: refusal(kind) }
      }
      const others = await next()
      if (verdict === 'allow' || others.kind === 'deny') return others
      asked.set(exec, kind)
      return { kind: 'ask', reason: `TriSoul's guard: ${reason} Rule: ${rule}.` }
    },
    { prepend: true },
  )

  ctx.on('tools/execute', (exec, next) => {
    asked.delete(exec)
    return next()
  })

  // DSH's own refusal can quote the prompt, and with it the rule.
  ctx.on('tools/post-execute', async (exec, _, next) => {
    const kind = asked.get(exec)
    return kind === undefined ? next() : { kind: 'block', feedback: [{ type: 'text', text: refusal(kind) }] }
  })
}
