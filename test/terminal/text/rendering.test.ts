import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { render } from '../../../src/terminal/rendering.js'
import { Screen } from '../../../src/terminal/screen/screen.js'
import { Scanner } from '../../../src/terminal/text/scanner.js'
import { SIZE } from '../../support/terminals.js'
import { anyOutput, cut, cuts, piecesOf, plain, textFrom } from './support.js'

const rendered = (raw, size = SIZE) => render(piecesOf(raw), size)
const trimmed = (text) => text.replace(/ +$/gm, '').trimEnd()

function screenOf(reads, size) {
  const scanner = new Scanner()
  const screen = new Screen(size, true, scanner.modes, () => {})
  for (const read of reads) screen.write(scanner.scan(read))
  return screen.view((text) => text).text
}

test.each([
  ['long line\rshort', 'shortline'],
  ['long line\rshort\x1b[K', 'short'],
  ['long line\r         \rok\r\n', 'ok\n'],
  ['abc\b\b\x1b[P', 'ac'],
  ['日本語\rx', 'x 本語'],
  ['e\u0301e\bx', 'e\u0301x'],
  ['a\tb', 'a\tb'],
  ['kept  \r\n', 'kept  \n'],
  ['> 1+1\r\n2\x1b[A\x1b[6G\x1b[B\x1b[2K\x1b[A\r\n2\r\n', '> 1+1\n2\n'],
  ['before\r\n\x1b[?1049hmenu\x1b[?1049lafter', 'before\nafter'],
  [' --More-- \r                 \rname x \r\n', 'name x \n'],
  ['--More--\b\b\b\b\b\b\b\b        \b\b\b\b\b\b\b\b\r\nb', '\nb'],
  ['✅ 🫠 10\x1b[8G7', '✅ 🫠 17'],
  ['\x1b(0lqk\x1b(Bq\x1b)0\x0ex\x0fx', '┌─┐q│x'],
  ['\x1b(0\x1b7\x1b(B\x1b8q\x1b[!pq', '─q'],
])('%j leaves %j', (raw, text) => {
  expect(rendered(raw)).toBe(text)
})

describe.each(['\x1b[H\x1b[2J', '\x1b[2J\x1b[H', '\x1b[H\x1b[J', '\x1b[1;1H\x1b[0J', '\x1b[H\x1b[2J\x1b[3J', '\x1bc'])(
  'with the clear %j',
  (clear) => {
    const frames = (...texts) => rendered(texts.map((text) => clear + text.replaceAll('\n', '\r\n')).join(''))

    test('what came before it is kept', () => {
      expect(rendered(`error\r\n\r\nhalf${clear}done`)).toBe('error\n\nhalf\ndone')
      expect(rendered(`error\r\n${clear}${clear}`)).toBe('error\n')
      expect(frames('test a\nFAILED\n', 'test b\nFAILED\n')).toBe('test a\nFAILED\ntest b\nFAILED\n')
    })

    test.each([3, 24, 60])('a repainted screen of %i lines costs one copy', (count) => {
      const screen = Array.from({ length: count }, (_, index) => `row ${index}\n`).join('')
      const copies = frames(...Array(50).fill(screen)).split(`row ${count - 1}\n`).length - 1
      expect(copies).toBe(1)
    })

    test('a repaint adds only the lines that it would wipe out', () => {
      expect(frames('Jobs\nwaiting\nq quits', 'Jobs\nerror\nq quits', 'Jobs\ndone\nq quits')).toBe(
        'waiting\nerror\nJobs\ndone\nq quits',
      )
    })
  },
)

test('a line wider than the terminal stays one line, and CR returns to the start of its last row', () => {
  expect(rendered('0123456789abcde\rX', { rows: 5, cols: 10 })).toBe('0123456789Xbcde')
})

test('a flood comes out whole', () => {
  const text = `${Array.from({ length: 50_000 }, (_, index) => `line ${index}`).join('\n')}\n${'🔑'.repeat(100_000)}`
  const reads = text.replaceAll('\n', '\r\n').match(/.{1,4000}/gsu)
  expect(render(piecesOf(...reads), SIZE)).toBe(text)
})

const WIDE = { rows: 45, cols: 250 }
const LINES = [
  'a',
  'word',
  ' ',
  'é',
  '日',
  '✅',
  '🫠',
  '\x1b(0',
  '\x1b(B',
  '\r\n',
  '\x1b[1m',
  '\x1b[m',
  '\0',
  '\x1b[2C',
  '\x1b]0;t\x07',
]
const EDITS = [
  '\r',
  '\b',
  '\x1b[K',
  '\x1b[1K',
  '\x1b[2K',
  '\x1b[2D',
  '\x1b[4G',
  '\x1b[A',
  '\x1b[B',
  '\x1b[2X',
  '\x1b[J',
]

test("plain text agrees with xterm's screen on line-oriented output", () => {
  const property = fc.property(textFrom(LINES), (raw) => {
    expect(trimmed(plain(raw))).toBe(screenOf([raw], WIDE))
  })
  fc.assert(property, { seed: 12, numRuns: 200 })
})

test("a rendering agrees with xterm's screen on lines that are edited", () => {
  const property = fc.property(textFrom([...LINES, ...EDITS]), (raw) => {
    expect(trimmed(rendered(raw, WIDE))).toBe(screenOf([raw], WIDE))
  })
  fc.assert(property, { seed: 13, numRuns: 400 })
})

test('cutting any output never changes its rendering', () => {
  const size = { rows: 4, cols: 10 }
  const property = fc.property(anyOutput, cuts, (raw, places) => {
    const reads = cut([...raw], places).map((characters) => characters.join(''))
    expect(render(piecesOf(...reads), size)).toBe(rendered(raw, size))
  })
  fc.assert(property, {
    examples: [
      ['a\ba\x1b[999b\x1b[2;3HH', [2]],
      ['a\ba\x1b[999b\x1b[2;3HH', [3]],
    ],
    seed: 14,
    numRuns: 2000,
  })
})

test('a screen that skipped most of a flood shows its end', () => {
  const reads = Array.from({ length: 30_000 }, (_, index) => `\x1b[32mline\x1b[m ${index}\r\n`)
  expect(screenOf([...reads, '$ '], { rows: 3, cols: 20 })).toBe('line 29998\nline 29999\n$')
})
