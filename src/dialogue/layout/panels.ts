import { type Cell, RGB, type Row } from '../../terminal/screen/grid.js'
import { questionIn, tidy } from '../words/text.js'
import { acceptAmong, partsOf } from './buttons.js'
import { type Control, type Controls, optionGroup, textBox } from './controls.js'
import { paintedAmong, sole } from './highlight.js'
import { isFaint, lineOf, paintOf, WORD } from './line.js'
import { type Screen, shared } from './reading.js'

/** A widget between a rule of `▔` and one of `▁`. With `▊` at its left it is a field or a list, and without, a button. */
interface Panel {
  top: number
  left: number
  isButton: boolean
  rule: Cell[]
  rows: Cell[][]
}

const TICK = /^\s*▐(.)▌\s*(.*)/
// A tick is always drawn. It is on where it stands out from its background by this much, of 255.
const LEAST_CONTRAST = 60

/** Fields, lists and buttons with thin block borders, whose focus and ticks show by colour alone. */
export const readPanels = shared((screen): Controls | undefined => {
  const { rows } = screen.grid
  const panels = rows.flatMap((_, top) => panelsFrom(rows, top))
  if (panels.length === 0) return undefined
  const fields = panels.filter(({ isButton }) => !isButton)
  // Buttons that touch share their rules.
  const buttons = panels.flatMap(({ isButton, rows, top }) =>
    isButton ? partsOf(lineOf(rows[rows.length >> 1] ?? [], top + 1), /\S+(?: \S+)*/g) : [],
  )
  const controls = fields.flatMap((panel) => controlIn(panel, screen) ?? [])
  if (controls.length < fields.length) return undefined
  const labels = buttons.map(({ text }) => text)
  const top = panels[0]?.top ?? 0
  const message = rows.slice(0, top).filter((row) => WORD.test(row.text) && !isHeader(row, rows))
  const written = fields.length > 0 ? '' : message.map(({ text }) => withoutDrawing(text)).join('\n')
  return {
    heading: { text: questionIn(written), written, row: top },
    controls,
    focus: sole(fields.map(({ rule }) => hasHue((rule[0] as Cell).fg))),
    buttons: {
      ...{ labels, rows: buttons.map(({ line }) => line.row), accept: acceptAmong(labels), byTab: true },
      focus: sole(buttons.map(({ cells }) => cells.every((cell) => cell.inverse))),
    },
  }
})

function panelsFrom(rows: readonly Row[], top: number): Panel[] {
  const { text, cells } = rows[top] as Row
  if (!text.includes('▔')) return []
  const columns = cells.map((cell) => (cell.text.length === 1 ? cell.text : '?')).join('')
  return [...columns.matchAll(/(?<=▊)▔[^▎]*(?=▎)|▔{3,}/g)].flatMap(({ 0: rule, index: left }) => {
    const cut = ({ cells }: Row) => cells.slice(left, left + rule.length)
    const bottom = rows.findIndex((row, index) => index > top && row.cells[left]?.text === '▁')
    if (bottom < top + 2) return []
    const inside = rows.slice(top + 1, bottom).map(cut)
    return { top, left, isButton: columns[left - 1] !== '▊', rule: cut(rows[top] as Row), rows: inside }
  })
}

function controlIn(panel: Panel, screen: Screen): Control | undefined {
  const { top } = panel
  const label = screen.knownFields.get(top + 1) ?? labelOf(panel, screen.grid.rows)
  const rows = panel.rows.filter((cells) => textOf(cells).trim())
  const ticks = rows.map((cells) => TICK.exec(textOf(cells)))
  const ground = paintOf(panel.rule[0] as Cell)
  const letters = rows.map((cells) => cells.filter((cell) => WORD.test(cell.text)).slice(-1))
  const lit = paintedAmong(letters, ground)
  // A highlight reaches the right edge in one row, and a scroll bar in all.
  const scrolls = panel.rows.filter((cells) => paintOf(cells.at(-2) as Cell) !== ground).length > 1
  const optionsOf = (shape: 'menu' | 'checklist' | 'radio', focus: number | undefined): Control => {
    const options = rows.map((cells, index) => ({
      label: withoutDrawing(ticks[index]?.[2] ?? textOf(cells)),
      row: top + 1 + panel.rows.indexOf(cells),
      ticked: shape === 'menu' ? undefined : standsOut(cells[cells.findIndex(({ text }) => text === '▐') + 1] as Cell),
    }))
    const group = optionGroup(label, shape, options, focus)
    return { ...group, row: top + 1, list: group.list && { ...group.list, inView: scrolls ? 'some' : 'all' } }
  }
  if (rows.length > 0 && ticks.every(Boolean))
    return optionsOf(ticks[0]?.[1] === '●' ? 'radio' : 'checklist', rows.length === 1 ? 0 : lit)
  // An editor's current line is lit too, but in grey.
  if (panel.rows.length > 1) return hasHue(letters[lit ?? -1]?.[0]?.bg ?? -1) ? optionsOf('menu', lit) : undefined
  const cells = panel.rows[0] as Cell[]
  const shown = textOf(cells).trim()
  if (/[▼▲]$/.test(shown)) return undefined
  const isPlaceholder = cells.some((cell) => cell.text !== ' ' && paintOf(cell) === ground && isFaint(cell))
  return textBox(label || (isPlaceholder ? shown : ''), top + 1, isPlaceholder ? '' : shown, cells.length - 4)
}

/** In the top rule, to the left, or above. */
function labelOf({ top, left, rule }: Panel, rows: readonly Row[]): string {
  const beside = [top, top + 1].map((row) => textOf(rows[row]?.cells.slice(0, left) ?? []).replace(/.*▎/, ''))
  const above = rows.slice(Math.max(0, top - 2), top).findLast(({ text }) => text)
  const isText = above && !/[▁▊]/.test(above.text) && !isHeader(above, rows)
  const places = [textOf(rule), ...beside, isText ? textOf(above.cells.slice(Math.max(0, left - 2))) : '']
  return places.map(withoutDrawing).find((text) => WORD.test(text)) ?? ''
}

/** The application's own title bar. */
const isHeader = (row: Row, rows: readonly Row[]): boolean => row === rows[0] && row.text.includes('⭘')

const textOf = (cells: readonly Cell[]): string => cells.map((cell) => cell.text).join('')
const withoutDrawing = (text: string): string => tidy(text.replace(/[─-▟]/g, ' '))

const standsOut = ({ fg, bg }: Cell): boolean => Math.abs(brightnessOf(fg) - brightnessOf(bg)) > LEAST_CONTRAST

function brightnessOf(colour: number): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
  return 0.3 * red + 0.6 * green + 0.1 * blue
}

function hasHue(colour: number): boolean {
  const channels = channelsOf(colour)
  return Math.max(...channels) - Math.min(...channels) > 32
}

function channelsOf(colour: number): number[] {
  if (colour >= RGB) return [16, 8, 0].map((shift) => (colour >> shift) & 0xff)
  if (colour >= 232) return [1, 1, 1].fill(8 + 10 * (colour - 232))
  if (colour >= 16) return [36, 6, 1].map((weight) => 51 * (Math.floor((colour - 16) / weight) % 6))
  return [1, 2, 4].map((bit) => (colour >= 0 && colour & bit ? 205 : 0))
}
