import type { Cell } from '../../terminal/screen/grid.js'

import type { Area } from './area.js'
import type { Box } from './box.js'
import { framedButtons, partsOf } from './buttons.js'
import { type Control, type Controls, optionGroup, textBox } from './controls.js'
import { headingAbove } from './heading.js'
import { itemOf } from './item.js'
import { columnsIn, type Line, paintOf, WORD } from './line.js'
import { ENDS_IN_ASKING } from './marks.js'
import { type Screen, shared } from './reading.js'

/** A stretch of a line that may be a text field. */
interface Slot {
  line: number
  start: number
  end: number
  label: string
  /** It cannot be a list's highlighted row. */
  isSure: boolean
}

const LABEL = /^\s*\p{L}[^:：]{0,40}(?::(?: |$)|：)/u
const NARROWEST = 3
// One of several check boxes on a line.
const TICK_BOX = /\[[ xX*]\] \S+(?: (?!\[.\])\S+)*/g
// The button that opens a field's history.
const HISTORY = /^\[[\^v]\]$/

/** The text fields and tick boxes above a row of buttons, as curses programs draw them. */
export const readFields = shared((screen): Controls | undefined => {
  const { area } = screen
  const buttons = framedButtons(area)
  // Boxes side by side, or one that is larger than a field beside another, are a calendar or a file chooser.
  const inner = area.box?.inner ?? []
  const isField = ({ top, bottom }: Box) => bottom === top + 2 && inner.filter((box) => box.top === top).length === 1
  if (!buttons || (inner.length > 1 && !inner.every(isField))) return undefined
  const lines = area.lines.slice(0, buttons.line)
  const found = lines.flatMap((_, index) => slotsOn(index, screen))
  const slots = found.length > 0 ? found : labelledRows(screen, buttons.line)
  const hasCursor = ({ line, start, end }: Slot) =>
    area.cursor?.line === line && area.cursor.index >= start && area.cursor.index <= end
  if (!slots.some((slot) => slot.isSure || hasCursor(slot))) return undefined
  // One painted row with no label, among other rows in a box, is a list's focus.
  const [sole, ...others] = slots
  const isInList = inner.length === 1 && !inner.every(isField)
  if (isInList && others.length === 0 && !sole?.isSure && !sole?.label) return undefined

  const boxes = slots.map((slot) => ({ ...boxIn(slot, area, slots.length > 1), focused: hasCursor(slot) }))
  const all = [...boxes, ...tickGroups(area, lines)].sort((one, other) => one.line - other.line)
  const focus = all.findIndex(({ focused }) => focused)
  const top = Math.min(...all.map(({ line }) => line))
  const { text, written, row } = headingAbove(area, top)
  return {
    heading: { text, written, row },
    controls: all.map(({ control }) => control),
    focus: focus < 0 ? undefined : focus,
    // While a field has the cursor, a lit button only says what Enter would do.
    buttons: focus < 0 ? buttons : { ...buttons, focus: undefined },
  }
})

/** A field has a box or a background of its own, or is filled up with underscores. */
function slotsOn(line: number, { area, knownFields }: Screen): Slot[] {
  const { text, cells, row } = area.lines[line] as Line
  if (isTickBox(area.lines[line] as Line)) return []
  const runs = paintedRuns(cells, area.ground).filter(([start, end]) => !HISTORY.test(text.slice(start, end)))
  const box = area.box?.inner.find(({ top, bottom }) => top === line - 1 && bottom === line + 1)
  if (box && runs.length === 0) return [{ line, start: box.left + 1, end: box.right, label: '', isSure: true }]
  const isFilled = (end: number) => /_{3}$/.test(text.slice(0, end))
  if (runs.length === 0 && isFilled(text.length))
    runs.push([LABEL.exec(text)?.[0].length ?? text.search(/\S/), text.length])
  return runs.map(([start, end], index) => {
    const label = text.slice(runs[index - 1]?.[1] ?? 0, start).trim()
    return { line, start, end, label, isSure: isFilled(end) || knownFields.has(row) }
  })
}

/** The stretches that have a background of their own. A shadow is narrower than any field. */
function paintedRuns(cells: readonly Cell[], ground: string): [number, number][] {
  const runs: [number, number][] = []
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    const paint = paintOf(cells[start] as Cell)
    while (end < cells.length && paintOf(cells[end] as Cell) === paint) end++
    const isShadow = paint === '0' && cells.slice(start, end).every((cell) => cell.text === ' ')
    if (paint !== ground && end - start >= NARROWEST && !isShadow) runs.push([start, end])
  }
  return runs
}

/** With no paint at all, the fields are the labelled rows around the cursor. */
function labelledRows({ area, knownFields }: Screen, end: number): Slot[] {
  const { lines, cursor } = area
  const isHeading = (index: number) => isTickBox(lines[index + 1]) && isTickBox(lines[index + 2])
  const startOn = (index: number) =>
    index < end && !isHeading(index) ? LABEL.exec(`${lines[index]?.text} `)?.[0].length : undefined
  const rows = lines.flatMap(({ row }, index) => (knownFields.has(row) && startOn(index) ? index : []))
  if (rows.length === 0 && cursor && cursor.index >= (startOn(cursor.line) ?? Infinity)) {
    for (let index = cursor.line; startOn(index); index--) rows.unshift(index)
    for (let index = cursor.line + 1; startOn(index); index++) rows.push(index)
  }
  return rows.map((line) => {
    const [{ text, cells }, start] = [lines[line] as Line, startOn(line) as number]
    return { line, start, end: cells.length, label: text.slice(0, start), isSure: true }
  })
}

/** A label stands before its field, at the start of its background, or, in a form, on the line above. */
function boxIn({ line, start, end, label }: Slot, area: Area, inForm: boolean): { control: Control; line: number } {
  const { text, row } = area.lines[line] as Line
  const whole = text.padEnd(end).slice(start, end)
  const inside = label || /_$/.test(whole) || (area.box && !inForm) ? '' : (LABEL.exec(whole)?.[0] ?? '')
  const above = label || inside || !inForm ? '' : (area.lines[line - 1]?.text ?? '')
  const field = whole.slice(inside.length)
  // Underscores before the cursor were typed.
  const typed = area.cursor?.line === line ? Math.max(0, area.cursor.index - start - inside.length) : 0
  const value = field.slice(0, typed) + field.slice(typed).replace(/_*\s*$/, '')
  return { control: textBox(label || inside || above, row, value, columnsIn(field)), line: above ? line - 1 : line }
}

const isTickBox = (line: Line | undefined): boolean => !!line && /^[[(]/.test(itemOf(line)?.tick ?? '')

/** Tick boxes below a heading are one question. Without a heading, each check box is its own. */
function tickGroups({ cursor }: Area, lines: readonly Line[]) {
  const groups: { control: Control; line: number; focused: boolean }[] = []
  for (let first = 0, end = 1; first < lines.length; first = end++) {
    if (!isTickBox(lines[first])) continue
    const bracketOn = (index: number) => isTickBox(lines[index]) && itemOf(lines[index] as Line)?.tick?.charAt(0)
    const above = lines[first - 1]
    const isHeading = above && WORD.test(above.text) && above.cells.every((cell) => cell.bg === above.cells[0]?.bg)
    const heading =
      isHeading &&
      !isTickBox(above) &&
      isTickBox(lines[first + 1]) &&
      (ENDS_IN_ASKING.test(above.text) || !LABEL.test(above.text))
    const isRadio = bracketOn(first) === '('
    while ((heading || isRadio) && bracketOn(end) === bracketOn(first)) end++
    const line = lines[first] as Line
    const beside = end === first + 1 ? partsOf(line, TICK_BOX) : []
    if (beside.length > 1) {
      for (const { start, text } of beside) {
        const option = { label: text.slice(4), row: line.row, ticked: text[1] !== ' ' }
        const focused = cursor?.line === first && cursor.index >= start && cursor.index < start + text.length
        groups.push({ control: optionGroup('', 'checklist', [option], focused ? 0 : undefined), line: first, focused })
      }
      continue
    }
    const options = lines.slice(first, end).map((line) => {
      const { start = 0, ticked } = itemOf(line) ?? {}
      return { label: line.text.slice(start), row: line.row, ticked }
    })
    const focused = !!cursor && cursor.line >= first && cursor.line < end
    const focus = focused ? cursor.line - first : undefined
    const control = optionGroup(heading ? above.text : '', isRadio ? 'radio' : 'checklist', options, focus)
    groups.push({ control, line: first, focused })
  }
  return groups
}
