import type { IBuffer, IBufferCell, IBufferLine } from '@xterm/headless'
import type { Modes } from '../text/modes.js'

export interface Cell {
  /** A blank is a space. The second column of a wide character is empty. */
  text: string
  inverse: boolean
  bold: boolean
  dim: boolean
  underline: boolean
  italic?: true
  strikethrough?: true
  /** The program has asked that it not be drawn. */
  invisible?: true
  /** -1 for the default colour, 0 to 255 for the palette, and `RGB + 0xrrggbb` for any other. */
  fg: number
  bg: number
}

export interface Row {
  /** Without trailing blanks. */
  readonly text: string
  /** It goes on from the row above, which was full. */
  readonly wrapped: boolean
  /** One for each column. */
  readonly cells: readonly Cell[]
}

/** A copy of the visible screen, which later output does not change. Secrets are not masked in it. */
export interface Grid {
  readonly rows: readonly Row[]
  /** Counted from 0. After text that ends in the last column, `column` is the screen's width. */
  readonly cursor: { readonly row: number; readonly column: number; readonly hidden: boolean }
  readonly alternate: boolean
  /** Rises with each row that scrolls off the top. In a flood it rises by less. */
  readonly scrolled: number
}

/** Columns of a row, counted from 0. `end` is the first one after them. */
export interface Span {
  start: number
  end: number
}

export const RGB = 0x1000000

/** It holds neither a blank nor a line or block of a drawing. */
export const isText = ({ text }: Cell) => /[^\s\u2500-\u259f]/.test(text)

const BLANK: Cell = { text: ' ', inverse: false, bold: false, dim: false, underline: false, fg: -1, bg: -1 }

export function readGrid(buffer: IBuffer, size: { rows: number; cols: number }, modes: Modes, scrolled: number): Grid {
  const scratch = buffer.getNullCell()
  const rows = Array.from({ length: size.rows }, (_, index): Row => {
    const line = buffer.getLine(buffer.baseY + index) as IBufferLine
    const cells: Cell[] = []
    for (let column = 0; column < size.cols; column++) cells.push(readCell(line.getCell(column, scratch) ?? scratch))
    return { text: line.translateToString(true).trimEnd(), wrapped: line.isWrapped, cells }
  })
  const cursor = { row: buffer.cursorY, column: buffer.cursorX, hidden: modes.cursorHidden }
  return { rows, cursor, alternate: modes.alternateScreen, scrolled }
}

/**
 * The grid after `raw`, if that is only lines of ASCII that fit on the screen. Most shell prompts are no more than this,
 * and it spares them the emulator, which takes longer to load than they take to appear.
 */
export function plainGrid(raw: string, size: { rows: number; cols: number }): Grid | undefined {
  const lines = raw.split('\r\n', size.rows + 1)
  if (lines.length > size.rows || lines.some((line) => line.length >= size.cols || /[^ -~]/.test(line)))
    return undefined
  const rows = Array.from({ length: size.rows }, (_, index): Row => {
    const line = lines[index] ?? ''
    const cells = Array<Cell>(size.cols).fill(BLANK)
    for (let column = 0; column < line.length; column++) cells[column] = { ...BLANK, text: line.charAt(column) }
    return { text: line.trimEnd(), wrapped: false, cells }
  })
  const cursor = { row: lines.length - 1, column: lines.at(-1)?.length ?? 0, hidden: false }
  return { rows, cursor, alternate: false, scrolled: 0 }
}

function readCell(cell: IBufferCell): Cell {
  const text = cell.getChars() || (cell.getWidth() === 0 ? '' : ' ')
  if (text === ' ' && cell.isAttributeDefault()) return BLANK
  return {
    text,
    inverse: cell.isInverse() !== 0,
    bold: cell.isBold() !== 0,
    dim: cell.isDim() !== 0,
    underline: cell.isUnderline() !== 0,
    ...(cell.isItalic() !== 0 && { italic: true }),
    ...(cell.isStrikethrough() !== 0 && { strikethrough: true }),
    ...(cell.isInvisible() !== 0 && { invisible: true }),
    fg: cell.getFgColor() + (cell.isFgRGB() ? RGB : 0),
    bg: cell.getBgColor() + (cell.isBgRGB() ? RGB : 0),
  }
}

/** Cuts a row wherever the key of its cells changes. */
export function runsOf<Key>(
  cells: readonly Cell[],
  keyOf: (cell: Cell, column: number) => Key,
): (Span & { key: Key })[] {
  const runs: (Span & { key: Key })[] = []
  for (const [column, cell] of cells.entries()) {
    const [key, last] = [keyOf(cell, column), runs.at(-1)]
    if (last && last.key === key) last.end++
    else runs.push({ key, start: column, end: column + 1 })
  }
  return runs
}
