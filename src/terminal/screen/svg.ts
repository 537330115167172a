import { type Cell, type Grid, runsOf } from './grid.js'
import { BACKGROUND, coloursOf, FOREGROUND } from './palette.js'

/** In pixels. These are the bundled font's own, so its box lines meet. */
const CELL = { width: 8, height: 16, baseline: 14 }

// A viewer that lacks the first font takes a monospace font of its own, whose letters are wider for their size.
const FONT = `font-family="UnifontExMono, Unifont, monospace" font-size="${CELL.height}" font-size-adjust="0.5"`

export function sizeInPixels({ rows }: Grid): { width: number; height: number } {
  return { width: (rows[0]?.cells.length ?? 0) * CELL.width, height: rows.length * CELL.height }
}

/** A picture of the cells, with their colours and the cursor. */
export function drawSvg(grid: Grid): string {
  const { width, height } = sizeInPixels(grid)
  const rows = withCursor(grid)
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<g shape-rendering="crispEdges"><rect width="${width}" height="${height}" fill="#${BACKGROUND}"/>`,
    ...rows.map(drawPaper),
    `</g><g ${FONT} fill="#${FOREGROUND}" xml:space="preserve">`,
    ...rows.map(drawInk),
    '</g></svg>\n',
  ]
    .filter(Boolean)
    .join('\n')
}

function withCursor({ rows, cursor }: Grid): (readonly Cell[])[] {
  return rows.map(({ cells }, row) => {
    if (cursor.hidden || row !== cursor.row) return cells
    const first = Math.min(cursor.column, cells.length - 1)
    const isUnder = (column: number) => column === first || (column === first + 1 && cells[column]?.text === '')
    return cells.map((cell, column) => (isUnder(column) ? { ...cell, inverse: !cell.inverse } : cell))
  })
}

function drawPaper(cells: readonly Cell[], row: number): string {
  return runsOf(cells, (cell) => coloursOf(cell).paper)
    .filter(({ key }) => key !== BACKGROUND)
    .map(({ key, start, end }) => rectangle(start, end, row * CELL.height, CELL.height, `fill="#${key}"`))
    .join('')
}

function drawInk(cells: readonly Cell[], row: number): string {
  const top = row * CELL.height
  const lookOf = (cell: Cell) => `${paintOf(cell)} ${[cell.bold, cell.italic, cell.underline, cell.strikethrough]}`
  const runs = runsOf(cells, (cell) => (cell.invisible ? '' : lookOf(cell))).filter(({ key }) => key)
  const drawings = runs.flatMap(({ start, end }) => {
    const cell = cells[start] as Cell
    const paint = paintOf(cell)
    const letters = cells.slice(start, end).map(({ text }, index) => placeLetter(text, start + index))
    // The font has one weight and no slant, so both are made here.
    const weight = cell.bold ? ` stroke="#${coloursOf(cell).ink}" stroke-width="0.5"` : ''
    const place = `translate(0 ${top + CELL.baseline})${cell.italic ? ' skewX(-12)' : ''}`
    return [
      letters.some(Boolean) ? `<text transform="${place}" ${paint}${weight}>${letters.join('')}</text>` : '',
      cell.underline ? rectangle(start, end, top + CELL.height - 1, 1, paint) : '',
      cell.strikethrough ? rectangle(start, end, top + CELL.height / 2, 1, paint) : '',
    ]
  })
  return drawings.join('')
}

const paintOf = (cell: Cell) => `fill="#${coloursOf(cell).ink}"${cell.dim ? ' opacity="0.6"' : ''}`

/** Each letter is placed by itself, so that columns line up in any font. */
function placeLetter(text: string, column: number): string {
  if (!text.trim()) return ''
  const legal = text.toWellFormed().replace(/[\p{Cc}\ufffe\uffff]/gu, '\ufffd')
  return `<tspan x="${column * CELL.width}">${legal.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</tspan>`
}

function rectangle(start: number, end: number, y: number, height: number, paint: string): string {
  return `<rect x="${start * CELL.width}" y="${y}" width="${(end - start) * CELL.width}" height="${height}" ${paint}/>`
}
