import { once } from 'node:events'
import { createServer } from 'node:http'
import { onTestFinished } from 'vitest'

export const HOST = 'github.localhost'
export const CODE = 'WDJB-MJHT'
export const TOKEN = 'test-access-token'

/**
 * An OAuth device-code server (RFC 8628) with GitHub's paths. gh takes no port in a host name, so `env` makes this
 * server its proxy. The login stays pending until `decide` is called with the server's answer.
 */
export async function startDeviceServer() {
  let decision = { error: 'authorization_pending' }
  const grant = { device_code: 'device', user_code: CODE, verification_uri: `http://${HOST}/login/device` }
  const server = createServer((request, response) => {
    const reply = (type, body) => response.writeHead(200, { 'content-type': `application/${type}` }).end(body)
    const form = (fields) => reply('x-www-form-urlencoded', `${new URLSearchParams(fields)}`)
    if (request.url.endsWith('/login/device/code')) form({ ...grant, interval: 1, expires_in: 900 })
    else if (request.url.endsWith('/access_token')) form(decision)
    else reply('json', JSON.stringify({ data: { viewer: { login: 'test-user' } } }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.closeAllConnections()
    server.close()
  })
  const proxy = `http://127.0.0.1:${server.address().port}`
  return {
    env: { HTTP_PROXY: proxy, HTTPS_PROXY: proxy, GH_NO_UPDATE_NOTIFIER: '1' },
    decide(fields) {
      decision = fields
    },
  }
}
