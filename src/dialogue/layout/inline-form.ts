import { questionIn, tidy } from '../words/text.js'
import { lastLineOf } from './area.js'
import { drawnCaretIn } from './caret.js'
import { type Controls, textBox } from './controls.js'
import { sole } from './highlight.js'
import { isFaint, paintOf, WORD } from './line.js'
import { OPEN_MARK } from './marks.js'
import type { Screen } from './reading.js'
import { AFTER_SIGN } from './refusal.js'

const FIELD = /^[\s\p{S}]*(\p{L}[^:]*?) ?:(?: |$)/u

/** Rows of `Label : value` below a marked question, one of them with a caret. Enter sends them all. */
export function readInlineForm({ area }: Screen): Controls | undefined {
  const top = area.lines.findLastIndex(({ text }) => OPEN_MARK.test(text))
  const [heading, ...below] = top < 0 || area.cursor ? [] : area.lines.slice(top, lastLineOf(area) + 1)
  // A form that has been refused may say why above its fields.
  const lines = below[0]?.text === '' && AFTER_SIGN.test(below[1]?.text ?? '') ? below.slice(2) : below
  const focus = sole(lines.map((line) => drawnCaretIn(line, area) >= 0))
  if (!heading || lines.length < 2 || focus === undefined || !lines.every(({ text }) => FIELD.test(text)))
    return undefined
  const controls = lines.map(({ text, cells, row }) => {
    const [lead = '', label = ''] = FIELD.exec(text) ?? []
    const letters = cells.slice(lead.length, text.length).filter((cell) => WORD.test(cell.text))
    const shown = text.slice(lead.length)
    // A default that is faint goes away at the first key.
    const isDefault = letters.some((cell) => paintOf(cell) === area.ground && isFaint(cell))
    return { ...textBox(label, row, isDefault ? '' : shown, area.width), preset: shown }
  })
  const words = { text: questionIn(heading.text), written: tidy(heading.text), row: heading.row }
  return { heading: words, controls, focus, buttons: undefined }
}
