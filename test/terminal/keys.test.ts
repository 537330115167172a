import { expect, test } from 'vitest'
import { encodeKey } from '../../src/terminal/keys.js'

test.each([
  ['Enter', '\r'],
  ['esc', '\x1b'],
  ['Down', '\x1b[B'],
  ['Ctrl+C', '\x03'],
  ['ctrl-]', '\x1d'],
  ['Ctrl+Space', '\0'],
  ['Shift+Tab', '\x1b[Z'],
  ['Alt+b', '\x1bb'],
  ['Ctrl+Shift+Left', '\x1b[1;6D'],
  ['F1', '\x1bOP'],
  ['Ctrl+F5', '\x1b[15;5~'],
  ['+', '+'],
  ['🔑', '🔑'],
])('%s sends %j', (name, bytes) => {
  expect(encodeKey(name)).toBe(bytes)
})

test('cursor keys follow the application mode', () => {
  expect(encodeKey('Up', { applicationCursor: true })).toBe('\x1bOA')
})

test.each(['Dwon', '', 'Ctrl+', 'Ctrl+1', 'constructor'])('%j is refused, with the names that exist', (name) => {
  expect(() => encodeKey(name)).toThrow(/^unknown key .*Enter, Tab/)
})
