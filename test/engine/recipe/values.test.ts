import { expect, test } from 'vitest'
import { parseTemplate } from '../../../src/engine/recipe/template.js'
import { countOf, durationOf, guardHolds, textsOf } from '../../../src/engine/recipe/values.js'
import { lookupOf, refusalOf } from './support.js'

test.each([
  ['500ms', 500],
  ['30s', 30_000],
  ['1.5m', 90_000],
  ['1h', 3_600_000],
  ['2', 2000],
  ['0.25', 250],
  ['none', Infinity],
  ['${{ n }}ms', 7],
])('the duration %s', (source, ms) => {
  expect(durationOf(parseTemplate(source), lookupOf({ n: '7' }))).toBe(ms)
})

test('a bad duration or count shows what was found, unless that is a secret', () => {
  const lookup = lookupOf({ word: 'soon', hidden: 'hunter2' }, ['hidden'])
  expect(refusalOf(() => durationOf(parseTemplate('${{ word }}'), lookup))).toContain('found "soon".')
  expect(refusalOf(() => countOf(parseTemplate('${{ hidden }}'), lookup))).toBe(
    'Expected a whole number, found a secret value.',
  )
  expect(countOf(parseTemplate('12'), lookup)).toBe(12)
})

test('a bare guard holds for what is set, and not false or empty', () => {
  const lookup = lookupOf({
    text: 'a',
    zero: '0',
    list: ['a'],
    off: 'false',
    blank: '',
    none: [],
    nulls: [null],
    map: new Map(),
  })
  const names = ['text', 'zero', 'list', 'off', 'blank', 'none', 'nulls', 'map', 'unset']
  expect(names.filter((name) => guardHolds({ if: [{ name }] }, lookup))).toEqual(['text', 'zero', 'list'])
})

test('a comparison is of text, and every condition counts', () => {
  const lookup = lookupOf({ a: '007', entry: new Map([['key', 'k']]) })
  const both = [
    { name: 'a', equals: '007' },
    { name: 'entry.key', equals: 'k' },
  ]
  expect(guardHolds({ if: both }, lookup)).toBe(true)
  expect(guardHolds({ unless: both }, lookup)).toBe(false)
  expect(guardHolds({ if: [...both, { name: 'a', equals: '7' }] }, lookup)).toBe(false)
  expect(guardHolds({ unless: [...both, { name: 'unset' }] }, lookup)).toBe(true)
})

test('textsOf gives every scalar', () => {
  expect(
    textsOf(
      new Map([
        ['k', ['a', null, ['b']]],
        ['l', 'c'],
      ]),
    ),
  ).toEqual(['a', 'b', 'c'])
})
