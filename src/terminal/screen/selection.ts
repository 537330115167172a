import type { IBuffer, IBufferCell } from '@xterm/headless'
import type { Size } from '../types.js'

const WORD = /[\p{L}\p{N}]/u
const POINTER = /^[\s│|]*[>❯›▶▸→●◉]{1,2}\s/

// A title in a border has a colour of its own, and is never the selection.
const BORDER = /[┌╭╔].*[─═]{2}/

interface Row {
  index: number
  text: string
  /** The looks that its letters and digits have. */
  looks: Set<string>
  reversed: boolean
  ownBackground: boolean
}

/** The highlighted row of a menu: in reverse video or a colour of its own, else the cursor's row. */
export function selectionOf(buffer: IBuffer, size: Size, cursorHidden: boolean): string {
  const all = Array.from({ length: size.rows }, (_, index) => readRow(buffer, index, size.cols))
  const rows = all.filter((row) => row.looks.size > 0 && !BORDER.test(row.text))
  const cursorRow = all[buffer.cursorY] as Row
  if (cursorHidden && rows.includes(cursorRow) && cursorIsHighlighted(buffer)) return cursorRow.text
  const isOwn = (look: string, row: Row): boolean => rows.every((other) => other === row || !other.looks.has(look))
  // Titles, buttons and status bars stand out too. A menu's entry has neighbours, and often a pointer or the cursor.
  const scoreOf = (row: Row): number => {
    const coloured = [...row.looks].some((look) => look !== PLAIN && isOwn(look, row))
    const pointed = POINTER.test(row.text) && (row !== cursorRow || cursorHidden)
    if (!row.reversed && !coloured && !(cursorHidden && pointed) && !(row === cursorRow && row.ownBackground)) return 0
    const neighbours = [all[row.index - 1], all[row.index + 1]].filter((other) => other?.looks.size).length
    const looks = (row.reversed ? 3 : 0) + (coloured ? 1 : 0) + (row.ownBackground ? 1 : 0)
    return looks + (pointed ? 4 : 0) + (row === cursorRow ? 3 : 0) + (neighbours > 0 ? 2 : 0)
  }
  // Among equals the lowest wins: above a menu on the main screen is whatever was printed before it.
  const best = rows.reduce((top, row) => (scoreOf(row) >= top.score ? { row, score: scoreOf(row) } : top), {
    row: cursorRow,
    score: 1,
  })
  return best.row.text
}

/** A checklist may highlight nothing but the box under the cursor. */
function cursorIsHighlighted(buffer: IBuffer): boolean {
  const [above, own, below] = [-1, 0, 1].map((step) =>
    buffer
      .getLine(buffer.baseY + buffer.cursorY + step)
      ?.getCell(buffer.cursorX)
      ?.getBgColor(),
  )
  return own !== undefined && own !== -1 && own !== above && own !== below
}

const PLAIN = '-1/-1/0/0/0'

function readRow(buffer: IBuffer, index: number, cols: number): Row {
  const line = buffer.getLine(buffer.baseY + index)
  const text = line?.translateToString(true).trimEnd() ?? ''
  const row = { index, text, looks: new Set<string>(), reversed: false, ownBackground: false }
  const neighbours = [index - 1, index + 1].map((other) => buffer.getLine(buffer.baseY + other))
  for (let column = 0; text && column < cols; column++) {
    const cell = line?.getCell(column)
    if (!cell || !WORD.test(cell.getChars())) continue
    row.looks.add(lookOf(cell))
    row.reversed ||= cell.isInverse() !== 0
    row.ownBackground ||= neighbours.every(
      (other) => (other?.getCell(column)?.getBgColor() ?? -1) !== cell.getBgColor(),
    )
  }
  return row
}

function lookOf(cell: IBufferCell): string {
  const flags = [cell.isInverse(), cell.isBold(), cell.isUnderline()].map((flag) => Number(flag !== 0))
  return [cell.getFgColor(), cell.getBgColor(), ...flags].join('/')
}
