import { isKeyHelp } from '../words/key-help.js'
import { questionIn, tidy } from '../words/text.js'
import type { Area } from './area.js'
import { endBeforeHint, indentOf, type Line, WORD } from './line.js'
import { CLOSED_MARK, OPEN_MARK } from './marks.js'

export interface Heading {
  text: string
  written: string
  row: number
  /** The index of its first line. */
  line: number
}

// Key help of several lines may stand between a question and its list.
const FARTHEST_MARK = 10

// Text that was wrapped by hand has lines of about this length.
const WRAPPED_AT = { least: 72, most: 80 }
const MOST_LINES_OF_DETAILS = 12

/** The question that stands above the line `below`. `withDetails` allows for lines after it that say more. */
export function headingAbove(area: Area, below: number, withDetails = false): Heading {
  const { lines } = area
  if (area.box) return messageOf(area, below)
  const marked = markedLineAbove(area, below)
  if (marked !== undefined) {
    let end = marked + 1
    while (end < below && continues(area, lines[end - 1] as Line, lines[end] as Line)) end++
    return headingOf(lines.slice(marked, end), marked)
  }
  const last = lines.findLastIndex(({ text }, index) => index < below && WORD.test(text) && !isKeyHelp(text))
  if (last < 0 || below - last > 4 || CLOSED_MARK.test(lines[last]?.text ?? '')) return headingOf([], below)
  // On a screen of its own nothing is left over from earlier questions, so the whole paragraph belongs to this one.
  const texts = lines.map(({ text }) => text)
  let first = startOfSentence(texts, withDetails ? (askedAbove(texts, last) ?? aboveDetails(texts, last)) : last)
  while (area.alternate && last - first < 4 && WORD.test(lines[first - 1]?.text ?? '')) first--
  return headingOf(lines.slice(first, last + 1), first)
}

/** The line on which the sentence begins that runs on into the line `last`. */
export function startOfSentence(lines: readonly string[], last: number): number {
  const [above = '', word] = [lines[last - 1], /^[\p{Ll}(]\S*/u.exec(lines[last] ?? '')?.[0]]
  const isFull = !!word && above.length + word.length >= WRAPPED_AT.least && above.length <= WRAPPED_AT.most
  return isFull && !/[.!?:]$|[:?] /.test(above) ? startOfSentence(lines, last - 1) : last
}

/** The line that asks, if only a few sentences follow it. */
function askedAbove(lines: readonly string[], last: number): number | undefined {
  const asked = lines.findLastIndex((text, index) => index <= last && (!text || /[?？]$/.test(text)))
  return lines[asked] && last - asked <= 3 && /\.$|^Press /.test(lines[last] ?? '') ? asked : undefined
}

/** The line that introduces indented lines with a colon. In lower case, it goes on from details before it. */
function aboveDetails(lines: readonly string[], last: number): number {
  const lead = lines.findLastIndex((text, index) => index <= last && !/^\s+\S/.test(text))
  if (lead === last || last - lead > MOST_LINES_OF_DETAILS || !lines[lead]?.endsWith(':')) return last
  return /^\p{Ll}/u.test(lines[lead]) && /^\s+\S/.test(lines[lead - 1] ?? '') ? aboveDetails(lines, lead - 1) : lead
}

/** The nearest line with an open question's mark, if only lines that belong to it follow. */
export function markedLineAbove(area: Area, below: number): number | undefined {
  for (let index = below - 1; index >= Math.max(0, below - FARTHEST_MARK); index--) {
    const [above, line] = [area.lines[index - 1], area.lines[index] as Line]
    if (OPEN_MARK.test(line.text)) return index
    const belongs = indentOf(line) !== 0 || isKeyHelp(line.text) || (above && continues(area, above, line))
    if (!belongs || CLOSED_MARK.test(line.text)) return undefined
  }
  return undefined
}

/** The rows above `index`, as one line, if they begin a question that the program has wrapped onto that row. */
export function startOfWrapped(area: Area, index: number): Line | undefined {
  const first = markedLineAbove(area, index + 1) ?? index
  const rows = area.lines.slice(first, index)
  if (!rows[0] || !rows.every((_, at) => wrapsOnto(area, first + at + 1))) return undefined
  const text = rows.map(({ text, cells }) => text.padEnd(cells.length)).join('')
  return { ...rows[0], text, cells: rows.flatMap(({ cells }) => cells) }
}

/** The same for a question with no mark: the line above, if a sentence runs on from it to this line's `?`. */
export function startOfPrinted(area: Area, index: number): Line | undefined {
  const above = area.lines[index - 1]
  const word = /^(?=[^:]*\?)\p{Ll}\S*/u.exec(area.lines[index]?.text ?? '')?.[0]
  const runsOn = above && word && /^\p{Lu}[^:?]* \p{L}+,?$/u.test(above.text) && leavesNoRoom(area, above, word)
  if (!runsOn) return undefined
  const { text, cells } = above
  return { ...above, text: `${text} `, cells: [...cells.slice(0, text.length), ...cells.slice(0, 1)] }
}

/** The index of a field's first row, beside the bar below its question, if its text has wrapped onto the row `index`. */
export function startOfField(area: Area, index: number): number | undefined {
  const first = area.lines.findLastIndex((line, at) => at <= index && (line.gutter || !wrapsOnto(area, at)))
  const isField = first < index && area.lines[first]?.gutter && OPEN_MARK.test(area.lines[first - 1]?.text ?? '')
  return isField ? first : undefined
}

function wrapsOnto(area: Area, index: number): boolean {
  const [above, word] = [area.lines[index - 1], /^ ?\S+/.exec(area.lines[index]?.text ?? '')?.[0]]
  return !!above && word !== undefined && leavesNoRoom(area, above, word)
}

export const leavesNoRoom = ({ width }: Area, { text }: Line, word: string): boolean =>
  text.length <= width && text.length + word.length >= width - 2

function continues(area: Area, above: Line, line: Line): boolean {
  const word = /\S+/.exec(line.text)?.[0]
  if (!word || /^\s*search:/i.test(line.text)) return false
  return (
    leavesNoRoom(area, above, word) ||
    /\([^)]*$/.test(above.text) ||
    (line.gutter && !isKeyHelp(line.text) && WORD.test(word))
  )
}

/** A dialog's message, or else its title. */
function messageOf({ lines, box, width }: Area, below: number): Heading {
  const written = paragraphsOf(lines.slice(0, below), width) || (box?.title ?? '')
  return { text: questionIn(written), written, row: lines[0]?.row ?? 0, line: 0 }
}

/** Joins the rows of a text, and keeps a line break where a new sentence starts on a row of its own. */
function paragraphsOf(lines: readonly Line[], width: number): string {
  const parts = lines.map(({ text }, index) => {
    if (!WORD.test(text) || isKeyHelp(text)) return ''
    const above = lines[index - 1]?.text ?? ''
    const word = /\S+/.exec(text)?.[0] ?? ''
    const isBreak = !above || (/^\p{Lu}/u.test(word) && above.length + word.length < width - 4)
    return (isBreak ? '\n' : ' ') + tidy(text)
  })
  return parts.join('').trim()
}

function headingOf(lines: readonly Line[], line: number): Heading {
  const written = lines.map(({ text }) => tidy(text)).join(' ')
  const cells = lines.flatMap((each) => [...each.cells.slice(0, each.text.length), each.cells[0] ?? []].flat())
  const whole = { text: lines.map(({ text }) => text).join(' '), cells, row: 0, gutter: false }
  const start = OPEN_MARK.exec(whole.text)?.[0].length ?? 0
  return { text: questionIn(whole.text.slice(0, endBeforeHint(whole, start))), written, row: lines[0]?.row ?? 0, line }
}
