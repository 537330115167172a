// Takes the padding out from between the columns of a table, or between two panes with no line to part them.
import { type Cell, isText, type Row, runsOf, type Span } from './grid.js'

type Cells = readonly Cell[]

/** With fewer rows that have text on both sides, a blank strip may only be indentation. */
const TABLE_ROWS = 3

/** For each row, what stands in place of its padding, by column: mostly nothing, and one separator for each gap. */
export function paddingOf(rows: readonly Row[]): Map<number, string>[] {
  const padding: Map<number, string>[] = []
  while (padding.length < rows.length) {
    // The last row is often a bar of its own.
    const rest = rows.slice(padding.length, -1).map(({ cells }) => cells)
    const end = rest.findIndex((cells) => !cells.some(isText))
    const size = Math.max(1, end < 0 ? rest.length : end)
    padding.push(...paddingOfBlock(rows.slice(padding.length, padding.length + size).map(({ cells }) => cells)))
  }
  return padding
}

/** Two blanks part the columns, unless a cell is empty. Then `|` does, so that each value stays in its column. */
function paddingOfBlock(block: readonly Cells[]): Map<number, string>[] {
  const gaps = gapsIn(block)
  const cellStart = (index: number) => gaps[index - 1]?.end ?? 0
  const hasEmptyCell = block.some((cells) =>
    gaps.some(({ start, end }, index) => !hasText(cells, cellStart(index), start) && hasText(cells, end)),
  )
  return block.map((cells) => {
    const padding = new Map<number, string>()
    for (const [index, { end }] of gaps.entries()) {
      if (!hasText(cells, end)) break
      for (let at = end - 1; at >= cellStart(index) && cells[at]?.text === ' '; at--) padding.set(at, '')
      padding.set(end - 1, hasEmptyCell ? '|' : '  ')
    }
    return padding
  })
}

/** The strips of two or more columns that are blank in every row, and lie between texts. */
function gapsIn(block: readonly Cells[]): Span[] {
  const isBlank = (_: Cell, column: number) => block.every((cells) => cells[column]?.text === ' ')
  const touchesText = (column: number) =>
    block.some((cells) => /[^\s\u2500-\u257f]|^$/.test(cells[column]?.text ?? ' '))
  return runsOf(block[0] ?? [], isBlank).filter(({ key, start, end }) => {
    if (!key || end - start < 2 || !touchesText(start - 1) || !touchesText(end)) return false
    const goOn = block.filter((cells) => hasText(cells, end))
    return goOn.filter((cells) => hasText(cells, 0, start)).length >= Math.min(TABLE_ROWS, goOn.length)
  })
}

const hasText = (cells: Cells, start: number, end?: number) => cells.slice(start, end).some(isText)
