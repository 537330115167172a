import { expect, test } from 'vitest'
import { encodeKey } from '../../src/terminal/keys.js'
import { keysOfClick } from '../../src/terminal/mouse.js'

const click = (mouseTracking, mouseEncoding, at = [2, 3]) =>
  keysOfClick(at).map((key) => encodeKey(key, { mouseTracking, mouseEncoding }))

test.each([
  [1000, 1006, ['\x1b[<0;3;2M', '\x1b[<0;3;2m']],
  [1002, undefined, ['\x1b[M #"', '\x1b[M##"']],
  [1003, 1015, ['\x1b[32;3;2M', '\x1b[35;3;2M']],
  [1000, 1016, ['\x1b[<0;20;24M', '\x1b[<0;20;24m']],
  [9, undefined, ['\x1b[M #"', '']],
])('a click under tracking mode %s and encoding %s', (tracking, encoding, bytes) => {
  expect(click(tracking, encoding)).toEqual(bytes)
})

test('a column that the oldest encoding cannot name is refused', () => {
  expect(() => click(1000, undefined, [1, 96])).toThrow('reaches only to row and column 95')
  expect(click(1000, 1005, [1, 96])[0]).toBe('\x1b[M \x80!')
})
