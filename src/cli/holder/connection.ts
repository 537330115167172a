import type { Socket } from 'node:net'
import { attempt } from '../../terminal/platform/index.js'

/** Messages over a socket, each a line of JSON. */
export class Connection {
  /** Resolves when the other side has gone, for whatever cause. */
  readonly closed: Promise<void>
  readonly #received: unknown[] = []
  #wake: (() => void) | undefined
  #open = true

  constructor(readonly socket: Socket) {
    let unfinished = ''
    socket.setEncoding('utf8').on('data', (text: string) => {
      const lines = text.split('\n')
      lines[0] = unfinished + lines[0]
      unfinished = lines.pop() ?? ''
      for (const line of lines) this.#received.push(attempt(() => JSON.parse(line)) ?? undefined)
      this.#wake?.()
    })
    this.closed = new Promise((resolve) => {
      socket
        .on('error', () => {})
        .on('close', () => {
          this.#open = false
          this.#wake?.()
          resolve()
        })
    })
  }

  send(message: object): void {
    if (this.socket.writable) this.socket.write(`${JSON.stringify(message)}\n`)
  }

  /** Undefined once the other side has gone, or has sent something that is no message. */
  async receive<Message>(): Promise<Message | undefined> {
    while (this.#received.length === 0 && this.#open) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve
      })
    }
    return this.#received.shift() as Message | undefined
  }

  /** Sends what is still queued, and then closes. */
  end(): Promise<void> {
    this.socket.end(() => this.socket.destroy())
    return this.closed
  }
}
