import type { Point } from '../mouse.js'
import type { Grid } from './grid.js'

/** Two characters that belong to one word or number. Bars of keys run together, as in `F6SortByF7Nice` and `10Quit`. */
const JOINED = /^(?:[\p{Ll}\p{Lu}]\p{Ll}|\p{Lu}\p{Lu}|\d\d)$/u

/** The middle cell of each place that shows `text` as whole words. Any run of blanks stands for any other. */
export function placesOf(text: string, { rows }: Grid): Point[] {
  const wanted = text.trim().replace(/\s+/g, ' ').normalize()
  if (!wanted) return []
  return rows.flatMap(({ cells }, row) => {
    let line = ''
    const columns: number[] = []
    for (const [column, cell] of cells.entries()) {
      const shown = cell.text.replace(/\s/, ' ').normalize()
      if (shown === ' ' && line.endsWith(' ')) continue
      line += shown
      while (columns.length < line.length) columns.push(column)
    }
    const splitsWord = (at: number) => at > 0 && JOINED.test(line.slice(at - 1, at + 1))
    const places: Point[] = []
    for (let at = line.indexOf(wanted); at >= 0; at = line.indexOf(wanted, at + 1)) {
      if (splitsWord(at) || splitsWord(at + wanted.length)) continue
      places.push([row + 1, (columns[at + (wanted.length >> 1)] ?? 0) + 1])
    }
    return places
  })
}
