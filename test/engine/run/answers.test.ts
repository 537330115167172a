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

/** A field that edits its own line, and starts with `text`. */
async function edit(program, prompt, text) {
  for (let keys = await program.key(prompt + text); ; keys = await program.key(`\r\x1b[K${prompt}${text}`)) {
    for (const key of keys) {
      if (key === '\r') return text
      text = key === '\x7f' ? text.slice(0, -1) : text + key
    }
  }
}

test.each([
  ['Project: ', 'shop', 'shop'],
  ['? Project › ', 'shop', 'shop'],
  ['Project: ', '', 'my-app'],
])("at %j with a prefilled default, a resume's answer %j gives %j", async (prompt, answer, expected) => {
  let got
  const { resume } = await play([{ expect: { exit: 0 } }], async (program) => {
    got = await edit(program, prompt, 'my-app')
  })
  expect([(await resume({ answer })).status, got]).toEqual(['completed', expected])
})

test('an answer that the program took a part of is not given to the next question', async () => {
  const steps = [
    { expect: 'Mode:', answer: 'fast' },
    { expect: 'Name:', answer: 'Ann' },
  ]
  const { result, resume, program } = await play(steps, async (program) => {
    program.print(`${await program.key('Mode: ')}\n`)
    program.modes = { canonical: true, echo: true }
    await program.ask('Name: ')
  })
  expect(result).toMatchObject({ status: 'yielded', hint: expect.stringContaining('does not give that answer again') })
  expect([(await resume()).status, program.received]).toEqual(['completed', 'fAnn\r'])
})

test.each([
  ['no answer', undefined, ['completed', '1\r2\r3\r']],
  ['the next answer', '2', ['completed', '1\r2\r3\r']],
  ['an answer that may correct the last', 'two', ['yielded', '1\rtwo\r']],
])('entries with the same words keep to their questions after a resume with %s', async (_, answer, outcome) => {
  const entries = ['1', '2', '3'].map((answer) => ({ question: 'item', answer }))
  const { resume, program } = await play([{ answers: entries }], asks('Item: ', 'Item: ', 'Last item: '))
  expect([(await resume({ answer })).status, program.received]).toEqual(outcome)
})

test('so do they where no key shows an effect', async () => {
  const entries = ['yes', 'no', 'yes'].map((answer) => ({ question: 'keep', answer }))
  const { resume, program } = await play([{ answers: entries }], async (program) => {
    for (let item = 0; item < 3; item++) await program.key('\rKeep it? [y/n] ')
  })
  expect([(await resume({ answer: 'no' })).status, program.received]).toEqual(['completed', 'yny'])
})
