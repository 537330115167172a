import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { SimulatedClock } from '../../../src/terminal/simulated-clock.js'
import { createTerminal } from '../../../src/terminal/terminal.js'
import { ScriptedProgram } from '../../support/scripted-program.js'

function start(size = { rows: 5, cols: 10 }) {
  const clock = new SimulatedClock()
  const program = new ScriptedProgram(clock, (self) => self.key())
  return { clock, program, terminal: createTerminal(program, { size, clock }) }
}

function warnings() {
  const spy = vi.spyOn(process, 'emitWarning').mockImplementation(() => {})
  onTestFinished(() => spy.mockRestore())
  return spy.mock.calls
}

const number = fc.constantFrom('', 0, 1, 1, 2, 3, 4, 5, 6, 7, 10, 38, 47, 999, 1047, 1049, 2026, 2147483647)
const control = fc
  .tuple(
    fc.constantFrom('', '', '', '', '?', '?', '>', '='),
    fc.array(number, { maxLength: 3 }),
    fc.constantFrom('', '', '', '', '', '', ' ', "'", '"', '$', '!'),
    fc.constantFrom(...'@ABCDEFGHHIJJKLMPSTXZ`abcdefghlmnpqrrstu}~'),
  )
  .map(([mark, numbers, between, final]) => `\x1b[${mark}${numbers.join(';')}${between}${final}`)
const other = fc.constantFrom(
  ...[
    'a',
    'abcdefghijk',
    '漢',
    '漢字漢字漢字',
    '👩‍👩‍👧',
    '\u0301',
    '\r',
    '\n',
    '\b',
    '\t',
    '\x0e',
    '\x0f',
    '\x18',
    '\x9b',
  ],
  ...['7', '8', 'D', 'E', 'H', 'M', 'c', '#8', '(0', '', '[', '[999;999H', '[?45h', '[?7l', '[?6h', '[4h'].map(
    (rest) => `\x1b${rest}`,
  ),
  ...['\x1b]8;;a\x07', '\x1b]8;;\x07', '\x1b]4;1;?\x07', '\x1b]0;', '\x1bP$qm\x1b\\', '\x1b[4:3m', '\x1b[58:5:1m'],
)
const size = fc.record({ rows: fc.integer({ min: 1, max: 6 }), cols: fc.integer({ min: 2, max: 12 }) })
const output = fc.array(fc.oneof(control, other), { maxLength: 30, size: 'max' }).map((parts) => parts.join(''))
const step = fc.oneof({ arbitrary: output, weight: 5 }, { arbitrary: size, weight: 1 })

test('no stream of escapes and resizes makes any view of a terminal fail', () => {
  const warned = warnings()
  const survives = fc.property(size, fc.array(step, { minLength: 1, maxLength: 8 }), (first, steps) => {
    warned.length = 0
    const { program, terminal } = start(first)
    for (const each of steps) {
      if (typeof each === 'string') program.print(Buffer.from(each))
      else terminal.resize(each)
      expect(terminal.grid().rows).toHaveLength(terminal.size.rows)
      for (const view of ['screen', 'prompt', 'readiness']) terminal[view]()
      terminal.lines.view()
    }
    expect([terminal.failure, ...warned]).toEqual([undefined])
  })
  fc.assert(survives, { seed: 20, numRuns: Number(process.env.FUZZ_RUNS ?? 500) })
})

test.each(['\x1b[1J', '\x1b[?1J'])('erasing above from the last cell erases the screen: %j', (erase) => {
  const warned = warnings()
  const { program, terminal } = start()
  program.print(`text\x1b[999;999H${erase}\x1b[6n`)
  expect([terminal.screen().text, program.received, warned]).toEqual(['', '\x1b[5;10R', []])
})

test('a fault in the emulator costs neither the program, nor a reply, nor later output', () => {
  const warned = warnings()
  const { program, terminal } = start()
  terminal.xterm().parser.registerCsiHandler({ final: 'z' }, () => JSON.parse('broken'))
  program.print('ab\x1b[6n\x1b[zcd\x1b[6n')
  program.print('ef')
  expect([terminal.screen().text, program.received]).toEqual(['abcdef', '\x1b[1;3R\x1b[1;5R'])
  expect([terminal.failure, warned.length]).toEqual([undefined, 1])
})
