import type { Cell } from '../../terminal/screen/grid.js'
import { endBeforeHint, isFaint, type Line, WORD } from './line.js'
import { CLOSED_MARK } from './marks.js'

/** A line, read as an entry of a list. */
export interface Item {
  line: Line
  pointer: string | undefined
  /** An arrow that says that the list goes on. */
  scrolls: boolean
  tick: string | undefined
  ticked: boolean
  /** Where its tick mark or else its label starts, and where the label starts and ends. */
  column: number
  start: number
  end: number
}

const POINTER = String.raw`(?:>>|=>|->|[>*])(?=[\s[(◯◉○●])|[❯›»‣▸▶►▷→➜➤➔]|👉`
const TICKED = String.raw`[◉●◼■▣☑☒✔✓√⬢✅]|\[[xX*+•✓✔]\]|\([xX*•]\)`
const UNTICKED = String.raw`[◯○◻□▢☐⬚⬡•⬜]|\[ \]|\( \)`
const ITEM = new RegExp(
  String.raw`^\s*(?<scrolls>[↑↓⭡⭣⇡⇣]\s+|[v^] (?=[^\s\d]))?(?:(?<pointer>${POINTER})|-(?=\s))?\s*` +
    String.raw`(?:(?<tick>(?<ticked>${TICKED})|${UNTICKED})\s+)?(?<label>\S.*?)(?:\s+[│┃].*|\s{2,}[┐┘█▲▼])?$`,
  'du',
)

const BLACK_OR_RED = [0, 1, 9]

export function itemOf(line: Line): Item | undefined {
  const found = ITEM.exec(line.text)
  const { pointer, scrolls, tick, ticked, label = '' } = found?.groups ?? {}
  const places = found?.indices?.groups
  if (!places?.label || !(WORD.test(label) || pointer || tick)) return undefined
  const [start, end] = places.label
  const column = places.tick?.[0] ?? start
  // Some lists put the same check mark before every entry, and grey it out where it is off.
  const cell = line.cells[column] as Cell
  const greyed = /[✔✓√]/.test(tick ?? '') && (isFaint(cell) || BLACK_OR_RED.includes(cell.fg))
  return { line, pointer, scrolls: !!scrolls, tick, ticked: !!ticked && !greyed, column, start, end }
}

/** Any other sign may be a pointer, if the lines around it leave its column blank. */
export function itemAfterSign(line: Line): Item | undefined {
  const [lead, pointer] = /^\s*([\p{S}•·])\uFE0F?\s+(?=\S)/u.exec(line.text) ?? []
  if (!lead || CLOSED_MARK.test(line.text)) return undefined
  const [start, end] = [lead.length, line.text.length]
  return { line, pointer, scrolls: false, tick: undefined, ticked: false, column: start, start, end }
}

export const cellsOf = ({ line, column, start, end }: Item): Cell[] =>
  line.cells.slice(line.text[column] === '[' || line.text[column] === '(' ? column : start, end)

/** The items' labels, with columns two spaces apart and without a faint hint that only some of them show. */
export function labelsOf(items: readonly Item[], boxed: boolean): string[] {
  const labels = items.map(({ line, start, end }) => {
    const cut = endBeforeHint(line, start, end)
    return ' '.repeat(start) + line.text.slice(start, /^\s+(?:\(|- |— |– )/.test(line.text.slice(cut)) ? cut : end)
  })
  const second = secondColumnOf(labels, boxed)
  return labels.map((label) =>
    (second ? `${label.slice(0, second)} ${label.slice(second)}` : label).replace(/\s{2,}/g, '  ').trim(),
  )
}

/** The longest entry of a first column is often just one space from the second. */
function secondColumnOf(labels: readonly string[], boxed: boolean): number | undefined {
  const startsAt = (label: string, index: number) => /\S +\S$/.test(label.slice(0, index + 1))
  const aligned = [...(labels[0] ?? '').matchAll(/(?<= )\S/g)]
    .map(({ index }) => index)
    .filter((index) => labels.every((label) => label.length > index && startsAt(label, index)))
  const padded = aligned.find((index) => labels.some((label) => label[index - 2] === ' '))
  return padded ?? (boxed && labels.length > 1 ? aligned[0] : undefined)
}
