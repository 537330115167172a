import { expect, test } from 'vitest'
import { asks, play, prints, works } from './support.js'

test('a callee sees only its `with`, keeps types and unset state, and its captures merge', async () => {
  const callee = {
    params: { words: { type: 'list' }, name: { default: 'own' }, extra: { required: false } },
    spawn: ['ignored'],
    finish: 'close',
    steps: [
      { for_each: 'words', say: '${{ item }} ${{ name }} ${{ spawned }} ${{ nonce }}' },
      { if: 'extra', fail: 'set' },
      { expect: { regex: 'id=(?<id>\\d)' }, done: true },
      { fail: 'past done' },
    ],
  }
  const recipe = {
    params: { list: { default: ['a'] }, name: { default: 'caller' }, unset: { required: false } },
    steps: [{ call: './callee.yaml', with: { words: '${{ list }}', extra: '${{ unset }}' } }, { say: '${{ id }}' }],
  }
  const { result } = await play(recipe, prints('id=7'), { files: { 'callee.yaml': callee } })
  expect(result).toMatchObject({
    status: 'completed',
    message: 'a own false n0nce\n7',
    captures: { id: '7' },
    exit_code: 0,
  })
})

test("a callee's handlers and timeout apply during the call, ahead of the caller's", async () => {
  const files = { 'c.yaml': { timeout: 5, handlers: [{ expect: 'h', say: 'inner' }], steps: [{ expect: 'x' }] } }
  const recipe = {
    handlers: [
      { expect: 'h', say: 'outer' },
      { expect: 'o', say: 'only outer' },
    ],
    steps: [{ id: 'sub', call: './c.yaml' }, { expect: 'y' }],
  }
  expect((await play(recipe, prints('h o x h y'), { files })).result.message).toBe('inner\nonly outer\nouter')
  const { result } = await play(recipe, works(), { files })
  expect(result).toMatchObject({
    wall_time_seconds: 5,
    step: { id: 'sub/steps.1', file: expect.stringMatching(/c\.yaml$/) },
  })
})

test("`done` in a callee's handler returns from the call", async () => {
  const files = { 'c.yaml': { handlers: [{ expect: 'in', done: true }], steps: [{ expect: 'never' }] } }
  const { result } = await play([{ call: './c.yaml' }, { say: 'back' }], prints('in'), { files })
  expect(result).toMatchObject({ status: 'completed', message: 'back' })
})

test('a call in a loop lists its captures, and starts afresh each time', async () => {
  const files = { 'c.yaml': [{ expect: { regex: '(?<n>\\d)?;' } }] }
  const recipe = { params: { items: { default: ['a', 'b'] } }, steps: [{ for_each: 'items', call: './c.yaml' }] }
  expect((await play(recipe, prints('1; ;'), { files })).result.captures).toEqual({ n: ['1', null] })
})

test("a failure inside a call reports the callee's captures", async () => {
  const files = { 'c.yaml': [{ expect: { regex: '(?<n>\\d)' }, fail: 'no' }] }
  expect((await play([{ call: './c.yaml' }], prints('1'), { files })).result.captures).toEqual({ n: '1' })
})

test('a pack adds handlers, takes `with`, sees later captures through it, and shares its own', async () => {
  const pack = {
    params: { word: { required: false } },
    handlers: [{ if: 'word', expect: { regex: '(?<asked>\\w+)\\?' }, send: '${{ word }}' }],
  }
  const recipe = {
    use: [{ pack: './pack.yaml', with: { word: '${{ token }}' } }],
    steps: [{ expect: { regex: 'token (?<token>\\w+)\\n' } }, { expect: { exit: 0 }, say: '${{ asked }}' }],
  }
  const played = await play(recipe, asks('token abc\nWhich?'), { files: { 'pack.yaml': pack } })
  expect([played.result.message, played.program.received]).toEqual(['Which', 'abc\r'])
  expect(played.steps).toContain('pack/handlers.1')
})
