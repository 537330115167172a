import type { Cell, Grid } from '../../terminal/screen/grid.js'
import { isInPane } from '../../terminal/screen/multiplexer.js'
import { endsInQuestion } from '../../terminal/seems-to-ask.js'

// A multiplexer shows its place in the history while it keeps the keys for itself.
const SCROLLING = /\[\d+\/\d+\]$/

const isBorder = (cell: Cell | undefined): boolean => /[─-╿]/.test(cell?.text ?? '')

/** Under a multiplexer, the pane that has the cursor is a terminal that scrolls like any other. */
export function activePane(grid: Grid): Grid {
  const { cursor } = grid
  const [status, rows] = [grid.rows.at(-1), grid.rows.slice(0, -1)]
  if (!status || !isInPane(grid) || SCROLLING.test(rows[0]?.text ?? '')) return grid
  const walls = status.cells.flatMap((_, column) => (rows.every(({ cells }) => isBorder(cells[column])) ? column : []))
  const [left, right] = between(walls, cursor.column, status.cells.length)
  const floors = rows.flatMap(({ cells }, row) =>
    cells.slice(left, right).every(({ text }) => text === '─') ? row : [],
  )
  const [top, bottom] = between(floors, cursor.row, rows.length)
  const pane = rows.slice(top, bottom).map((row) => {
    const cells = row.cells.slice(left, right)
    const text = cells.map((cell) => cell.text).join('')
    return { cells, text: text.trimEnd(), wrapped: row.wrapped && walls.length === 0 }
  })
  return {
    ...grid,
    rows: pane,
    alternate: false,
    cursor: { ...cursor, row: cursor.row - top, column: cursor.column - left },
  }
}

/** A multiplexer always listens. Its pane asks nothing while the cursor is below output that ends in no question. */
export function isPaneAtWork(grid: Grid): boolean {
  const pane = activePane(grid)
  const last = pane.rows.findLastIndex(({ text }) => text)
  return pane !== grid && last < pane.cursor.row && !endsInQuestion(pane.rows.map(({ text }) => text).join('\n'))
}

function between(borders: readonly number[], at: number, end: number): [number, number] {
  return [(borders.findLast((border) => border < at) ?? -1) + 1, borders.find((border) => border > at) ?? end]
}
