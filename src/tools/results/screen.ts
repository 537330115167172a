import { withoutSpaces } from '../../sessions/markers.js'
import type { FullScreenView, ViewRow } from '../../sessions/screen-view.js'
import type { Shown } from './question.js'
import { joinLines, marker } from './text.js'

const WHOLE = '[screen]'

/** A longer question is read better in its place on the screen than in one line. */
const LONGEST_QUESTION = 120

/** Where the changed rows hold more than this share of the text, the whole screen is easier to read. */
const MOST_CHANGED = 0.75

/**
 * A full screen for the text of a result: only the rows that differ from those `seen`, unless most do. The words of
 * a short question are left to the result's first line.
 */
export function describeScreen(view: FullScreenView, seen?: readonly ViewRow[], question?: Shown): string {
  const { rows } = view
  const lines = rows.map(({ text }) => text)
  const asked = question && question.text.length <= LONGEST_QUESTION ? rowsWithWords(lines, question.text) : []
  const cursor = !question && marker('cursor', view.cursor?.join(','))
  const changed = seen?.length === rows.length ? changedRows(rows, seen) : undefined
  if (changed) {
    // The question alone may have changed, and then the screen must not be called unchanged.
    const others = changed.filter((index) => !asked.includes(index))
    return joinLines(listChanges(others.length > 0 ? others : changed, rows), cursor)
  }
  const whole = wholeScreen(lines.filter((_, index) => !asked.includes(index)))
  return joinLines(WHOLE, whole, cursor, view.takesMouse && marker('mouse', 'on'))
}

/** The caller has been shown this screen before, and so knows what runs and how to go on. */
export const isUpdate = (screenText: string | undefined) => screenText !== undefined && !screenText.startsWith(WHOLE)

/** What is left to say of a question beside its screen. */
export function besideScreen(question: Shown, screen: string): Shown {
  const { kind, text, options = [], buttons = [], more, focus } = question
  if (![...options, ...buttons].every((label) => withoutSpaces(screen).includes(withoutSpaces(label)))) return question
  const words = text.length <= LONGEST_QUESTION ? text : 'see the screen'
  return { kind, text: more ? `${words} (the list scrolls)` : words, focus }
}

/** The indexes of the rows that together hold just these words. */
function rowsWithWords(lines: readonly string[], words: string): number[] {
  for (const start of lines.keys()) {
    let rest = withoutSpaces(words)
    let end = start
    while (
      rest &&
      (lines[end] || (end > start && end < lines.length)) &&
      rest.startsWith(withoutSpaces(lines[end] ?? ''))
    ) {
      rest = rest.slice(withoutSpaces(lines[end++] ?? '').length)
    }
    if (!rest) return [...lines.keys()].slice(start, end)
  }
  return []
}

/** For a caller that has asked for every cell in its place, which leaves no room for marks. */
export function describeExactly({ plain, highlights, cursor }: FullScreenView): string {
  const listed = highlights.map(({ row, col, text }) => `${row},${col} «${text.replace(/ {2,}/g, '  ')}»`).join(' ')
  return joinLines(WHOLE, plain, marker('highlights', listed || undefined), marker('cursor', cursor?.join(',')))
}

function wholeScreen(lines: readonly string[]): string {
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .replace(/^\n+|\n+$/g, '')
}

function changedRows(rows: readonly ViewRow[], seen: readonly ViewRow[]): number[] | undefined {
  const indexes = [...rows.keys()]
  const inUse = indexes.filter((index) => rows[index]?.text || seen[index]?.text)
  const changed = inUse.filter((index) => {
    const [now, then] = [rows[index], seen[index]]
    // Some lists show their focus by the cursor alone.
    return now?.text !== then?.text || now?.colours !== then?.colours || (now?.hasCursor && !then?.hasCursor)
  })
  const sizeOf = (some: number[]) => some.reduce((sum, index) => sum + (rows[index]?.text.length ?? 0), 0)
  return sizeOf(changed) > MOST_CHANGED * sizeOf(inUse) ? undefined : changed
}

function listChanges(changed: readonly number[], rows: readonly ViewRow[]): string {
  if (changed.length === 0) return '[screen unchanged]'
  const emptied = changed.filter((index) => !rows[index]?.text).map((index) => index + 1)
  const lines = changed.filter((index) => rows[index]?.text).map((index) => `${index + 1}: ${rows[index]?.text}`)
  return joinLines('[changed rows]', ...lines, marker('now empty', emptied.join(',') || undefined))
}
