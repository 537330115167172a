import type { Piece } from '../pieces.js'

// Many screenfuls. A piece counts for a few characters beside its text.
const MOST_WEIGHT = 512 * 1024
const PIECE_WEIGHT = 8

/** What was written on the alternate screen. It is kept in case the program is killed, and other output lands there. */
export class AlternateScreen {
  /** Up to the cursor's last jump to a row. */
  #painted: Piece[] = []
  /** Since that jump. */
  #printed: Piece[] = []
  #paintedWeight = 0
  #printedWeight = 0
  /** The newlines printed since that jump, or since the owner last set this to 0. */
  newLines = 0

  /** More has been printed than can be kept, so it has to be taken. */
  get full(): boolean {
    return this.#printedWeight > MOST_WEIGHT
  }

  add(piece: Piece): void {
    if (typeof piece === 'string') this.newLines += piece.split('\n').length - 1
    else if (piece.op === 'row') this.#countAsPainted()
    this.#printed.push(piece)
    this.#printedWeight += PIECE_WEIGHT + (typeof piece === 'string' ? piece.length : 0)
  }

  /** The printed part starts with the last jump, if there was one. */
  take(): { painted: Piece[]; printed: Piece[] } {
    const taken = { painted: this.#painted, printed: this.#printed }
    this.#painted = []
    this.#printed = []
    this.#paintedWeight = this.#printedWeight = this.newLines = 0
    return taken
  }

  #countAsPainted(): void {
    // Painting this old has long been painted over.
    if (this.#paintedWeight > MOST_WEIGHT) {
      this.#painted = this.#painted.slice(this.#painted.length >> 1)
      this.#paintedWeight >>= 1
    }
    for (const piece of this.#printed) this.#painted.push(piece)
    this.#paintedWeight += this.#printedWeight
    this.#printed = []
    this.#printedWeight = this.newLines = 0
  }
}
