import { EventEmitter, once } from 'node:events'

/** While it is closed, a run and the runs inside it type nothing and start no program. */
export class Gate {
  readonly #events = new EventEmitter().setMaxListeners(0)
  #closed = false

  constructor(readonly outer?: Gate) {}

  get isClosed(): boolean {
    return this.#closed || this.outer?.isClosed === true
  }

  close(): void {
    this.#closed = true
  }

  open(): void {
    this.#closed = false
    this.#events.emit('open')
  }

  /** Undefined while it is open. The promise also resolves when `signal` aborts. */
  opened(signal: AbortSignal): Promise<void> | undefined {
    if (signal.aborted) return undefined
    const next = this.#closed ? once(this.#events, 'open', { signal }) : this.outer?.opened(signal)
    const again = () => this.opened(signal)
    return next?.then(again, again)
  }
}
