import { expect, test } from 'vitest'
import { asks, play } from './support.js'

const question = (text, more) => ({ text, in: 'question', ...more })
const HIDE = '\x1b[?25l'

/** Draws a field beside a bar, and takes keys up to Enter. */
async function field(program, name) {
  program.sign = 'weak'
  let text = ''
  let key = await program.key(`${HIDE}◆  ${name}\n│  █\n└\n`)
  for (; key !== '\r'; key = await program.key(`\x1b[2A\x1b[J│  ${text}█\n└\n`)) text += key
  return text
}

/** The program seems to listen meanwhile, as it does behind ssh. */
async function listenFor(program, ms, then) {
  program.clock.setTimeout(then, ms)
  await program.ask()
}

test.each(['send', 'answer'])('a question that stays on the screen gets no second %s', async (act) => {
  const steps = [{ cases: [{ expect: question('Name'), [act]: 'ada', again: true }, { expect: 'Saved' }] }]
  const { result, program } = await play({ steps, finish: 'close' }, async (program) => {
    await field(program, 'Name')
    await listenFor(program, 900, () => program.print('Saved\n'))
  })
  expect([result.status, program.received]).toEqual(['completed', 'ada\r'])
})

test.each([
  ['a wait', { expect: question('Name'), answer: 'bob' }],
  ['a bare answer', { answer: 'bob' }],
])('nor does the next step take it with %s, though it is painted again', async (_, second) => {
  const steps = [{ expect: question('Name'), send: 'ada' }, second]
  const { result, program } = await play(steps, async (program) => {
    await field(program, 'Name')
    program.print('\x1b[3A\x1b[J◆  Name\n│  ada█\n└\n')
    await program.ask()
  })
  expect([result.reason, program.received]).toEqual(['unexpected_prompt', 'ada\r'])
  expect(`${result.hint} ${result.message}`).toMatch(/has had its answer|just answered/)
})

test.each([
  ['on the next line', asks('Name: ', 'Name: ')],
  [
    'in the same place',
    async (program) => {
      await field(program, 'Name')
      program.print('\x1b[3A\x1b[J')
      await field(program, 'Name')
    },
  ],
])('a question that is asked again %s counts', async (_, script) => {
  const steps = ['ada', 'bob'].map((answer) => ({ expect: question('Name'), answer }))
  const { result, program } = await play(steps, script)
  expect([result.status, program.received]).toEqual(['completed', 'ada\rbob\r'])
})

test('`gone` waits until the question has left', async () => {
  const steps = [
    { expect: question('Name'), send: 'ada' },
    { expect: question('Name', { gone: true }), send: 'x' },
  ]
  let early
  const { result } = await play(steps, async (program) => {
    await field(program, 'Name')
    await listenFor(program, 800, () => {
      early = program.received
      program.print('\x1b[3A\x1b[JPort: ')
    })
  })
  expect([result.status, early]).toEqual(['completed', 'ada\r'])
})

test('in a table the longest match wins, and among cases the first', async () => {
  const table = { for_each: 'table', expect: question('${{ item.key }}'), answer: '${{ item.value }}', again: true }
  const other = { expect: { regex: '.+', in: 'question' }, answer: 'other', again: true }
  const recipe = { params: { table: { type: 'map' } }, steps: [{ cases: [table, other, { expect: { exit: 0 } }] }] }
  const params = { table: { name: '1', 'Host name': '2' } }
  const { program } = await play(recipe, asks('Host name: ', 'Your name: ', 'Port: '), { params })
  expect(program.received).toBe('2\r1\rother\r')
})

test.each([
  ['name', 'differs only in letter case from "Name"'],
  ['Welcome', 'it is on the screen, but the open question is "Name"'],
])('the hint for %j', async (text, hint) => {
  const { result } = await play([{ expect: question(text), answer: 'ada' }], async (program) => {
    program.print('Welcome\n')
    await field(program, 'Name')
  })
  expect(result.hint).toContain(hint)
})
