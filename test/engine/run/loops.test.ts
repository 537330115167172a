import { expect, test } from 'vitest'
import { asks, play, prints, works } from './support.js'

const params = { items: { default: ['a', 'b', 'c'] } }

const answersInCapitals = async (program) => {
  for (;;) {
    const line = await program.ask('> ')
    program.print(line === 'b' ? 'error: no\n' : `${line.toUpperCase()}\n`)
  }
}
const repl = (...more) => ({
  params,
  finish: 'keep',
  steps: [
    { expect: '> ' },
    {
      for_each: 'items',
      as: 'command',
      steps: [
        { send: '${{ command }}' },
        {
          capture: 'results',
          cases: [{ expect: { regex: 'error: (?<errors>.+)\\n' }, again: true }, { expect: '> ' }],
        },
        ...more,
      ],
    },
    { id: 'after', say: '${{ results | json }}' },
  ],
})

test('inside a loop a name holds this iteration, and after it one entry an iteration', async () => {
  const { result } = await play(repl({ if: 'errors', say: '${{ command }}: ${{ errors }}' }), answersInCapitals)
  expect(result.captures).toEqual({ results: ['A', 'error: no', 'C'], errors: [null, 'no', null] })
  expect(result.message).toBe('b: no\n["A","error: no","C"]')
})

test.each([[{ fail: 'x' }], [{ yield: 'x' }], [{ goto: 'after' }], [{ done: true }]])(
  'a loop that stops at %j reports the iterations so far',
  async (step) => {
    const { result } = await play(repl({ if: 'errors', ...step }), answersInCapitals)
    expect(result.captures).toEqual({ results: ['A', 'error: no'], errors: [null, 'no'] })
  },
)

test('an empty list gives empty captures', async () => {
  const { result } = await play(repl(), answersInCapitals, { params: { items: [] } })
  expect(result.captures).toEqual({ results: [], errors: [] })
})

test('a step with no nested steps repeats as a whole, and then goes on', async () => {
  const steps = [
    { for_each: 'items', expect: '?', send: '${{ item }}', goto: 'end' },
    { fail: 'no' },
    { id: 'end', say: 'x' },
  ]
  const { result, program } = await play({ params, steps }, asks('?', '?', '?'))
  expect([result.status, program.received]).toEqual(['completed', 'a\rb\rc\r'])
})

test('with nested steps, the wait before them happens once', async () => {
  const steps = [{ for_each: 'items', expect: 'go', steps: [{ say: '${{ item }}' }] }]
  expect((await play({ params, steps }, prints('go'))).result.message).toBe('a\nb\nc')
})

test('a guard on the entry picks among them', async () => {
  const steps = [{ for_each: 'items', unless: { item: 'b' }, steps: [{ say: '${{ item }}' }] }]
  expect((await play({ params, steps }, prints(''))).result.message).toBe('a\nc')
})

test('loops nest, and a map gives keys and values', async () => {
  const inner = { for_each: 'row.value', steps: [{ expect: { regex: '${{ row.key }}${{ item }}=(?<n>\\d)' } }] }
  const recipe = { params: { rows: { type: 'map' } }, steps: [{ for_each: 'rows', as: 'row', steps: [inner] }] }
  const { result } = await play(recipe, prints('xa=1 xb=2 ya=3'), { params: { rows: { x: ['a', 'b'], y: ['a'] } } })
  expect(result.captures).toEqual({ n: [['1', '2'], ['3']] })
})

test('counts start anew in each iteration', async () => {
  const cases = [{ expect: 'retry', again: true, max: 1 }, { expect: 'ok' }]
  const recipe = { params, handlers: [{ expect: '.' }], steps: [{ for_each: 'items', steps: [{ cases }] }] }
  expect((await play(recipe, prints(`${'.'.repeat(600)}retry ok `.repeat(3)))).result.status).toBe('completed')
})

const table = {
  params: { answers: { default: { 'Name?': 'Ada', 'Port?': ['1', '2'] } } },
  handlers: [{ for_each: 'answers', as: 'q', expect: '${{ q.key }}', send: '${{ q.value }}' }],
  steps: [{ expect: { exit: 0 } }],
}

test('on a handler, a map answers in any order, and a list gives successive answers', async () => {
  const { result, program } = await play(table, asks('Port?', 'Name?', 'Port?', 'Name?'))
  expect([result.status, program.received]).toEqual(['completed', '1\rAda\r2\rAda\r'])
})

test('a list of answers that runs out fails', async () => {
  const { result } = await play(table, asks('Port?', 'Port?', 'Port?'))
  expect(result).toMatchObject({ reason: 'limit', message: expect.stringContaining('only 2 answers') })
})

test('a handler that continues past its max no longer restarts the timeout', async () => {
  const handlers = [{ expect: { idle: '1s' }, keys: ['Enter'], max: 2, on_max: 'continue' }]
  const { result, program } = await play({ handlers, steps: [{ expect: 'never' }] }, works())
  expect([result.reason, program.received]).toEqual(['timeout', '\r\r'])
})

test.each([
  ['on_timeout', { expect: 'never', timeout: '10ms', on_timeout: { goto: 'first' } }],
  ['on_max', { say: 'x', max: 1, goto: 'first', on_max: { goto: 'first' } }],
  ['max', { for_each: 'list', steps: [{ if: { item: 'b' }, goto: 'first', max: 3 }] }],
])('a cycle through %s ends', async (key, step) => {
  const recipe = { params: { list: { default: ['a', 'b'] } }, steps: [{ id: 'first', ...step }] }
  const { result } = await play(recipe, works())
  expect(result).toMatchObject({ reason: 'limit', message: expect.stringContaining(`\`${key}\``) })
})
