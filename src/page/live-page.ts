import { randomBytes } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Sessions } from '../sessions/sessions.js'
import { ShellChoice, type ShellSettings } from '../sessions/shells/choice.js'
import { messageOf, UsageError } from '../terminal/errors.js'
import { ASSETS, sendAsset } from './assets.js'
import { refusalOf, SAFE_HEADERS } from './guard.js'
import { readJson, sendJson, sendText } from './http.js'
import type { TerminalAction } from './protocol.js'
import { chooseShell } from './shells.js'
import { Terminals } from './terminals.js'
import { streamTo } from './viewer.js'

/** Where a server mounts the page. */
export const PAGE_PATH = '/dsh-expect'

const ADDRESS = new RegExp(`^${PAGE_PATH}/(?<token>[^/?]*)/(?<route>[^?]*)(?:\\?terminal=(?<key>\\d*))?`)

/** Long enough for a reload. */
const ABSENCE_MS = 5000

/** The person's view of the agents' terminals: one request handler, for whichever server the host has. */
export class LivePage {
  readonly #token = randomBytes(24).toString('hex')
  readonly #terminals = new Terminals()
  readonly #callers = new Set<Sessions>()
  readonly #viewers = new Set<ServerResponse>()
  readonly #shells: ShellChoice
  #linked = false
  #absence: NodeJS.Timeout | undefined

  constructor(settings: ShellSettings = {}) {
    this.#shells = new ShellChoice(settings)
  }

  /** Whether a browser has the page open. */
  get watched(): boolean {
    return this.#viewers.size > 0
  }

  /** Shows a caller's terminals from now on. Returns the function to call when that caller has gone. */
  show(sessions: Sessions): () => void {
    this.#callers.add(sessions)
    if (this.#linked) sessions.hide(this.#token)
    sessions.on('open', (session) => this.#terminals.add(session, sessions))
    return () => this.#callers.delete(sessions)
  }

  /** For the person alone. Its token is masked from now on, in case a command comes across it. */
  link(port: number): string {
    this.#linked = true
    for (const sessions of this.#callers) sessions.hide(this.#token)
    return `http://127.0.0.1:${port}${PAGE_PATH}/${this.#token}/`
  }

  readonly handle = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    response.setHeaders(SAFE_HEADERS)
    const { token = '', route = '', key = '' } = ADDRESS.exec(request.url ?? '')?.groups ?? {}
    const refusal = refusalOf(request, token, this.#token)
    if (refusal) return sendText(response, 403, refusal)
    try {
      if (request.method === 'POST') await this.#post(route, await readJson(request), response)
      else await this.#get(route, key, response)
    } catch (error) {
      sendText(response, error instanceof UsageError ? 400 : 500, messageOf(error))
    }
  }

  /** Ends the streams, which would keep the server from closing. */
  close(): void {
    for (const viewer of this.#viewers) viewer.destroy()
  }

  async #get(route: string, key: string, response: ServerResponse): Promise<void> {
    const asset = ASSETS.get(route)
    if (asset) await sendAsset(response, asset)
    else if (route === 'shells') sendJson(response, await this.#shells.survey())
    else if (route === 'events') this.#admit(response, key)
    else sendText(response, 404, 'Not found.')
  }

  async #post(route: string, body: Record<string, unknown>, response: ServerResponse): Promise<void> {
    if (route === 'shells') return sendJson(response, await chooseShell(this.#shells, body.path))
    await this.#terminals.act(route.replace('terminals/', ''), body as TerminalAction)
    sendJson(response, {})
  }

  #admit(viewer: ServerResponse, key: string): void {
    clearTimeout(this.#absence)
    this.#viewers.add(viewer)
    this.#terminals.setWatched(true)
    viewer.on('close', () => {
      this.#viewers.delete(viewer)
      if (!this.watched) this.#absence = setTimeout(() => this.#terminals.setWatched(false), ABSENCE_MS).unref()
    })
    const session = this.#terminals.find(key)
    streamTo(viewer, () => this.#terminals.list(), session && { key, session })
  }
}
