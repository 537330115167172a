import { timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // xterm.js writes its colours into style elements.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
]

/** Sent with every response. */
export const SAFE_HEADERS = new Map([
  ['content-security-policy', POLICY.join('; ')],
  ['x-frame-options', 'DENY'],
  ['x-content-type-options', 'nosniff'],
  ['cross-origin-opener-policy', 'same-origin'],
  ['cross-origin-resource-policy', 'same-origin'],
  // The address holds the token.
  ['referrer-policy', 'no-referrer'],
  ['cache-control', 'no-store'],
])

// Any other name may be another site's, made to resolve to this machine. The port is free, since a tunnel changes it.
const LOOPBACK_HOST = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i

/** Why a request may not pass, if it may not. */
export function refusalOf({ headers, method }: IncomingMessage, given: string, token: string): string | undefined {
  if (!LOOPBACK_HOST.test(headers.host ?? '')) return 'This page is served only as localhost or 127.0.0.1.'
  // A browser names the origin of every POST, and of every request whose reply another site's script could read.
  const ownOrigin = headers.origin === undefined ? method === 'GET' : headers.origin === `http://${headers.host}`
  if (!ownOrigin) return 'This page takes no requests from other sites.'
  const [a, b] = [Buffer.from(given), Buffer.from(token)]
  if (a.length !== b.length || !timingSafeEqual(a, b)) {
    return 'This link is incomplete or out of date. Get a new one with /terminals, or with dsh-expect open.'
  }
  return undefined
}
