import type { Grid } from '../../terminal/screen/grid.js'

/** The rows and columns of a border. */
export interface Box {
  top: number
  left: number
  bottom: number
  right: number
}

const TOP_LEFT = '┌╭╔┏+'
const SIDE = '│║┃├╠╟┣|+'
const BOTTOM_LEFT = '└╰╚┗+'
const BOTTOM_RIGHT = '┘╯╝┛+'
const TOP_RIGHT = '┐╮╗┓+'
const RULE = '─═━-'

/** The closed boxes, from the top down. Those that begin inside another are left out, unless `all` are wanted. */
export function boxesOn(grid: Pick<Grid, 'rows'>, all = false): Box[] {
  const boxes: Box[] = []
  grid.rows.forEach(({ text, cells }, top) => {
    if (!/[┌╭╔┏]|\+-/.test(text)) return
    cells.forEach((cell, left) => {
      if (!cell.text || !TOP_LEFT.includes(cell.text) || (!all && boxes.some((box) => holds(box, top, left)))) return
      const box = closedBox(grid, top, left)
      if (box) boxes.push(box)
    })
  })
  return boxes
}

export function holds(box: Box, row: number, column: number): boolean {
  return row >= box.top && row <= box.bottom && column >= box.left && column <= box.right
}

function closedBox({ rows }: Pick<Grid, 'rows'>, top: number, left: number): Box | undefined {
  const is = (glyphs: string, row: number, column: number) => glyphs.includes(rows[row]?.cells[column]?.text || '\0')
  let bottom = top + 1
  while (is(SIDE, bottom, left)) bottom++
  // In plain ASCII a corner looks like the end of a dividing rule.
  if (!is(BOTTOM_LEFT, bottom, left)) bottom--
  if (bottom < top + 2 || !is(BOTTOM_LEFT, bottom, left) || !is(RULE, bottom, left + 1)) return undefined
  const right = rows[bottom]?.cells.findIndex(
    (_, column) => column > left && is(BOTTOM_RIGHT, bottom, column) && is(TOP_RIGHT, top, column),
  )
  return right && right > 0 ? { top, left, bottom, right } : undefined
}
