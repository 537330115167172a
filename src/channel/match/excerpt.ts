import type { Piece } from '../../terminal/pieces.js'
import { render } from '../../terminal/rendering.js'
import { VOID } from '../../terminal/text/line.js'
import type { Span } from '../../terminal/text/squeeze.js'
import { widthOf } from '../../terminal/text/width.js'
import type { Terminal } from '../../terminal/types.js'

const LONGEST_LEAD = 1000

/** Where the line that holds `offset` starts, unless that is far back. */
export function lineStartBefore({ transcript }: Terminal, offset: number): number {
  const from = Math.min(offset, Math.max(transcript.start, offset - LONGEST_LEAD))
  const newline = transcript.slice(from, offset).lastIndexOf('\n')
  return newline < 0 && offset - from === LONGEST_LEAD ? offset : from + newline + 1
}

/** A stretch of output as it looks once drawn, without echo, the `hidden` spans or blank lines around it. */
export function captureText(terminal: Terminal, [from, to]: Span, hidden: readonly Span[]): string {
  if (to <= from) return ''
  // The start of the line takes up its columns, so that cursor movement lands where it did.
  const lineStart = lineStartBefore(terminal, from)
  const later = hidden.slice(hidden.findLastIndex(([, end]) => end <= from) + 1)
  const spans: Span[] = [[lineStart, from], ...repainted(terminal, [from, to]), ...later]
  spans.sort(([one], [other]) => one - other)
  const pieces: Piece[] = []
  let next = 0
  for (const [piece, offset] of terminal.transcript.pieces(lineStart, to)) {
    if (typeof piece !== 'string') {
      pieces.push(piece.op === 'echo' ? blank(piece.text) : piece)
      continue
    }
    let done = 0
    for (let span = spans[next]; span && span[0] < offset + piece.length; span = spans[++next]) {
      const start = Math.max(done, span[0] - offset)
      const end = Math.max(start, span[1] - offset)
      pieces.push(piece.slice(done, start), blank(piece.slice(start, end)))
      done = end
      if (end > piece.length) break
    }
    pieces.push(piece.slice(done))
  }
  const text = render(pieces.filter(Boolean), terminal.size)
  const startsInLine = lineStart < from && !/^[ \t]*\n/.test(terminal.transcript.slice(from, from + LONGEST_LEAD))
  return trimBlankLines(startsInLine ? text.trimStart() : text)
}

/** Text further right on the first line, such as a shell's second prompt, that was there before and is painted again. */
function repainted({ transcript }: Terminal, [from, to]: Span): Span[] {
  const before = new Set<string>()
  const spans: Span[] = []
  let jumped = false
  for (const [piece, offset] of transcript.pieces(from - LONGEST_LEAD, Math.min(to, from + LONGEST_LEAD))) {
    if (typeof piece !== 'string') {
      if ('n' in piece) jumped = piece.op === 'right' || (piece.op === 'column' && piece.n > 0)
      continue
    }
    const [text = ''] = piece.split('\n', 1)
    if (jumped && offset < from) before.add(text)
    else if (jumped && before.has(text)) spans.push([offset, offset + text.length])
    if (text !== piece && offset + piece.lastIndexOf('\n') >= from) break
    if (text !== piece) before.clear()
    jumped = false
  }
  return spans
}

function blank(text: string): string {
  return text.replace(/[^\n]/gu, (character) => VOID.repeat(widthOf(character)))
}

/** A finished line keeps its blanks; one that a match cut short does not. */
function trimBlankLines(text: string): string {
  const end = text.trimEnd().length
  if (end === 0) return ''
  const start = text.lastIndexOf('\n', text.length - text.trimStart().length) + 1
  return text.slice(start, Math.max(end, text.indexOf('\n', end)))
}
