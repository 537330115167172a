import { type Area, lastLineOf } from '../layout/area.js'
import { type Block, blockAround, MORE } from '../layout/block.js'
import { drawnCaretIn } from '../layout/caret.js'
import { headingAbove } from '../layout/heading.js'
import { highlightAmong, paintedAmong, sole } from '../layout/highlight.js'
import { cellsOf, type Item, itemAfterSign, itemOf, labelsOf } from '../layout/item.js'
import { type Line, paintOf } from '../layout/line.js'
import { searchLineBelow, searchPromptOn } from '../layout/search-field.js'
import type { Form, List } from '../types.js'
import { isKeyHelp, OPEN_MARK, PAGE, tickKeyIn, yesNoIn } from '../words/wording.js'

// Below an open list there may be a description, an error and key help. More than that is later output.
const LONGEST_FOOT = 7
// Rows of a table or of a text are longer than the entries of a menu that has no marks.
const LONGEST_BARE_LABEL = 60

// This marks what is ticked in some lists, and the present value in others.
const TICK_AFTER = /\s+[✔✓√]$/

/** Reads a line as the entry around which a list is looked for. */
type Anchor = (line: Line) => Item | undefined

/** The lowest list that takes arrow keys, above the line `end`. */
export function readList(area: Area, end = lastLineOf(area) + 1): Form | undefined {
  const isMarked = (item: Item | undefined) => !!(item?.pointer || item?.tick)
  const anchors: Anchor[] = [
    (line) => [itemOf(line)].find(isMarked),
    (line) => [itemOf(line)].find((item) => !isMarked(item)),
    itemAfterSign,
  ]
  return anchors.reduce<Form | undefined>((form, anchor) => form ?? find(area, end, anchor), undefined)
}

function find(area: Area, end: number, anchor: Anchor): Form | undefined {
  const top = area.box || area.alternate ? 0 : Math.max(0, end - LONGEST_FOOT - 1)
  for (let index = end - 1; index >= 0; index--) {
    const line = area.lines[index] as Line
    if (OPEN_MARK.test(line.text) || (yesNoIn(line.text) && !itemOf(line)?.pointer)) return undefined
    const item = searchPromptOn(area, index) === undefined ? anchor(line) : undefined
    if (!item || (!itemOf(line)?.pointer && isKeyHelp(line.text))) continue
    const block = blockAround(area, index, item)
    const guessed = anchor === itemAfterSign
    if (guessed && (block.items.length < 2 || block.items.some((each) => isTypedOn(each, area)))) continue
    const form =
      block.last >= top && isOpen(area, block, end) ? formOf(area, block, !!(item.pointer || item.tick)) : undefined
    if (form?.list) return guessed ? { ...form, list: { ...form.list, faintFocus: true } } : form
  }
  return undefined
}

/** An answered list may stay on the screen, with the next question below it. */
function isOpen(area: Area, { items, last }: Block, end: number): boolean {
  const { lines, cursor } = area
  if (area.box || searchLineBelow(area, items, last) !== undefined) return true
  const lowest = items.at(-1) as Item
  // What lines up above a field is earlier output.
  if (!cursor && !lowest.pointer && drawnCaretIn(lowest.line, area) >= lowest.end - 1) return false
  const foot = lines.slice(last + 1, end)
  if (cursor && cursor.line > last) return !lines[cursor.line]?.text
  // A command that is typed after a `>` is no entry, whatever is indented above it.
  if (cursor) return area.alternate || !items.some((item) => item.pointer && isTypedOn(item, area))
  // Above the list's own key help, a line that ends as a question does is an option's description.
  const hasHelp = /[↑↓]/.test(foot.at(-1)?.text ?? '')
  const asks = (line: Line) =>
    !isKeyHelp(line.text) && ((!hasHelp && /[:?]$/.test(line.text)) || drawnCaretIn(line, area) >= 0)
  return area.alternate || !foot.some(asks)
}

const isTypedOn = ({ line, end }: Item, { lines, cursor }: Area): boolean =>
  !!cursor && lines[cursor.line] === line && cursor.index >= end

function formOf(area: Area, block: Block, marked: boolean): Form | undefined {
  const { items } = block
  const focus = marked ? markedFocus(area, items) : bareFocus(area, items)
  const ticks = items.every((item) => item.tick)
  const searchLine = searchLineBelow(area, items, block.last) ?? block.first - 1
  const search = searchPromptOn(area, searchLine)
  const heading = headingAbove(area, block.first)
  if (!focus && !mayLackFocus(area, block, heading.text)) return undefined
  const around = [...area.lines.slice(heading.line, block.first), ...area.lines.slice(block.last + 1)]
  const help = around.map(({ text }) => text).join('\n')
  const kind = ticks ? kindOfTicks(area, items, focus?.index, help) : 'select'
  const hasTicks = ticks && kind !== 'dot'
  const labels = labelsOf(items, !!area.box)
  const ticksAfter = labels.some((label) => TICK_AFTER.test(label))
  const list: List = {
    options: labels.map((label, index) => ({
      label: label.replace(TICK_AFTER, ''),
      ticked: hasTicks ? items[index]?.ticked : ticksAfter ? TICK_AFTER.test(label) : undefined,
    })),
    focus: kind === 'dot' ? sole(items.map((item) => item.ticked)) : focus?.index,
    more:
      !!area.box?.scrolls ||
      items.some((item) => item.scrolls) ||
      around.some(({ text }) => MORE.test(text) || PAGE.test(text) || /\b(?:reveal|see|for) more\b/i.test(text)),
    by: 'arrows',
    tickKey: hasTicks || ticksAfter ? tickKeyIn(help) : undefined,
    radio: kind === 'radio',
    faintFocus: kind !== 'dot' && focus?.faint,
  }
  const searches = search !== undefined || (!area.box && area.cursor && area.cursor.line < block.first)
  const field = searches || /^\s*search:/im.test(help) ? { value: '', doubtful: false, bare: false } : undefined
  // What is typed into a search field, and a count beside it, are no part of the question.
  const isAsked = search !== undefined && (searchLine > block.last || heading.text.startsWith(search))
  const { text, written, row } = isAsked
    ? { text: search, written: search, row: area.lines[searchLine]?.row ?? 0 }
    : heading
  return { text, written, row, kind: kind === 'check' ? kind : 'select', list, field }
}

/** Some lists have no focus at first, and only leave room for it. Check marks alone are a report of what is done. */
function mayLackFocus(area: Area, { items, last }: Block, heading: string): boolean {
  // In a dialog, the focus may be on a button.
  if (area.box) return items.every(({ tick }) => /^[[(]/.test(tick ?? ''))
  if (area.cursor || items.length < 2) return false
  if (items.every((item) => item.tick)) return items.some((item) => /^[[(◯○◻☐]/.test(item.tick ?? ''))
  const asks = /[:?]$/.test(heading) || OPEN_MARK.test(area.lines[last - items.length]?.text ?? '')
  return asks && last === lastLineOf(area) && items.every((item) => item.column === 2 && !item.pointer && !item.tick)
}

function markedFocus(area: Area, items: readonly Item[]): { index: number; faint: boolean } | undefined {
  const [only] = items
  if (!items.some((item) => item.pointer)) {
    return highlightAmong(items.map(cellsOf), area.ground) ?? dotOf(items) ?? cursorInTick(area, items)
  }
  const index = sole(items.map((item) => !!item.pointer))
  if (index === undefined || !only) return undefined
  // One line that starts with a pointer is more often a prompt, an error or a quotation.
  const alone = items.length === 1 && !only.tick
  const isPrompt = !area.box && !area.alternate && (/^[>*→]$/.test(only.pointer ?? '') || only.pointer === '›')
  if (alone && (isPrompt || drawnCaretIn(only.line, area) >= 0 || area.lines[area.cursor?.line ?? -1] === only.line)) {
    return undefined
  }
  return { index, faint: items[index]?.pointer === '*' }
}

function cursorInTick({ lines, cursor }: Area, items: readonly Item[]): { index: number; faint: boolean } | undefined {
  const index = items.findIndex(
    ({ line, column }) => line === lines[cursor?.line ?? -1] && cursor?.index === column + 1,
  )
  return items[index]?.tick?.length === 3 ? { index, faint: false } : undefined
}

function dotOf(items: readonly Item[]): { index: number; faint: boolean } | undefined {
  const index = items.every(({ tick }) => tick === '●' || tick === '○') ? sole(items.map((it) => it.ticked)) : undefined
  return index === undefined || (items.length === 1 && !items[0]?.line.gutter) ? undefined : { index, faint: false }
}

function bareFocus(area: Area, items: readonly Item[]): { index: number; faint: boolean } | undefined {
  const entries = items.map(cellsOf)
  if (area.box) {
    const index = paintedAmong(entries, area.ground)
    return index === undefined || drawnCaretIn(items[index]?.line as Line, area) >= 0
      ? undefined
      : { index, faint: false }
  }
  if (items.length < 2 || items.some(({ start, end }) => end - start > LONGEST_BARE_LABEL)) return undefined
  const found = highlightAmong(entries, area.ground)
  const line = found && (items[found.index]?.line as Line)
  if (!line || drawnCaretIn(line, area) >= 0) return undefined
  // In a grid, the highlight may be on another column than the one that names the row.
  const [head] = entries[found.index] ?? []
  const isPainted = paintedAmong(entries, area.ground) !== undefined
  if (isPainted && head && paintOf(head) === area.ground) return undefined
  // With the cursor shown, this is a pager's status line, an editor, or output in colour.
  if (area.cursor && (found.faint || line === area.lines.at(-1) || line.row === 0)) return undefined
  return { index: found.index, faint: true }
}

/** Round marks may be check boxes, radio buttons that Space sets, or a dot that is the focus itself. */
function kindOfTicks(area: Area, items: readonly Item[], focus: number | undefined, help: string) {
  const count = items.filter((item) => item.ticked).length
  if (items[0]?.tick?.startsWith('(')) return count === 1 || (count === 0 && area.box) ? 'radio' : 'check'
  const dot = dotOf(items)
  const pointed = items.some((item) => item.pointer)
  const toggles = /\bspace\b\W*(?:to )?select|\btoggle\b/i.test(help)
  return dot && !pointed && dot.index === focus && !toggles ? 'dot' : 'check'
}
