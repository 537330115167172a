import fc from 'fast-check'
import { plainTextOf } from '../../../src/terminal/pieces.js'
import { Scanner } from '../../../src/terminal/text/scanner.js'

export function piecesOf(...reads) {
  const scanner = new Scanner()
  return reads.flatMap((read) => scanner.scan(read).pieces)
}

export const plain = (...reads) =>
  piecesOf(...reads)
    .map(plainTextOf)
    .join('')

export const textFrom = (parts, maxLength = 40) =>
  fc.array(fc.constantFrom(...parts), { maxLength, size: 'max' }).map((each) => each.join(''))

/** Whole sequences, and scraps of them. */
export const anyOutput = textFrom([
  ...['a', 'word', ' ', 'é', '日', '🔑', '\n', '\r\n', '\r', '\b', '\t', '\0', '\x07', '\x18', '\x7f', '\x9b', '\x9c'],
  ...[
    '\x1b',
    '[',
    ']',
    '\\',
    'P',
    ';',
    '?',
    '1',
    '99999999999',
    'm',
    'H',
    'K',
    'C',
    'b',
    '(',
    '\x1b[',
    '\x1b]',
    '\x1b\\',
  ],
  ...[
    '\x1b[31m',
    '\x1b[2C',
    '\x1b[3D',
    '\x1b[A',
    '\x1b[2;3H',
    '\x1b[2J',
    '\x1b[?1049h',
    '\x1b[?1049l',
    '\x1b7',
    '\x1b8',
  ],
])

export const cuts = fc.array(fc.nat(), { maxLength: 12, size: 'max' })

/** Cuts a string or a buffer at the given places, taken modulo its length. */
export function cut(whole, places) {
  const ends = [...places.map((place) => place % (whole.length + 1)).sort((a, b) => a - b), whole.length]
  return ends.map((end, index) => whole.slice(ends[index - 1] ?? 0, end))
}
