import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { isKeyRefusal, withKeyOrigin } from '@trisoul/problems'
import type { DshGateway } from './host.ts'

/** DSH's store of keys, as far as it says where one comes from. That never gives its value. */
interface Credentials {
  describe(variable: string): Promise<{ source?: string }>
}

/** Adds to the refusal of a key where DSH took it from, since a key that is saved anywhere else would not be used. */
export function installKeyOrigin(ctx: Context, { host }: DshGateway): void {
  const places: Record<string, string> = {
    env: 'the environment',
    file: 'the saved keys',
    'user-env': join(host.home, '.env'),
    'project-env': join(process.cwd(), '.env'),
  }

  async function told(message: string, provider: string): Promise<string> {
    const variable = host.keyVariable(provider)
    const credentials = ctx.get('credentials') as Credentials | undefined
    const found = variable ? await credentials?.describe(variable).catch(() => undefined) : undefined
    const place = places[found?.source ?? '']
    return variable && place ? withKeyOrigin(message, variable, place) : message
  }

  ctx.on('llm/stream', async function* ({ provider }, next) {
    for await (const chunk of next()) {
      if (chunk.type === 'finish' && chunk.reason.kind === 'error' && isKeyRefusal(chunk.reason.failure)) {
        const failure = { ...chunk.reason.failure, message: await told(chunk.reason.failure.message, provider) }
        yield { ...chunk, reason: { ...chunk.reason, failure } }
      } else yield chunk
    }
  })
}
