import { expect, test } from 'vitest'
import { asks, play, works } from './support.js'

test('a sleep takes its time, and consumes no output', async () => {
  const steps = [{ sleep: '3s' }, { expect: 'two', capture: 'before' }]
  const { result } = await play({ steps, finish: 'keep' }, works('one\ntwo\n'))
  expect(result).toMatchObject({ status: 'completed', captures: { before: 'one' } })
  expect(Math.floor(result.wall_time_seconds)).toBe(3)
})

test('a program that waits during a sleep is no surprise, and the step types afterwards', async () => {
  const { program, untilStopped } = await play([{ expect: 'Go? ', sleep: '1m', send: 'y' }], asks('Go? '), {
    within: 59_000,
  })
  expect(program.received).toBe('')
  expect([(await untilStopped()).status, program.received]).toEqual(['completed', 'y\r'])
})

test('a handler answers during a sleep, once, and the text before it is still there for the next step', async () => {
  const recipe = {
    handlers: [{ expect: 'More? ', send: 'y' }],
    steps: [{ sleep: '2s' }, { expect: 'ready' }, { expect: 'Name: ', send: 'ada' }],
  }
  const { result, program } = await play(recipe, asks('ready\nMore? ', 'Name: '))
  expect([result.status, program.received, Math.floor(result.wall_time_seconds)]).toEqual(['completed', 'y\rada\r', 2])
})

test('what follows a sleep is not typed into a question that somebody has answered meanwhile', async () => {
  const steps = [
    { expect: 'Go? ', sleep: '5s', send: 'y' },
    { expect: 'Delete? ', send: 'n' },
  ]
  const { program, typeByHand, resume } = await play(steps, asks('Go? ', 'Delete? '), { within: 1000 })
  await typeByHand('yes\n')
  expect([(await resume()).status, program.received]).toEqual(['completed', 'yes\rn\r'])
})

test('what follows a sleep is not typed into another question that has come meanwhile', async () => {
  const givesUp = async (program) => {
    program.print('Go? ')
    await program.sleep(2000)
    await program.ask('\nToo late. Delete? ')
  }
  const { result, program } = await play([{ expect: 'Go? ', sleep: '5s', send: 'y' }], givesUp)
  expect([result.status, program.received]).toEqual(['yielded', ''])
})

test('the deadline ends a sleep', async () => {
  const { result } = await play({ deadline: '1s', steps: [{ sleep: '1h' }] }, works())
  expect(result).toMatchObject({ status: 'failed', reason: 'deadline', wall_time_seconds: 1 })
})
