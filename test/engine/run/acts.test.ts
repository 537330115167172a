import { expect, test } from 'vitest'
import { asks, play } from './support.js'

const readsKeys = (opening) => async (program) => {
  for (let prompt = opening; ; prompt = '') await program.key(prompt)
}
const typed = async (step, opening = '> ', { params, ...rest } = {}) => {
  const recipe = { ...rest, steps: [{ expect: '> ', ...step }], finish: 'keep' }
  return play({ ...recipe, ...(params && { params }) }, readsKeys(opening))
}

test.each([
  [{ type: 'a' }, 'a'],
  [{ send: 'a' }, 'a\r'],
  [{ send: '' }, '\r'],
  [{ send: 'a\nb' }, 'a\rb\r'],
  [{ paste: 'a\nb' }, 'a\rb'],
  [{ keys: ['Down', 'Tab', 'Ctrl+C', 'F5', 'Enter'] }, '\x1b[B\t\x03\x1b[15~\r'],
  [{ signal: 'SIGINT' }, '<SIGINT>'],
  [{ signal: 'SIGHUP', keys: ['Tab'], send: 'c', paste: 'b', type: 'a' }, 'abc\r\t<SIGHUP>'],
  [{ send: '${{ nonce }} ${{ spawned }}' }, 'n0nce true\r'],
])('%j sends %j', async (step, bytes) => {
  expect((await typed(step)).program.received).toBe(bytes)
})

test('a paste is bracketed where the program enabled that', async () => {
  expect((await typed({ paste: 'a\nb' }, '\x1b[?2004h> ')).program.received).toBe('\x1b[200~a\rb\x1b[201~')
})

test('a list gives several keys', async () => {
  const params = { way: { default: ['Down', 'Enter'] } }
  expect((await typed({ keys: ['${{ way }}'] }, '> ', { params })).program.received).toBe('\x1b[B\r')
})

test('delay paces the characters', async () => {
  const { result, program } = await typed({ type: 'abcde', delay: '1s' })
  expect(program.received).toBe('abcde')
  expect(Math.floor(result.wall_time_seconds)).toBe(5)
})

test('scalars are typed as written', async () => {
  const words = ['yes', '007', '1.10', 'null']
  const source = `steps:\n${words.map((word) => `  - { expect: ">", send: ${word} }\n`).join('')}`
  expect((await play(source, asks('>', '>', '>', '>'))).program.received).toBe(`${words.join('\r')}\r`)
})

test('a value is inserted once, and filters quote it', async () => {
  const params = { v: { default: "${{ nonce }} it's" } }
  const { program } = await typed({ type: '${{ v }} ${{ v | json }} ${{ v | shell }}' }, '> ', { params })
  expect(program.received).toBe(`\${{ nonce }} it's "\${{ nonce }} it's" '\${{ nonce }} it'\\''s'`)
})

test('an unset name fails by name, and nothing of the step is typed', async () => {
  const { result, program } = await typed({ type: 'a', send: '${{ v }}' }, '> ', { params: { v: { required: false } } })
  expect(result).toMatchObject({ status: 'failed', reason: 'fail', message: expect.stringContaining('"v" is not set') })
  expect(program.received).toBe('')
})

const asksAndLeaves = (afterMs) => async (program) => {
  program.print('Name?')
  if (afterMs) await program.sleep(afterMs)
  program.exit(0)
}
const answer = { id: 'answer', expect: 'Name?', send: 'x' }

test.each([
  ['nothing accepts the exit', { steps: [answer] }],
  ['it is to be closed', { steps: [answer], finish: 'close' }],
  ['the exit was accepted before', { steps: [{ expect: { exit: 0 } }, { id: 'answer', send: 'x' }] }],
])('a step cannot type into a program that has ended, where %s', async (_, recipe) => {
  const { result } = await play(recipe, asksAndLeaves(0))
  expect(result).toMatchObject({ status: 'failed', reason: 'exited', step: { id: 'answer' } })
  expect(result.message).toBe('The program exited with code 0 before this step could type.')
})

test.each([0, 5])('the next wait decides about an exit that comes %i ms after a prompt', async (ms) => {
  const accepting = [answer, { expect: { exit: 0 } }]
  expect((await play(accepting, asksAndLeaves(ms))).result.status).toBe('completed')
  const handling = { handlers: [{ expect: { exit: 'any' }, fail: 'gone' }], steps: [answer, { expect: 'Hello' }] }
  expect((await play(handling, asksAndLeaves(ms))).result.message).toBe('gone')
})

test('say returns a waiting caller, is reported once, and the run goes on', async () => {
  const played = await play(
    [{ expect: 'code', say: 'enter it' }, { expect: 'ok' }],
    async (program) => {
      program.print('code')
      await program.sleep(5000)
      program.print('ok')
    },
    { within: 0 },
  )
  let returned = false
  void played.run.wait().then(() => {
    returned = true
  })
  await played.clock.advance(60_000, () => returned)
  expect(played.run.result()).toMatchObject({ status: 'running', message: 'enter it', output: 'code' })
  expect(await played.untilStopped()).not.toHaveProperty('message')
})

test('a hint reaches the next result, even a completed one', async () => {
  expect((await typed({ hint: 'mind the gap' })).result).toMatchObject({ status: 'completed', hint: 'mind the gap' })
})
