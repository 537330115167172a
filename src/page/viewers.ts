import type { IncomingMessage, ServerResponse } from 'node:http'
import { History } from './history.js'
import { streamTo } from './stream.js'

/**
 * A browser opens six connections to a server, for all its tabs, and the harness's chat needs some too. So only the
 * tabs that were used last keep a stream. Each other one gets the present state and comes back a second later.
 */
const MOST_STREAMS = 2

/** Long enough for a reload, and for a tab without a stream to come back. */
const ABSENCE_MS = 5000

/** The browsers that have the page open, and the history that they see. */
export class Viewers {
  readonly history = new History((key) => this.#isRead(key))
  /** Oldest first. */
  readonly #streams = new Map<ServerResponse, { key: string; pause(): void }>()
  /** The terminals that a browser has just left, and may come back to. */
  readonly #left = new Map<string, NodeJS.Timeout>()
  #absence: NodeJS.Timeout | undefined

  get any(): boolean {
    return this.#streams.size > 0
  }

  admit(request: IncomingMessage, response: ServerResponse, key: string): void {
    clearTimeout(this.#absence)
    const stream = { key, pause: streamTo(response, this.history, this.history.find(key)) }
    this.#streams.set(response, stream)
    response.on('close', () => this.#leave(response, key))
    // A browser sends this header only when it reconnects by itself.
    const cameBack = request.headers['last-event-id'] !== undefined
    const [oldest = response] = this.#streams.keys()
    if (this.#streams.size <= MOST_STREAMS) return
    const spare = cameBack ? response : oldest
    this.#streams.get(spare)?.pause()
    this.#streams.delete(spare)
  }

  /** Ends the streams, which would keep the server from closing. */
  close(): void {
    for (const response of this.#streams.keys()) response.destroy()
  }

  #leave(response: ServerResponse, key: string): void {
    this.#streams.delete(response)
    clearTimeout(this.#left.get(key))
    this.#left.set(key, setTimeout(() => this.#left.delete(key), ABSENCE_MS).unref())
    clearTimeout(this.#absence)
    if (!this.any) this.#absence = setTimeout(() => this.#handBackAll(), ABSENCE_MS).unref()
  }

  #isRead(key: string): boolean {
    return this.#left.has(key) || [...this.#streams.values()].some((stream) => stream.key === key)
  }

  /** A person who has closed the page must not keep the agent locked out. */
  #handBackAll(): void {
    for (const { open } of this.history.all()) if (open?.keyboard.isTakenHere) open.keyboard.handBack({ resume: false })
  }
}
