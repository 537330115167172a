import { fstatSync } from 'node:fs'
import { streamPlainOutput } from '../library/plain-output.js'
import { attempt } from '../terminal/platform/index.js'
import type { Terminal } from '../terminal/types.js'

/** A progress bar that rests for less than this appears only in its last form. */
const QUIET_MS = 500

/** A program's output as plain text in a pipe or a file. */
export class PipedOutput {
  /** What reads a pipe may well print to the person's terminal, as `tee` does. */
  readonly mayReachTerminal: boolean
  readonly #stream: NodeJS.WriteStream
  readonly #stop: () => void
  #held: string[] | undefined
  #midLine = false

  constructor(terminal: Terminal, stream: NodeJS.WriteStream & { fd: number } = process.stdout) {
    this.#stream = stream
    this.mayReachTerminal = !attempt(() => fstatSync(stream.fd).isFile())
    this.#stop = streamPlainOutput(
      terminal,
      (text) => (this.#held ? this.#held.push(text) : this.#write(text)),
      QUIET_MS,
    )
  }

  hold(): void {
    this.#held ??= []
  }

  goOn(): void {
    for (const text of this.#held ?? []) this.#write(text)
    this.#held = undefined
  }

  close(): void {
    this.goOn()
    this.#stop()
    if (this.#midLine) this.#write('\n')
  }

  #write(text: string): void {
    this.#midLine = !text.endsWith('\n')
    this.#stream.write(text)
  }
}
