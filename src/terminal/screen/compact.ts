import type { Cell, Grid, Row } from './grid.js'
import type { Highlight } from './highlights.js'
import { paddingOf } from './padding.js'
import { coloursOf } from './palette.js'

const UPRIGHT = /[│┃║┆┇┊┋╎╏▏▕▎▊]/
/** All the other box lines, and the blocks that edges are drawn with. */
const LEVEL = /[\u2500-\u257f▔▁▀▄]/
/** A row with one of these has a border. One with less, such as `├─ file`, is the branch of a tree. */
const BORDER = /[─━═╌┄▔▁▀▄]{4}|[─━═][┐┘┤╮╯╗╝╣┓┛┫]|\+-{3,}\+/
/** A cell of a scroll bar, at the end of a row. */
const THUMB = /(?<= {2})(?:[▁-▇]{1,2}|[▒▮])(?=[ \0]*$)/
/** Too wide to be a few empty cells of a table, such as a calendar's. */
const LONG_GAP = /(?<=[^\s\u2500-\u257f]) {32,}(?=[^\s\u2500-\u257f])/g
const IN_A_BOX = new RegExp(`^ *${UPRIGHT.source}.*${UPRIGHT.source}`)
/** Letters with less contrast than this cannot be read. */
const FAINT = 1.6

/** Stands for an upright line while a row is worked on. No cell holds it. */
const EDGE = '\0'

/**
 * Each row of the screen in few bytes: highlights between `«` and `»`, no borders or padding, and `|` where a line
 * parts two columns. Text inside a box is indented as it is from the box's edge.
 */
export function compactRows({ rows, cursor }: Grid, highlights: readonly Highlight[]): string[] {
  const padding = paddingOf(rows)
  // In an editor or a pager, such a box is a table in the file.
  const isDrawing = ({ cells }: Row) => cursor.hidden || cells.some(({ bg, inverse }) => bg !== -1 || inverse)
  const hasAsciiBox = rows.some((row) => /^\s*\+-{3,}.*\+$/.test(row.text) && isDrawing(row))
  const lines = rows.map(({ cells, text }, row) => {
    // With a cursor and no box, as in an editor or a pager, the blanks may be part of a file.
    const isPadded = cursor.hidden || IN_A_BOX.test(text)
    const texts = cells.map((_, column) => (isPadded ? padding[row]?.get(column) : undefined) ?? textAt(cells, column))
    for (const { start, end } of highlights.filter((each) => each.row === row)) {
      const first = texts[start - 1] === '[' && cells[start - 1]?.text === '▐' ? start - 1 : start
      texts[first] = `«${texts[first]}`
      texts[end - 1] += '»'
    }
    const marked = texts.join('').replace(/«[^»]*»/g, withoutPadding)
    const line = withoutLines(isPadded ? marked.replace(LONG_GAP, '  ') : marked, BORDER.test(text), hasAsciiBox)
    // A box has a line on both sides. A single one is a gutter or a tree's trunk.
    const isBoxed = /^ *\0.*\0/.test(line)
    return { isBoxed, text: withColumns(isBoxed ? line.replace(/^ *\0/, '') : line, isPadded) }
  })
  const indents = lines.filter(({ isBoxed, text }) => isBoxed && text).map(({ text }) => text.search(/\S/))
  const margin = Math.min(...indents)
  return lines.map(({ isBoxed, text }) => (isBoxed ? text.slice(margin) : text))
}

/** A bar is padded to the width of the screen. */
const withoutPadding = (highlight: string) => highlight.replace(/ {16,}/g, '  ')

/** A box of half blocks has its tick in it even when it is off, in a colour that hides it. */
function textAt(cells: readonly Cell[], column: number): string {
  const cell = cells[column] as Cell
  const isBoxAt = (at: number) => cells[at - 1]?.text === '▐' && cells[at + 1]?.text === '▌'
  // vim parts its windows with this.
  if (cell.text === '|' && cell.inverse && !cells[column + 1]?.inverse) return '│'
  if (isBoxAt(column)) return contrastOf(cell) < FAINT ? ' ' : cell.text
  return isBoxAt(column + 1) ? '[' : isBoxAt(column - 1) ? ']' : cell.text
}

/** As the web's guidelines measure it: from 1 for none, to 21. */
function contrastOf(cell: Cell): number {
  const light = (colour: string) => {
    const [red = 0, green = 0, blue = 0] = [0, 2, 4].map(
      (at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2,
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
  }
  const { ink, paper } = coloursOf(cell)
  return Math.max(light(ink) / light(paper), light(paper) / light(ink))
}

function withoutLines(line: string, hasBorder: boolean, hasAsciiBox: boolean): string {
  const drawn = hasAsciiBox
    ? line
        .replace(/\+-[-+]+|-{2,}\+/g, (rule) => (hasBorder ? '─'.repeat(rule.length) : rule))
        .replace(/^( *)\|(.*)\|( *)$/, '$1│$2│$3')
    : line
  // A thin block after a full one is no border, but the end of a bar in a chart.
  const edged = drawn.replace(new RegExp(`(?<!█)${UPRIGHT.source}`, 'g'), EDGE).replace(THUMB, '')
  const rule = new RegExp(` *(?:${LEVEL.source} *)+`, 'g')
  // A gap takes the place of a rule, so that two titles stay apart.
  const plain = hasBorder ? edged.replace(rule, (_, at: number) => (at === 0 ? '' : '  ')) : edged
  return plain.replace(/-{16,}/g, '---')
}

/** Uprights at the ends go. Between words they become `|`, one for each column that ends there. A pane keeps its indentation. */
function withColumns(line: string, isPadded: boolean): string {
  const [, indent = '', rest = ''] = /^([ \0]*)(.*)$/s.exec(line) ?? []
  const words = rest.replace(/[\s\0]+$/, '').replace(isPadded ? / *\0+ */g : / *\0+/g, '|')
  return words && indent.replaceAll(EDGE, ' ') + words
}
