import { type Cell, type Grid, isText, runsOf, type Span } from './grid.js'
import { textOf } from './masked-grid.js'
import { BACKGROUND, coloursOf } from './palette.js'

/** A run of text that stands out. Its row counts from 0. What it means is left to the reader. */
export interface Highlight extends Span {
  row: number
}

/** Cells that touch, and have one background. */
interface Patch {
  colour: string
  cells: [row: number, column: number][]
  /** It is a background for other things, as a dialog or a pane is. */
  isPanel: boolean
}

const DRAWING = /[\u2500-\u259f]/

/** Colours this close, in each of red, green and blue, are a table's stripes or a field's tint. */
const SAME_COLOUR = 24
/** An entry of a list may take two rows. A button with its edges takes three. */
const PANEL_ROWS = 3
const KEYS_IN_A_BAR = 4

/** The runs with a background of their own. A list that has none may show its focus by the colour of its letters. */
export function highlightsOf(grid: Grid): Highlight[] {
  const filled = filledRuns(grid)
  const isBar = ({ row }: Highlight) => row === 0 || row >= grid.rows.length - 2
  const coloured = grid.cursor.hidden && filled.every(isBar) ? colouredRuns(grid) : []
  const all = [...filled, ...coloured.filter(({ row }) => !filled.some((each) => each.row === row))]
  return all.flatMap((run) => trimmed(run, grid)).sort((a, b) => a.row - b.row || a.start - b.start)
}

/** Leaves out a bar of keys at the foot of the screen. Where so many runs look alike, none of them is the focus. */
export function withoutKeyBars(runs: readonly Highlight[], { rows }: Grid): Highlight[] {
  const lookOf = ({ row, start }: Highlight) => `${row} ${coloursOf(rows[row]?.cells[start] as Cell).paper}`
  const alike = (run: Highlight) => runs.filter((other) => lookOf(other) === lookOf(run)).length
  return runs.filter((run) => run.row < rows.length - 2 || alike(run) < KEYS_IN_A_BAR)
}

function filledRuns({ rows }: Grid): Highlight[] {
  const cells = rows.map((row) => row.cells)
  const patchAt = patchesOf(cells)
  const patches = [...new Set(patchAt.flat())]
  const grounds = [BACKGROUND, ...patches.filter(({ isPanel }) => isPanel).map(({ colour }) => colour)]
  // A patch in the colour of the background is no highlight, unless it lies inside a panel, as a dialog's entry may.
  const liesInPanel = (patch: Patch) =>
    patch.cells.every(([, column]) => column > 0 && column < (cells[0]?.length ?? 0) - 1) &&
    patch.cells.some(([row, column]) => patchAt[row - 1]?.[column]?.isPanel || patchAt[row + 1]?.[column]?.isPanel)
  const standsOut = (patch: Patch) =>
    !patch.isPanel && (!grounds.some((ground) => areAlike(ground, patch.colour)) || liesInPanel(patch))
  const marked = new Set(patches.filter(standsOut))
  return cells.flatMap((row, index) =>
    runsOf(row, (_, column) => marked.has(patchAt[index]?.[column] as Patch))
      .filter(({ key }) => key)
      .map(({ start, end }) => ({ row: index, start, end })),
  )
}

function patchesOf(cells: readonly (readonly Cell[])[]): Patch[][] {
  const colours = cells.map((row) => row.map((cell) => coloursOf(cell).paper))
  const patchAt = colours.map((): Patch[] => [])
  const join = (patch: Patch, row: number, column: number) => {
    const [colour, line] = [colours[row]?.[column], patchAt[row]]
    if (!colour || !line || line[column] || !areAlike(colour, patch.colour)) return
    line[column] = patch
    patch.cells.push([row, column])
  }
  for (const [top, line] of colours.entries()) {
    for (const [left, colour] of line.entries()) {
      if (patchAt[top]?.[left]) continue
      const patch: Patch = { colour, cells: [], isPanel: false }
      join(patch, top, left)
      for (const [row, column] of patch.cells) {
        for (const step of [-1, 1]) {
          join(patch, row + step, column)
          join(patch, row, column + step)
        }
      }
      patch.isPanel = isPanel(patch, cells)
    }
  }
  return patchAt
}

/** A panel is tall. So is a run of selected rows, but that has text on every row, and no box lines. */
function isPanel(patch: Patch, cells: readonly (readonly Cell[])[]): boolean {
  const own = patch.cells.map(([row, column]) => ({ row, cell: cells[row]?.[column] as Cell }))
  const height = new Set(own.map(({ row }) => row)).size
  const rowsOfText = new Set(own.filter(({ cell }) => isText(cell)).map(({ row }) => row)).size
  const isLarge = height > cells.length / 2 && !own.every(({ cell }) => cell.inverse)
  return height >= PANEL_ROWS && (isLarge || rowsOfText < height || own.some(({ cell }) => DRAWING.test(cell.text)))
}

function areAlike(one: string, other: string): boolean {
  const level = (colour: string, at: number) => Number.parseInt(colour.slice(at, at + 2), 16)
  return one === other || [0, 2, 4].every((at) => Math.abs(level(one, at) - level(other, at)) <= SAME_COLOUR)
}

/** The rows of a list that begin in a colour or style which no other row has. */
function colouredRuns({ rows }: Grid): Highlight[] {
  const lookOf = (cell: Cell) => `${coloursOf(cell).ink} ${cell.bold} ${cell.underline}`
  const isLetter = ({ text }: Cell) => /[\p{L}\p{N}]/u.test(text)
  const lines = rows.map(({ cells }) => ({
    looks: cells.filter(isLetter).map(lookOf),
    start: cells.findIndex(isLetter),
  }))
  return rows.flatMap(({ cells }, row) => {
    const { looks: [look] = [], start = 0 } = lines[row] ?? {}
    const first = cells[start]
    if (!first || (first.fg === -1 && !first.bold && !first.underline)) return []
    if (lines.some((other, index) => index !== row && other.looks.includes(look as string))) return []
    if (![-1, 1].some((step) => lines[row + step]?.start === start)) return []
    const end = cells.findIndex((cell, column) => column > start && isText(cell) && lookOf(cell) !== look)
    return [{ row, start, end: end < 0 ? cells.length : end }]
  })
}

/** Without the blanks and lines at its ends. The tick in a box of half blocks has a background whether on or off. */
function trimmed({ row, start, end }: Highlight, { rows }: Grid): Highlight[] {
  const cells = rows[row]?.cells ?? []
  const own = cells.slice(start, end)
  if (!own.some(isText) || textOf(own) === '|' || /^▐.▌$/u.test(textOf(cells.slice(Math.max(0, start - 1), end + 1))))
    return []
  return [{ row, start: start + own.findIndex(isText), end: start + own.findLastIndex(isText) + 1 }]
}
