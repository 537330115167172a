import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createEmulator } from '../../../src/terminal/screen/emulator.js'
import { plainGrid, RGB, readGrid } from '../../../src/terminal/screen/grid.js'
import { Modes } from '../../../src/terminal/text/modes.js'
import { node, open, untilExit } from '../../support/terminals.js'

test('the grid has the look of each cell, the wrapped rows and the cursor', async () => {
  const output = `\x1b[?1049h\x1b[?25l\x1b[1;7ma\x1b[0;2;4;32;48;2;1;2;3m日\x1b[m\n${'x'.repeat(81)}`
  const { terminal } = open(node(`process.stdout.write(${JSON.stringify(output)})`))
  await untilExit(terminal)
  const { rows, cursor, alternate } = terminal.grid()
  expect(rows.slice(0, 3).map(({ text, wrapped }) => [text, wrapped])).toEqual([
    ['a日', false],
    ['x'.repeat(80), false],
    ['x', true],
  ])
  expect(rows[0].cells.slice(0, 4)).toMatchObject([
    { text: 'a', bold: true, inverse: true, dim: false, fg: -1, bg: -1 },
    { text: '日', bold: false, dim: true, underline: true, fg: 2, bg: RGB + 0x010203 },
    { text: '' },
    { text: ' ', fg: -1 },
  ])
  expect({ cursor, alternate }).toEqual({ cursor: { row: 2, column: 1, hidden: true }, alternate: true })
})

test('a grid that is made without the emulator is the one that the emulator gives', () => {
  const size = { rows: 3, cols: 6 }
  const parts = fc.constantFrom(
    'a',
    'b?',
    '~ ',
    ' ',
    'word',
    '\r\n',
    '\r\n',
    '\r\n',
    '\n',
    '\r',
    '\t',
    '\b',
    '日',
    '\x1b[1m',
  )
  let plain = 0
  const property = fc.property(fc.array(parts, { maxLength: 7 }), (output) => {
    const grid = plainGrid(output.join(''), size)
    if (!grid) return
    plain++
    const { xterm, write } = createEmulator(
      size,
      true,
      () => {},
      () => 0,
    )
    write(output.join(''))
    expect(grid).toEqual(readGrid(xterm.buffer.active, size, new Modes(), xterm.buffer.active.baseY))
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
  expect(plain).toBeGreaterThan(50)
})
