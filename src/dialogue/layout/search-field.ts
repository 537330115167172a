import type { Area } from './area.js'
import { drawnCaretIn } from './caret.js'
import { paintedAmong } from './highlight.js'
import { cellsOf, type Item } from './item.js'

const PROMPT = /^\s*(\p{L}.*?[>:?❯](?= |$)|[>❯](?= ?$))/u

/** The words before a field that has the caret, such as `Region>`. At most a count or a status follows the caret. */
export function searchPromptOn(area: Area, index: number): string | undefined {
  const line = area.lines[index]
  if (!line) return undefined
  const caret = area.cursor?.line === index ? area.cursor.index : drawnCaretIn(line, area)
  if (caret < 0 || !/^(?:\s*$| +< \d| {2})/.test(line.text.slice(caret))) return undefined
  return PROMPT.exec(line.text.slice(0, caret))?.[1]
}

/** The line of a search field below a list. Without a pointer and a highlight, the list is only earlier output. */
export function searchLineBelow(area: Area, items: readonly Item[], last: number): number | undefined {
  const at = area.cursor?.line ?? -1
  const prompt = at > last && searchPromptOn(area, at)
  if (!prompt) return undefined
  const between = area.lines.slice(last + 1, at)
  // At the foot of a screen, a prompt with a colon asks about the row that was chosen.
  const belongs = area.alternate && /[>❯]$/.test(prompt) ? between.every(({ text }) => !text) : between.length === 0
  return belongs && items[paintedAmong(items.map(cellsOf), area.ground) ?? -1]?.pointer ? at : undefined
}
