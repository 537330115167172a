import { expect, test } from 'vitest'
import { asks, play, prints, works } from './support.js'

const sayWhich = (...patterns) => [{ cases: patterns.map((pattern, index) => ({ expect: pattern, say: `${index}` })) }]

test('a string is literal text, and the steps run in order', async () => {
  const steps = [
    { id: 'name', expect: 'Name (.*):', send: 'Ada' },
    { expect: '[y/N]', send: 'y' },
  ]
  const played = await play(steps, asks('Name (.*): ', 'Sure? [y/N] '))
  expect(played.result).toMatchObject({ status: 'completed', exit_code: 0, output: 'Name (.*): Ada\nSure? [y/N] y\n' })
  expect(played.program.received).toBe('Ada\ry\r')
  expect(played.steps).toEqual(['name', 'steps.2', 'finish'])
})

test.each([
  [{ text: 'ready', ignore_case: true }, 'READY', true],
  [{ text: 'ready' }, 'READY', false],
  [{ regex: 'r.ady', ignore_case: true }, 'READY', true],
  [{ regex: '^two$' }, 'one\ntwo\nthree\n', true],
  [{ regex: '^wo' }, 'one\ntwo\n', false],
  [{ regex: 'one\\ntwo' }, 'one\ntwo\n', true],
  ['a   b', 'a\x1b[3Cb', true],
  ['ab', 'a\0\x1b[1m\x1b]0;title\x07b', true],
])('%j on %j: %s', async (pattern, output, found) => {
  const { result } = await play([{ expect: pattern }], prints(output))
  expect(result.status).toBe(found ? 'completed' : 'failed')
})

test('a match consumes the output up to its end', async () => {
  expect((await play([{ expect: 'a' }, { expect: 'b' }], prints('ab'))).result.status).toBe('completed')
  expect((await play([{ expect: 'b' }, { expect: 'a' }], prints('ab'))).result.status).toBe('failed')
})

test('`^` does not match where the last match ended', async () => {
  const { result } = await play([{ expect: 'a' }, { expect: { regex: '^b' } }], prints('ab'))
  expect(result.status).toBe('failed')
})

test('the earliest match wins, then the first case, then a handler', async () => {
  expect((await play(sayWhich('late', 'early'), prints('early late'))).result.message).toBe('1')
  expect((await play(sayWhich('ear', 'early'), prints('early'))).result.message).toBe('0')
  const handlers = [{ expect: 'early', say: 'handler' }]
  expect((await play({ handlers, steps: sayWhich('ear') }, prints('early'))).result.message).toBe('0')
  expect((await play({ handlers, steps: sayWhich('late') }, prints('early late'))).result.message).toBe('handler\n0')
})

test('a prompt pattern that starts earlier is waited for', async () => {
  const { result } = await play(sayWhich('word:', { text: 'Password:', in: 'prompt' }), asks('Password: '))
  expect(result.message).toMatch(/^1\n/)
})

test('text comes before screen, screen before exit, exit before idle', async () => {
  const patterns = [{ idle: '1h' }, { exit: 0 }, { text: 'x', in: 'screen' }, 'x']
  const script = (program) => {
    program.print('x')
    program.exit(0)
  }
  for (const count of [4, 3, 2, 1]) {
    expect((await play(sayWhich(...patterns.slice(0, count)), script)).result.message).toBe(`${count - 1}`)
  }
})

test('a prompt is the unfinished last line, once the program has stopped writing', async () => {
  const { program, result } = await play([{ expect: { regex: '> $', in: 'prompt' }, send: 'x' }], async (program) => {
    program.print('a> \nb> ')
    await program.sleep(100)
    expect(program.received).toBe('')
    await program.ask('not yet\nc> ')
  })
  expect([result.status, program.received]).toEqual(['completed', 'x\r'])
})

test('a prompt is matched only once', async () => {
  const prompt = { expect: { text: '>', in: 'prompt' } }
  const { result } = await play([prompt, prompt], asks('>>> '))
  expect(result).toMatchObject({ reason: 'unexpected_prompt', step: { id: 'steps.2' } })
})

test('the echo of what was sent never matches, on any of its lines', async () => {
  const steps = [{ expect: '$ ', send: 'echo DONE\necho DONE' }, { expect: 'DONE' }]
  expect((await play(steps, asks('$ ', '$ '))).result.reason).toBe('exited')
})

test('`gone` waits for text to leave the screen', async () => {
  const steps = [{ expect: 'Busy' }, { expect: { text: 'Busy', in: 'screen', gone: true } }]
  const { result } = await play({ steps, finish: 'keep' }, async (program) => {
    program.print('Busy')
    await program.sleep(5000)
    await program.key('\r\x1b[K')
  })
  expect(result.status).toBe('completed')
  expect(result.wall_time_seconds).toBeCloseTo(5, 1)
})

test('a screen pattern may end in the blank after a prompt', async () => {
  const { result } = await play([{ expect: { text: 'Name: ', in: 'screen' }, send: 'x' }], asks('Name: '))
  expect(result.status).toBe('completed')
})

test('`selection` follows a highlight that changes no text, and each key is pressed on a settled screen', async () => {
  const rows = ['apple', 'pear', 'plum']
  const cases = [
    { expect: { text: 'plum', in: 'selection' }, keys: ['Enter'] },
    { expect: { text: 'apple', in: 'screen' }, keys: ['Down'], again: true },
  ]
  const { program, result } = await play([{ cases }], async (program) => {
    const draw = (at) => rows.map((row, index) => `\x1b[${index + 1};1H\x1b[${index === at ? 7 : 0}m${row}`).join('')
    for (let at = 0; (await program.key(draw(at))) !== '\r'; at++) await program.sleep(150)
  })
  expect([result.status, program.received]).toEqual(['completed', '\x1b[B\x1b[B\r'])
})

test('a screen case fires again only after input or a change', async () => {
  const cases = [{ expect: { text: 'tick', in: 'screen' }, say: 'seen', again: true }, { expect: { idle: '5s' } }]
  const { result } = await play({ steps: [{ cases }], finish: 'keep' }, async (program) => {
    program.print('tick')
    await program.sleep(2000)
    await program.key(' tock')
  })
  expect(result.message).toBe('seen\nseen')
})

test('a screen that never settles is still looked at', async () => {
  const { result } = await play(
    { steps: [{ expect: { text: 'load', in: 'screen' } }], finish: 'close' },
    async (program) => {
      for (let frame = 0; frame < 1000; frame++) {
        program.print(`\rload ${frame}`)
        await program.sleep(20)
      }
    },
  )
  expect(result.wall_time_seconds).toBeLessThan(1)
})

test.each([
  [0, 0, 'completed'],
  [[0, 3], 3, 'completed'],
  ['any', 7, 'completed'],
  [0, 3, 'failed'],
  [3, 0, 'failed'],
])('exit: %j at code %i is %s', async (exit, code, status) => {
  const { result } = await play([{ expect: { exit } }], (program) => program.exit(code))
  expect(result).toMatchObject({ status, exit_code: code })
})

test('idle counts from the last output', async () => {
  const { result } = await play({ steps: [{ expect: { idle: '2s' } }], finish: 'keep' }, async (program) => {
    await program.sleep(1500)
    await works('.')(program)
  })
  expect(result.wall_time_seconds).toBeCloseTo(3.5, 1)
})

test('a value is escaped in a regex, unless `| regex` says otherwise', async () => {
  const run = (regex) =>
    play({ params: { v: {} }, steps: [{ expect: { regex } }] }, prints('abc'), { params: { v: 'a.c' } })
  expect((await run('${{ v }}')).result.status).toBe('failed')
  expect((await run('${{ v | regex }}')).result.status).toBe('completed')
})
