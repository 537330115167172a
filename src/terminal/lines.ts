import { ALTERNATE, type Piece } from './pieces.js'
import type { Size } from './size.js'
import { Page } from './text/page.js'
import type { Transcript } from './transcript.js'

/** The lines on the terminal at one moment. A row is a whole line, however it wraps, and keeps its number for good. */
export interface LinesView {
  /** The cursor's row. */
  readonly row: number
  /** The cursor's line, up to the cursor. */
  readonly prompt: string
  /** The row of `lines[0]`. */
  readonly top: number
  /** From the top of the screen down to the cursor's line, with what follows the cursor. */
  readonly lines: readonly string[]
}

/** A stretch of the transcript that was written in one place. */
interface Stroke {
  start: number
  text: string
  row: number
  column: number
}

const MOST_STROKES = 2048
// Every look costs as much as the lines are long, so a line that never ends keeps only this much above the screen.
const MOST_SCROLLED_COLUMNS = 16 * 1024
// The rows of a new page are numbered from this far on, so that none is taken for a row of another page.
const PAGE_GAP = 2 ** 20

/** Says where on the terminal the transcript's text was drawn. It does no work until it is asked. */
export class Lines {
  readonly #transcript: Transcript
  #page: Page
  #top = 0
  #pages = 0
  /** The normal screen, while a full-screen program is up. */
  #normal: { page: Page; top: number } | undefined
  #strokes: Stroke[] = []
  #chunksRead = 0
  #view: LinesView | undefined

  constructor(transcript: Transcript, size: Size) {
    this.#transcript = transcript
    this.#page = new Page(size)
  }

  resize(size: Size): void {
    this.#update()
    this.#page.size = size
    if (this.#normal) this.#normal.page.size = size
  }

  view(): LinesView {
    this.#update()
    const page = this.#page
    const row = this.#row
    this.#view ??= {
      row,
      // After a lone carriage return, a person reads the line that is still there.
      prompt: page.column === 0 ? page.line.text() : page.line.slice(this.#promptColumn(), page.column),
      top: this.#top,
      lines: page.lines.slice(0, row - this.#top + 1).map((line) => line.text()),
    }
    return this.#view
  }

  /** The row that the text at a transcript offset went to. Undefined if that was long ago. */
  rowAt(offset: number): number | undefined {
    this.#update()
    return this.#strokes.findLast(({ start }) => start <= offset)?.row
  }

  /** The transcript offset of the last text that went to a row. */
  offsetOf(row: number): number | undefined {
    this.#update()
    return this.#strokes.findLast((stroke) => stroke.row === row)?.start
  }

  /**
   * The transcript offset, not before `from`, at which the prompt was first drawn where it stands. With `lead`, the
   * offset after that start of it. Undefined if nothing has been drawn there since `from`.
   */
  promptStart(from: number, lead = ''): number | undefined {
    const { row } = this.view()
    const [left, right] = [this.#promptColumn(), this.#page.column || Infinity]
    let first: Stroke | undefined
    let isDrawn = false
    for (let index = this.#strokes.length - 1; index >= 0; index--) {
      const stroke = this.#strokes[index] as Stroke
      if (stroke.start + stroke.text.length <= from) break
      const isBefore = stroke.row < row || (stroke.row === row && stroke.column < left)
      if (isBefore && isDrawn && stroke.text.trim()) break
      if (isBefore || stroke.row !== row) continue
      isDrawn ||= stroke.column < right
      // What stands to its right may have been drawn first.
      if (stroke.column < right || (isDrawn && !lead)) first = stroke
    }
    return first && Math.max(from, first.start + (first.text.startsWith(lead) ? lead.length : 0))
  }

  get #row(): number {
    const { line, lines } = this.#page
    return this.#top + lines.lastIndexOf(line)
  }

  /** A shell pads unfinished output with blanks until it wraps, to have a fresh row for its prompt. */
  #promptColumn(): number {
    const { line, column, size } = this.#page
    let start = column - (column % size.cols)
    while (start > 0 && line.slice(start - 2, start) !== '  ') start -= size.cols
    return start
  }

  #update(): void {
    const { rows, cols } = this.#page.size
    const { chunks, skipped, count } = this.#transcript.chunksAfter(this.#chunksRead, 8 * rows * cols)
    if (count === this.#chunksRead) return
    this.#chunksRead = count
    this.#view = undefined
    if (skipped) {
      this.#turnPage()
      this.#strokes = []
    }
    for (const { start, pieces } of chunks) {
      let offset = start
      for (const piece of pieces) offset += this.#draw(piece, offset)
    }
    if (this.#strokes.length > 2 * MOST_STROKES) this.#strokes = this.#strokes.slice(-MOST_STROKES)
    const dropped = this.#page.keepRows(rows + Math.ceil(MOST_SCROLLED_COLUMNS / cols))
    if (dropped === 0) return
    const row = this.#row
    for (const stroke of this.#strokes) if (stroke.row === row) stroke.column = Math.max(0, stroke.column - dropped)
  }

  /** Returns the piece's length in the transcript. */
  #draw(piece: Piece, offset: number): number {
    if (typeof piece === 'string') {
      let start = offset
      for (const text of piece.split(/(?<=\n)/)) {
        this.#strokes.push({ start, text, row: this.#row, column: this.#page.column })
        this.#write(text)
        start += text.length
      }
      return piece.length
    }
    if ('text' in piece) {
      if (piece.op === 'filler') return piece.text.length
      this.#write(piece.text)
    } else if (piece.op === 'alternate') this.#switchScreen(piece.n)
    else this.#page.edit(piece)
    return 0
  }

  #write(text: string): void {
    this.#page.write(text)
    this.#top += this.#page.takeScrolled().length
  }

  #switchScreen(change: number): void {
    const normal = this.#normal
    this.#normal = change === ALTERNATE.entered ? { page: this.#page, top: this.#top } : undefined
    if (change !== ALTERNATE.left || !normal) this.#turnPage()
    else [this.#page, this.#top] = [normal.page, normal.top]
  }

  #turnPage(): void {
    this.#page = new Page(this.#page.size)
    this.#top = ++this.#pages * PAGE_GAP
  }
}
