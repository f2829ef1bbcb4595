import { LRUCache } from 'lru-cache'
import type { ChangesApi } from '../checkpoints/api.ts'

/** Where a branch came from. It goes on with the turn after `lastTurn`. */
export interface Origin {
  parent: string
  lastTurn: number
}

/** Adds to a branch's changes those of the turns that it inherited. Each keeps the conversation that made it. */
export function withInherited(
  { changes }: ChangesApi,
  originOf: (conversation: string) => Promise<Origin | undefined>,
): ChangesApi['changes'] {
  const origins = new LRUCache<string, { origin?: Origin }>({
    max: 500,
    fetchMethod: async (conversation) => ({ origin: await originOf(conversation) }),
  })
  return async function all({ conversation }): ReturnType<ChangesApi['changes']> {
    const own = await changes({ conversation })
    // The host may no longer have a conversation that others were branched from.
    const { origin } = (await origins.fetch(conversation).catch(() => undefined)) ?? {}
    if (!origin) return own
    const earlier = await all({ conversation: origin.parent })
    return [...own, ...earlier.filter(({ turn }) => turn <= origin.lastTurn)]
  }
}
