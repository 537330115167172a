import type { Cell } from '../../terminal/screen/grid.js'
import { isKeyHelp } from '../words/key-help.js'
import { tidy } from '../words/text.js'
import { means } from '../words/words.js'
import type { Area } from './area.js'
import { highlightAmong, paintedAmong, sole } from './highlight.js'
import type { Line } from './line.js'
import { FRAMED, isButtonRow } from './marks.js'
import type { Buttons } from './reading.js'

/** The lowest rows that hold nothing but buttons such as `<Ok>` or `[ Quit ]`. `line` is the first of them. */
export function framedButtons(area: Area): (Buttons & { line: number }) | undefined {
  const { lines, cursor, box, ground } = area
  const last = lines.findLastIndex((line) => isButtonRow(line) && !isKeyHelp(line.text))
  if (last < 0) return undefined
  let first = last
  while (isButtonRow(lines[first - 1])) first--
  const found = lines.slice(first, last + 1).flatMap((line) => partsOf(line, FRAMED))
  const labels = found.map(({ text }) => tidy(text.replace(/^\[?<|>\]?$|^\[|\]$/g, '')))
  const entries = found.map(({ cells }) => cells)
  const hasCursor = ({ line, start, text }: Part) =>
    !!cursor && lines[cursor.line] === line && cursor.index >= start && cursor.index < start + text.length
  const lit = box ? paintedAmong(entries, ground) : highlightAmong(entries, ground)?.index
  const focus = sole(found.map(hasCursor)) ?? lit
  return { labels, rows: found.map(({ line }) => line.row), focus, accept: acceptAmong(labels), line: first }
}

/** OK and Yes accept wherever they stand. Among other labels the first does, unless it says that it leads away. */
export function acceptAmong(labels: readonly string[]): number | undefined {
  const named = labels.findIndex((label) => means(label, 'ok', 'yes'))
  if (named >= 0) return named
  const mayAccept = labels.map((label) => !means(label, 'cancel', 'no', 'leave'))
  return mayAccept[0] ? 0 : sole(mayAccept)
}

interface Part {
  line: Line
  start: number
  text: string
  cells: Cell[]
}

export function partsOf(line: Line, pattern: RegExp, from = 0): Part[] {
  return [...line.text.slice(from).matchAll(pattern)].map(({ 0: text, index }) => {
    const start = from + index
    return { line, start, text, cells: line.cells.slice(start, start + text.length) }
  })
}
