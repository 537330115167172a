import { expect, test } from 'vitest'
import { bundledFolder, recipesIn } from '../../../src/engine/recipe/find.js'
import { loadRecipe } from '../../../src/engine/recipe/load.js'
import { bindParams } from '../../../src/engine/recipe/params.js'
import { parse, refusalOf } from './support.js'

const slot = '${{ t }}'
const inPlace = { spawn: ['true'], steps: [] }

test.each([
  { params: { t: { type: 'duration' } } },
  { timeout: slot },
  { deadline: slot },
  { steps: [{ steps: [{ expect: 'a', timeout: slot }] }] },
  { steps: [{ cases: [{ expect: { idle: slot } }] }] },
  { handlers: [{ expect: 'a', send: 'b', delay: `${slot}ms` }] },
  { steps: [{ sleep: slot }] },
  { steps: [{ say: 'a', max: slot }] },
  { steps: [{ run: inPlace, retry: { times: 1, delay: slot } }] },
  { steps: [{ run: { ...inPlace, timeout: slot } }] },
  { steps: [{ call: 'sh-run', with: { commands: ['a'], timeout: slot } }] },
  { params: { t: { type: 'list' } }, steps: [{ for_each: 't', steps: [{ sleep: '${{ item }}' }] }] },
])('a bad value is refused before anything starts: %j', (keys) => {
  const recipe = parse({ params: { t: {} }, steps: [], ...keys })
  expect(refusalOf(() => bindParams(recipe, { t: '5min' }))).toMatch(/: expected a (duration|whole).*found "5min/)
  expect(bindParams(recipe, { t: 5 }).has('t')).toBe(true)
})

test.each([
  [[{ if: 't', sleep: slot }]],
  [[{ capture: 't' }, { sleep: slot }]],
  [[{ for_each: 'list', as: 't', sleep: slot }]],
])('a value that is never used as a duration is not held to be one: %j', (steps) => {
  const recipe = parse({ params: { t: { default: '' }, list: { default: ['1s'] } }, steps })
  expect(bindParams(recipe, {}).get('t').value).toBe('')
})

const timed = recipesIn(bundledFolder).filter((name) =>
  loadRecipe(name, { home: '/nonexistent' }).params.has('timeout'),
)

test.each(timed)('the bundled %s refuses timeout=5min', (name) => {
  const recipe = loadRecipe(name, { home: '/nonexistent' })
  const optional = new Map([...recipe.params].map(([key, param]) => [key, { ...param, required: false }]))
  expect(refusalOf(() => bindParams({ ...recipe, params: optional }, { timeout: '5min' }))).toContain('"5min"')
})

const secret = `s3"cr\\et-${'0123456789'.repeat(8)}`

test.each([
  [{ key: secret, port: `at ${secret}` }, {}],
  [{ port: secret }, { key: secret }],
  [{ key: secret, port: 1, [secret]: 1 }, {}],
])('an error about one parameter does not show the secret of another', (given, secrets) => {
  const recipe = parse({ params: { key: { secret: true }, port: { type: 'integer' } }, steps: [] })
  const message = refusalOf(() => bindParams(recipe, given, secrets))
  expect(message).toContain('***')
  expect(message).not.toMatch(/s3|0123/)
})

test("a load error does not show a secret's default", () => {
  for (const param of ['default: hun,ter22', 'type: integer, default: ter22']) {
    expect(refusalOf(() => parse(`params: { key: { secret: true, ${param} } }\nsteps: []`))).not.toContain('ter22')
  }
})
