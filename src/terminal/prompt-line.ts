import type { LinesView } from './lines.js'
import { isMarkedAsAnswered, looksLikePrompt, looksLikeQuestion, wordsOf } from './text/prompts.js'

/** The line that typed text would answer, by its shape alone. */
export interface PromptLine {
  view: LinesView
  row: number
  text: string
  /** The cursor stands in it, as at a shell. Otherwise it heads a frame, with the field or the list below. */
  atCursor: boolean
}

export function promptLineIn(view: LinesView, cursorHidden: boolean): PromptLine {
  const { row, prompt, top, lines } = view
  if (cursorHidden ? looksLikeQuestion(prompt) : looksLikePrompt(prompt)) {
    return { view, row, text: prompt, atCursor: !cursorHidden }
  }
  let index = lines.findLastIndex(looksLikeQuestion)
  if (index < 0 || isMarkedAsAnswered(lines[index] as string)) index = lines.findLastIndex(wordsOf)
  return { view, row: index < 0 ? row : top + index, text: lines[index] ?? '', atCursor: false }
}

/** The words that a repaint may draw around the typed text. */
export function wordsAround({ view, row }: PromptLine): string {
  return wordsOf(view.lines.slice(row - view.top).join('\n'))
}
