import type { Lines } from '../lines.js'
import { EDITOR_MARK, messagesIn, PROMPT_END } from './protocol.js'

/** A file that the stand-in has open. Secrets are not masked in it. */
export interface OpenFile {
  readonly id: string
  readonly path: string
  readonly content: Buffer
  /** Set once the stand-in is done with it. `error` says why it could not be saved. */
  closed?: { error?: string | undefined }
}

export interface Replacement {
  old: string
  new: string
}

/** An answer to an editor, as its caller gave it. Empty text leaves the file as it is. */
export type Edit = string | { replace: readonly Replacement[] }

/** Follows what the stand-in says on one terminal. */
export class OpenFiles {
  readonly #lines: Lines
  #last: OpenFile | undefined

  constructor(lines: Lines) {
    this.#lines = lines
  }

  /** A stand-in that is killed says nothing, so another program's prompt also ends the edit. */
  get current(): OpenFile | undefined {
    if (!this.#last || this.#last.closed) return undefined
    const line = this.#lines.view().prompt.trim()
    return line === '' || line.endsWith(PROMPT_END) ? this.#last : undefined
  }

  take(output: string): void {
    if (!output.includes(EDITOR_MARK)) return
    for (const { id, verb, fields } of messagesIn(output)) {
      const [first, content] = fields
      if (verb === 'open' && first && content) this.#last = { id, path: first.toString(), content }
      else if (id === this.#last?.id && (verb === 'closed' || verb === 'failed')) {
        this.#last.closed = { error: first?.toString() }
      }
    }
  }
}
