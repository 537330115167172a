import { expect, test } from 'vitest'
import { asks, play, works } from './support.js'

const weakly = (script) => (program) => {
  program.sign = 'weak'
  return script(program)
}

test.each([
  [{ steps: [{ expect: 'x' }] }, 30],
  [{ timeout: '2m', steps: [{ expect: 'x' }] }, 120],
  [{ timeout: '2m', steps: [{ expect: 'x', timeout: '500ms' }] }, 0.5],
  [{ steps: [{ timeout: 7, steps: [{ steps: [{ expect: 'x' }] }] }] }, 7],
  [{ params: { t: { default: '9' } }, steps: [{ expect: 'x', timeout: '${{ t }}s' }] }, 9],
])('%j pauses after %d s, with the program alive', async (recipe, seconds) => {
  const { result, program } = await play(recipe, works())
  expect(result).toMatchObject({ status: 'yielded', reason: 'timeout', wall_time_seconds: seconds, awaited: ['"x"'] })
  expect(program.closed).toBe(false)
})

test('a timeout of none never comes', async () => {
  expect((await play([{ expect: 'x', timeout: 'none' }], works())).result.status).toBe('running')
})

test('a bad duration in a capture fails the step that uses it', async () => {
  const { result } = await play(
    [{ expect: { regex: 'in (?<t>\\w+)\\n' } }, { expect: 'x', timeout: '${{ t }}' }],
    works('in soon\n'),
  )
  expect(result).toMatchObject({ status: 'failed', message: expect.stringContaining('"soon"') })
})

test.each([
  ['fail', { status: 'failed', reason: 'timeout' }],
  ['continue', { status: 'completed', message: 'next\nlast' }],
  [{ goto: 'last' }, { status: 'completed', message: 'last' }],
])('on_timeout: %j', async (on_timeout, result) => {
  const steps = [{ expect: 'x', on_timeout, send: 'unseen' }, { say: 'next' }, { id: 'last', say: 'last' }]
  const played = await play({ steps, finish: 'keep' }, works())
  expect(played.result).toMatchObject(result)
  expect(played.program.received).toBe('')
})

test('the timeout restarts when a handler or again fires', async () => {
  const recipe = { timeout: 10, handlers: [{ expect: 'h' }], steps: [{ cases: [{ expect: 'a', again: true }] }] }
  const { result } = await play(recipe, async (program) => {
    for (const text of ['h', 'a', '.']) {
      await program.sleep(8000)
      program.print(text)
    }
    await works()(program)
  })
  expect(result.wall_time_seconds).toBeCloseTo(26, 1)
})

test('the deadline bounds the run, and does not count while it is paused', async () => {
  const played = await play({ deadline: 50, steps: [{ expect: 'x' }] }, works())
  await played.clock.advance(1_000_000)
  expect(await played.resume()).toMatchObject({ status: 'failed', reason: 'deadline', wall_time_seconds: 1050 })
  expect(played.program.closed).toBe(true)
})

test('the last wait has no timeout while the program works', async () => {
  const { result } = await play({ timeout: 1, steps: [{ say: 'x' }] }, (program) => program.sleep(600_000))
  expect(result.status).toBe('completed')
})

test('there a weak sign starts one, and output stops it', async () => {
  const script = weakly(async (program) => {
    program.clock.setTimeout(() => program.print('\nStill? '), 8000)
    await program.ask('Sure? ')
  })
  const { result } = await play({ timeout: 10, steps: [{ say: 'x' }] }, script, { attended: false })
  expect(result).toMatchObject({ status: 'yielded', reason: 'timeout', prompt: 'Still? ' })
  expect(result.wall_time_seconds).toBeCloseTo(18, 0)
})

test.each([true, false])('a strong sign pauses at once (attended: %s)', async (attended) => {
  const { result } = await play([{ expect: 'Path:' }], asks('Accept? '), { attended })
  expect(result).toMatchObject({ status: 'yielded', reason: 'unexpected_prompt', prompt: 'Accept? ' })
  expect(result.wall_time_seconds).toBeLessThan(0.25)
})

test('a weak sign pauses only an attended run, and only once', async () => {
  const alone = await play([{ expect: 'Path:' }], weakly(asks('Accept? ')), { attended: false })
  expect(alone.result.reason).toBe('timeout')
  const attended = await play([{ expect: 'Path:' }], weakly(asks('Accept? ')))
  expect(attended.result.reason).toBe('unexpected_prompt')
  expect((await attended.resume()).reason).toBe('timeout')
})

test('a weak sign needs a line that looks like a prompt', async () => {
  expect((await play([{ expect: 'Path:' }], weakly(asks('Working...\n')))).result.reason).toBe('timeout')
})

test('patient turns the pause off, also for nested steps', async () => {
  const { result } = await play([{ patient: true, steps: [{ expect: 'Path:' }] }], asks('Accept? '))
  expect(result.reason).toBe('timeout')
})

test('a pending idle case turns it off too', async () => {
  const { result } = await play(
    [{ cases: [{ expect: 'Path:' }, { expect: { idle: 5 }, send: 'y' }] }],
    asks('Accept? '),
  )
  expect(result.status).toBe('completed')
})
