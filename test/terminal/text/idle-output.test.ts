import { expect, test } from 'vitest'
import { SimulatedClock } from '../../../src/terminal/simulated-clock.js'
import { createTerminal } from '../../../src/terminal/terminal.js'
import { ScriptedProgram } from '../../support/scripted-program.js'

/** A program that asks, and then prints `frame(n)` every 5 ms while it listens. */
async function restless(frame) {
  const clock = new SimulatedClock()
  const program = new ScriptedProgram(clock, async (self) => {
    self.sign = 'weak'
    void self.key('Name: ')
    for (let count = 0; ; count++) {
      await self.sleep(5)
      self.print(frame(count, self))
    }
  })
  const terminal = createTerminal(program, { size: { rows: 24, cols: 80 }, clock })
  const heard = []
  terminal.on('quiet', (readiness) => heard.push(readiness))
  await clock.advance(500)
  return { clock, terminal, last: heard.at(-1) }
}

test.each([
  ['a reset of colours', () => '\x1b[0m'],
  ['the cursor, hidden and shown', (n) => (n % 2 ? '\x1b[?25h' : '\x1b[?25l')],
  ['a title with a counter', (n) => `\x1b]0;up ${n} s\x07`],
  ['empty synchronized updates', () => '\x1b[?2026h\x1b[?2026l'],
  ['NULs', () => '\0'],
  ['moves that end where they began', () => '\x1b7\x1b[H\x1b8'],
  ['an erasure of nothing', () => '\x1b[K'],
  ['the same frame', (n) => '\r\x1b[KName: '.repeat(1 + (n % 3))],
  ['a caret in reverse video', (n) => `\rName: ${n % 2 ? '\x1b[7m \x1b[0m' : ' '}\b`],
  ['a caret that is a character', (n) => (n % 2 ? '█\b' : ' \b')],
])('a prompt is seen through %s', async (_, frame) => {
  const { last } = await restless(frame)
  expect(last).toMatchObject({ settled: true, sign: 'weak' })
  expect(last.quietMs).toBeGreaterThan(300)
})

test.each([
  ['dots', () => '.'],
  ['the same line again', () => '\r\x1b[Kretrying\n'],
  ['a bar that grows', () => '#\x1b[K'],
  ['a bar of blocks', (n) => `\r${'█'.repeat(n)}`],
  ['a spinner', (n) => `\rWorking ${'-\\|/'[n % 4]} `],
])('%s is work', async (_, frame) => {
  const { terminal } = await restless(frame)
  expect(terminal.readiness().quietMs).toBeLessThan(10)
})
