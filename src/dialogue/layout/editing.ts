import type { Area, Place } from './area.js'
import { isBar, type Line } from './line.js'

/** In an editor the cursor stands in the file, among bars or above rows of tildes. */
export function isInEditor({ lines, cursor, alternate, ground, box }: Area, caret: Place): boolean {
  if (!cursor || box) return false
  const [top, below] = [lines[0] as Line, lines.slice(caret.line + 1)]
  if (below.some(({ text }) => text === '~')) return true
  const isStatus = (line: Line) => isBar(line, ground) || /^-- .* --/.test(line.text)
  const hasTitle = isBar(top, ground) && (alternate || top.cells.every((cell) => cell.inverse))
  return (alternate && below.some(isStatus)) || (hasTitle && below.length > 0)
}

/** In a pager it follows the status. */
export function isInPager({ lines, cursor, box }: Area, caret: Place): boolean {
  const { text, cells } = lines[caret.line] as Line
  if (!cursor || box || !text) return false
  return text === ':' ? caret.index === 1 : !!cells[caret.index - 1]?.inverse && !!cells[0]?.inverse
}
