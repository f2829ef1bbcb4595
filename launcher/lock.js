import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { say } from './system.js'

const POLL_MS = 200
const WAIT_MS = 15 * 60_000
const FIRST_PORT = 20_000
const PORTS = 10_000

/**
 * Runs `work` while no other launcher is setting up `folder`. The lock is a listening socket, which the system frees
 * if the setup is interrupted. Nothing is ever read from it.
 */
export async function exclusively(folder, work) {
  const digest = createHash('sha256').update(folder).digest()
  const name = `trisoul-setup-${digest.toString('hex', 0, 12)}`
  const address = { linux: { path: `\0${name}` }, win32: { path: `\\\\.\\pipe\\${name}` } }[process.platform] ?? {
    host: '127.0.0.1',
    port: FIRST_PORT + (digest.readUInt16BE() % PORTS),
  }
  const server = createServer((socket) => socket.destroy())
  for (let waited = 0; !server.listening; waited += POLL_MS) {
    await once(server.listen(address), 'listening').catch(async (error) => {
      if (error.code !== 'EADDRINUSE' || waited > WAIT_MS) throw error
      if (waited === 0) say('waiting for another setup to finish')
      await sleep(POLL_MS)
    })
  }
  try {
    return await work()
  } finally {
    server.close()
  }
}
