import { pathToFileURL } from 'node:url'
import type { Home } from '@trisoul/home'
import { entryFile } from '@trisoul/home/entries'
import type { ServerConfig } from './server.ts'

/** The rows of a DSH patch that replace DSH's web server. `publishedPort` is one that is forwarded to `port`. */
export function loginRows(home: Home, { port, publishedPort = port }: PagePorts): object[] {
  const config: ServerConfig = { host: '127.0.0.1', port, home: home.root, url: `http://127.0.0.1:${publishedPort}` }
  const server = pathToFileURL(entryFile('gateway/dsh/login/server.ts')).href
  return [{ id: 'webserver', disabled: true }, { insert: [{ id: 'trisoul-webserver', name: server, config }] }]
}

export interface PagePorts {
  port: number
  publishedPort?: number
}
