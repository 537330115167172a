import { buttonFor, focusButton } from '../drive/move-focus.js'
import { soleLabel } from '../labels.js'
import type { Area } from '../layout/area.js'
import { partsOf } from '../layout/buttons.js'
import { headingAbove } from '../layout/heading.js'
import { highlightAmong, paintedAmong, sole } from '../layout/highlight.js'
import type { Line } from '../layout/line.js'
import { CLOSED_MARK, OPEN_MARK } from '../layout/marks.js'
import type { Buttons } from '../layout/reading.js'
import { isKeyHelp } from '../words/key-help.js'
import { questionIn, tidy } from '../words/text.js'
import { means } from '../words/words.js'
import type { Look } from './look.js'

const DOTTED = /([●○◉◯>]) (\S.*?)(?= +\/ | {2}|$)/g
const BARE = /[^\s/](?:(?! {2}| \/ ).)*/g
const LONGEST_LABEL = 30

/** Choices side by side without frames, such as `● Yes / ○ No`, below their question or after it. */
export const row: Look = {
  read({ area }) {
    const index = area.lines.findLastIndex(({ text }) => /\p{L}/u.test(text) && !isKeyHelp(text))
    const line = area.lines[index]
    // A menu that has not hidden the cursor leaves it before a choice.
    const { cursor, alternate } = area
    const isParked = !alternate && cursor?.line === index && /^ +\S/.test(` ${line?.text}`.slice(cursor.index))
    if (!line || (cursor && !isParked) || CLOSED_MARK.test(line.text)) return undefined
    const start = /^.*\S\s*[?:›‣»…]\s+(?=\S)/.exec(line.text)?.[0].length ?? 0
    if (start === 0 && OPEN_MARK.test(line.text)) return undefined
    const found = dotted(line, start) ?? bare(line, start, area)
    if (!found) return undefined
    const { labels, focus } = found
    const own = line.text.slice(0, start)
    const heading = start ? { text: questionIn(own), written: tidy(own), row: line.row } : headingAbove(area, index)
    return {
      ...{ look: row, text: heading.text, written: heading.written, row: heading.row },
      ...{ kind: kindOfChoice(labels), evidence: 'marks', region: [heading.row, line.row], preset: labels[focus] },
      buttons: { labels, focus, rows: labels.map(() => line.row) },
    }
  },

  drive: (attempt, answer) => focusButton(attempt, buttonFor(attempt.asked.buttons as Buttons, soleLabel(answer))),
}

/** Yes and No, perhaps with Cancel, are a confirm however they are drawn. */
export function kindOfChoice(labels: readonly string[]): 'confirm' | 'select' {
  const has = (meaning: 'yes' | 'no') => labels.some((label) => means(label, meaning))
  return has('yes') && has('no') && labels.every((label) => means(label, 'yes', 'no', 'cancel')) ? 'confirm' : 'select'
}

function dotted(line: Line, start: number) {
  const found = [...line.text.slice(start).matchAll(DOTTED)]
  const focus = sole(found.map(([, dot]) => dot === '●' || dot === '◉'))
  return found.length < 2 || focus === undefined ? undefined : { labels: found.map(([, , label = '']) => label), focus }
}

function bare(line: Line, start: number, area: Area) {
  const found = partsOf(line, BARE, start)
  if (found.length < 2 || found.some(({ text }) => text.length > LONGEST_LABEL || !/^\p{L}/u.test(text)))
    return undefined
  const entries = found.map(({ cells }) => cells)
  const highlight = highlightAmong(entries, area.ground)
  // Columns in different colours are common, so a colour alone counts only between slashes.
  const underlined = highlight && entries[highlight.index]?.[0]?.underline
  const sure = paintedAmong(entries, area.ground) !== undefined || underlined || line.text.includes(' / ', start)
  return highlight && sure ? { labels: found.map(({ text }) => text), focus: highlight.index } : undefined
}
