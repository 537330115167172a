// A dialog that paints the main screen leaves its boxes in the output. These keep the words, and drop the drawing.
import { withoutSpaces } from '../../sessions/markers.js'

/** A row of a dialog's box. It must be indented, so that a printed table is left alone. */
const BOX_ROW = /^ +[─-╿].*[─-╿] *$/
const EDGES = /^[─-╿ ]+|(?<![─-╿ ])[─-╿ ]+$/g
const RULE = /[─━═]{2,}/g

/** The output without its last lines, as far as the screen shows them. */
export function beforeScreen(output: string, screen: string): string {
  const rows = new Set(screen.split('\n').map(withoutSpaces)).add('')
  const lines = output.split('\n')
  return lines.slice(0, lines.findLastIndex((line) => !rows.has(withoutSpaces(line))) + 1).join('\n')
}

/** Cuts each row of a box down to its words. Where there is a box, blank lines go too. */
export function withoutFrames(output: string): string {
  const lines = output.split('\n')
  if (!lines.some((line) => BOX_ROW.test(line))) return output
  const words = lines.map((line) => (BOX_ROW.test(line) ? line.replace(EDGES, '').replace(RULE, '  ') : line))
  return words.filter((line) => line.trim()).join('\n')
}
