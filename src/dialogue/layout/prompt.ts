import type { Cell } from '../../terminal/screen/grid.js'
import { asksForKey, asksForValue, MASKS } from '../../terminal/text/prompts.js'
import { asksThenAdvises, isKeyHelp, withoutKeyHints } from '../words/key-help.js'
import { keySetIn } from '../words/key-set.js'
import { defaultIn, questionIn, tidy } from '../words/text.js'
import { isGeneric } from '../words/words.js'
import type { Area, Place } from './area.js'
import { caretOf, drawnCaretIn } from './caret.js'
import { isInEditor, isInPager } from './editing.js'
import { headingAbove, leavesNoRoom, markedLineAbove, startOfField, startOfPrinted, startOfWrapped } from './heading.js'
import { endBeforeHint, indentOf, isFaint, type Line, lettersOf, WORD } from './line.js'
import { CLOSED_MARK, ENDS_IN_ASKING, OPEN_MARK, POINTED_AT, VERDICT } from './marks.js'
import { type Field, isNew, type Reading, type Screen, shared } from './reading.js'

/** `top` is the index of its first line. */
export type Prompt = Reading & { field: Field; caret: Place; top: number }

type Words = Pick<Prompt, 'text' | 'written' | 'row' | 'field'> & { top?: number }

// A line with only a sign, or a default as in `[none]:`, belongs to the question above it.
const BARE_SIGN = /^\s*(?:[>❯›»:]|#?\?|-+>|=+>|\[[^[\]]*\]:|\([^()]*\):|(?<= )\([Yy]\/[Nn]\))(?: |$)/
// A sign may also open a question that has a sign of its own, as in `> Project name:`.
const SIGN_AND_QUESTION = /^\s*(?:>|-+>|=+>) (?=\p{L}.*?[:?](?: |$))/u
// The first sign that ends a question, with the defaults in brackets that follow it.
const UP_TO_SIGN = /^.*?(?:[:?>](?!\/\/)|[：？]\s*|\S[$#%])(?:\s*(?:\([^()]*\)|\[[^[\]]*\]):?)*(?:\s+|$|(?<=[：？]))/
const ICON = /^\p{Extended_Pictographic}\uFE0F? /u
const ENDS_IN_SIGN = /[:?>：？$#%\])]\s+$|[:?>：？]$/

/** The question whose answer is typed at the caret. */
export const readPrompt = shared((screen): Prompt | undefined => {
  const { area, canonical } = screen
  const caret = caretOf(area)
  const words = caret && !isInEditor(area, caret) && !isInPager(area, caret) && wordsAt(caret, screen)
  if (!caret || !words) return undefined
  const line = area.lines[caret.line] as Line
  const { value, placeholder, style } = words.field
  const footer = area.lines.slice(caret.line + 1).map(({ text }) => withoutKeyHints(text))
  return {
    ...words,
    // The kernel collects the line, so nothing can be prefilled.
    field: canonical ? { ...words.field, style: 'plain', isUnparted: false } : words.field,
    footer: tidy(footer.join(' ')),
    caret,
    top: words.top ?? caret.line,
    kind: 'text',
    region: [words.row, line.row],
    evidence: area.cursor || drawnCaretIn(line, area) >= 0 ? 'caret' : 'words',
    preset: (style === 'drawn' || !canonical ? value : '') || placeholder || defaultIn(words.written),
  }
})

/** `Type yes or no:` does not say what is asked. `name>` and `This takes long. [y/N]` hardly do. The line above does. */
export function withHeading(prompt: Prompt, screen: Screen): Prompt {
  const isTag = /^\w+>$/.test(prompt.text)
  const isRemark = /^[^?？]*[.!。]$/.test(prompt.text) && keySetIn(prompt.written) !== undefined
  if (prompt.field.style === 'drawn' || !prompt.written || !(isTag || isRemark || isGeneric(prompt.text))) return prompt
  const { text, written, line } = headingAbove(screen.area, prompt.top, !prompt.text)
  // Above a command prompt there may be any output, or advice such as `Enter ".help" for help`.
  const tells = line === prompt.top - 1 && asksForValue(text) && !/["'`]|help/i.test(text)
  const asks = isTag ? tells : isRemark ? /[?？]$/.test(text) : ENDS_IN_ASKING.test(text) || !prompt.text
  if (!asks || text === prompt.text || !isNew(written, screen)) return prompt
  return { ...prompt, text: `${text} ${prompt.text}`.trim(), written: `${written} ${prompt.written}` }
}

/** The lines below a prompt that say more than which keys do what. */
export const linesBelow = ({ lines }: Area, { line }: Place): Line[] =>
  lines.slice(line + 1).filter(({ text }) => WORD.test(text) && !isKeyHelp(text))

function wordsAt(caret: Place, screen: Screen): Words | undefined {
  const { area, canonical } = screen
  const line = area.lines[caret.line] as Line
  const left = line.text.slice(0, caret.index).padEnd(caret.index)
  if (CLOSED_MARK.test(left) && !canonical && drawnCaretIn(line, area) < 0) return undefined
  if (!canonical && continuesText(area, caret, left)) return undefined
  const start = (canonical ? undefined : startOfWrapped(area, caret.line)) ?? startOfPrinted(area, caret.line)
  if (start) {
    const whole = { ...start, text: start.text + line.text, cells: [...start.cells, ...line.cells] }
    return beside(screen, whole, start.text + left)
  }
  const first = area.cursor ? undefined : startOfField(area, caret.line)
  if (first !== undefined) {
    const rows = area.lines.slice(first, caret.line).map(({ text }) => text)
    return below({ ...caret, line: first }, [...rows, left].join(' '), screen)
  }
  if (hasOwnLine(area, caret, left)) return below(caret, left, screen)
  const from = (area.cursor && SIGN_AND_QUESTION.exec(left)?.[0].length) || endOfEarlier(left, screen)
  return beside(screen, { ...line, text: line.text.slice(from), cells: line.cells.slice(from) }, left.slice(from))
}

/** A text of several lines begins after a `>`, and Enter does not end it. */
function continuesText({ lines, cursor }: Area, { line }: Place, left: string): boolean {
  const first = lines.findLastIndex((each, index) => index <= line && indentOf(each) !== 2)
  return !!cursor && first < line && /^> \S/.test(lines[first]?.text ?? '') && !ENDS_IN_SIGN.test(left)
}

/** Whether nothing to the left of the caret is the question. */
function hasOwnLine(area: Area, caret: Place, left: string): boolean {
  const { lines, cursor } = area
  if (/^\s*\? +\S/.test(left) || (cursor && SIGN_AND_QUESTION.test(left))) return false
  if (!left.trim() || BARE_SIGN.test(left)) return true
  if (/[:?] /.test(left)) return false
  if (cursor) return isIndentedBelowMark(lines, caret) || isBelowLoneQuestion(area, caret)
  return !!lines[caret.line]?.gutter || POINTED_AT.test(lines[caret.line - 1]?.text ?? '')
}

/** On a screen of its own, a cursor below text is an editor's, unless a question is all that is there. */
function isBelowLoneQuestion({ lines, alternate }: Area, { line }: Place): boolean {
  const isAlone = lines.filter(({ text }, index) => WORD.test(text) && index !== line).length === 1
  return alternate && isAlone && ENDS_IN_ASKING.test(lines[line - 1]?.text ?? '')
}

/** The question has a mark or an icon before it, and its field stands below its words. */
function isIndentedBelowMark(lines: readonly Line[], { line, index }: Place): boolean {
  const above = lines[line - 1]?.text ?? ''
  return index > 0 && indentOf(lines[line] as Line) !== 0 && (OPEN_MARK.test(above) || ICON.test(above))
}

/** After an answer of one key, the next question may be printed on the same line. */
function endOfEarlier(left: string, screen: Screen): number {
  const recent = screen.recent()
  const start = left.length - recent.length
  const follows = start > 0 && left.endsWith(recent) && /\p{L}{2}/u.test(recent) && ENDS_IN_SIGN.test(recent)
  return follows && !OPEN_MARK.test(left) && UP_TO_SIGN.test(left.slice(0, start)) ? start : 0
}

/** The field follows the question on its line. */
function beside({ area, refused }: Screen, line: Line, left: string): Words | undefined {
  const start = (OPEN_MARK.exec(left) ?? VERDICT.exec(left))?.[0].length ?? 0
  const end = Math.min(start > 0 ? endOfMarked(line, left, start) : endOfPlain(left), startOfHeld(left, refused))
  const hasKeys = keySetIn(line.text) !== undefined
  const asks = hasKeys || (UP_TO_SIGN.test(left) && WORD.test(left))
  if ((area.alternate && start === 0 && !asks) || isInSegments(line, end, left.length)) return undefined
  const shown = left.slice(end).trim()
  const isFaintText = line.cells.slice(end, left.length).every((cell) => cell.text === ' ' || isFaint(cell))
  // In `Press <enter> to start`, the key has a colour of its own.
  const isHelp = /^press\b/i.test(shown) && isFaint(line.cells[left.indexOf(shown, end)] as Cell)
  const isHint = shown !== '' && (isFaintText || isHelp) && !MASKS.test(shown)
  const plainEnd = UP_TO_SIGN.exec(left.slice(start))?.[0].length ?? 0
  // Nothing parts a question from a prefilled default that has the same look.
  const touchesCaret = !shown && /[^\s:?>：？$#%]$/.test(left)
  const isUnparted =
    start > 0
      ? touchesCaret && !!area.cursor && !hasKeys && !line.cells[start]?.bold
      : touchesCaret || (plainEnd > 0 && WORD.test(left.slice(plainEnd, end)))
  return {
    text: questionIn(left.slice(0, endOfWords(line, start, end))),
    written: tidy(hasKeys ? line.text : left.slice(0, end)),
    row: line.row,
    field: {
      value: isHint ? '' : shown,
      placeholder: isHint && !/^[[(]/.test(shown) ? shown : undefined,
      style: start > 0 ? 'drawn' : 'plain',
      isUnparted,
    },
  }
}

/** Without colours, nothing else parts a question from the stars or the refused answer after it. */
function startOfHeld(left: string, refused: string | undefined): number {
  const held = refused && left.endsWith(` ${refused}`) ? refused : /(?<=\S )\*+$/.exec(left)?.[0]
  return left.length - (held?.length ?? 0)
}

/** In a date or a time one part is underlined, and keys change that part alone. */
function isInSegments(line: Line, from: number, to: number): boolean {
  return new Set(lettersOf(line, from, to).map((cell) => cell.underline)).size > 1
}

/** Faint text is a hint, unless it is a label that ends in a colon. */
function endOfWords(line: Line, start: number, end: number): number {
  const beforeHint = endBeforeHint(line, start, end)
  return beforeHint + (/^[^([]*\p{L}:(?= |$)/u.exec(start ? '' : line.text.slice(beforeHint, end))?.[0].length ?? 0)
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
function below(caret: Place, left: string, screen: Screen): Words | undefined {
  const { area, canonical } = screen
  const own = area.lines[caret.line] as Line
  const { row } = own
  const sign = BARE_SIGN.exec(left)?.[0] ?? ''
  const indented = !canonical && isIndentedBelowMark(area.lines, caret)
  const field: Field = { value: left.slice(sign.length).trim(), style: area.cursor && !indented ? 'plain' : 'drawn' }
  const signAlone = { text: tidy(sign), written: tidy(sign), row, field }
  const { text, written, line: first } = headingAbove(area, caret.line, sign !== '' && !!area.cursor)
  if (area.alternate && area.cursor && sign.trim() !== '>')
    return isBelowLoneQuestion(area, caret) ? { ...signAlone, text, written } : undefined
  if (!area.cursor) return text || sign ? { ...signAlone, text: text || signAlone.text, written } : undefined
  // On a terminal that scrolls, the line above may be any output, or the question before this one.
  const marked = indented || (sign !== '' && markedLineAbove(area, caret.line) !== undefined)
  const tells = canonical && (asksForValue(text) || asksForKey(text))
  const isWrapped = sign.startsWith('(') && leavesNoRoom(area, area.lines[caret.line - 1] ?? own, sign.trim())
  const hasHint = sign !== '' && asksThenAdvises(text)
  const asks = marked || tells || isWrapped || hasHint || ENDS_IN_ASKING.test(text) || !!keySetIn(written)
  const isCurrent = field.value !== '' || isNew(area.lines[first]?.text ?? '', screen)
  if (isCurrent && asks && (sign || marked || !mayBeLog(first, screen)))
    return { ...signAlone, text, written: tidy(`${written} ${sign}`), top: first }
  return sign || canonical ? signAlone : undefined
}

/** The line above is like this one, or a prompt, which ends in a blank, was followed by other text with nothing typed. */
function mayBeLog(line: number, { area, recent }: Screen): boolean {
  const [above, own] = [line - 1, line].map((index) => area.lines[index]?.text.replace(/\P{L}/gu, ''))
  const [, afterPrompt = ''] = /[:?\]] (\p{Lu}.*:)$/u.exec(area.lines[line]?.text ?? '') ?? []
  return above === own || /[:?\]] \n.*\S/s.test(recent()) || (afterPrompt !== '' && !asksForValue(afterPrompt))
}
