import { type Cell, RGB } from '../../terminal/screen/grid.js'
import { widthOf } from '../../terminal/text/width.js'

/** A line of the screen, with one cell for each index of its text. */
export interface Line {
  readonly text: string
  readonly cells: readonly Cell[]
  readonly row: number
  /** A bar stood at its left, where the text has a blank. */
  readonly gutter: boolean
}

export const WORD = /[\p{L}\p{N}]/u

// A second bar gathers the options of a group.
const GUTTER = /^\s*[│┃|└](?:\s+[│└](?= [◻◼]))?(?=\s)/

export function lineOf(columns: readonly Cell[], row: number): Line {
  const cells: Cell[] = []
  let drawn = ''
  for (const cell of columns) {
    drawn += cell.text
    while (cells.length < drawn.length) cells.push(cell)
  }
  const text = drawn.replace(GUTTER, (bars) => ' '.repeat(bars.length))
  return { text: text.trimEnd(), cells, row, gutter: text !== drawn }
}

export const indentOf = (line: Line): number => line.text.search(/\S/)

/** The cells of the letters and digits between two indexes. */
export function lettersOf(line: Line, from = 0, to = line.text.length): Cell[] {
  return line.cells.slice(from, to).filter((cell) => WORD.test(cell.text))
}

/** The colour behind a cell. */
export const paintOf = (cell: Cell): string => (cell.inverse ? `inverse ${cell.fg}` : `${cell.bg}`)

/** A title or a status line, painted across most of the screen. */
export const isBar = ({ cells }: Line, ground: string): boolean =>
  cells.filter((cell) => paintOf(cell) !== ground).length > cells.length * 0.8

/** Hints, placeholders and defaults are drawn like this. */
export const isFaint = (cell: Cell): boolean => cell.dim || isGrey(cell.fg)

export function isGrey(colour: number): boolean {
  if (colour < RGB) return colour === 8 || colour === 59 || colour === 102 || (colour >= 232 && colour <= 247)
  const parts = [16, 8, 0].map((shift) => (colour >> shift) & 0xff)
  return Math.max(...parts) - Math.min(...parts) < 16 && Math.max(...parts) < 0xa8
}

/** Where the text between two indexes ends, without the faint hint that may follow it. */
export function endBeforeHint(line: Line, from: number, to = line.text.length): number {
  for (let end = Math.min(to, line.text.length); end > from; end--) {
    if (line.text[end - 1] !== ' ' && !isFaint(line.cells[end - 1] as Cell)) return end
  }
  return to
}

export const columnsIn = (text: string): number => [...text].reduce((sum, character) => sum + widthOf(character), 0)
