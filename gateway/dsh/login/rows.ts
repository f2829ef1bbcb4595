import type { Home } from '@trisoul/home'
import type { ServerConfig } from './server.ts'

/** The rows of a DSH patch that replace DSH's web server. `publishedPort` is one that is forwarded to `port`. */
export function loginRows(home: Home, { port, publishedPort = port }: PagePorts): object[] {
  const config: ServerConfig = { host: '127.0.0.1', port, home: home.root, url: `http://127.0.0.1:${publishedPort}` }
  return [
    { id: 'webserver', disabled: true },
    { insert: [{ id: 'trisoul-webserver', name: new URL('server.ts', import.meta.url).href, config }] },
  ]
}

export interface PagePorts {
  port: number
  publishedPort?: number
}
