import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readCast } from '../../../src/engine/cast/read-cast.js'
import { testRecipe } from '../../../src/engine/cast/test-recipe.js'
import { folderWith, parse } from '../recipe/support.js'

const V2 = { version: 2, width: 80, height: 24 }
const V3 = { version: 3, term: { cols: 100, rows: 30 } }
const GREET = [{ expect: { text: 'Name:', in: 'prompt' }, send: 'Ada' }, { expect: 'Hello' }]

const linesOf = (...rows) => rows.map((row) => `${typeof row === 'string' ? row : JSON.stringify(row)}\n`).join('')
const read = (text) => readCast(join(folderWith({ 'a.cast': text }), 'a.cast'))
const differenceOf = async (text, steps = GREET, params = {}) =>
  (await testRecipe(parse({ params, spawn: ['demo'], steps }), read(text), {})).difference?.message

test('v3 counts time from the event before, and has comments and an exit code', async () => {
  const ending = (code) =>
    linesOf(V3, '# a note', [1, 'o', 'Name: '], [2, 'i', 'Ada\r'], [0.5, 'o', 'Ada\r\nHello\r\n'], [0, 'x', code])
  expect(read(ending('0'))).toMatchObject({
    size: { cols: 100, rows: 30 },
    events: [1000, 3000, 3500, 3500].map((ms) => ({ ms })),
  })
  expect(await differenceOf(ending('0'))).toBeUndefined()
  expect(await differenceOf(ending('0'), [{ expect: 'Name:', send: 'Kim' }])).toContain('recording: "Ada\\r"')
  expect(await differenceOf(ending('3'))).toContain('this one as failed')
})

test('v1 has no input, so only the waits are checked', async () => {
  const stdout = [
    [0.1, 'Name: '],
    [0.9, 'Ada\r\nHello\r\n'],
  ]
  const text = JSON.stringify({ version: 1, width: 80, height: 24, stdout }, null, 2)
  expect(await differenceOf(text)).toBeUndefined()
  expect(await differenceOf(text, [{ expect: 'Goodbye' }])).toContain('this one as failed')
})

test.each([
  ['\x1b[6n', '\x1b[12;1R'],
  ['\x1b[c\x1b[>c', '\x1b[?62;22c\x1b[>41;388;0c'],
  ['\x1b]11;?\x07', '\x1b]11;rgb:0000/0000/0000\x1b\\'],
  ['\x1b[>q\x1b[?u\x1b[?2026$p', '\x1bP>|XTerm(388)\x1b\\\x1b[?0u\x1b[?2026;2$y'],
  ['\x1b[?1004h\x1b[18t\x1b[5n', '\x1b[I\x1b[8;24;80t\x1b[0n'],
])('the reply to %j is no typing', async (query, reply) => {
  const events = [
    [0, 'o', query],
    [0, 'i', reply],
    [1, 'o', 'Name: '],
    [2, 'i', 'Ada\r'],
    [3, 'o', 'Ada\r\nHello\r\n'],
  ]
  expect(await differenceOf(linesOf(V2, ...events))).toBeUndefined()
})

test('a key that looks like a reply is typing, since nothing was asked', () => {
  expect(read(linesOf(V2, [0, 'i', '\x1b[1;2R'])).events[0].value).toBe('\x1b[1;2R')
})

test('a secret stands for the line that was recorded in the clear', async () => {
  const keys = [...'hunter2\r'].map((key) => [1, 'i', key])
  const text = linesOf(V2, [0, 'o', 'Password: '], ...keys, [2, 'o', '\r\nHello\r\n'])
  const steps = [{ expect: 'Password:', send: '${{ word }}' }, { expect: 'Hello' }]
  expect(await differenceOf(text, steps, { word: { secret: true } })).toBeUndefined()
})
