import { widthOf } from './width.js'

/** Takes up a column and shows nothing. A line that has nothing else is left out. */
export const VOID = '\0'

// The second column of a wide character, or the rest of a tab.
const COVERED = ''
const TAB_WIDTH = 8

/** One line of output, however many rows it wraps over. It stays a string until something edits it. */
export class Line {
  /** What has been emitted of it. */
  shown: string | undefined
  cleared = false
  #text: string
  #cells: string[] | undefined
  #erased = false

  constructor(text = '') {
    this.#text = text
  }

  get width(): number {
    return this.#cells || /[^ -~]/.test(this.#text) ? this.#split().length : this.#text.length
  }

  /** Blanks at the end are dropped where they may have erased something, but kept up to `cursor`. */
  text(cursor = 0): string {
    const cells = this.#cells
    if (!cells) return this.#text
    let end = cells.length
    if (this.#erased) while (end > cursor && cells[end - 1] === ' ') end--
    return cells.slice(0, end).join('')
  }

  /** It has been erased, or written over with blanks. */
  get rubbedOut(): boolean {
    const cells = this.#cells
    if (!cells) return this.#text.startsWith(' ') && !this.#text.trim()
    return cells.every((cell) => cell === ' ' || cell === VOID) && (cells.length === 0 || cells.includes(' '))
  }

  /** Makes it as if nothing had ever been written on it. */
  clear(): void {
    this.cleared = true
    this.#text = ''
    this.#cells = undefined
    this.#erased = false
  }

  /** The text in some columns, with blanks where nothing has been written. */
  slice(from: number, to: number): string {
    const cells = this.#split()
    return cells.slice(from, to).join('') + ' '.repeat(Math.max(0, to - Math.max(from, cells.length)))
  }

  /** Returns the column after the text. */
  write(start: number, text: string): number {
    const cells = this.#split()
    let column = start
    for (const character of text) {
      const width = character === '\t' ? TAB_WIDTH - (column % TAB_WIDTH) : widthOf(character)
      if (width === 0 && column > 0 && column <= cells.length) {
        let base = column - 1
        while (base > 0 && cells[base] === COVERED) base--
        cells[base] += character
        continue
      }
      if (character !== '\t' || column >= cells.length) this.#put(cells, column, character, width)
      column += Math.max(width, 1)
    }
    return column
  }

  erase(from: number, to = Infinity): void {
    const cells = this.#split()
    if (from >= cells.length) return
    this.#cut(cells, from, to)
    if (to >= cells.length) cells.length = from
    else cells.fill(' ', from, to)
  }

  /** Removes the first columns, and moves the rest to the left. */
  dropStart(columns: number): void {
    this.#split().splice(0, columns)
  }

  /** Deletes or inserts columns within the row that ends at `rowEnd`. */
  shift(column: number, by: number, rowEnd: number): void {
    const cells = this.#split()
    if (column >= cells.length) return
    this.#cut(cells, column, column + Math.max(0, -by))
    const row = cells.slice(column, rowEnd)
    const blanks = Array<string>(Math.abs(by)).fill(' ')
    const moved = by > 0 ? [...blanks, ...row] : [...row.slice(-by), ...blanks]
    cells.splice(column, row.length, ...moved.slice(0, rowEnd - column))
  }

  #put(cells: string[], column: number, character: string, width: number): void {
    if (column < cells.length) this.#cut(cells, column, column + width)
    while (cells.length < column) cells.push(' ')
    cells[column] = character
    for (let rest = 1; rest < width; rest++) cells[column + rest] = COVERED
  }

  /** Blanks the other half of a wide character or tab that a change of these columns cuts through. */
  #cut(cells: string[], from: number, to: number): void {
    this.#erased = true
    if (cells[from] === COVERED) {
      let at = from
      for (; at > 0 && cells[at] === COVERED; at--) cells[at] = ' '
      cells[at] = ' '
    }
    for (let at = to; cells[at] === COVERED; at++) cells[at] = ' '
  }

  #split(): string[] {
    if (this.#cells) return this.#cells
    this.#cells = []
    this.write(0, this.#text)
    this.#text = ''
    return this.#cells
  }
}
