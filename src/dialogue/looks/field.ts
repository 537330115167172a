import { MASKS } from '../../terminal/text/prompts.js'
import { selectOption } from '../drive/choose.js'
import { typeAtCaret } from '../drive/type-at-caret.js'
import { soleLabel } from '../labels.js'
import { lastLineOf } from '../layout/area.js'
import { indentOf } from '../layout/line.js'
import { linesBelow, type Prompt, readPrompt, withHeading } from '../layout/prompt.js'
import type { Screen } from '../layout/reading.js'
import { offersArrows, separatorIn } from '../words/key-help.js'
import { spelledAsAsked } from '../words/spelling.js'
import { mentions } from '../words/words.js'
import type { Look } from './look.js'

/** A prompt that takes text: `Name:`, `? Name (default)`, or a field below its question. */
export const field: Look = {
  read(screen) {
    const prompt = readPrompt(screen)
    if (!prompt || (!screen.canonical && hasEntriesBelow(prompt, screen))) return undefined
    const { value } = prompt.field
    const { canonical, echo } = screen
    const isHidden = !echo && (canonical || MASKS.test(value) || (!value && asksForPassword(prompt, screen)))
    return { ...withHeading(prompt, screen), look: field, kind: isHidden ? 'password' : 'text' }
  },

  async drive(attempt, answer) {
    const { written, preset = '', kind } = attempt.asked
    const separator = typeof answer !== 'string' && answer.length > 0 && separatorIn(written)
    const text = separator ? answer.join(separator) : soleLabel(typeof answer === 'string' ? answer : [])
    const isHidden = attempt.secret || kind === 'password'
    const { area } = attempt.view.screen
    // A search may show no options until something is typed.
    const awaitsList = offersArrows(area.lines[lastLineOf(area)]?.text ?? '')
    const goal = await typeAtCaret(attempt, isHidden ? text : spelledAsAsked(text, written, `${preset}`))
    if (awaitsList && goal.isShown && !(await attempt.until(() => attempt.view.widget?.list?.focus !== undefined)))
      throw attempt.notTaken('the search shows no options')
    const { widget } = attempt.view
    // The field was a search: Enter would take what it found, not what was typed.
    const isSearch = goal.isShown && widget?.list?.focus !== undefined && !widget.list.options[0]?.number
    return isSearch ? await selectOption(attempt.at(widget), text) : goal
  },
}

/** `Retype to verify:` does too, below one that did. */
function asksForPassword({ text, top }: Prompt, { area }: Screen): boolean {
  const above = area.lines.slice(Math.max(0, top - 2), top).map((line) => line.text)
  return mentions([text, ...(mentions(text, 'again') && !/\?/.test(text) ? above : [])].join(' '), 'password')
}

/** Under a list of an unknown look, typed text may only be a search, and Enter would take whatever it found. */
function hasEntriesBelow({ caret, field: { style } }: Prompt, { area }: Screen): boolean {
  const below = linesBelow(area, caret)
  const isIndented = below.some((line) => indentOf(line) > 0 && !line.gutter)
  return below.length > 2 || (below.length === 2 && style === 'drawn' && isIndented)
}
