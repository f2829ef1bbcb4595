// A browser sends a cookie to every port of its host, and so to any server that the agent or another user runs there.
// It does separate cookies by path. So a browser's login, and its page, lie under a random path that only it is told.
import { randomBytes } from 'node:crypto'

const LOGIN_PATH = /^\/p-[0-9a-f]{16}(?=\/)/
/** Local storage, unlike a cookie, belongs to one port. */
const STORED_PATH = 'trisoul.login.path'

export const newLoginPath = (): string => `/p-${randomBytes(8).toString('hex')}`

/** The login's path with which this one starts, or an empty string. */
export const loginPathOf = (pathname: string): string => LOGIN_PATH.exec(pathname)?.[0] ?? ''

/** DSH asks for paths from the root. The gate redirects such a request, but a socket follows no redirect. */
const IN_PAGE = `{
  const [path] = ${LOGIN_PATH}.exec(location.pathname) ?? ['']
  window.WebSocket = class extends WebSocket {
    constructor(address, protocols) {
      const url = new URL(address, location.href)
      if (url.host === location.host) url.pathname = path + url.pathname
      super(url, protocols)
    }
  }
  if (path) localStorage.setItem('${STORED_PATH}', path + '/')
}`

/** Makes DSH's index.html work under a login's path. A module that came by a redirect would be run twice. */
export function underLoginPath(html: string): string {
  return html
    .replace(/ (src|href)="\/(?!\/)/g, ' $1="./')
    .replace('rel="manifest"', '$& crossorigin="use-credentials"')
    .replace('</head>', () => `<script>${IN_PAGE}</script></head>`)
}

/** The body of a 401. It takes a browser that has logged in from the bare address, or an old bookmark, to its page. */
export const LOGIN_NEEDED = `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>TriSoul</title>
<script>
  const path = localStorage.getItem('${STORED_PATH}')
  if (path && path !== location.pathname) location.replace(path)
</script>
<body style="font: 16px/1.6 system-ui; max-width: 44em; margin: 15vh auto; padding: 0 1em">
<p lang="en">This page needs a login. To open it, run this in a terminal:</p>
<p lang="zh">此页面需要登录。请在终端运行以下命令打开：</p>
<pre>trisoul page</pre>
<p>Docker Compose:</p>
<pre style="white-space: pre-wrap">docker compose exec dsh node /app/deploy/entry.ts page</pre>
`
