import { type Piece, plainTextOf } from '../pieces.js'
import { type Span, squeeze, unsqueeze } from '../text/squeeze.js'

// Text shorter than this turns up in ordinary output, so it counts as echo only in the likeliest places.
export const DISTINCT_LENGTH = 4

// A line editor that wraps by itself starts a row no more often than this.
const NARROWEST_ROW = 20

export const MASK_CHARACTERS = /^[*•●▪]+$/

/** A stretch of output, with what is needed to look for echo in it. */
export class Excerpt {
  readonly pieces: Piece[] = []
  text = ''
  /** The offsets at which the cursor went back, as it does when a line is drawn again. */
  readonly redraws: number[] = []

  constructor(pieces: readonly Piece[] = []) {
    this.add(pieces)
  }

  add(pieces: readonly Piece[]): void {
    for (const piece of pieces) {
      if (typeof piece !== 'string' && GOING_BACK.has(piece.op)) this.redraws.push(this.text.length)
      this.pieces.push(piece)
      // A filler's newline is a jump of the cursor, which does not finish a line.
      this.text += typeof piece === 'string' ? piece : plainTextOf(piece).replace('\n', '\r')
    }
  }

  /** The pieces before an offset, those up to a second one turned into echo, and the rest. */
  split([start, end]: Span): { before: Piece[]; echo: Piece[]; after: Piece[] } {
    const parts = { before: [] as Piece[], echo: [] as Piece[], after: [] as Piece[] }
    let at = 0
    for (const piece of this.pieces) {
      if (typeof piece === 'string') {
        const [from, to] = [Math.max(0, start - at), Math.max(0, end - at)]
        if (from > 0) parts.before.push(piece.slice(0, from))
        if (from < to && from < piece.length) parts.echo.push({ op: 'echo', text: piece.slice(from, to) })
        if (to < piece.length) parts.after.push(piece.slice(to))
      } else if (at < start) parts.before.push(piece)
      else if (at >= end) parts.after.push(piece)
      else if (piece.op !== 'filler') parts.echo.push(piece)
      at += plainTextOf(piece).length
    }
    return parts
  }
}

const GOING_BACK = new Set(['left', 'up', 'column', 'row', 'restore'])

/** Finds the echo of `typed` in the output that came while it was being typed. */
export function findEcho(excerpt: Excerpt, typed: string): Span | undefined {
  const { text } = excerpt
  const needle = squeeze(typed)
  if (!needle) return undefined
  const span = needle.length < DISTINCT_LENGTH ? findShort(text, needle) : findLong(excerpt, typed, needle)
  return span && widenToRedraw(excerpt, withTypedBlanks(text, span, typed))
}

function findShort(text: string, needle: string): Span | undefined {
  const squeezed = squeeze(text)
  if (squeezed.endsWith(needle)) {
    const span = unsqueeze(text, [squeezed.length - needle.length, squeezed.length])
    if (!isWordCharacter(text[span[0] - 1]) || MASK_CHARACTERS.test(needle) || /\r/.test(text)) return span
    if (squeezed === needle.charAt(0) + needle) return [0, span[1]]
  }
  if (!squeezed.startsWith(needle)) return undefined
  const span = unsqueeze(text, [0, needle.length])
  return isWordCharacter(text[span[1]]) || text.slice(0, span[0]).includes('\n') ? undefined : span
}

function findLong({ text, redraws }: Excerpt, typed: string, needle: string): Span | undefined {
  if (text.length < needle.length) return undefined
  const squeezed = squeeze(text)
  const start = squeezed.indexOf(needle)
  if (start >= 0) return unsqueeze(text, [start, start + needle.length])
  if (redraws.length === 0) return undefined
  // An editor that redraws puts prompts, hints and repeated letters between the ones typed.
  const scattered = findScattered(squeezed, needle)
  const span = scattered && unsqueeze(text, scattered)
  const rows = (part: string): number => part.split('\n').length
  return span && rows(text.slice(...span)) <= rows(typed) + typed.length / NARROWEST_ROW ? span : undefined
}

export function findScattered(text: string, needle: string): Span | undefined {
  let end = 0
  for (let index = 0; index < needle.length; index++) {
    end = text.indexOf(needle.charAt(index), end) + 1
    if (end === 0) return undefined
  }
  let start = end
  for (let index = needle.length - 1; index >= 0; index--) start = text.lastIndexOf(needle.charAt(index), start - 1)
  return [start, end]
}

export function withTypedBlanks(text: string, [start, end]: Span, typed: string): Span {
  const isBlank = (character?: string): boolean => character === ' ' || character === '\t'
  let [from, to] = [start, end]
  // A prompt may end in a blank too, so no more are taken than the typed ones can fill.
  const indent = typed.slice(0, typed.search(/[^ \t]/))
  const most = (text.endsWith(indent, start) ? indent : indent.replaceAll('\t', ' '.repeat(8))).length
  while (start - from < most && isBlank(text[from - 1])) from--
  if (isBlank(typed.at(-1))) while (isBlank(text[to])) to++
  return [from, to]
}

/** Where the echo's line was redrawn, all of that is echo: the prompt again, earlier frames, hints. */
function widenToRedraw({ text, redraws }: Excerpt, [start, end]: Span): Span {
  const lineStart = start > 0 ? text.lastIndexOf('\n', start - 1) + 1 : 0
  const newline = text.indexOf('\n', end)
  const lineEnd = newline < 0 ? text.length : newline
  const first = redraws.find((offset) => offset >= lineStart && offset < end)
  return first === undefined ? [start, end] : [lineStart === 0 ? 0 : Math.min(start, first), lineEnd]
}

function isWordCharacter(character: string | undefined): boolean {
  return character !== undefined && /[\p{L}\p{N}]/u.test(character)
}
