import type { Grid } from '../terminal/screen/grid.js'
import { highlightsOf } from '../terminal/screen/highlights.js'
import type { Terminal } from '../terminal/types.js'
import { itemOf } from './layout/item.js'
import { lineOf, WORD } from './layout/line.js'
import { trackerOf } from './tracker/tracker.js'

/** The row that `in: selection` matches: that of a known widget's focus, else a highlighted one, else the cursor's. */
export function selectedRow(terminal: Terminal): string {
  const { widget, screen } = trackerOf(terminal).read()
  const { list, buttons } = widget ?? {}
  const known = list ? list.options[list.focus ?? -1]?.row : buttons?.rows[buttons.focus ?? -1]
  return screen.grid.rows[known ?? highlightedRow(screen.grid)]?.text ?? ''
}

/** Titles and status bars stand out too. A list's entry has the cursor, a pointer or a neighbour, and is not at the edge. */
function highlightedRow(grid: Grid): number {
  const { rows, cursor } = grid
  const hasText = (row: number) => WORD.test(rows[row]?.text ?? '')
  const highlighted = highlightsOf(grid).map(({ row }) => row)
  const pointed = rows.flatMap(({ cells }, row) => (cursor.hidden && itemOf(lineOf(cells, row))?.pointer ? row : []))
  const tests = [
    (row: number) => row === cursor.row && row < rows.length - 1,
    (row: number) => row > 0 && row < rows.length - 2 && (hasText(row - 1) || hasText(row + 1)),
  ]
  const [entry] = tests.flatMap((test) => highlighted.findLast(test) ?? [])
  return pointed.findLast((row) => highlighted.includes(row)) ?? entry ?? pointed.at(-1) ?? highlighted[0] ?? cursor.row
}
