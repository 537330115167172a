import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished } from 'vitest'
import { LivePage } from '../../../src/page/live-page.js'
import { eventually, useTools } from '../../tools/support.js'

/** The tools and their page in this process, with what a browser's script would do to it. */
export async function usePage(settings, host) {
  const tools = useTools(settings, { invite: async () => 'invited', ...host })
  const page = new LivePage()
  page.show(tools.sessions)
  const server = createServer(page.handle)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const link = page.link(server.address().port)
  const { origin } = new URL(link)

  async function open(path, { body, ...options } = {}) {
    const [response] = await once(request(new URL(path, link), options).end(body), 'response')
    return response.on('error', () => {})
  }

  async function send(path, options) {
    const response = await open(path, options)
    return { status: response.statusCode, headers: response.headers, text: await text(response) }
  }

  const post = (path, body) => send(path, { method: 'POST', headers: { origin }, body: JSON.stringify(body) })

  /** Follows the events. `all` is everything that has been sent. */
  async function watch(key = 1) {
    const response = await open(`events?terminal=${key}`)
    const seen = { all: '', close: () => response.destroy() }
    let name
    const lines = createInterface(response).on('error', () => {})
    lines.on('line', (line) => {
      seen.all += line
      if (line.startsWith('event: ')) name = line.slice('event: '.length)
      if (line.startsWith('data: ')) {
        const data = JSON.parse(line.slice('data: '.length))
        Object.assign(seen, name === 'terminals' ? { terminals: data.list, active: data.active } : { [name]: data })
      }
    })
    seen.shows = (wanted) => eventually(() => expect(seen.frame.text).toContain(wanted))
    seen.request = (after) =>
      eventually(() => {
        const { id } = seen.terminals.find((terminal) => terminal.request).request
        expect(id).not.toBe(after)
        return id
      })
    return seen
  }

  const read = async (query) => JSON.parse((await send(`output?${query}`)).text)

  /** Each event of a terminal as one line. */
  async function timeline(key = 1) {
    const seen = await watch(key)
    await eventually(() => expect(seen.details).toBeDefined())
    seen.close()
    return seen.details.timeline.map(({ title, question, typed, note }) =>
      [title, question, typed, note].filter(Boolean).join(' | '),
    )
  }

  return {
    ...tools,
    read,
    timeline,
    link,
    origin,
    open,
    send,
    post,
    watch,
    act: (body, key = 1) => post(`terminals/${key}`, body),
  }
}
