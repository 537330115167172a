import { isKeyHelp } from '../words/key-help.js'
import type { Area } from './area.js'
import { leavesNoRoom } from './heading.js'
import { type Item, itemOf } from './item.js'
import { indentOf, type Line, lettersOf, paintOf } from './line.js'
import { OPEN_MARK } from './marks.js'
import { searchPromptOn } from './search-field.js'

/** Lines that line up as one list. */
export interface Block {
  items: Item[]
  first: number
  last: number
}

/** A row that stands for the entries out of view. */
export const MORE = /^\s*(?:\.\.\.|…|[↑↓▲▼]+|•{2,}|[↑↓▲▼(]?\s*(?:\.\.\.|…)?\s*(?:\d+ )?more\b[\w ]{0,12}[.)…↑↓]*)$/i

// Separators, disabled entries and the names of groups may stand between entries.
const LONGEST_GAP = 2

/** The list that the line at `index` would be an entry of. */
export function blockAround(area: Area, index: number, anchor: Item): Block {
  const block = { items: [anchor], first: index, last: index }
  const marked = !!(anchor.pointer || anchor.tick)
  for (const step of [-1, 1]) {
    for (let at = index + step, gap = 0; gap <= LONGEST_GAP; at += step) {
      const line = area.lines[at]
      if (!line?.text || OPEN_MARK.test(line.text) || MORE.test(line.text)) break
      if (searchPromptOn(area, at) !== undefined) break
      if (isWrapped(area, at, anchor)) continue
      const item = itemOf(line)
      if (item && linesUp(item, anchor) && !isAbout(line, item, marked)) {
        if (step < 0) block.items.unshift(item)
        else block.items.push(item)
        block[step < 0 ? 'first' : 'last'] = at
        gap = 0
      } else if (marked && (indentOf(line) > 0 || !item || line.text.startsWith('- '))) gap++
      else break
    }
  }
  return withoutHead(block, anchor, area)
}

/** The labels of the lines that stand between a list's entries, and of those with a dash just above or below them. */
export function labelsBetween({ lines }: Area, { items, first, last }: Block): string[] {
  const hasDash = (index: number) => /^\s*- /.test(lines[index]?.text ?? '')
  let [top, bottom] = [first, last]
  while (hasDash(top - 1)) top--
  while (hasDash(bottom + 1)) bottom++
  const others = lines.slice(top, bottom + 1).filter((line) => !items.some((item) => item.line === line))
  return others.flatMap((line) => line.text.slice(itemOf(line)?.start ?? line.text.length) || [])
}

/** The rest of an entry that was too long for its row, which goes on at the margin. */
function isWrapped(area: Area, index: number, anchor: Item): boolean {
  const [above, line] = [area.lines[index - 1], area.lines[index] as Line]
  const word = /^\S+/.exec(line.text)?.[0]
  const { pointer, tick } = itemOf(line) ?? {}
  return !!above && !!word && anchor.column > 0 && !pointer && !tick && leavesNoRoom(area, above, word)
}

function linesUp(item: Item, anchor: Item): boolean {
  if (anchor.tick) return !!item.tick && Math.abs(item.column - anchor.column) <= 4
  const aligned = item.column === anchor.column || endOfCode(item) === (endOfCode(anchor) ?? -1)
  return aligned && (!item.pointer || item.pointer === anchor.pointer)
}

/** Numbers before the entries may be aligned at their right. */
function endOfCode({ line, start }: Item): number | undefined {
  const code = /^[\da-f]{1,3}[.)]? /.exec(line.text.slice(start))
  return code ? start + code[0].length : undefined
}

/** A title, a separator or key help, in the column of the entries. */
function isAbout(line: Line, item: Item, marked: boolean): boolean {
  if (item.tick || item.pointer) return false
  return isKeyHelp(line.text) || /^\s*[-=─]+ .* [-=─]+$/.test(line.text) || (!marked && /[:?]$/.test(line.text))
}

/** A bold first line is a title or the head of a table, where something else marks the focus. */
function withoutHead(block: Block, anchor: Item, { ground }: Area): Block {
  const [head, ...rest] = block.items as [Item, ...Item[]]
  const isBold = ({ line }: Item) => lettersOf(line).every((cell) => cell.bold)
  const isPainted = ({ line }: Item) => lettersOf(line).some((cell) => paintOf(cell) !== ground)
  const isHead =
    (!!anchor.pointer || rest.some(isPainted)) && !head.pointer && !head.tick && isBold(head) && !rest.some(isBold)
  return isHead ? { ...block, items: rest, first: block.first + (anchor.pointer ? 0 : 1) } : block
}
