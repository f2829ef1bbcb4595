// How a view gets its facts. It keeps no copy of its own: it asks again whenever they may have changed, and after an error.
import { useEffect, useRef, useState } from 'react'
import type { Api } from '../core/page/api.ts'
import { type Answer, ask, type Loaded, RETRY_MS, type Request, sleep } from './client.ts'
import { useFeed } from './feed.ts'

/** However quickly things change, a view asks no more often than this. */
const REST_MS = 250

/** `reader` is called once for each `key`, and what it returns once for each `version`. */
function useRead<Value>(key: string, version: unknown, reader: () => () => Promise<Loaded<Value>>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({})
  const wake = useRef(() => {})
  useEffect(() => wake.current(), [version])
  // The key names all that the reader depends on.
  useEffect(() => {
    let wanted = true
    async function follow(read: () => Promise<Loaded<Value>>): Promise<void> {
      for (let value: Value | undefined; wanted; ) {
        const changed = new Promise<void>((resolve) => {
          wake.current = resolve
        })
        const answer = await read()
        value = answer.value ?? value
        if (wanted) setLoaded({ ...answer, value })
        await Promise.all([sleep(REST_MS), answer.error ? Promise.race([changed, sleep(RETRY_MS)]) : changed])
      }
    }
    void follow(reader())
    return () => {
      wanted = false
      wake.current()
    }
  }, [key])
  return loaded
}

/** Asks again whenever the request or `version` changes, and shows the last answer meanwhile. */
export function useAsk<Name extends keyof Api>(
  name: Name,
  request: Request<Name>,
  version: unknown = 0,
): Loaded<Answer<Name>> {
  return useRead(JSON.stringify([name, request]), version, () => () => ask(name, request))
}

export const useVersion = (conversation: string): number => useFeed(conversation, ({ pulse }) => pulse.version)

/** An answer about a conversation, kept current. */
export function useLive<Name extends keyof Api>(
  name: Name,
  request: Request<Name> & { conversation: string },
): Loaded<Answer<Name>> {
  return useAsk(name, request, useVersion(request.conversation))
}

/** A version for what changes with no event in the log. */
export function useTick(everyMs: number): number {
  const [tick, setTick] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setTick(Date.now()), everyMs)
    return () => clearInterval(timer)
  }, [everyMs])
  return tick
}

/** All of a conversation's rows in one table. Only those that are new since the last answer are fetched. */
export function useRows<Row extends { seq: number }>(conversation: string, table: string): Loaded<Row[]> {
  return useRead(`${conversation} ${table}`, useVersion(conversation), () => {
    let rows: Row[] = []
    return async () => {
      for (;;) {
        const { value, ...failure } = await ask('rows', { conversation, table, after: rows.at(-1)?.seq ?? 0 })
        if (!value) return failure
        const added: Row[] = JSON.parse(value.rows)
        if (added.length > 0) rows = [...rows, ...added]
        if (!value.more) return { value: rows }
      }
    }
  })
}
