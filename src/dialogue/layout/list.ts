import { isKeyHelp, offersTicks, tickKeyIn } from '../words/key-help.js'
import { keySetIn } from '../words/key-set.js'
import { type Area, lastLineOf } from './area.js'
import { type Block, blockAround, labelsBetween, MORE } from './block.js'
import { drawnCaretIn } from './caret.js'
import { isInEditor } from './editing.js'
import { dotAmong, focusAmong } from './focus.js'
import { headingAbove } from './heading.js'
import { type Item, itemAfterSign, itemOf, labelsOf } from './item.js'
import { isBar, type Line } from './line.js'
import { isButtonRow, OPEN_MARK, PAGE } from './marks.js'
import { type List, type Reading, shared } from './reading.js'
import { searchLineBelow, searchPromptOn } from './search-field.js'

/** Enter takes the option in focus of a `menu`, the ticked ones of a `checklist`, and the one ticked of a `radio`. */
export type ListReading = Reading & { list: List; shape: 'menu' | 'checklist' | 'radio' }

// Below an open list there may be a description, an error and key help. More than that is later output.
const LONGEST_FOOT = 7

// This marks what is ticked in some lists, and the present value in others.
const TICK_AFTER = /\s+[✔✓√]$/

/** Reads a line as the entry around which a list is looked for. */
type Anchor = (line: Line) => Item | undefined

/** The lowest list that takes arrow keys. */
export const readList = shared(({ area }): ListReading | undefined => {
  // A dialog reads its own list, without the buttons.
  if (area.box && area.lines.some(isButtonRow)) return undefined
  const isMarked = (item: Item | undefined) => !!(item?.pointer || item?.tick)
  const anchors: Anchor[] = [
    (line) => [itemOf(line)].find(isMarked),
    (line) => [itemOf(line)].find((item) => !isMarked(item)),
    itemAfterSign,
  ]
  return anchors.reduce<ListReading | undefined>((found, anchor) => found ?? find(area, anchor), undefined)
})

function find(area: Area, anchor: Anchor): ListReading | undefined {
  const end = lastLineOf(area) + 1
  const top = area.box || area.alternate ? 0 : Math.max(0, end - LONGEST_FOOT - 1)
  for (let index = end - 1; index >= 0; index--) {
    const line = area.lines[index] as Line
    if (OPEN_MARK.test(line.text) || (keySetIn(line.text)?.keys.some((key) => key.means) && !itemOf(line)?.pointer))
      return undefined
    const item = searchPromptOn(area, index) === undefined ? anchor(line) : undefined
    if (!item || (!itemOf(line)?.pointer && isKeyHelp(line.text))) continue
    const block = blockAround(area, index, item)
    const guessed = anchor === itemAfterSign
    // An icon also stands before a question whose field is indented below it.
    const hasField = !!area.cursor?.index && area.cursor.line > block.last
    if (guessed && (hasField || block.items.length < 2 || block.items.some((each) => isTypedOn(each, area)))) continue
    const found = block.last >= top && isOpen(area, block, end) && readBlock(area, block, !!(item.pointer || item.tick))
    if (found) return guessed ? { ...found, evidence: 'colour' } : found
  }
  return undefined
}

/** An answered list may stay on the screen, with the next question below it. */
function isOpen(area: Area, { items, first, last }: Block, end: number): boolean {
  const { lines, cursor } = area
  if (area.box || searchLineBelow(area, items, last) !== undefined) return true
  const lowest = items.at(-1) as Item
  // What lines up above a field is earlier output.
  if (!cursor && !lowest.pointer && drawnCaretIn(lowest.line, area) >= lowest.end - 1) return false
  const foot = lines.slice(last + 1, end)
  if (cursor && area.alternate && isInEditor(area, cursor)) return false
  if (cursor && cursor.line > last) return !lines[cursor.line]?.text
  // What is typed after a `>` is no entry, whatever is indented above it, and though it goes on for several lines.
  const isTyped = (item: Item) => (item.pointer || items[0]?.pointer === '>') && isTypedOn(item, area)
  // A cursor in the middle of a line above the list is moving about in a text.
  if (cursor && area.alternate) return cursor.line >= first || cursor.index >= (lines[cursor.line]?.text.length ?? 0)
  if (cursor) return !items.some(isTyped)
  // Above the list's own key help, a line that ends as a question does is an option's description.
  const hasHelp = /[↑↓]/.test(foot.at(-1)?.text ?? '')
  const asks = (line: Line) =>
    !isKeyHelp(line.text) && ((!hasHelp && /[:?]$/.test(line.text)) || drawnCaretIn(line, area) >= 0)
  return area.alternate || !foot.some(asks)
}

const isTypedOn = ({ line, end }: Item, { lines, cursor }: Area): boolean =>
  !!cursor && lines[cursor.line] === line && cursor.index >= end

function readBlock(area: Area, block: Block, marked: boolean): ListReading | undefined {
  const { items } = block
  const focus = focusAmong(area, items, marked)
  const searchLine = searchLineBelow(area, items, block.last) ?? block.first - 1
  const search = searchPromptOn(area, searchLine)
  const heading = headingAbove(area, block.first)
  if (!focus && !mayLackFocus(area, block, heading.text)) return undefined
  // With neither marks nor a question, a highlighted row is a viewer's. A title bar is none, unless it asks.
  const hasQuestion =
    heading.text && (/[?？]$/.test(heading.text) || !isBar(area.lines[heading.line] as Line, area.ground))
  if (!marked && !area.box && !hasQuestion && search === undefined) return undefined
  // Alone in its box, a row of columns is choices side by side, of which the first has the focus.
  if (!marked && area.box?.inner.length === 0 && items.length === 1 && /\S {2,}\S/.test(items[0]?.line.text ?? ''))
    return undefined
  const around = [...area.lines.slice(heading.line, block.first), ...area.lines.slice(block.last + 1)]
  const help = around.map(({ text }) => text).join('\n')
  const labels = labelsOf(items, !!area.box)
  const ticksAfter = labels.some((label) => TICK_AFTER.test(label))
  const shape = items.every((item) => item.tick) ? shapeOfTicks(area, items, focus?.index, help) : 'menu'
  const hasTicks = shape !== 'menu' || ticksAfter
  const scrolls =
    area.box?.scrolls ||
    items.some((item) => item.scrolls) ||
    around.some(({ text }) => MORE.test(text) || PAGE.test(text) || /\b(?:reveal|see|for) more\b/i.test(text))
  const names = labels.map((label) => label.replace(TICK_AFTER, ''))
  const list: List = {
    options: items.map((item, index) => ({
      label: names[index] as string,
      row: item.line.row,
      ticked: hasTicks ? item.ticked || TICK_AFTER.test(labels[index] as string) : undefined,
      members: shape === 'checklist' ? membersOf(items, index)?.map((member) => names[member] as string) : undefined,
    })),
    disabled: labelsBetween(area, block),
    focus: focus?.index,
    inView: scrolls ? 'some' : 'unknown',
    tickKey: hasTicks ? tickKeyIn(help) : undefined,
  }
  const searches = search !== undefined || (!area.box && area.cursor && area.cursor.line < block.first)
  // What is typed into a search field, and a count beside it, are no part of the question.
  const isAsked = search !== undefined && (searchLine > block.last || heading.text.startsWith(search))
  const { text, written, row } = isAsked
    ? { text: search, written: search, row: area.lines[searchLine]?.row ?? 0 }
    : heading
  const rows = [row, ...items.map(({ line }) => line.row)]
  const ticked = list.options.flatMap(({ label, ticked }) => (ticked ? label : []))
  const isChecklist = shape === 'checklist' || (ticksAfter && (ticked.length > 1 || offersTicks(help)))
  return {
    ...{ text, written, row, list, region: [Math.min(...rows), Math.max(...rows)] },
    shape: isChecklist ? 'checklist' : shape,
    kind: isChecklist ? 'check' : 'select',
    evidence: focus?.faint ? 'colour' : 'marks',
    preset: isChecklist ? ticked : shape === 'radio' ? ticked[0] : names[list.focus ?? -1],
    field: searches || /^\s*search:/im.test(help) ? { value: '', style: 'drawn' } : undefined,
  }
}

/** The indexes of the entries that are indented below this one. */
function membersOf(items: readonly Item[], index: number): number[] | undefined {
  const members = []
  const { column } = items[index] as Item
  for (let at = index + 1; (items[at]?.column ?? 0) > column; at++) members.push(at)
  return members.length > 0 ? members : undefined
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

/** Round marks may be check boxes, radio buttons that Space sets, or a dot that is the focus itself. */
function shapeOfTicks(area: Area, items: readonly Item[], focus: number | undefined, help: string) {
  const count = items.filter((item) => item.ticked).length
  const isPointed = items.some((item) => item.pointer) || offersTicks(help)
  if (!isPointed && focus !== undefined && dotAmong(area, items) === focus) return 'menu'
  return items[0]?.tick?.startsWith('(') && (count === 1 || (count === 0 && area.box)) ? 'radio' : 'checklist'
}
