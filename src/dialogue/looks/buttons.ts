import { type Area, lastLineOf } from '../layout/area.js'
import { headingAbove } from '../layout/heading.js'
import { highlightAmong, paintedAmong, sole } from '../layout/highlight.js'
import type { Line } from '../layout/line.js'
import type { Buttons, Form } from '../types.js'
import { CLOSED_MARK, isKeyHelp, OPEN_MARK, tidy, wordsOf } from '../words/wording.js'

const FRAMED = /<[^<>]*\p{L}[^<>]*>|\[[^[\]]*\p{L}[^[\]]+\]/gu
const DOTTED = /([●○◉◯>]) (\S(?:.*?\S)?)(?= +\/ | {2}|$)/g
const BARE = /[^\s/](?:(?! {2}| \/ ).)*/g
const ACCEPTS = /^(?:ok|okay|select|choose|continue|next|done|accept|submit)$/i
const DECLINES = /\b(?:cancel|back|quit|exit|delete|remove|help)\b/i
const LONGEST_LABEL = 30

/** The lowest rows that hold nothing but buttons such as `<Ok>` or `[ Quit ]`. `line` is the first of them. */
export function framedButtons(area: Area): (Buttons & { line: number }) | undefined {
  const isRow = (line: Line | undefined) => !!line?.text && !line.text.replace(FRAMED, '').trim()
  const last = area.lines.findLastIndex((line) => isRow(line) && !isKeyHelp(line.text))
  if (last < 0) return undefined
  let first = last
  while (isRow(area.lines[first - 1])) first--
  const found = area.lines.slice(first, last + 1).flatMap((line) => partsOf(line, FRAMED))
  const labels = found.map(({ text }) => tidy(text.slice(1, -1)))
  const entries = found.map(({ cells }) => cells)
  const focus = area.box ? paintedAmong(entries, area.ground) : highlightAmong(entries, area.ground)?.index
  const isOpen = area.alternate || (!area.cursor && lastLineOf(area) - last <= 2)
  if (!area.box && (focus === undefined || !isOpen)) return undefined
  const named = labels.findIndex((label) => ACCEPTS.test(label))
  const accept = named >= 0 ? named : area.box && !DECLINES.test(labels[0] ?? '') ? 0 : undefined
  return { labels, focus, framed: true, accept, line: first }
}

/** Choices side by side without frames, such as `● Yes / ○ No`, below their question or after it. */
export function readSideways(area: Area): Form | undefined {
  const index = area.lines.findLastIndex(({ text }) => /\p{L}/u.test(text) && !isKeyHelp(text))
  const line = area.lines[index]
  if (!line || area.cursor || CLOSED_MARK.test(line.text)) return undefined
  const start = /^.*\S\s*[?:›‣»…]\s+(?=\S)/.exec(line.text)?.[0].length ?? 0
  if (start === 0 && OPEN_MARK.test(line.text)) return undefined
  const buttons = dotted(line, start) ?? bare(line, start, area)
  if (!buttons) return undefined
  const written = line.text.slice(0, start)
  const { text, row, ...heading } = start
    ? { text: wordsOf(written), written, row: line.row }
    : headingAbove(area, index)
  return { text, written: tidy(heading.written), row, kind: 'select', buttons }
}

function dotted(line: Line, start: number): Buttons | undefined {
  const found = [...line.text.slice(start).matchAll(DOTTED)]
  const focus = sole(found.map(([, dot]) => dot === '●' || dot === '◉'))
  if (found.length < 2 || focus === undefined) return undefined
  return { labels: found.map(([, , label]) => label as string), focus, framed: false }
}

function bare(line: Line, start: number, area: Area): Buttons | undefined {
  const found = partsOf(line, BARE, start)
  if (found.length < 2 || found.some(({ text }) => text.length > LONGEST_LABEL || !/^\p{L}/u.test(text)))
    return undefined
  const entries = found.map(({ cells }) => cells)
  const highlight = highlightAmong(entries, area.ground)
  // Columns in different colours are common, so a colour alone counts only between slashes.
  const underlined = highlight && entries[highlight.index]?.[0]?.underline
  const sure = paintedAmong(entries, area.ground) !== undefined || underlined || line.text.includes(' / ', start)
  return highlight && sure
    ? { labels: found.map(({ text }) => text), focus: highlight.index, framed: false }
    : undefined
}

function partsOf(line: Line, pattern: RegExp, start = 0) {
  return [...line.text.slice(start).matchAll(pattern)].map(({ 0: text, index }) => ({
    text,
    cells: line.cells.slice(start + index, start + index + text.length),
  }))
}
