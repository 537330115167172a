import { expect, test } from 'vitest'
import { asks, load, play } from './support.js'

const answers = [
  { question: 'owner', answer: '${{ owner }}' },
  { question: 'name', answer: 'shop' },
]
const recipe = (step, ...more) => ({ params: { owner: { default: 'Ada' } }, steps: [step, ...more] })

test('answers takes the questions in any order, and defaults the rest', async () => {
  const { result, program } = await play(recipe({ answers, defaults: true }), asks('Name: ', 'Port [80]: ', 'Owner: '))
  expect([result.status, program.received]).toEqual(['completed', 'shop\r\rAda\r'])
  expect(result.answers_given.at(-1)).toEqual({ question: 'Owner:', answer: 'Ada' })
})

test('the next step begins once every entry is used', async () => {
  const steps = recipe({ answers }, { expect: 'Town:', send: 'Oslo' })
  expect((await play(steps, asks('Name: ', 'Owner: ', 'Town: '))).program.received).toBe('shop\rAda\rOslo\r')
})

test('a surprise pauses the run, and a resume goes on with the entries that are left', async () => {
  const { result, resume, program } = await play(recipe({ answers }), asks('Name: ', 'Town: ', 'Your name or owner: '))
  expect(result).toMatchObject({ reason: 'unexpected_prompt', message: expect.stringContaining('"owner" unused') })
  expect((await resume({ answer: 'Oslo' })).status).toBe('completed')
  expect(program.received).toBe('shop\rOslo\rAda\r')
})

test("a resume's yes becomes the question's own key", async () => {
  const { resume, program } = await play(recipe({ answers }), asks('Weiter? [J/n] ', 'Name: ', 'Owner: '))
  await resume({ answer: 'yes' })
  expect(program.received).toBe('j\rshop\rAda\r')
})

test('a secret in an entry is not typed where the terminal would show it', async () => {
  const secret = { params: { owner: { secret: true } }, steps: [{ answers }] }
  const { result, program } = await play(secret, asks('Owner: '), { params: { owner: 'hunter22' } })
  expect([result.reason, program.received]).toEqual(['echo_on', ''])
})

test.each([
  [{ answers: [{ question: 'name' }] }, 'An entry needs `answer`'],
  [{ answers: [{ question: '', answer: 'x' }] }, 'is empty'],
  [{ answers: [{ question: 'a', answer: '${{ nobody }}' }] }, 'nobody'],
  [{ send: 'x', defaults: true }, '`defaults` goes with `answers`'],
])('%j does not load', (step, message) => {
  expect(() => load([step])).toThrow(message)
})
