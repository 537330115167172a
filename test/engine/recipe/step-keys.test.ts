import { expect, test } from 'vitest'
import schema from '../../../schema/recipe.schema.json' with { type: 'json' }
import { FIELDS, keyOf, namesUsedBy, STEP_KEYS } from '../../../src/engine/recipe/step-keys.js'
import { parse } from './support.js'

test('the table and the schema have the same keys', () => {
  expect([...FIELDS.map(keyOf), 'id', 'as', 'with'].sort()).toEqual(
    Object.keys(schema.definitions.step.properties).sort(),
  )
})

const templated = FIELDS.filter((field) =>
  /^(text|duration|count|texts|answer|keys|expect|yield)$/.test(STEP_KEYS[field].kind),
)

test.each(templated)('a name in %s counts as used, by that part alone', (field) => {
  const [step] = parse({ params: { x: {} }, steps: [{ [keyOf(field)]: '${{ x }}' }] }).steps
  expect(namesUsedBy(step, [STEP_KEYS[field].part])).toEqual(['x'])
  expect(namesUsedBy(step, ['guard'])).toEqual([])
})
