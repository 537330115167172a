import { compactRows } from '../terminal/screen/compact.js'
import { type Cell, type Grid, isText } from '../terminal/screen/grid.js'
import { highlightsOf, withoutKeyBars } from '../terminal/screen/highlights.js'
import { maskedGrid, textOf } from '../terminal/screen/masked-grid.js'
import type { Terminal } from '../terminal/types.js'
import type { Markers } from './markers.js'

/** A full screen as a caller is shown it, with secrets masked. Rows and columns count from 1. */
export interface FullScreenView {
  /** Every cell in its place. */
  plain: string
  highlights: { row: number; col: number; text: string }[]
  /** Absent while it is hidden. */
  cursor: [row: number, col: number] | undefined
  takesMouse: boolean
  rows: ViewRow[]
}

export interface ViewRow {
  /** Without borders, and with its highlights marked. */
  text: string
  /** The colours of its letters, only to tell whether they have changed. */
  colours: string
  hasCursor: boolean
}

/** Undefined where a recipe's markers have to be taken out, which moves the rows. */
export function viewScreen(terminal: Terminal, markers: Markers): FullScreenView | undefined {
  const grid = maskedGrid(terminal)
  const plain = grid.rows
    .map(({ text }) => text)
    .join('\n')
    .trimEnd()
  if (markers.hideOnScreen(plain, terminal.size.cols) !== plain) return undefined
  const runs = withoutKeyBars(highlightsOf(grid), grid)
  const { row, column, hidden } = grid.cursor
  return {
    plain,
    highlights: runs.map(({ row, start, end }) => ({
      row: row + 1,
      col: start + 1,
      text: textOf(cellsOf(grid, row).slice(start, end)),
    })),
    cursor: hidden ? undefined : [row + 1, Math.min(column + 1, terminal.size.cols)],
    takesMouse: terminal.takesMouse,
    rows: compactRows(grid, runs).map((text, index) => ({
      text,
      colours: coloursIn(cellsOf(grid, index)),
      hasCursor: !hidden && index === row,
    })),
  }
}

const cellsOf = ({ rows }: Grid, row: number) => rows[row]?.cells ?? []

function coloursIn(cells: readonly Cell[]): string {
  return cells
    .filter(isText)
    .map(({ fg, bg, inverse, bold, dim, underline }) => [fg, bg, +inverse, +bold, +dim, +underline])
    .join(' ')
}
