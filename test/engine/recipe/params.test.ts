import { homedir } from 'node:os'
import { describe, expect, test } from 'vitest'
import { loadRecipe } from '../../../src/engine/recipe/load.js'
import { bindArguments, bindParams } from '../../../src/engine/recipe/params.js'
import { folderWith, lookupOf, parse, refusalOf } from './support.js'

const recipeWith = (params) => parse({ params, steps: [] })
const bindOne = (param, given) => bindParams(recipeWith({ p: param }), { p: given }).get('p')?.value

describe('bindParams', () => {
  test.each([
    [{}, 7, '7'],
    [{ type: 'integer' }, '-007', '-007'],
    [{ type: 'number' }, '1.10', '1.10'],
    [{ type: 'boolean' }, 'ON', 'true'],
    [{ type: 'boolean' }, false, 'false'],
    [{ type: 'text' }, 'a\r\n\tb', 'a\n\tb'],
    [{ type: 'path' }, '~/a/~', `${homedir()}/a/~`],
    [{ type: 'path', default: '~' }, undefined, homedir()],
    [{ type: 'path' }, '~other/a', '~other/a'],
    [{}, '~/a', '~/a'],
    [{ type: 'list' }, 'only', ['only']],
    [{ type: 'list', pattern: '[^-][\\s\\S]*' }, ['a\nb', 2], ['a\nb', '2']],
    [
      { type: 'map' },
      { q: ['1', 2], r: 'x' },
      new Map([
        ['q', ['1', '2']],
        ['r', 'x'],
      ]),
    ],
    [{ default: 'd' }, null, 'd'],
    [{ default: 'd' }, '', ''],
    [{ default: ['a'] }, undefined, ['a']],
    [{ default: '${{ kept }}' }, undefined, '${{ kept }}'],
    [{ required: false }, undefined, undefined],
  ])('%j takes %j', (param, given, value) => {
    expect(bindOne(param, given)).toEqual(value)
  })

  test.each([
    [{}, 'a\nb', 'one line without control characters, found U+000A in "a\\nb"'],
    [{ type: 'text' }, 'a\x1b[2J', 'no control characters but newlines and tabs, found U+001B in "a\\u001b[2J"'],
    [{ type: 'list' }, ['\x03'], 'no control characters but newlines and tabs, found U+0003 in "\\u0003"'],
    [{}, ['a'], 'a single value, found a list'],
    [{ type: 'list' }, [{}], 'a single value, found a map'],
    [{ type: 'map' }, 'a', 'a map, found a string'],
    [{ type: 'integer' }, 1.5, 'an integer, found "1.5"'],
    [{ type: 'number' }, '1,5', 'a number, found "1,5"'],
    [{ type: 'boolean' }, 'maybe', 'true or false, found "maybe"'],
    [{ choices: ['eu', 'us'] }, 'asia', 'one of eu, us, found "asia"'],
    [{ pattern: '\\d+' }, '12a', 'a value that matches \\d+, found "12a"'],
    [{ type: 'text', pattern: '^\\d+$' }, '1\nx', 'a value that matches ^\\d+$, found "1\\nx"'],
    [{ secret: true, pattern: '\\d+' }, 'hunter2', 'a value that matches \\d+, found a secret value'],
  ])('%j refuses %j', (param, given, message) => {
    expect(refusalOf(() => bindOne(param, given))).toBe(`Parameter "p": expected ${message}.`)
  })

  test('names the limits on size', () => {
    expect(refusalOf(() => bindOne({}, 'x'.repeat(2 ** 20 + 1)))).toContain('at most 1048576 characters')
    expect(refusalOf(() => bindOne({ type: 'list' }, Array(10_001).fill('')))).toContain('at most 10000 items')
  })

  test('a value that `| regex` inserts is held to the rules for a regex', () => {
    const recipe = parse({
      params: { one: { default: 'a' }, table: { default: {} }, literal: { default: '' } },
      handlers: [{ for_each: 'table', expect: { regex: '${{ item.key | regex }}' }, send: '${{ item.value }}' }],
      steps: [{ expect: { regex: '${{ one | regex }}${{ literal }}' } }],
    })
    const refusalFor = (...given) => refusalOf(() => bindParams(recipe, ...given))
    expect(refusalFor({ one: '(' })).toMatch(/^Parameter "one": bad regular expression/)
    expect(refusalFor({ table: { 'Go [y': 'y' } })).toMatch(/^Parameter "table": bad regular expression/)
    expect(refusalFor({ one: 'a'.repeat(4097) })).toContain('the limit is 4096')
    expect(refusalFor({ one: 'a{999}'.repeat(200) })).toContain('more than 100000 states')
    expect(refusalFor({}, { one: 'hunter2(' })).toBe('Parameter "one": not a usable regex.')
    expect(bindParams(recipe, { table: { 'Go\\?': '(' }, literal: '(' }).get('literal').value).toBe('(')
  })

  test('names every missing parameter, and the nearest to an unknown one', () => {
    const recipe = recipeWith({ host: { description: 'Where to go.' }, password: { secret: true } })
    expect(refusalOf(() => bindParams(recipe, {}))).toBe(
      'Recipe "r" needs the parameters "host" (Where to go), "password" (secret).',
    )
    expect(refusalOf(() => bindParams(recipe, { hots: 'a' }))).toBe(
      'Recipe "r" has no parameter "hots". Did you mean "host"?',
    )
  })

  test('a value is secret by declaration or by the way it is given', () => {
    const recipe = recipeWith({ a: { secret: true }, b: {}, c: {} })
    const secrecy = [...bindParams(recipe, { a: '1', c: '3' }, { b: '2' })].map(([, { secret }]) => secret)
    expect(secrecy).toEqual([true, true, false])
    expect(refusalOf(() => bindParams(recipe, { a: '1' }, { a: '1' }))).toContain('both as a value and as a secret')
  })
})

describe('bindArguments', () => {
  const bind = (given, lookup) => {
    const cwd = folderWith({
      'callee.yaml':
        'params: { one: { default: d }, many: { default: [] }, table: { default: {} } }\nsteps: [done: true]',
      'caller.yaml': `params: { x: , y: }\nsteps:\n- call: callee.yaml\n  with: ${JSON.stringify(given)}`,
    })
    return Object.fromEntries(bindArguments(loadRecipe('caller.yaml', { cwd }).steps[0].call, lookup))
  }

  test('a value that is exactly one slot keeps its type, secrecy and unset state', () => {
    expect(bind({ one: '${{ x }}', many: '${{ y }}' }, lookupOf({ y: ['a', 'b'] }, ['y']))).toEqual({
      one: { value: 'd', secret: false },
      many: { value: ['a', 'b'], secret: true },
      table: { value: new Map(), secret: false },
    })
  })

  test('text, lists and maps are built from their parts', () => {
    const given = { one: '<${{ x }}>', many: ['first', '${{ y }}'], table: { q: '${{ y }}' } }
    expect(bind(given, lookupOf({ x: 's', y: ['a', 'b'] }, ['x']))).toEqual({
      one: { value: '<s>', secret: true },
      many: { value: ['first', 'a', 'b'], secret: false },
      table: { value: new Map([['q', ['a', 'b']]]), secret: false },
    })
  })

  test("the callee's checks apply", () => {
    expect(refusalOf(() => bind({ one: '${{ x }}' }, lookupOf({ x: 'a\nb' })))).toContain(
      'Parameter "one": expected one line',
    )
  })
})
