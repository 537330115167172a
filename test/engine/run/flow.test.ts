import { describe, expect, test } from 'vitest'
import { SpawnError } from '../../../src/terminal/errors.js'
import { asks, load, play, prints, works } from './support.js'

const said = async (recipe, output = '', options = {}) => (await play(recipe, prints(output), options)).result.message

test.each([
  [{ if: 'v' }, 'x', true],
  [{ if: 'v' }, '', false],
  [{ if: 'v' }, 'false', false],
  [{ if: 'v' }, undefined, false],
  [{ unless: 'v' }, undefined, true],
  [{ unless: 'v' }, 'x', false],
  [{ if: { v: 7 } }, '7', true],
  [{ if: { v: 7 } }, '07', false],
  [{ if: { v: { regex: '9\\d' } } }, 'load 97 now', true],
  [{ if: { v: { regex: '^9\\d' } } }, 'load 97', false],
  [{ if: { v: { regex: 'LOAD', ignore_case: true } } }, 'load', true],
  [{ if: { v: { regex: '^${{ v }}$' } } }, 'a+(', true],
  [{ if: { v: { regex: '.*' } } }, undefined, false],
  [{ unless: { v: { regex: 'x' } } }, 'axb', false],
])('%j with v = %j runs: %s', async (guard, v, runs) => {
  const recipe = { params: { v: { required: false } }, steps: [{ ...guard, say: 'ran' }] }
  expect(await said(recipe, '', { params: { v } })).toBe(runs ? 'ran' : undefined)
})

test('a regex in a guard is tried on each entry of a list', async () => {
  const recipe = { params: { v: { type: 'list' } }, steps: [{ if: { v: { regex: '^b$' } }, say: 'ran' }] }
  expect(await said(recipe, '', { params: { v: ['a', 'b'] } })).toBe('ran')
  expect(await said(recipe, '', { params: { v: ['a', 'bb'] } })).toBeUndefined()
})

test('except leaves a prompt to the next case', async () => {
  const cases = [
    { expect: { text: 'word:', except: '^new', ignore_case: true, in: 'prompt' }, say: 'old', send: 'a', again: true },
    { expect: { text: 'word:', in: 'prompt' }, say: 'new', send: 'b' },
  ]
  expect((await play([{ cases }], asks('Old word: ', 'New word: '))).result.message).toBe('old\nnew')
})

test.each([
  [{ if: { nonce: { regex: '(' } } }, 'bad regular expression'],
  [{ if: { nonce: { regex: '${{ nothing }}' } } }, 'Unknown name "nothing"'],
  [{ if: { nonce: { regexp: 'a' } } }, 'Did you mean "regex"?'],
  [{ expect: { text: 'a', except: 'b' } }, '`except` needs `in: prompt`'],
])('%j is refused', (step, message) => {
  expect(() => load([step])).toThrow(message)
})

test('a false guard takes a case out of the wait, and is read again each round', async () => {
  const cases = [{ unless: 'n', expect: { regex: '(?<n>\\d)' }, again: true }, { expect: 'END' }]
  expect((await play([{ cases }], prints('1 2 END'))).result.captures).toEqual({ n: '1' })
})

test('parts happen in order: the case, then the step, its nested steps and its go', async () => {
  const step = {
    cases: [{ expect: 'x', say: 'a', steps: [{ say: 'b' }] }],
    say: 'c',
    steps: [{ say: 'd' }],
    goto: 'end',
  }
  expect(await said([step, { say: 'skipped' }, { id: 'end', say: 'e' }], 'x')).toBe('a\nb\nc\nd\ne')
})

test('done skips the other steps, and still finishes', async () => {
  const { result } = await play([{ done: true }, { say: 'no' }], (program) => program.exit(4))
  expect(result).toMatchObject({ reason: 'exited', message: 'The program exited with code 4.', step: { id: 'finish' } })
})

test('fail names the step and its line, and closes the program', async () => {
  const { result, program } = await play('steps:\n  - say: a\n  - id: stop\n    fail: no way\n', works())
  expect(result).toMatchObject({
    status: 'failed',
    reason: 'fail',
    message: 'a\nno way',
    step: { id: 'stop', line: 3 },
  })
  expect(result).not.toHaveProperty('signal')
  expect(program.closed).toBe(true)
})

test('again in a nested step returns to the nearest wait', async () => {
  const cases = [{ expect: 'a', steps: [{ say: 'round' }, { again: true }] }, { expect: 'b' }]
  expect(await said([{ cases }], 'aab')).toBe('round\nround')
})

describe('handlers', () => {
  test('apply during every wait, nested and final ones too', async () => {
    const recipe = { handlers: [{ expect: 'More?', send: 'y' }], steps: [{ steps: [{ expect: 'Name?', send: 'x' }] }] }
    const { result, program } = await play(recipe, asks('More?', 'Name?', 'More?'))
    expect([result.status, program.received]).toEqual(['completed', 'y\rx\ry\r'])
  })

  test('do not fire inside themselves, but others do', async () => {
    const handlers = [
      { expect: 'a', say: 'in', steps: [{ expect: 'z', say: 'out' }] },
      { expect: 'b', say: 'other' },
    ]
    expect(await said({ handlers, steps: [{ expect: 'END' }] }, 'a a b z END')).toBe('in\nother\nout')
  })

  test('can leave the wait with goto or done', async () => {
    const steps = [{ expect: 'never' }, { id: 'rescue', say: 'rescued' }]
    expect(await said({ handlers: [{ expect: 'oops', goto: 'rescue' }], steps }, 'oops')).toBe('rescued')
    expect((await play({ handlers: [{ expect: 'oops', done: true }], steps }, prints('oops'))).result.status).toBe(
      'completed',
    )
  })

  test('see an exit once', async () => {
    const recipe = { handlers: [{ expect: { exit: 'any' }, say: 'ended' }], steps: [{ expect: 'never' }] }
    expect(await said(recipe)).toBe('ended\nThe program exited with code 0 during this wait.')
  })
})

describe('max', () => {
  test.each([
    ['goto', [{ id: 'top', expect: 'x', goto: 'top' }]],
    ['again', [{ cases: [{ expect: 'x', again: true }] }]],
    ['a handler', { handlers: [{ expect: 'x' }], steps: [{ expect: 'never' }] }],
  ])('is 1000 for %s', async (_, recipe) => {
    expect((await play(recipe, prints('x'.repeat(1000)))).result.reason).toBe('exited')
    expect((await play(recipe, prints('x'.repeat(1001)))).result.reason).toBe('limit')
  })

  test('ends a loop that never waits', async () => {
    expect(await said([{ id: 'spin', goto: 'spin' }])).toBe('"spin" has reached its `max` of 1000.')
  })

  test('lets the deadline end a long loop', async () => {
    const played = await play({ deadline: 0, steps: [{ id: 'spin', goto: 'spin', max: 1e9 }] }, works())
    expect(played.result.reason).toBe('deadline')
  })

  const limited = (on_max) => ({
    params: { n: { default: 2 } },
    steps: [
      { cases: [{ expect: '?', send: 'y', again: true, max: '${{ n }}', on_max }, { expect: { exit: 0 } }] },
      { say: 'next' },
      { id: 'last', say: 'last', send: 'n' },
    ],
    finish: 'keep',
  })

  test.each([
    ['continue', 'next\nlast'],
    [{ goto: 'last' }, 'last'],
  ])('on_max: %j', async (fallback, message) => {
    const { result, program } = await play(limited(fallback), asks('?', '?', '?', '?'))
    expect([result.message, program.received]).toEqual([message, 'y\ry\rn\r'])
  })

  test('on_max: yield pauses, and a resume allows another round', async () => {
    const played = await play(limited('yield'), asks('?', '?', '?', '?', '?'))
    expect(played.result).toMatchObject({ status: 'yielded', reason: 'asked' })
    expect((await played.resume()).status).toBe('yielded')
    expect(played.program.received).toBe('y\r'.repeat(4))
  })
})

describe('finish', () => {
  test('keep leaves the program alive, and close ends it', async () => {
    for (const finish of ['keep', 'close']) {
      const { result, program } = await play({ finish, steps: [{ expect: 'up' }] }, works('up'))
      expect(result).toEqual({ status: 'completed', captures: {}, output: 'up', wall_time_seconds: 0.001 })
      expect(program.closed).toBe(finish === 'close')
    }
  })

  test.each([[[{ say: 'x' }]], [[{ expect: { exit: 'any' } }]], [[{ expect: { exit: 0 } }]], [[{ expect: 'never' }]]])(
    'death by a signal is never success: %j',
    async (steps) => {
      const { result } = await play(steps, (program) => program.exit('SIGKILL'))
      expect(result).toMatchObject({ status: 'failed', reason: 'killed', signal: 'SIGKILL' })
    },
  )

  test('a program that cannot start fails the run', async () => {
    const open = () => Promise.reject(new SpawnError('cannot start x'))
    const launcher = { cwd: '.', env: {}, open }
    const { result } = await play({ spawn: ['x'], steps: [{ expect: 'x' }] }, works(), { channel: undefined, launcher })
    expect(result).toMatchObject({ status: 'failed', reason: 'spawn', message: 'cannot start x' })
  })

  test.each([0, 1000])('an abort after %i ms closes the program', async (within) => {
    const { run, program } = await play([{ expect: 'x' }], works(), { within })
    await run.abort()
    expect([run.result().reason, program.closed]).toEqual(['killed', true])
  })
})
