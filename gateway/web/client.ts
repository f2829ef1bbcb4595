import type { Said } from '@trisoul/problems'
import type { Api } from '../core/page/api.ts'
import type { Reply } from '../dsh/page.ts'
import { host } from './host.ts'

export type Request<Name extends keyof Api> = Parameters<Api[Name]>[0]
export type Answer<Name extends keyof Api> = Awaited<ReturnType<Api[Name]>>

/** With neither a value nor an error, it is loading. With both, the value is from before the error. */
export interface Loaded<Value> {
  value?: Value
  error?: Said
  /** What did not answer, if that is the error. */
  away?: 'host' | 'service'
}

export const RETRY_MS = 2000

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** Never throws. */
export async function ask<Name extends keyof Api>(
  name: Name,
  request: Request<Name>,
  signal?: AbortSignal,
): Promise<Loaded<Answer<Name>>> {
  const result = await host.connection.rpc.call('/trisoul', name, request, signal).catch(() => undefined)
  return (result?.value as Reply<Answer<Name>> | undefined) ?? { error: 'DSH does not answer.', away: 'host' }
}
