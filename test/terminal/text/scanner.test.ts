import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SimulatedClock } from '../../../src/terminal/simulated-clock.js'
import { createTerminal } from '../../../src/terminal/terminal.js'
import { Scanner } from '../../../src/terminal/text/scanner.js'
import { ScriptedProgram } from '../../support/scripted-program.js'
import { SIZE } from '../../support/terminals.js'
import { anyOutput, cut, cuts, plain } from './support.js'

test.each([
  ['colour', '\x1b[1;38:2::1:2:3m'],
  ['a private mode', '\x1b[?25;2004h'],
  ['an intermediate byte', '\x1b[2 q'],
  ['keyboard protocols', '\x1b[>4;2m\x1b[=1;1u\x1b[<u'],
  ['a title ended by BEL', '\x1b]0;title\x07'],
  ['a link ended by ST', '\x1b]8;;file:///a\x1b\\'],
  ['a device string', '\x1bPq#0;2~~\x1b\\'],
  ['an application string', '\x1b_Gf=100;AAAA\x1b\\'],
  ['privacy and start-of-string', '\x1b^x\x1b\\\x1bXy\x1b\\'],
  ["screen's title", '\x1bkname\x1b\\'],
  ['a character set', '\x1b(B\x1b)0\x0e\x0f'],
  ['the keypad', '\x1b=\x1b>'],
  ['eight-bit controls', '\x9b1m\x9d0;t\x9c'],
  ['a cancelled sequence', '\x1b[12\x18'],
  ['a wrapped clipboard', '\x1b]52;c;AAAA\r\nBBBB\x07'],
  ["tmux's wrapper", '\x1bPtmux;\x1b\x1b]0;t\x07\x1b\\'],
  ['NUL, BEL and DEL', '\0\x07\x7f'],
  ['an image of a megabyte', `\x1b]1337;${'A'.repeat(2 ** 20)}\x07`],
])('%s leaves no trace, wherever a read ends', (_, noise) => {
  const text = `a${noise}b`
  for (const at of [...Array(40).keys(), text.length - 2]) expect(plain(text.slice(0, at), text.slice(at))).toBe('ab')
})

test.each([
  ['a\r\nb\r\r\nc', 'a\nb\nc'],
  ['a\x1b[3Cb', 'a   b'],
  ['abc\x1b[2D\x1b[2Cd', 'abcd'],
  ['a\x1b[9Gb', 'a b'],
  ['10%\r20%', '10%\n20%'],
  ['\x1b[1;1Ha\x1b[1;9Hb\x1b[2;1Hc', 'a b\nc'],
  ['Name: \x1b[7G', 'Name: '],
  ['-\x1b[3b', '----'],
  ['More\b\b\b\b    \b\b\b\bhost', 'More\n    \nhost'],
  ...[...']P^_Xk'].map((opener) => [`a\x1b${opener}b\r\nc`, 'ab\nc']),
  ['\x1b]0;ERROR\x1b[m!', '0;ERROR!'],
  ['\x1b]52;c;AA\r\nit failed', '52;c;AA\nit failed'],
  ['one\nâ\x80\x9d1 Ã\x8d Ä\x9bm â\x80\x9c\x90 end', 'one\nâ1 Ã Äm â end'],
])('%j is %j to patterns', (raw, text) => {
  expect(plain(raw)).toBe(text)
})

test('modes are followed, and a reset clears them', () => {
  const scanner = new Scanner()
  const flags = ['applicationCursor', 'bracketedPaste', 'alternateScreen', 'cursorHidden', 'synchronized']
  scanner.scan('\x1b[?1;2004;1049;2026h\x1b[?25l')
  expect(flags.filter((flag) => scanner.modes[flag])).toEqual(flags)
  scanner.scan('\x1bc')
  expect(flags.filter((flag) => scanner.modes[flag])).toEqual([])
})

test.each([
  ['\x1b[>1u', 'kitty'],
  ['\x1b[=5;1u', 'kitty'],
  ['\x1b[>1u\x1b[>3u\x1b[<u', 'kitty'],
  ['\x1b[>1u\x1b[<u', undefined],
  ['\x1b[?1049h\x1b[>1u\x1b[?1049l', undefined],
  ['\x1b[>4;2m', 'xterm'],
  ['\x1b[>4;2m\x1b[>4;m', undefined],
])('after %j, extended keys are %s', (raw, form) => {
  const scanner = new Scanner()
  scanner.scan(raw)
  expect(scanner.modes.extendedKeys).toBe(form)
})

test('cutting output at any bytes never changes the plain text, which has no controls', () => {
  const transcriptOf = (reads) => {
    const clock = new SimulatedClock()
    const program = new ScriptedProgram(clock, () => {})
    const { transcript } = createTerminal(program, { size: SIZE, clock })
    for (const read of reads) program.print(read)
    return transcript.slice(0)
  }
  const property = fc.property(anyOutput, cuts, (output, places) => {
    const bytes = Buffer.from(output)
    const whole = transcriptOf([bytes])
    expect(transcriptOf(cut(bytes, places))).toBe(whole)
    expect(whole).not.toMatch(/[\0-\x08\x0b-\x1f\x7f-\x9f\ufffd]/)
  })
  fc.assert(property, { seed: 11, numRuns: 3000 })
})
