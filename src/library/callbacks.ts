import type { Terminal } from '../terminal/types.js'
import { streamPlainOutput } from './plain-output.js'

/** Short enough to feel live, and long enough for most lines that are redrawn to reach their last form. */
const QUIET_MS = 50

type Listener = ((text: string) => unknown) | undefined

/** Calls the caller's listeners. One that throws must not break the terminal's reading, so its error is kept. */
export class Callbacks {
  readonly #failure = new AbortController()
  /** Aborts with the first error of a listener. */
  readonly failed = this.#failure.signal
  #endOutput: (() => void) | undefined

  call(listener: Listener, text: string): void {
    if (!this.failed.aborted) (async () => listener?.(text))().catch((error) => this.#failure.abort(error))
  }

  hearOutput(terminal: Terminal, listener: Listener): void {
    if (listener) this.#endOutput = streamPlainOutput(terminal, (text) => this.call(listener, text), QUIET_MS)
  }

  endOutput(): void {
    this.#endOutput?.()
    this.#endOutput = undefined
  }

  /** Passes on the last output, and rejects with a listener's error. */
  async end(): Promise<void> {
    this.endOutput()
    await new Promise(setImmediate)
    this.failed.throwIfAborted()
  }
}
