import fc from 'fast-check'
import { expect, test } from 'vitest'
import { UsageError } from '../../../src/terminal/errors.js'
import { cut, cuts, textFrom } from '../../terminal/text/support.js'
import { load, play } from './support.js'

const sometimes = (...values) => fc.oneof({ arbitrary: fc.constant({}), weight: 2 }, fc.constantFrom(...values))
const merged = (...parts) => fc.tuple(...parts).map((each) => Object.assign({}, ...each))

const PATTERNS = ['a', '> ', { regex: '(?<x>b*)' }, { text: '>', in: 'prompt' }, { text: 'a', in: 'screen' }]
const waits = fc.constantFrom(...[...PATTERNS, { idle: '1s' }, { exit: 'any' }].map((pattern) => ({ expect: pattern })))
const parts = [
  sometimes({ capture: 'x' }, { if: 'spawned' }, { unless: 'x' }),
  sometimes({ send: 'a' }, { keys: ['Enter'] }, { type: 'b' }, { say: 'hello' }),
  sometimes({ max: 2, on_max: 'continue' }, { max: 1, on_max: { goto: 'first' } }),
  sometimes({ goto: 'first' }, { goto: 'last' }, { done: true }, { fail: 'no' }),
]
const { step, choice } = fc.letrec((tie) => ({
  choice: merged(waits, ...parts, sometimes({ again: true })),
  step: merged(
    fc.oneof(
      { maxDepth: 2 },
      fc.constant({}),
      merged(waits, sometimes({ on_timeout: 'continue' }, { on_timeout: { goto: 'first' } }, { patient: true })),
      fc.record({ cases: fc.array(tie('choice'), { minLength: 1, maxLength: 2 }) }),
      merged(
        fc.record({ steps: fc.array(tie('step'), { minLength: 1, maxLength: 2 }) }),
        sometimes({ for_each: 'list' }),
      ),
    ),
    ...parts,
  ),
}))

const anyRecipe = fc
  .record({ steps: fc.array(step, { maxLength: 3 }), handlers: fc.array(choice, { maxLength: 1 }) })
  .map(({ steps, handlers }) => ({
    params: { list: { default: ['p', 'q'] } },
    timeout: '2s',
    handlers,
    steps: [{ id: 'first', capture: 'x' }, ...steps, { id: 'last', say: 'end' }],
  }))

test('a generated recipe is either refused or ends, against a program that never does', async () => {
  const outcomes = new Set()
  const property = fc.asyncProperty(anyRecipe, async (recipe) => {
    try {
      load(recipe)
    } catch (error) {
      if (!(error instanceof UsageError)) throw error
      return void outcomes.add('refused')
    }
    const { result } = await play(
      recipe,
      async (program) => {
        for (;;) await program.ask('a b\n> ')
      },
      { within: 1e9 },
    )
    expect(result.status).not.toBe('running')
    // Any other failure would be a fault of the engine's own.
    if (result.reason === 'fail') expect(result.message).toMatch(/^no$/m)
    outcomes.add(result.reason)
  })
  await fc.assert(property, { seed: 31, numRuns: 200 })
  expect([...outcomes]).toEqual(expect.arrayContaining(['refused', 'limit', 'fail', 'unexpected_prompt']))
})

test('a secret is in no result, however the program prints it', async () => {
  const secret = 'Zq7-xW9'
  const output = textFrom(
    [secret, 'Zq7\x1b[1m-xW9', 'Zq7-\0xW9', ' ', '\n', '-'.repeat(37), '\x1b[?1049h', '\x1b[?1049l'],
    12,
  )
  const last = fc.constantFrom(
    { expect: 'zq' },
    { fail: '${{ seen }}' },
    { yield: '${{ seen }}' },
    { say: '${{ seen }}' },
  )
  const property = fc.asyncProperty(output, cuts, last, async (text, places, ending) => {
    const recipe = { params: { key: { secret: true } }, steps: [{ expect: { idle: '1s' }, capture: 'seen' }, ending] }
    const script = async (program) => {
      for (const read of cut(text, places)) {
        program.print(read)
        await program.sleep(50)
      }
      await program.ask()
    }
    const { result } = await play(recipe, script, { params: { key: secret } })
    expect(JSON.stringify(result)).not.toMatch(/Zq7|xW9/)
    if (text.includes('Zq7') && !text.includes('?1049h')) expect(result.captures.seen).toContain('***')
  })
  await fc.assert(property, { seed: 32, numRuns: 200 })
})
