import { expect, test } from 'vitest'
import { encodeKey, expandKeys } from '../../src/terminal/keys.js'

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
  ['Ctrl+?', '\x7f'],
  ['*', '*'],
  ['**2', '**'],
  ['Down*2', '\x1b[B\x1b[B'],
  ['🔑', '🔑'],
])('%s sends %j', (name, bytes) => {
  expect(encodeKey(name)).toBe(bytes)
})

test('cursor keys follow the application mode', () => {
  expect(encodeKey('Up', { applicationCursor: true })).toBe('\x1bOA')
})

test.each(['Dwon', '', 'Ctrl+', 'Dwon*2', 'Down*', 'constructor'])(
  '%j is refused, with the names that exist',
  (name) => {
    expect(() => encodeKey(name)).toThrow(/^unknown key .*Enter, Tab/)
  },
)

test.each([
  ['Shift+Enter', '\x1b[13;2u', '\x1b[27;2;13~'],
  ['Ctrl+Enter', '\x1b[13;5u', '\x1b[27;5;13~'],
  ['Ctrl+Shift+A', '\x1b[97;6u', '\x1b[27;6;65~'],
  ['Ctrl+I', '\x1b[105;5u', '\x1b[27;5;105~'],
  ['Ctrl+1', '\x1b[49;5u', '\x1b[27;5;49~'],
  ['Ctrl+C', '\x03', '\x03'],
  ['Enter', '\r', '\r'],
])('a program that asked for extended keys gets %s as %j or %j', (name, kitty, xterm) => {
  expect(encodeKey(name, { extendedKeys: 'kitty' })).toBe(kitty)
  expect(encodeKey(name, { extendedKeys: 'xterm' })).toBe(xterm)
})

test('a key that has only an extended form is refused where the program has not asked for that', () => {
  expect(() => encodeKey('Ctrl+1', {})).toThrow('cannot press Ctrl+1')
})

test('counts are written out, within their limits', () => {
  expect(expandKeys(['Down*2', 'Ctrl+W * 1', 'Enter'])).toEqual(['Down', 'Down', 'Ctrl+W', 'Enter'])
  for (const key of ['Up*0', 'Up*1001', 'Up*9*9']) expect(() => expandKeys([key])).toThrow('count from 1 to 1000')
  expect(() => expandKeys(Array(11).fill('Up*1000'))).toThrow('the limit is 10000')
})
