import { closeSync, openSync, writeFileSync } from 'node:fs'
import { messageOf, UsageError } from '../../terminal/errors.js'

/** One JSON value a line, written at once so that a killed run leaves a recording that plays. */
export class CastFile {
  readonly #path: string
  #fd: number | undefined
  #failure: unknown

  constructor(path: string) {
    this.#path = path
    try {
      this.#fd = openSync(path, 'w', 0o600)
    } catch (error) {
      throw this.#explain(error)
    }
  }

  /** A full disk must not disturb the run, so `close` reports it. */
  write(value: unknown): void {
    if (this.#fd === undefined || this.#failure) return
    try {
      writeFileSync(this.#fd, `${JSON.stringify(value)}\n`)
    } catch (error) {
      this.#failure = error
    }
  }

  close(): void {
    if (this.#fd === undefined) return
    closeSync(this.#fd)
    this.#fd = undefined
    if (this.#failure) throw this.#explain(this.#failure)
  }

  #explain(error: unknown): UsageError {
    return new UsageError(`Cannot write the recording ${this.#path}: ${messageOf(error)}`)
  }
}
