import { type Clock, sleep } from '../clock.js'
import type { Transport } from '../transport.js'

// A program that is never seen listening may poll, or read in a process out of sight, so patience shrinks.
const PATIENCE_MS = 500
const LEAST_PATIENCE_MS = 20

// A program usually reads within microseconds of its prompt. A timer would cost a millisecond on every answer.
export const EAGER_TURNS = 50

/** Waits for a program to listen. Input that comes sooner may be flushed away, or echoed twice. */
export class Listener {
  readonly #transport: Transport
  readonly #clock: Clock
  #patienceMs = PATIENCE_MS

  constructor(transport: Transport, clock: Clock) {
    this.#transport = transport
    this.#clock = clock
  }

  async ready(cancelled: () => boolean, patienceMs = this.#patienceMs): Promise<boolean> {
    const started = this.#clock.now()
    for (let turn = 0; !this.#transport.listening(); turn++) {
      const waited = this.#clock.now() - started
      if (cancelled()) return false
      if (waited >= patienceMs) {
        this.#patienceMs = Math.max(LEAST_PATIENCE_MS, this.#patienceMs / 2)
        return false
      }
      await sleep(this.#clock, turn < EAGER_TURNS && waited < 2 ? 0 : Math.min(50, 1 + waited / 8))
    }
    this.#patienceMs = PATIENCE_MS
    return true
  }
}
