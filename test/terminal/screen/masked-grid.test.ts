import fc from 'fast-check'
import { expect, test } from 'vitest'
import { maskedGrid } from '../../../src/terminal/screen/masked-grid.js'
import { SimulatedClock } from '../../../src/terminal/simulated-clock.js'
import { createTerminal } from '../../../src/terminal/terminal.js'

const SECRET = 'QZ漢XJ W'

test('the cells show none of a secret, however it wraps, and all else in its place', () => {
  const part = fc.constantFrom(SECRET, `\x1b[7m${SECRET}\x1b[m`, 'ab', '字', '***', '*', '-', '\r\n.')
  const property = fc.property(fc.array(part, { maxLength: 12 }), fc.integer({ min: 10, max: 20 }), (parts, cols) => {
    let program
    const transport = { tty: true, listen: (listener) => (program = listener) }
    const terminal = createTerminal(transport, { size: { rows: 24, cols }, clock: new SimulatedClock() })
    terminal.secrets.add(SECRET)
    program.data(Buffer.from(`${parts.join('')}.`))
    const cellsOf = ({ rows }) => rows.flatMap(({ cells }) => cells.map(({ text }) => text))
    const [plain, masked] = [cellsOf(terminal.grid()), cellsOf(maskedGrid(terminal))]
    expect(masked.join('')).not.toMatch(/[QZ漢XJW]/)
    const placesOfLetters = (cells) => cells.flatMap((text, at) => (/[ab字.-]/.test(text) ? [`${at}${text}`] : []))
    expect(placesOfLetters(masked)).toEqual(placesOfLetters(plain))
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
})
