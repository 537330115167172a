import type { Cell } from '../../terminal/screen/grid.js'
import type { Area, Place } from '../layout/area.js'
import { drawnCaretIn } from '../layout/caret.js'
import { type Context, isNew } from '../layout/context.js'
import { headingAbove, markedLineAbove, startOfWrapped } from '../layout/heading.js'
import { endBeforeHint, isFaint, type Line, WORD } from '../layout/line.js'
import type { Field, Form } from '../types.js'
import {
  asksForPassword,
  CLOSED_MARK,
  MASKS,
  OPEN_MARK,
  POINTED_AT,
  tidy,
  VERDICT,
  wordsOf,
  yesNoIn,
} from '../words/wording.js'

// A line with only a sign, or a default as in `[none]:`, belongs to the question above it.
const BARE_SIGN = /^\s*(?:[>❯›»:]|#?\?|-+>|=+>|\[[^[\]]*\]:|(?<= )\([Yy]\/[Nn]\))(?: |$)/
// The first sign that ends a question, with the defaults in brackets that follow it.
const UP_TO_SIGN = /^.*?(?:[:?>：？]|\S[$#%])(?:\s*(?:\([^()]*\)|\[[^[\]]*\]):?)*(?:\s+|$)/
const ICON = /^\p{Extended_Pictographic}\uFE0F? /u
const ENDS_IN_SIGN = /[:?>：？$#%\])]\s+$|[:?>：？]$/

/** A question whose answer is typed at the caret. */
export function readPrompt(area: Area, caret: Place, context: Context): Form | undefined {
  const line = area.lines[caret.line] as Line
  const left = line.text.slice(0, caret.index).padEnd(caret.index)
  if (CLOSED_MARK.test(left) && !context.canonical && drawnCaretIn(line, area) < 0) return undefined
  const start = context.canonical ? undefined : startOfWrapped(area, caret.line)
  const form = start
    ? beside(
        area,
        { ...start, text: start.text + line.text, cells: [...start.cells, ...line.cells] },
        start.text + left,
      )
    : hasOwnLine(area, caret, left)
      ? below(area, caret, left, context)
      : beside(area, ...withoutEarlier(line, left, context))
  return form && withKind(form, context)
}

/** Whether nothing to the left of the caret is the question. */
function hasOwnLine({ lines, cursor }: Area, caret: Place, left: string): boolean {
  if (/^\s*\? +\S/.test(left)) return false
  if (!left.trim() || BARE_SIGN.test(left)) return true
  if (/[:?] /.test(left)) return false
  if (cursor) return isIndentedBelowMark(lines, caret)
  return !!lines[caret.line]?.gutter || POINTED_AT.test(lines[caret.line - 1]?.text ?? '')
}

/** The question has a mark or an icon before it, and its field stands below its words. */
function isIndentedBelowMark(lines: readonly Line[], { line, index }: Place): boolean {
  const above = lines[line - 1]?.text ?? ''
  return index > 0 && /^(?: |$)/.test(lines[line]?.text ?? '') && (OPEN_MARK.test(above) || ICON.test(above))
}

/** After an answer of one key, the next question may be printed on the same line. */
function withoutEarlier(line: Line, left: string, context: Context): [Line, string] {
  const recent = context.recent()
  const start = left.length - recent.length
  const follows = start > 0 && left.endsWith(recent) && /\p{L}{2}/u.test(recent) && ENDS_IN_SIGN.test(recent)
  if (!follows || OPEN_MARK.test(left) || !UP_TO_SIGN.test(left.slice(0, start))) return [line, left]
  return [{ ...line, text: line.text.slice(start), cells: line.cells.slice(start) }, recent]
}

/** The field follows the question on its line. */
function beside(area: Area, line: Line, left: string): Form | undefined {
  const start = (OPEN_MARK.exec(left) ?? VERDICT.exec(left))?.[0].length ?? 0
  const end = start > 0 ? endOfMarked(line, left, start) : endOfPlain(left)
  if (area.alternate && start === 0 && !UP_TO_SIGN.test(left) && !yesNoIn(left)) return undefined
  const shown = left.slice(end).trim()
  const isHint = shown !== '' && line.cells.slice(end, left.length).every((cell) => cell.text === ' ' || isFaint(cell))
  const plainEnd = UP_TO_SIGN.exec(left.slice(start))?.[0].length ?? 0
  // Nothing parts a question from a prefilled default that has the same look.
  const touchesCaret = !shown && (start > 0 ? /\S$/ : /[^\s:?>：？$#%]$/).test(left)
  const doubtful = touchesCaret || (start === 0 && plainEnd > 0 && WORD.test(left.slice(plainEnd, end)))
  const text = wordsOf(left.slice(0, endBeforeHint(line, start, end)))
  const placeholder = isHint && !/^[[(]/.test(shown) ? shown : undefined
  const field = { value: isHint ? '' : shown, placeholder, doubtful, bare: start === 0 }
  return {
    text,
    written: tidy(yesNoIn(line.text) ? line.text : left.slice(0, end)),
    kind: 'text',
    row: line.row,
    field,
  }
}

const endOfPlain = (left: string): number =>
  ENDS_IN_SIGN.test(left) ? left.length : (UP_TO_SIGN.exec(left)?.[0].length ?? left.length)

/** After a mark, a question ends at a parting sign, or where its look ends. Faint hints still belong to it. */
function endOfMarked(line: Line, left: string, start: number): number {
  const sign = /\s[›‣»…·❯](?: |$)/.exec(left)
  if (sign) return sign.index + sign[0].length
  const first = line.cells[start] as Cell
  const alike = (cell: Cell) => cell.bold === first.bold && cell.fg === first.fg && !cell.dim && cell.text !== ' '
  const end = line.cells.slice(0, left.length).findLastIndex(alike) + 1
  if (!first.bold && end >= left.trimEnd().length) return start + endOfPlain(left.slice(start))
  return end + (/^(?:\s*(?:\([^()]*\)|\[[^[\]]*\]))*(?:\s+|$)/.exec(left.slice(end))?.[0].length ?? 0)
}

/** The field has a line of its own, below the question. */
function below(area: Area, caret: Place, left: string, context: Context): Form | undefined {
  const line = area.lines[caret.line] as Line
  const sign = BARE_SIGN.exec(left)?.[0] ?? ''
  const indented = !context.canonical && isIndentedBelowMark(area.lines, caret)
  const field: Field = { value: left.slice(sign.length).trim(), doubtful: false, bare: !!area.cursor && !indented }
  const form: Form = { text: tidy(sign), written: tidy(sign), kind: 'text', row: line.row, field }
  if (area.alternate && area.cursor && sign.trim() !== '>') return undefined
  const { text, written, line: first } = headingAbove(area, caret.line)
  if (!area.cursor) return text || sign ? { ...form, text: text || form.text, written } : undefined
  // On a terminal that scrolls, the line above may be any output, or the question before this one.
  const marked = indented || (sign !== '' && markedLineAbove(area, caret.line) !== undefined)
  const asks = marked || /[:?：？]$/.test(text) || !!yesNoIn(written)
  const isCurrent = field.value !== '' || isNew(area.lines[first]?.text ?? '', context)
  if (isCurrent && (asks || (context.canonical && text))) return { ...form, text, written: tidy(`${written} ${sign}`) }
  return sign || context.canonical ? form : undefined
}

export function withKind(form: Form, { canonical, echo }: Context): Form {
  const value = form.field?.value ?? ''
  const yesNo = yesNoIn(form.written)
  if (yesNo) {
    const field = form.field && { ...form.field, value: form.field.bare ? yesNo.typed || value : '', doubtful: false }
    return { ...form, kind: 'confirm', yesNo, field }
  }
  const hidden = !echo && (canonical || MASKS.test(value) || (!value && asksForPassword(form.text)))
  return hidden ? { ...form, kind: 'password' } : form
}
