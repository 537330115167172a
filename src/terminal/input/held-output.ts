import { movesBack, type Piece, plainTextOf } from '../pieces.js'
import type { Span } from '../text/squeeze.js'

/** Where the cursor is, seen from the place of the typing. */
export interface Place {
  /** Nothing but blanks has been written since the typing. */
  first: boolean
  /** The cursor has gone back on this line, or this line is written over an earlier one. */
  redrawn: boolean
  /** The lines still to come that the cursor has gone up over. */
  linesAbove: number
  /** The last movement was to the left margin. */
  atMargin: boolean
}

/** Text that was written in one go, between two newlines or movements of the cursor. */
export interface Run extends Place {
  start: number
  text: string
  /** Runs on one row, with no newline or vertical movement between them, have the same number. */
  row: number
  end: 'newline' | 'move' | undefined
}

export const PLACE_OF_TYPING: Place = { first: true, redrawn: false, linesAbove: 0, atMargin: false }

// Where the cursor jumps to a given row, how far it has gone up is not known.
const LINES_OF_A_JUMP = 2

/** Output that is kept from patterns until its echo has been found. Offsets count its plain text. */
export class HeldOutput {
  readonly pieces: Piece[] = []
  readonly runs: Run[] = []
  length = 0
  readonly place: Place
  #row = 0
  #run: Run | undefined

  constructor({ first, redrawn, linesAbove, atMargin }: Place = PLACE_OF_TYPING) {
    this.place = { first, redrawn, linesAbove, atMargin }
  }

  add(piece: Piece): void {
    const { place } = this
    this.pieces.push(piece)
    if (typeof piece === 'string') {
      for (const [index, text] of piece.split('\n').entries()) {
        if (index > 0) this.#newline()
        this.#text(text)
      }
    } else if ('text' in piece) {
      if (piece.text === '\n') this.length++
      else this.#text(piece.text)
    } else if (piece.op === 'right') place.atMargin = false
    else if (movesBack(piece) || piece.op === 'down') {
      this.#endRun('move')
      place.redrawn = true
      place.atMargin = piece.op === 'column' && piece.n === 0
      if (piece.op === 'up') place.linesAbove += piece.n
      else if (piece.op === 'down') place.linesAbove = Math.max(0, place.linesAbove - piece.n)
      else if (piece.op === 'row') place.linesAbove = LINES_OF_A_JUMP
      if (piece.op !== 'left' && piece.op !== 'column') this.#row++
    }
  }

  /** The pieces between two offsets, with the text in `spans` turned into echo. The spans are in order. */
  marked(spans: readonly Span[], from = 0, to = Infinity): Piece[] {
    const result: Piece[] = []
    let next = 0
    let at = 0
    for (const piece of this.pieces) {
      const start = at
      at += plainTextOf(piece).length
      while ((spans[next]?.[1] ?? Infinity) <= start) next++
      if (typeof piece !== 'string') {
        const inEcho = piece.op === 'filler' && (spans[next]?.[0] ?? Infinity) <= start
        if (start >= from && start < to && !inEcho) result.push(piece)
        continue
      }
      for (let done = Math.max(start, from), end = Math.min(at, to); done < end; ) {
        while ((spans[next]?.[1] ?? Infinity) <= done) next++
        const [echoStart, echoEnd] = spans[next] ?? [Infinity, Infinity]
        const upTo = Math.min(end, echoStart <= done ? echoEnd : echoStart)
        const text = piece.slice(done - start, upTo - start)
        result.push(echoStart <= done ? { op: 'echo', text } : text)
        done = upTo
      }
    }
    return result
  }

  #text(text: string): void {
    if (!text) return
    if (!this.#run) {
      this.#run = { ...this.place, start: this.length, text: '', row: this.#row, end: undefined }
      this.runs.push(this.#run)
    }
    this.#run.text += text
    this.length += text.length
    if (this.place.first && text.trim()) this.place.first = false
  }

  #newline(): void {
    const { place } = this
    this.#endRun('newline')
    this.length++
    this.#row++
    place.first = false
    place.atMargin = true
    place.redrawn = place.linesAbove > 0
    place.linesAbove = Math.max(0, place.linesAbove - 1)
  }

  #endRun(how: Run['end']): void {
    if (this.#run) this.#run.end = how
    this.#run = undefined
  }
}
