import type { Clock } from './clock.js'
import { messageOf } from './errors.js'

/**
 * Keeps an error in the handling of one terminal from reaching the event loop, where it would end the process and
 * every other terminal. What that terminal shows can no longer be trusted, so it is closed.
 */
export class Containment {
  /** Why the terminal was closed, once it was. */
  failure: string | undefined
  readonly #close: () => Promise<void>

  constructor(close: () => Promise<void>) {
    this.#close = close
  }

  run(action: () => void): void {
    try {
      action()
    } catch (error) {
      if (this.failure) return
      this.failure = `dsh-expect failed while it handled this terminal (${messageOf(error)})`
      process.emitWarning(error instanceof Error ? error : String(error))
      // Not at once: the transport may be in the middle of a read.
      queueMicrotask(() => this.#close().catch(() => {}))
    }
  }

  /** A clock whose callbacks are contained. */
  around(clock: Clock): Clock {
    return {
      now: () => clock.now(),
      setTimeout: (callback, ms) => clock.setTimeout(() => this.run(callback), ms),
      clearTimeout: (timer) => clock.clearTimeout(timer),
    }
  }
}
