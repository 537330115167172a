import type { Area } from './area.js'
import { drawnCaretIn } from './caret.js'
import { type Highlight, highlightAmong, paintedAmong, sole } from './highlight.js'
import { cellsOf, type Item } from './item.js'
import { isBar, paintOf } from './line.js'

// Rows of a table or of a text are longer than the entries of a menu that has no marks.
const LONGEST_BARE_LABEL = 60

/** Which entry of a list has the focus. `marked` says that the list has a pointer or ticks. */
export function focusAmong(area: Area, items: readonly Item[], marked: boolean): Highlight | undefined {
  return marked ? markedFocus(area, items) : bareFocus(area, items)
}

function markedFocus(area: Area, items: readonly Item[]): Highlight | undefined {
  const [only] = items
  if (!items.some((item) => item.pointer)) {
    const [highlight, dot] = [highlightAmong(items.map(cellsOf), area.ground), dotAmong(area, items)]
    const isDot = dot !== undefined && dot === (highlight?.index ?? dot)
    return isDot ? { index: dot, faint: false } : (highlight ?? cursorInTick(area, items))
  }
  const index = sole(items.map((item) => !!item.pointer))
  if (index === undefined || !only) return undefined
  // One line that starts with a pointer is more often a prompt, an error or a quotation.
  const alone = items.length === 1 && !only.tick
  const isPrompt = !area.box && !area.alternate && (/^[>*→]$/.test(only.pointer ?? '') || only.pointer === '›')
  if (alone && (isPrompt || drawnCaretIn(only.line, area) >= 0 || area.lines[area.cursor?.line ?? -1] === only.line)) {
    return undefined
  }
  // A pointer may only mark the present value, beside a highlight that is the focus.
  const hasRival = !only.tick && (paintedAmong(items.map(cellsOf), area.ground) ?? index) !== index
  return { index, faint: hasRival || items[index]?.pointer === '*' }
}

function cursorInTick({ lines, cursor }: Area, items: readonly Item[]): Highlight | undefined {
  const index = items.findIndex(
    ({ line, column }) => line === lines[cursor?.line ?? -1] && cursor?.index === column + 1,
  )
  return items[index]?.tick?.length === 3 ? { index, faint: false } : undefined
}

/** Where nothing else marks the focus, the one filled dot among empty ones does. */
export function dotAmong({ box, cursor }: Area, items: readonly Item[]): number | undefined {
  const isDot = ({ tick = '' }: Item) => /^[●○]$/.test(tick) || (!box && !cursor && /^\([•x ]\)$/.test(tick))
  // One entry is a list only beside a bar, and with a second dot it is a row of choices.
  const isList = items.length > 1 || (items[0]?.line.gutter && !items[0].line.text.includes('○'))
  return isList && items.every(isDot) ? sole(items.map((item) => item.ticked)) : undefined
}

function bareFocus(area: Area, items: readonly Item[]): Highlight | undefined {
  const { box, cursor, ground, lines } = area
  const entries = items.map(cellsOf)
  const painted = paintedAmong(entries, ground)
  const found = box ? painted !== undefined && { index: painted, faint: false } : highlightAmong(entries, ground)
  if (!found) return undefined
  const { line, end } = items[found.index] as Item
  // This is a field, with its error in colour below.
  if (!box && items.some((item) => drawnCaretIn(item.line, area) >= 0)) return undefined
  // In a grid, the highlight may be on another column than the one that names the row.
  const [head] = entries[found.index] ?? []
  if (drawnCaretIn(line, area) >= 0 || (painted !== undefined && head && paintOf(head) === ground)) return undefined
  if (box) return found
  if (items.length < 2 || items.some((item) => item.end - item.start > LONGEST_BARE_LABEL)) return undefined
  // Beside a bar, the colour of letters is a viewer's way to mark its text.
  if (painted === undefined && lines.some((each) => isBar(each, ground))) return undefined
  // With the cursor shown, this is a pager's status line, an editor, or output in colour.
  const isStatus =
    line === lines.at(-1) || line.row === 0 || (lines[cursor?.line ?? -1] === line && cursor?.index === end)
  return cursor && (found.faint || isStatus) ? undefined : { index: found.index, faint: true }
}
