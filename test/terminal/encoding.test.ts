import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { encodingNamed } from '../../src/terminal/encoding.js'
import { openTerminal } from '../../src/terminal/open.js'
import { SimulatedClock } from '../../src/terminal/simulated-clock.js'
import { createTerminal } from '../../src/terminal/terminal.js'
import { scratch } from '../support/scratch.js'
import { ScriptedProgram } from '../support/scripted-program.js'
import { SIZE, sh, untilExit } from '../support/terminals.js'

/** The plain text of bytes that arrive one at a time. */
function textOf(bytes, format) {
  const clock = new SimulatedClock()
  const program = new ScriptedProgram(clock, () => {})
  const { transcript } = createTerminal(program, { size: SIZE, clock, ...format })
  for (const byte of bytes) program.print(Buffer.of(byte))
  return transcript.slice(0)
}

test.each([
  ['gbk', 'd5c5c8fd', '张三'],
  ['gbk', 'd50a', '\ufffd\n'],
  ['gb18030', 'c3fb9439fc36', '名😀'],
  ['Shift_JIS', '955c', '表'],
  ['cp437', 'dac4bf', '┌─┐'],
  ['latin1', '809b9d31fcff', '\x80\x9b\x9d1üÿ'],
])('%s reads %s as %j, however it is cut', (name, hex, text) => {
  expect(textOf(Buffer.from(hex, 'hex'), { encoding: encodingNamed(name) })).toBe(text)
})

test.each([
  ['klingon', 'unknown encoding "klingon"'],
  ['__proto__', 'unknown encoding'],
  ['', 'unknown encoding'],
  ['utf16le', 'does not write ASCII as ASCII'],
  ['base64', 'does not write ASCII as ASCII'],
])('the encoding %j is refused', (name, message) => {
  expect(() => encodingNamed(name)).toThrow(message)
})

test('with `newline: cr`, a CR ends a line, and so does CR LF', () => {
  expect(textOf(Buffer.from('a\r\rb\r\nc\nd'), { newline: 'cr' })).toBe('a\n\nb\nc\nd')
})

describe.each([true, false])('with tty %s', (tty) => {
  test('input is encoded, and text that cannot be is refused whole', async () => {
    const cwd = scratch()
    const terminal = openTerminal({
      argv: sh('head -n1 > got'),
      cwd,
      env: process.env,
      size: SIZE,
      tty,
      encoding: 'gbk',
    })
    onTestFinished(() => terminal.close())
    await expect(terminal.input({ kind: 'text', text: 'a🔑\n' })).rejects.toThrow('cannot type "🔑"')
    await expect(terminal.input({ kind: 'text', text: '🔑', secret: true })).rejects.toThrow(
      'a character of the secret',
    )
    await terminal.input({ kind: 'text', text: '张三\n' })
    await untilExit(terminal)
    expect(readFileSync(join(cwd, 'got'), 'hex')).toBe('d5c5c8fd0a')
  })
})
