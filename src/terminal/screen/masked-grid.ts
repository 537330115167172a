import { MASK } from '../secrets.js'
import type { Terminal } from '../types.js'
import type { Cell, Grid } from './grid.js'

export const textOf = (cells: readonly Cell[]) => cells.map(({ text }) => text).join('')

/**
 * The screen's cells as a reader may see them. On each row, the first cell of a secret holds the mask and its other
 * cells are empty, so everything else keeps its column.
 */
export function maskedGrid(terminal: Terminal): Grid {
  const grid = terminal.grid()
  const { secrets, exit } = terminal
  if (secrets.reach === 0 && !terminal.shown.hidesScreen) return grid
  const { masked } = terminal.screen()
  // A live program may be in the middle of printing a secret.
  const shown = exit ? masked : secrets.maskSoFar(masked)
  const isShown = shownPlaces(grid.rows.map(({ text }) => text).join('\n'), shown)
  let rowStart = 0
  const rows = grid.rows.map((row) => {
    let at = rowStart
    rowStart += row.text.length + 1
    let inSecret = false
    const cells = row.cells.map((cell) => {
      if (cell.text === '') return cell
      const goesOn = inSecret
      inSecret = at < rowStart - 1 && !isShown[at]
      at += cell.text.length
      return inSecret ? { ...cell, text: goesOn ? '' : MASK } : cell
    })
    return { ...row, cells, text: textOf(cells).trimEnd() }
  })
  return { ...grid, rows }
}

/** Which characters of `text` are left in `masked`. Only what `masked` has is marked, so a slip shows no secret. */
function shownPlaces(text: string, masked: string): Uint8Array {
  const shown = new Uint8Array(text.length)
  let at = 0
  for (const [, stars = '', part = ''] of masked.matchAll(/(\*{3,}|^)(.*?)(?=\*{3}|$)/gs)) {
    // The program may have printed these stars itself.
    const ownStars = text.startsWith(stars + part, at)
    const start = ownStars ? at + stars.length : text.indexOf(part, at + 1)
    if (start < 0) break
    shown.fill(1, ownStars ? at : start, start + part.length)
    at = start + part.length
  }
  return shown
}
