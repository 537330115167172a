import { LINE_LIMIT_BYTES } from '../platform/index.js'

// A character is at most four bytes.
const PIECE = new RegExp(`[^\\r]{1,${LINE_LIMIT_BYTES / 8}}\\r?|\\r`, 'gu')
const HAND_OVER = '\x04'

/** Tracks the length of the line being typed, so that a long one can reach a canonical reader whole. */
export class LineFeeder {
  #bytes = 0

  /** Whether `text` could be too much for a canonical terminal to take at once. */
  isLarge(text: string): boolean {
    return this.#bytes + Buffer.byteLength(text) > LINE_LIMIT_BYTES / 2
  }

  /** Ctrl+D after text hands the line so far to the reader, and is not end-of-file. */
  inPieces(text: string): string[] {
    const lines = text.split(/(?<=\r)/)
    return lines.flatMap((line, index) => {
      if (Buffer.byteLength(line) + (index === 0 ? this.#bytes : 0) <= LINE_LIMIT_BYTES / 2) return line
      return Array.from(line.matchAll(PIECE), ([piece]) => (piece.endsWith('\r') ? piece : piece + HAND_OVER))
    })
  }

  note(written: string): void {
    const end = Math.max(written.lastIndexOf('\r'), written.lastIndexOf(HAND_OVER)) + 1
    this.#bytes = (end > 0 ? 0 : this.#bytes) + Buffer.byteLength(written.slice(end))
  }
}
