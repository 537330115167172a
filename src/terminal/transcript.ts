import { MAX_MATCH_CHARS, MAX_RETAINED_CHARS } from './limits.js'
import { movesBack, type Piece, plainTextOf } from './pieces.js'

interface Chunk {
  start: number
  text: string
  pieces: readonly Piece[]
  /** The memory used by all chunks before it, in characters. */
  weightBefore: number
}

/** Keeps the text from `offset` on, within `MAX_RETAINED_CHARS`. Move it forward as text is no longer needed. */
export interface Hold {
  offset: number
  release(): void
}

// What a piece costs beside its text. It bounds output that is all cursor movement.
const PIECE_WEIGHT = 8
const KEPT_WEIGHT = 2 * MAX_MATCH_CHARS

/** A terminal's plain text. Offsets count from its start, though only the end and what is held stay in memory. */
export class Transcript {
  readonly #chunks: Chunk[] = []
  readonly #holds = new Set<Hold>()
  #end = 0
  #lineStart = 0
  #movedAt = -1
  #lastLineIsPlain = true
  #chunksDropped = 0
  #weight = 0
  #nextTrim = 2 * KEPT_WEIGHT

  /** The oldest offset that can still be read. */
  get start(): number {
    return this.#chunks[0]?.start ?? this.#end
  }

  get end(): number {
    return this.#end
  }

  /** Where the unfinished last line starts. */
  get lineStart(): number {
    return this.#lineStart
  }

  /** The offset at which the cursor last went back, or -1. Text from there on may have been drawn over other text. */
  get movedAt(): number {
    return this.#movedAt
  }

  /** The cursor has only gone forward since the last newline, so the last line is the cursor's line as it shows. */
  get lastLineIsPlain(): boolean {
    return this.#lastLineIsPlain
  }

  append(pieces: readonly Piece[]): void {
    let text = ''
    let weight = 0
    for (const piece of pieces) {
      if (typeof piece === 'string') this.#lastLineIsPlain ||= piece.includes('\n')
      else if (movesBack(piece) || piece.op === 'down') {
        this.#movedAt = this.#end + text.length
        this.#lastLineIsPlain = false
      }
      text += plainTextOf(piece)
      weight += PIECE_WEIGHT + (typeof piece !== 'string' && piece.op === 'echo' ? piece.text.length : 0)
    }
    this.#chunks.push({ start: this.#end, text, pieces, weightBefore: this.#weight })
    const newline = text.lastIndexOf('\n')
    if (newline >= 0) this.#lineStart = this.#end + newline + 1
    this.#end += text.length
    this.#weight += weight + text.length
    if (this.#weight > this.#nextTrim) this.#trim()
  }

  hold(offset: number): Hold {
    const hold = { offset, release: () => void this.#holds.delete(hold) }
    this.#holds.add(hold)
    return hold
  }

  slice(from: number, to = this.#end): string {
    let text = ''
    for (let index = this.#indexAt(from); index < this.#chunks.length; index++) {
      const chunk = this.#chunks[index] as Chunk
      if (chunk.start >= to) break
      text += chunk.text.slice(Math.max(0, from - chunk.start), to - chunk.start)
    }
    return text
  }

  /** Each piece between two offsets with its own offset. Edits and echo at either end are included. */
  *pieces(from: number, to = this.#end): Generator<[piece: Piece, offset: number]> {
    for (let index = this.#indexAt(from); index < this.#chunks.length; index++) {
      const chunk = this.#chunks[index] as Chunk
      let offset = chunk.start
      for (const piece of chunk.pieces) {
        if (offset > to) return
        const { length } = plainTextOf(piece)
        if (typeof piece !== 'string') {
          if (offset >= from) yield [piece, offset]
        } else if (offset + length > from && offset < to) {
          yield [piece.slice(Math.max(0, from - offset), to - offset), Math.max(from, offset)]
        }
        offset += length
      }
    }
  }

  /**
   * For a reader that has had `read` of the `count` chunks so far: the rest, or only enough of them for `mostWeight`,
   * which is about their characters.
   */
  chunksAfter(read: number, mostWeight: number): { chunks: readonly Chunk[]; count: number; skipped: boolean } {
    const chunks = this.#chunks
    const next = read - this.#chunksDropped
    let first = chunks.length
    while (first > Math.max(0, next) && this.#weight - (chunks[first]?.weightBefore ?? this.#weight) < mostWeight)
      first--
    return { chunks: chunks.slice(first), count: this.#chunksDropped + chunks.length, skipped: first > next }
  }

  /** The first chunk that reaches `offset`. */
  #indexAt(offset: number): number {
    let low = 0
    let high = this.#chunks.length
    while (low < high) {
      const middle = (low + high) >> 1
      const chunk = this.#chunks[middle] as Chunk
      if (chunk.start + chunk.text.length < offset) low = middle + 1
      else high = middle
    }
    return low
  }

  #trim(): void {
    const held = Math.min(...Array.from(this.#holds, (hold) => hold.offset))
    const firstKept = this.#chunks.findIndex((_, index) => {
      const next = this.#chunks[index + 1]
      if (!next) return true
      const after = this.#weight - next.weightBefore
      return after < KEPT_WEIGHT || (next.start >= held && after < MAX_RETAINED_CHARS)
    })
    this.#chunks.splice(0, firstKept)
    this.#chunksDropped += firstKept
    this.#nextTrim = this.#weight + KEPT_WEIGHT
  }
}
