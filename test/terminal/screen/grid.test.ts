import { expect, test } from 'vitest'
import { RGB } from '../../../src/terminal/screen/grid.js'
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
