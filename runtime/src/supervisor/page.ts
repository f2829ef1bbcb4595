import { once } from 'node:events'
import { createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { pageAddress } from '@trisoul/gateway/login'
import type { Home } from '@trisoul/home'
import { askDirectly } from '@trisoul/network'
import { Problem } from '@trisoul/problems'
import type { Child } from './child.ts'

const POLL_MS = 50
const START_MS = 60_000
const ANSWER_MS = 2000

export const pageUrl = (port: number): string => `http://127.0.0.1:${port}`

export async function requireFreePort(port: number): Promise<void> {
  const server = createServer()
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening')
  } catch (error) {
    const cause = (error as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'is in use' : 'may not be used'
    throw new Problem(`Port ${port} ${cause}. Choose another with --port.`)
  }
  await once(server.close(), 'close')
}

/**
 * Asks DSH's API, since the port opens before the plugins behind it are ready. With no token in the address, all that
 * can be learned is that the page asks for its login.
 */
export async function pageAnswers(address: string): Promise<boolean> {
  const url = URL.parse('/api/workspace.list', address)
  if (!url) return false
  const token = new URL(address).searchParams.get('token')
  const response = await askDirectly(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ type: 'client-request', rpcId: crypto.randomUUID(), method: 'workspace.list', payload: {} }),
    signal: AbortSignal.timeout(ANSWER_MS),
  }).catch(() => undefined)
  return response?.status === (token ? 200 : 401)
}

export async function waitForPage(home: Home, host: Child): Promise<void> {
  for (const deadline = Date.now() + START_MS; Date.now() < deadline && host.process; await sleep(POLL_MS)) {
    const address = await pageAddress(home)
    if (address && (await pageAnswers(address))) return
  }
  throw new Problem(`DSH's page did not start (${host.lastWords}). See: trisoul log`)
}
