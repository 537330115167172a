import type { Edit } from '../pieces.js'
import type { Size } from '../size.js'
import { Line } from './line.js'

/** The lines that a cursor can still reach. Lines are kept whole; their rows follow from the terminal's width. */
export class Page {
  size: Size
  readonly lines: Line[] = [new Line()]
  #index = 0
  #column = 0
  /** Text ended in the last column: the cursor stays on that row until more comes. */
  #atMargin = false
  #saved: { line: Line; column: number } | undefined

  constructor(size: Size) {
    this.size = size
  }

  get line(): Line {
    while (this.#index >= this.lines.length) this.lines.push(new Line())
    return this.lines[this.#index] as Line
  }

  get column(): number {
    return this.#column
  }

  /** Nothing lies after the cursor. */
  get atEnd(): boolean {
    return this.#index === this.lines.length - 1 && this.#column === this.line.width
  }

  write(text: string): void {
    text.split('\n').forEach((part, index) => {
      if (index > 0) this.#newline()
      if (!part) return
      this.#forgetRubbedOut()
      if (
        this.#column === 0 &&
        this.line.shown === undefined &&
        this.line.width === 0 &&
        !this.#saved &&
        !this.line.cleared
      ) {
        this.lines[this.#index] = new Line(part)
        this.#column = this.line.width
      } else this.#column = this.line.write(this.#column, part)
      this.#atMargin = this.#column % this.size.cols === 0
    })
  }

  /** Removes the lines that have scrolled off. */
  takeScrolled(): Line[] {
    const count = Math.min(this.lines.length - this.size.rows, this.#index)
    if (count <= 0) return []
    this.#index -= count
    return this.lines.splice(0, count)
  }

  /** Shortens the cursor's line to `rows` rows above the cursor's own. Returns how many columns went. */
  keepRows(rows: number): number {
    const columns = this.#rowStart() - rows * this.size.cols
    if (columns <= 0) return 0
    this.line.dropStart(columns)
    this.#column -= columns
    if (this.#saved?.line === this.line) this.#saved.column = Math.max(0, this.#saved.column - columns)
    return columns
  }

  edit({ op, n }: Edit): void {
    const { cols } = this.size
    if (this.#atMargin && op.startsWith('erase') && n === 0 && op !== 'eraseScreen') return
    if (this.#atMargin) this.#column--
    this.#atMargin = false
    const rowStart = this.#rowStart()
    const rowEnd = rowStart + cols
    const column = this.#column
    if (op === 'left') {
      this.#column = Math.max(rowStart, column - n)
      this.#forgetRubbedOut()
    } else if (op === 'right') this.#column = Math.min(rowEnd - 1, column + n)
    else if (op === 'column') {
      this.#column = Math.min(rowEnd - 1, rowStart + n)
      // A prompt may be rubbed out twice over. Any other line of blanks is output, which may end in CR CR LF.
      if (this.line.cleared) this.#forgetRubbedOut()
    } else if (op === 'up') this.#up(n)
    else if (op === 'down') this.#down(Math.min(n, this.size.rows - 1 - this.#screenRow()))
    else if (op === 'row') {
      const distance = Math.min(n, this.size.rows - 1) - this.#screenRow()
      this.#up(-distance)
      this.#down(distance)
    } else if (op === 'eraseLine') this.line.erase(n === 0 ? column : rowStart, n === 1 ? column + 1 : rowEnd)
    else if (op === 'eraseChars') this.line.erase(column, Math.min(rowEnd, column + n))
    else if (op === 'deleteChars' || op === 'insertChars')
      this.line.shift(column, op === 'insertChars' ? n : -n, rowEnd)
    else if (op === 'eraseBelow') {
      this.line.erase(column)
      this.lines.length = this.#index + 1
    } else if (op === 'eraseScreen') this.clear()
    else if (op === 'save') this.#saved = { line: this.line, column }
    else if (op === 'restore' && this.#saved && this.lines.includes(this.#saved.line)) {
      this.#index = this.lines.indexOf(this.#saved.line)
      this.#column = this.#saved.column
    }
  }

  /** Erases the screen, and returns the lines that were on it. The cursor keeps its place. */
  clear(): Line[] {
    const row = this.#screenRow()
    const old = this.lines.splice(0, this.lines.length, new Line())
    this.#index = 0
    this.#column %= this.size.cols
    this.#down(row)
    return old
  }

  /** The blanks that rubbed out a pager's prompt are no part of the line that takes its place. */
  #forgetRubbedOut(): void {
    if (this.#column === 0 && this.line.rubbedOut && this.line.width <= this.size.cols) this.line.clear()
  }

  #rowStart(): number {
    return this.#column - (this.#column % this.size.cols)
  }

  #rowsOf(line: Line): number {
    return Math.max(1, Math.ceil(line.width / this.size.cols))
  }

  #screenRow(): number {
    const rows = this.lines.map((line) => this.#rowsOf(line))
    const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0)
    const above = sum(rows.slice(0, this.#index)) + Math.floor(this.#column / this.size.cols)
    return Math.max(0, above - Math.max(0, Math.max(sum(rows), above + 1) - this.size.rows))
  }

  #newline(): void {
    if (this.#atMargin) this.#column--
    this.#atMargin = false
    this.#column = this.#rowStart()
    this.#down(1)
  }

  #up(rows: number): void {
    const { cols } = this.size
    for (let left = Math.min(rows, this.size.rows - 1); left > 0; left--) {
      if (this.#column >= cols) this.#column -= cols
      else if (this.#index > 0) {
        this.#index--
        this.#column += (this.#rowsOf(this.line) - 1) * cols
      }
    }
  }

  #down(rows: number): void {
    const { cols } = this.size
    for (let left = rows; left > 0; left--) {
      if (this.#rowStart() + cols < this.line.width) this.#column += cols
      else {
        this.#column %= cols
        if (++this.#index === this.lines.length) this.lines.push(new Line())
      }
    }
  }
}
