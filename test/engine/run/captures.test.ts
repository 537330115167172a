import { expect, test } from 'vitest'
import { MAX_CAPTURE_CHARS } from '../../../src/terminal/limits.js'
import { asks, play, prints } from './support.js'

const capturesOf = async (...args) => (await play(...args)).result.captures

test('a capture has no echo, no rest of the answered prompt and no blank lines around it', async () => {
  const steps = [
    { expect: 'Query', send: 'ls' },
    { expect: 'END', capture: 'out' },
  ]
  const captures = await capturesOf(steps, async (program) => {
    await program.ask('Query (none): ')
    program.print('\n\n  one \n\ntwo \n\nEND')
  })
  expect(captures).toEqual({ out: '  one \n\ntwo ' })
})

test('a capture inside a line is trimmed', async () => {
  const steps = [{ expect: 'Total:' }, { expect: 'items', capture: 'n' }]
  expect(await capturesOf(steps, prints('Total: 42 items'))).toEqual({ n: '42' })
})

test('a send of several lines leaves no prompts in the capture', async () => {
  const steps = [
    { expect: '>>> ', send: 'if x:\n  y\nz' },
    { expect: 'END', capture: 'out' },
  ]
  expect(
    await capturesOf(steps, async (program) => {
      await asks('>>> ', '... ', 'first\n>>> ')(program)
      program.print('second\nEND')
    }),
  ).toEqual({ out: 'first\nsecond' })
})

test.each([
  ['1%\r50%\r100%\n', '100%'],
  ['long text\r         \rshort\n', 'short'],
  ['abx\bc\n', 'abc'],
  ['a 1\nb 1\n\x1b[2Aa 2\nb 2\n', 'a 2\nb 2'],
  ['spinner\r\x1b[Kdone\n', 'done'],
])('%j is captured as %j', async (output, out) => {
  expect(await capturesOf([{ expect: 'END', capture: 'out' }], prints(`${output}END`))).toEqual({ out })
})

test('what a handler matched is left out, and what a case matched stays', async () => {
  const recipe = {
    handlers: [{ expect: 'More?', send: 'y' }],
    steps: [
      {
        capture: 'all',
        cases: [
          { expect: 'two', capture: 'part', again: true },
          { expect: 'END', capture: 'last' },
        ],
      },
    ],
  }
  const captures = await capturesOf(recipe, async (program) => {
    await program.ask('one\nMore? [y] ')
    program.print('two\nthree\nEND')
  })
  expect(captures).toEqual({ all: 'one\ntwo\nthree', part: 'one', last: 'three' })
})

test('named groups are captured, and those that took no part stay unset', async () => {
  const steps = [{ expect: { regex: '(?<a>é\\d)(?<b>x)?\\n' } }, { say: '${{ a }}' }]
  expect((await play(steps, prints('😀 é1\n'))).result).toMatchObject({ captures: { a: 'é1' }, message: 'é1' })
})

test.each([
  [false, '3'],
  [true, ['1', '2', '3']],
])('append: %s', async (append, n) => {
  const cases = [{ expect: { regex: '(?<n>\\d)' }, append, again: true }, { expect: { exit: 0 } }]
  expect(await capturesOf([{ cases }], prints('1 2 3'))).toEqual({ n })
})

test('an exit captures the last words', async () => {
  const handlers = [{ expect: { exit: 'any' }, capture: 'why', fail: 'stopped: ${{ why }}' }]
  const { result } = await play({ handlers, steps: [{ expect: 'ready' }] }, (program) => {
    program.print('no such host\n')
    program.exit(255)
  })
  expect(result).toMatchObject({ reason: 'fail', message: 'stopped: no such host', exit_code: 255 })
})

test('a screen match on a full-screen program captures the screen', async () => {
  const recipe = { steps: [{ expect: { text: 'two', in: 'screen' }, capture: 'view' }], finish: 'close' }
  expect(await capturesOf(recipe, (program) => program.key('\x1b[?1049h\x1b[2;1Htwo\x1b[1;1Hone'))).toEqual({
    view: 'one\ntwo',
  })
})

test.each([1.1, 3])('a capture of %d times the limit fails by name', async (times) => {
  const { result } = await play([{ expect: 'END', capture: 'log' }], async (program) => {
    const block = `${'x'.repeat(1023)}\n`.repeat(256)
    for (let size = 0; size < times * MAX_CAPTURE_CHARS; size += block.length) {
      program.print(block)
      await program.sleep(0)
    }
    program.print('END')
  })
  expect(result).toMatchObject({ reason: 'limit', message: expect.stringContaining(`"log" is over the limit`) })
})

test('a flood that nothing captures is not kept, and its end is the output', async () => {
  let kept = 0
  const played = await play(
    [{ expect: 'END' }],
    async (program) => {
      for (let block = 0; block < 40; block++) {
        program.print(`${'x'.repeat(63)}\n`.repeat(4096))
        await program.sleep(0)
      }
      program.print('END')
    },
    { within: 0 },
  )
  played.terminal.on('change', () => {
    kept = Math.max(kept, played.terminal.transcript.end - played.terminal.transcript.start)
  })
  const { output } = await played.untilStopped()
  expect(kept).toBeLessThan(2 * 1024 * 1024)
  expect(output).toBe(`${`${'x'.repeat(63)}\n`.repeat(10)}END`)
})
