import type { Cell } from '../../terminal/screen/grid.js'
import type { Area } from '../layout/area.js'
import type { Context } from '../layout/context.js'
import { headingAbove } from '../layout/heading.js'
import { type Line, paintOf } from '../layout/line.js'
import type { Form } from '../types.js'
import { tidy } from '../words/wording.js'
import { framedButtons } from './buttons.js'
import { readList } from './list.js'
import { withKind } from './prompt.js'

/** A message with a row of buttons, and between them a field, a list or nothing. */
export function readDialog(area: Area, context: Context): Form | undefined {
  const buttons = framedButtons(area)
  if (!buttons) return undefined
  if (hasField(area, buttons.line)) {
    const form = readField(area, buttons.line, context)
    return form && { ...form, buttons }
  }
  const form = readList(area, buttons.line)
  // A box with buttons has a fixed size, and shows when its list does not fit.
  if (form?.list) return { ...form, buttons, list: { ...form.list, complete: !!area.box && !form.list.more } }
  const { text, written, row } = headingAbove(area, buttons.line)
  return { text, written, row, kind: 'select', buttons }
}

function hasField({ lines, cursor, box, ground }: Area, buttons: number): boolean {
  if (!cursor || cursor.line >= buttons) return false
  const { text, cells } = lines[cursor.line] as Line
  const rest = text.slice(cursor.index)
  if (/_{3}$/.test(rest) || (box && /^_*$/.test(rest))) return true
  // The cursor may stand before a default. A list's highlight has other entries or a mark beside it.
  const standsAlone =
    !lines[cursor.line - 1]?.text && !lines[cursor.line + 1]?.text && !text.slice(0, cursor.index).trim()
  const room = cells.slice(text.length).filter((cell) => paintOf(cell) !== ground).length
  return !!box && standsAlone && room > 3
}

function readField(area: Area, buttons: number, context: Context): Form | undefined {
  const { line: at, index } = area.cursor ?? { line: 0, index: 0 }
  const line = area.lines[at] as Line
  const start = startOfField(line, index, area.ground)
  const isField = ({ text, cells }: Line) =>
    /_{3}$/.test(text) || cells.some((cell) => cell.text === ' ' && paintOf(cell) !== area.ground)
  const fields = area.lines.slice(0, buttons).flatMap((each, at) => (each === line || isField(each) ? at : []))
  const message = headingAbove(area, fields[0] ?? at)
  const label = tidy(line.text.slice(0, start))
  const isTitle = message.written === area.box?.title
  const text = tidy(`${label && isTitle ? '' : message.text} ${label}`)
  const field = { value: line.text.slice(start, index).trim(), doubtful: false, bare: false }
  const form = withKind({ text, written: text, kind: 'text', row: line.row, field }, context)
  // Enter would send the other fields of a form as they are. After a password it goes on to the repeat.
  return fields.length > 1 && form.kind !== 'password' ? undefined : form
}

/** A field has a background of its own, or follows a label and is filled up with underscores. */
function startOfField({ cells, text }: Line, index: number, ground: string): number {
  const paint = paintOf((cells[index] ?? cells.at(-1)) as Cell)
  if (paint !== ground) return cells.findLastIndex((cell, at) => at < index && paintOf(cell) !== paint) + 1
  return text.endsWith('_') ? (/^.*?: /.exec(text.slice(0, index))?.[0].length ?? 0) : 0
}
