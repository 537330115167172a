import type { Cell, Grid } from '../../terminal/screen/grid.js'
import { isKeyHelp } from '../words/key-help.js'
import { type Box, boxesOn, holds } from './box.js'
import { type Line, lineOf, paintOf } from './line.js'
import { isButtonRow } from './marks.js'

export interface Place {
  line: number
  index: number
}

/** The part of the screen in which a question is looked for: the inside of a box, or all of it. */
export interface Area {
  lines: Line[]
  /** Set while the cursor is shown, and is in the area. */
  cursor: Place | undefined
  width: number
  /** The paint of the background, against which a highlight stands out. */
  ground: string
  alternate: boolean
  /** `inner` are the boxes inside it, by the area's own lines. Their borders are blanked. */
  box?: { title: string; scrolls: boolean; inner: Box[] }
}

const BORDER = /[─-╿]/
const RULE = /[─═━]{3}|\+-{3}|-{3}\+/
const SCROLL_BAR = /(?<=\s)[↑↓▮▒░](?=[\s│]*$)|(?<=\s{2})[v^](?= ?$)/

export function wholeScreen(grid: Grid): Area {
  const lines: Line[] = []
  let cursor: Place | undefined
  let columns: Cell[] = []
  let first = 0
  grid.rows.forEach(({ cells }, row) => {
    if (row === grid.cursor.row && !grid.cursor.hidden) {
      cursor = { line: lines.length, index: lengthOf(columns) + lengthOf(cells.slice(0, grid.cursor.column)) }
    }
    columns.push(...cells)
    if (grid.rows[row + 1]?.wrapped && !grid.alternate) return
    lines.push(lineOf(columns, first))
    columns = []
    first = row + 1
  })
  const width = grid.rows[0]?.cells.length ?? 0
  const edge = grid.rows.map(({ cells }) => paintOf(cells.at(-1) as Cell)).sort()
  const ground = edge[edge.length >> 1] as string
  return { lines, cursor: isParked(lines, cursor) ? undefined : cursor, width, ground, alternate: grid.alternate }
}

/** A program that draws a caret of its own may leave ours, unhidden, on the empty line below its frame. */
function isParked(lines: readonly Line[], cursor: Place | undefined): boolean {
  const above = cursor && !lines[cursor.line]?.text ? lines[cursor.line - 1] : undefined
  return !!above && ((above.gutter && !above.text) || /[^█▏▎▌░▒▓]█$/.test(above.text))
}

/** The inside of the box that has the keyboard. A box that other output has followed is only a banner. */
export function activeBox(grid: Grid): Area | undefined {
  const { cursor, rows } = grid
  const boxes = boxesOn(grid)
  // A dialog may lie on top of other boxes.
  const holding = boxesOn(grid, true).filter((box) => holds(box, cursor.row, cursor.column))
  // In plain ASCII, the part below a dividing rule looks like a box of its own.
  const around = holding.flatMap((box, at) => (holding[at - 1]?.left === box.left ? [] : insideOf(grid, box)))
  if (around[0]) return around.findLast(({ lines }) => lines.some(isButtonRow)) ?? around[0]
  const last = boxes.at(-1)
  if (!last || !cursor.hidden) return undefined
  const isLast = grid.alternate || rows.slice(last.bottom + 1).every(({ text }) => !text || isKeyHelp(text))
  return isLast ? insideOf(grid, last) : undefined
}

function insideOf(grid: Grid, box: Box): Area {
  const cellsOf = (row: number) => grid.rows[row]?.cells.slice(box.left + 1, box.right) ?? []
  const blank = { ...(grid.rows[box.top + 1]?.cells[box.left] as Cell), text: ' ' }
  const ground = paintOf(blank)
  const inside = Array.from({ length: box.bottom - box.top - 1 }, (_, index) => cellsOf(box.top + 1 + index))
  const boxes = boxesOn({ rows: inside.map((cells) => ({ cells, text: textOf(cells), wrapped: false })) })
  // A button may be drawn as a small box of its own colour. It is read as if it were `<Ok>`.
  const buttons = boxes.filter(
    ({ top, bottom, left }) => bottom === top + 2 && paintOf(inside[top]?.[left] as Cell) !== ground,
  )
  for (const { top, left, right } of buttons) {
    const cells = inside[top + 1] as Cell[]
    const frame = cells[left] as Cell
    // Its label stands out from its frame while it has the focus.
    const look = paintOf(cells[left + 1] as Cell) === paintOf(frame) ? blank : frame
    const texts = ['<', ...cells.slice(left + 1, right).map(({ text }) => text), '>']
    cells.splice(left, texts.length, ...texts.map((text) => ({ ...look, text })))
  }
  const lines: Line[] = []
  let scrolls = /[↑↓]/.test(textOf([...cellsOf(box.top), ...cellsOf(box.bottom)]))
  for (let row = box.top + 1; row < box.bottom; row++) {
    const cells = inside[row - box.top - 1] as Cell[]
    const text = textOf(cells)
    // A rule may carry the signs that a list scrolls, or a finder's count.
    const rule = RULE.test(text) && !/\d\/\d/.test(text)
    const sign = SCROLL_BAR.exec(text)?.[0]
    const bar = cells.findLastIndex((cell) => cell.text === sign)
    scrolls ||= rule ? /[↑↓^v]\([-+]\)/.test(text) : bar >= 0
    const isSide = (column: number) =>
      boxes.some((each) => holds(each, row - box.top - 1, column) && (column === each.left || column === each.right))
    const isDrawing = ({ text }: Cell, column: number) =>
      rule || BORDER.test(text) || column === bar || (text === '|' && isSide(column))
    const plain = cells.map((cell, column) => (isDrawing(cell, column) ? blank : cell))
    lines.push(lineOf(plain, row))
  }
  const { row, column, hidden } = grid.cursor
  const shown = !hidden && row > box.top && row < box.bottom && holds(box, row, column)
  const title = textOf(cellsOf(box.top)).replace(/[─-╿↑↓]|-{2,}/g, ' ')
  return {
    lines,
    cursor: shown
      ? { line: row - box.top - 1, index: lengthOf(cellsOf(row).slice(0, column - box.left - 1)) }
      : undefined,
    width: box.right - box.left - 1,
    ground,
    alternate: grid.alternate,
    box: { title: title.replace(/\s+/g, ' ').trim(), scrolls, inner: boxes.filter((each) => !buttons.includes(each)) },
  }
}

const textOf = (cells: readonly Cell[]): string => cells.map((cell) => cell.text).join('')
const lengthOf = (cells: readonly Cell[]): number => textOf(cells).length

/** The index of the last line that has text, or -1. */
export const lastLineOf = (area: Area): number => area.lines.findLastIndex((line) => line.text !== '')
