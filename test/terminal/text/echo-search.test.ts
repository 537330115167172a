import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findEcho } from '../../../src/terminal/input/echo-search.js'
import { HeldOutput } from '../../../src/terminal/input/held-output.js'
import { Scanner } from '../../../src/terminal/text/scanner.js'
import { textFrom } from './support.js'

const typing = (text) => ({ text, byKernel: false, ahead: false, question: '', entered: false, seen: false })

test('a search that follows growing output finds what a new search finds', () => {
  const read = textFrom(['> ', 'he', 'llo', ' world', 'hello world', '*', 'log', '\r', '\r\n', '\b', '\x1b[A'], 4)
  const step = fc.record({ read, change: fc.constantFrom({}, {}, {}, { entered: true }, { seen: true }) })
  fc.assert(
    fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
      const [scanner, held, typed] = [new Scanner(), new HeldOutput(), typing('hello world')]
      for (const { read, change } of steps) {
        for (const piece of scanner.scan(read).pieces) held.add(piece)
        Object.assign(typed, change)
        expect(findEcho(held.runs, typed)).toEqual(findEcho([...held.runs], typed))
      }
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('earlier repaints of a line are not read again at each new one', () => {
  const [scanner, held, typed] = [new Scanner(), new HeldOutput(), typing('hello world')]
  const repaint = (shown) => {
    for (const piece of scanner.scan(`\r> ${shown}`).pieces) held.add(piece)
    return findEcho(held.runs, typed)?.found
  }
  repaint('hel')
  expect(repaint('hello')).toBe('part')
  Object.defineProperty(held.runs[0], 'text', { get: () => expect.unreachable('read again') })
  expect(repaint('hello world')).toBe('whole')
})
