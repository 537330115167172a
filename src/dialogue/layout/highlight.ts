import type { Cell } from '../../terminal/screen/grid.js'
import { isFaint, isGrey, paintOf, WORD } from './line.js'

export interface Highlight {
  index: number
  /** By the colour or weight of its letters alone. */
  faint: boolean
}

/** Which one of several entries, each given by its cells, stands out from the rest. */
export function highlightAmong(entries: readonly (readonly Cell[])[], ground: string): Highlight | undefined {
  const painted = paintedAmong(entries, ground)
  if (painted !== undefined) return { index: painted, faint: false }
  if (entries.length < 2) return undefined
  const letters = entries.map((cells) => cells.filter((cell) => WORD.test(cell.text)))
  const only = (test: (cell: Cell) => boolean) => sole(letters.map((cells) => cells.length > 0 && cells.every(test)))
  const index = only((cell) => cell.underline) ?? sole(letters.map(([first]) => !!first && !isFaint(first)))
  if (index !== undefined) return { index, faint: false }
  const [coloured, bold] = [colouredAmong(letters), only((cell) => cell.bold)]
  if (coloured !== undefined && bold !== undefined && coloured !== bold) return undefined
  const marked = coloured ?? bold
  return marked === undefined ? undefined : { index: marked, faint: true }
}

/** The one entry with a background that no other has. Between a grey and a colour, the colour is the highlight. */
export function paintedAmong(entries: readonly (readonly Cell[])[], ground: string): number | undefined {
  const paints = entries.map((cells) => new Set(cells.map(paintOf)))
  const own = paints.map((set) =>
    [...set].filter((paint) => paint !== ground && paints.every((other) => other === set || !other.has(paint))),
  )
  const isColour = (paint: string) => !isGrey(Number(paint)) && paint !== '0'
  return sole(own.map((list) => list.length > 0)) ?? sole(own.map((list) => list.some(isColour)))
}

function colouredAmong(letters: readonly (readonly Cell[])[]): number | undefined {
  const colours = letters.map((cells) => [...new Set(cells.map((cell) => cell.fg))].join())
  const isPlain = (colour: string) => ['-1', '7', '15'].includes(colour)
  return sole(
    colours.map((colour, index) => {
      const [other, ...rest] = new Set(colours.filter((_, each) => each !== index))
      const standsOut = /^\d+$/.test(colour) && !isPlain(colour) && !isGrey(Number(colour))
      return standsOut && rest.length === 0 && other !== colour
    }),
  )
}

/** The index of the only true value. */
export function sole(flags: readonly boolean[]): number | undefined {
  const index = flags.indexOf(true)
  return index >= 0 && index === flags.lastIndexOf(true) ? index : undefined
}
