import type { LinesView } from '../lines.js'
import {
  endsInTyped,
  isMarkedAsAnswered,
  looksLikePrompt,
  looksLikeQuestion,
  repeatsQuestion,
  wordsOf,
} from '../text/prompts.js'

/** The question on the terminal at the moment of typing. */
export interface Asked {
  view: LinesView
  row: number
  text: string
  /** The cursor stands in it, as at a shell. Otherwise it heads a frame, with the field or the list below. */
  atCursor: boolean
}

// After a longer text, a new line is more likely an editor's way to wrap.
const LONGEST_CODE = 12

export function askedIn(view: LinesView, cursorHidden: boolean): Asked {
  const { row, prompt, top, lines } = view
  if (cursorHidden ? looksLikeQuestion(prompt) : looksLikePrompt(prompt)) {
    return { view, row, text: prompt, atCursor: !cursorHidden }
  }
  let index = lines.findLastIndex(looksLikeQuestion)
  if (index < 0 || isMarkedAsAnswered(lines[index] as string)) index = lines.findLastIndex(wordsOf)
  return { view, row: index < 0 ? row : top + index, text: lines[index] ?? '', atCursor: false }
}

/** The words that a repaint may draw around the typed text. */
export function wordsAround({ view, row }: Asked): string {
  return wordsOf(view.lines.slice(row - view.top).join('\n'))
}

/** Whether a line below `row` asks something, other than the `known` lines. */
export function asksBelow(view: LinesView, row: number, known: (line: string) => boolean): boolean {
  const finished = view.lines.slice(Math.max(0, row + 1 - view.top), -1)
  if (finished.some((line) => looksLikeQuestion(line) && !known(line))) return true
  return view.row > row && looksLikePrompt(view.prompt) && !known(view.prompt)
}

/** Whether the cursor has left its place in a question, with nothing typed meanwhile. */
export function hasMovedOn(before: Asked, now: Asked): boolean {
  return now.view.row !== before.view.row || !repeatsQuestion(now.text, before.text)
}

/**
 * Whether the question that got `typed` is still open, now that the program has reacted. Many questions take a single
 * key, so after one the question has to be seen. Few take a longer text without Enter, so there another has to be.
 */
export function isStillOpen(asked: Asked, now: LinesView, typed: string, echoed: boolean): boolean {
  const before = asked.view
  if (now === before) return true
  const oneKey = [...typed].length === 1
  const shows = (line: string) => endsInTyped(line, typed)
  if (now.row === before.row && (shows(now.prompt) || now.prompt === before.prompt + typed)) {
    if (!isMarkedAsAnswered(now.prompt) || isMarkedAsAnswered(before.prompt)) return true
  }
  const index = asked.text ? now.lines.findLastIndex((line) => repeatsQuestion(line, asked.text)) : -1
  const row = index < 0 ? asked.row - 1 : now.top + index
  const old = new Set(before.lines.slice(asked.row - before.top).map(wordsOf))
  if (asksBelow(now, row, (line) => shows(line) || (old.has(wordsOf(line)) && !asked.atCursor))) return false
  if (index < 0) return !oneKey || (asked.text === '' && shows(now.prompt))
  if (isMarkedAsAnswered(now.lines[index] as string) && !isMarkedAsAnswered(asked.text)) return false
  // The program has ended the line itself, as it does after a code of a fixed length.
  const endsLine = asked.atCursor && now.row > row && !wordsOf(now.lines.slice(index + 1).join(''))
  if (endsLine && typed.length <= LONGEST_CODE && now.prompt === '') return false
  const isShown = shows(now.prompt) || now.lines.slice(index).some(shows)
  // Drawn again lower down, and empty: it has been asked anew.
  if (row !== asked.row && !isShown && (echoed || oneKey)) return false
  return !oneKey || (now.row - row === before.row - asked.row && (isShown || !asked.atCursor))
}
