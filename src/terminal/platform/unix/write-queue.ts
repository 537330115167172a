import { writeSync } from 'node:fs'

// Retries against a reader that has stalled slow down to this, which costs no measurable CPU.
const LONGEST_RETRY_MS = 50

/** Writes to a non-blocking descriptor, and stops for good before its number can be given to another terminal. */
export class WriteQueue {
  readonly #fd: number
  readonly #encode: (text: string) => Buffer
  #chunks: Buffer[] = []
  #bytes = 0
  #retry: NodeJS.Timeout | undefined
  #retryMs = 1
  #closed = false

  constructor(fd: number, encode: (text: string) => Buffer = Buffer.from) {
    this.#encode = encode
    this.#fd = fd
  }

  get bytes(): number {
    return this.#bytes
  }

  write(text: string): void {
    if (this.#closed) return
    const chunk = this.#encode(text)
    this.#chunks.push(chunk)
    this.#bytes += chunk.length
    if (!this.#retry) this.#drain()
  }

  close(): void {
    this.#closed = true
    this.#chunks = []
    this.#bytes = 0
    clearTimeout(this.#retry)
  }

  #drain(): void {
    this.#retry = undefined
    try {
      for (let chunk = this.#chunks[0]; chunk; chunk = this.#chunks[0]) {
        const written = writeSync(this.#fd, chunk)
        this.#bytes -= written
        this.#retryMs = 1
        if (written === chunk.length) this.#chunks.shift()
        else this.#chunks[0] = chunk.subarray(written)
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') this.close()
      else this.#retry = setTimeout(() => this.#drain(), this.#retryMs)
      this.#retryMs = Math.min(LONGEST_RETRY_MS, this.#retryMs * 2)
    }
  }
}
