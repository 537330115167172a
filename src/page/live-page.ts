import { randomBytes } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Sessions } from '../sessions/sessions.js'
import { ShellChoice, type ShellSettings } from '../sessions/shells/choice.js'
import { messageOf, UsageError } from '../terminal/errors.js'
import { act } from './actions.js'
import { ASSETS, sendAsset } from './assets.js'
import type { Entry } from './entry.js'
import { refusalOf, SAFE_HEADERS } from './guard.js'
import { readJson, sendDownload, sendJson, sendText } from './http.js'
import type { OutputReader } from './output.js'
import type { OutputPart, TerminalAction } from './protocol.js'
import { chooseShell } from './shells.js'
import { Viewers } from './viewers.js'

/** Where a server mounts the page. */
export const PAGE_PATH = '/dsh-expect'

const ADDRESS = new RegExp(`^${PAGE_PATH}/(?<token>[^/?]*)/(?<route>[^?]*)(?<query>.*)`)

/** The person's view of the agents' terminals: one request handler, for whichever server the host has. */
export class LivePage {
  readonly #token = randomBytes(24).toString('hex')
  readonly #callers = new Set<Sessions>()
  readonly #viewers = new Viewers()
  readonly #shells: ShellChoice
  readonly #awaitingVisit: (() => void)[] = []
  #linked = false

  constructor(settings: ShellSettings = {}) {
    this.#shells = new ShellChoice(settings)
  }

  /** Whether a browser has the page open. */
  get watched(): boolean {
    return this.#viewers.any
  }

  /** Resolves when a browser next loads the page. */
  nextVisit(): Promise<void> {
    return new Promise((resolve) => this.#awaitingVisit.push(resolve))
  }

  /** Shows a caller's terminals from now on. Returns the function to call when that caller has gone. */
  show(sessions: Sessions): () => void {
    this.#callers.add(sessions)
    if (this.#linked) sessions.hide(this.#token)
    sessions.on('open', (session) => this.#viewers.history.add(session, sessions))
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
    const { token = '', route = '', query = '' } = ADDRESS.exec(request.url ?? '')?.groups ?? {}
    const refusal = refusalOf(request, token, this.#token)
    if (refusal) return sendText(response, 403, refusal)
    try {
      if (request.method === 'POST') await this.#post(route, await readJson(request), response)
      else await this.#get(route, new URLSearchParams(query), request, response)
    } catch (error) {
      sendText(response, error instanceof UsageError ? 400 : 500, messageOf(error))
    }
  }

  /** Ends the streams, which would keep the server from closing. */
  close(): void {
    this.#viewers.close()
  }

  async #get(route: string, query: URLSearchParams, request: IncomingMessage, response: ServerResponse): Promise<void> {
    const asset = ASSETS.get(route)
    const key = query.get('terminal') ?? ''
    if (route === '') for (const resolve of this.#awaitingVisit.splice(0)) resolve()
    if (asset) await sendAsset(response, asset)
    else if (route === 'shells') sendJson(response, await this.#shells.survey())
    else if (route === 'events') this.#viewers.admit(request, response, key)
    else if (route === 'output') sendJson(response, partOf(this.#entry(key).output(), query))
    else if (route === 'download')
      await sendDownload(response, `terminal-${key}.txt`, this.#entry(key).output().whole())
    else sendText(response, 404, 'Not found.')
  }

  async #post(route: string, body: Record<string, unknown>, response: ServerResponse): Promise<void> {
    if (route === 'shells') return sendJson(response, await chooseShell(this.#shells, body.path))
    await act(this.#entry(route.replace('terminals/', '')), body as TerminalAction)
    sendJson(response, {})
  }

  #entry(key: string): Entry {
    const entry = this.#viewers.history.find(key)
    if (!entry) throw new UsageError('That terminal is gone.')
    return entry
  }
}

function partOf(output: OutputReader, query: URLSearchParams): OutputPart {
  const [before, after] = ['before', 'after'].map((name) => {
    const value = query.get(name)
    if (value !== null && !/^\d{1,15}$/.test(value)) throw new UsageError(`${name} is not an offset.`)
    return value === null ? undefined : Number(value)
  })
  return before === undefined ? output.latest(after) : output.before(before)
}
