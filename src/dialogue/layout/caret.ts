import type { Cell } from '../../terminal/screen/grid.js'
import { MASKS } from '../../terminal/text/prompts.js'
import { isKeyHelp } from '../words/key-help.js'
import { keySetIn } from '../words/key-set.js'
import { type Area, lastLineOf, type Place } from './area.js'
import { markedLineAbove, startOfWrapped } from './heading.js'
import { endBeforeHint, isFaint, type Line, paintOf } from './line.js'
import { CLOSED_MARK, OPEN_MARK } from './marks.js'

// An error, a description and key help may stand below a field.
const LONGEST_FOOT = 5

/** Where typed text would appear: at the cursor, or at the one that a program draws after it has hidden ours. */
export function caretOf(area: Area): Place | undefined {
  if (area.cursor) return afterWrappedWords(area, area.cursor)
  const last = lastLineOf(area)
  const lowest = area.lines.findLastIndex((line) => drawnCaretIn(line, area) >= 0)
  const top = area.alternate || area.box ? 0 : Math.max(0, last - LONGEST_FOOT)
  // A screen of its own is full of labels, and so may the body of an open question be. There only a caret shows a field.
  const isInBody = (markedLineAbove(area, last + 1) ?? last) < last
  const mayBeField = (line: Line) =>
    lowest < 0 && !area.alternate && line === area.lines[last] && /[:?](?: |$)/.test(line.text) && !isInBody
  let passed = false
  for (let index = Math.max(last, lowest); index >= top; index--) {
    const line = area.lines[index] as Line
    if (index === lowest) return { line: index, index: drawnCaretIn(line, area) }
    if (!line.text || isKeyHelp(line.text)) continue
    if (CLOSED_MARK.test(line.text)) return undefined
    const isLast = !passed
    passed = true
    const prompt = /^\s*[>❯](?: |$)/.exec(line.text)?.[0].length
    if (prompt && isLast && lowest < 0) return { line: index, index: valueEnd(line, prompt) }
    const asks = OPEN_MARK.test(line.text) || (isLast && (keySetIn(line.text) || mayBeField(line)))
    if (asks && mayBeFooter(area, index)) return undefined
    if (asks)
      return area.lines[index + 1]?.gutter ? fieldBesideBar(area, index + 1) : { line: index, index: line.text.length }
  }
  return undefined
}

/** Below a question that is marked as open, a line with no mark or caret may be its footer, or the next question. */
function mayBeFooter(area: Area, index: number): boolean {
  const isMarked = ({ text }: Line) => OPEN_MARK.test(text) || CLOSED_MARK.test(text)
  const marked = area.lines.slice(Math.max(0, index - LONGEST_FOOT), index + 1).findLast(isMarked)
  if (!marked || marked === area.lines[index] || !OPEN_MARK.test(marked.text)) return false
  return markedLineAbove(area, index + 1) === undefined
}

/** A program that wraps its question at a blank may still place the cursor as if it had wrapped at the margin. */
function afterWrappedWords(area: Area, cursor: Place): Place {
  const line = area.lines[cursor.line]
  if (!line || cursor.index >= line.text.length || !startOfWrapped(area, cursor.line)) return cursor
  const hasHint = isFaint(line.cells[cursor.index] as Cell)
  return hasHint ? cursor : { ...cursor, index: line.text.length }
}

/** Without colours, a field has an underscore for a caret, or none at all. Anything but one plain line is no field. */
function fieldBesideBar(area: Area, index: number): Place | undefined {
  const { text } = area.lines[index] as Line
  if (index === lastLineOf(area) && text.endsWith('_')) return { line: index, index: text.length - 1 }
  if (MASKS.test(text.trim())) return { line: index, index: text.length }
  const isField = index === lastLineOf(area) && /^\s*[\p{L}\p{N}._/~@]/u.test(text) && !text.includes(' / ')
  return isField ? { line: index, index: text.search(/\S/) } : undefined
}

function valueEnd(line: Line, start: number): number {
  const first = line.cells[start]
  return !first || isFaint(first) ? start : Math.max(start, endBeforeHint(line, start))
}

/** The index of a block, or of one highlighted cell, or -1. */
export function drawnCaretIn({ cells, text }: Line, { ground }: Area): number {
  const painted = (cell: Cell) => paintOf(cell) !== ground
  const index = cells.findIndex(painted)
  return index >= 0 && index === cells.findLastIndex(painted)
    ? index
    : text.search(/(?=[█▏▎])(?<![█▏▎▌░▒▓]|\w {2,})[█▏▎](?![█▏▎▌░▒▓])\s*$|(?<=[:?] )█(?=[\p{L}\p{N}./])/u)
}

/** The text that leads up to the caret, and what touches it on the right and is neither a placeholder nor a completion. */
export function aroundCaret(area: Area): { before: string; after: string; isCompleted: boolean } | undefined {
  const caret = caretOf(area)
  const line = caret && area.lines[caret.line]
  if (!caret || !line) return undefined
  const above = area.lines.slice(0, caret.line).map(({ text }) => text)
  const next = line.cells[caret.index + 1]
  const rest = line.text.slice(caret.index).replace(/^[█▏▎]|_+\s*$/g, '')
  const shadowed = isFaint(line.cells[caret.index] ?? (line.cells[0] as Cell)) || (!!next && isFaint(next))
  return {
    before: [...above, line.text.slice(0, caret.index).padEnd(caret.index)].join('\n'),
    after: shadowed ? '' : (/^ ?\S+(?: \S+)*/.exec(rest)?.[0] ?? ''),
    isCompleted: shadowed && /^[\p{L}\p{N}._-]/u.test(rest),
  }
}
