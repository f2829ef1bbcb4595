import type { IncomingHttpHeaders } from 'node:http'
import { parseCookie, stringifySetCookie } from 'cookie'
import { loginPathOf } from './browser.ts'
import { COOKIE_SECONDS, type Logins } from './logins.ts'

export interface Gate {
  logins: Logins
  cookieName: string
  /** Where a browser that logs in now gets its page. */
  loginPath: string
}

export type Admission =
  /** `url` is what DSH is to see: without the token, and without the login's path. */
  | { do: 'serve'; url: string; setCookie?: string }
  | { do: 'redirect'; url: string; setCookie?: string }
  | { do: 'refuse' }

/** A browser gets its cookie for the login's path alone. A script keeps its cookies to itself, and needs no such path. */
function logIn({ logins, cookieName, loginPath }: Gate, url: string, isBrowser: boolean): Admission {
  const setCookie = stringifySetCookie({
    name: cookieName,
    value: logins.issueCookie(),
    path: isBrowser ? `${loginPath}/` : '/',
    maxAge: COOKIE_SECONDS,
    httpOnly: true,
    sameSite: 'lax',
  })
  return isBrowser ? { do: 'redirect', url: loginPath + url, setCookie } : { do: 'serve', url, setCookie }
}

/** What happens to a request for the page, or for one of its sockets. */
export function admit(gate: Gate, request: { url?: string; headers: IncomingHttpHeaders }): Admission {
  const { accept, authorization = '', cookie = '', host, referer = '' } = request.headers
  const asked = URL.parse(request.url ?? '/', 'http://page')
  if (!asked) return { do: 'refuse' }
  const token = asked.searchParams.get('token')
  if (token !== null) asked.searchParams.delete('token')
  const loginPath = loginPathOf(asked.pathname)
  const url = asked.pathname.slice(loginPath.length) + asked.search

  if (token && gate.logins.acceptsToken(token)) return logIn(gate, url, accept?.includes('text/html') ?? false)
  const bearer = /^(?:bearer|token) +(\S+)$/i.exec(authorization)?.[1]
  if (bearer && gate.logins.acceptsToken(bearer)) return { do: 'serve', url }
  if (gate.logins.acceptsCookie(parseCookie(cookie)[gate.cookieName] ?? '')) return { do: 'serve', url }

  // The page has asked for a path from the root, for which its browser has no cookie.
  const from = URL.parse(referer)
  const pagePath = from && from.host === host ? loginPathOf(from.pathname) : ''
  return pagePath && !loginPath ? { do: 'redirect', url: pagePath + url } : { do: 'refuse' }
}
