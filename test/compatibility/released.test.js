// released.json and format-1 stand for what users rely on. Add to them, but change nothing that is there.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readCast } from '../../src/engine/cast/read-cast.js'
import { testRecipe } from '../../src/engine/cast/test-recipe.js'
import { loadRecipe } from '../../src/index.js'
import { runCli } from '../support/cli.js'
import { scratch } from '../support/scratch.js'
import { publicNames } from './public-names.js'
import released from './released.json' with { type: 'json' }

const stored = (name) => join(import.meta.dirname, 'format-1', name)
const [recipe, cast] = ['order.yaml', 'order.cast'].map(stored)

test('the public names are those on record', async () => {
  const sorted = (names) => Object.fromEntries(Object.entries(names).map(([owner, list]) => [owner, list.toSorted()]))
  expect(sorted(await publicNames())).toEqual(sorted(released))
})

test('a recipe of format 1 runs', async () => {
  const { stdout } = await runCli(['run', recipe, 'password=tr0ub4dor', '--json'])
  expect(JSON.parse(stdout).captures).toEqual({ added: ['tea', 'café'], order: '42', length: '9' })
})

test('a recording of format 1 replays, and still tells a difference', async () => {
  expect((await runCli(['test', recipe, '--cast', cast])).code).toBe(0)
  expect((await runCli(['test', recipe, '--cast', cast, 'items=milk'])).code).toBe(1)
})

// The release that recorded these reached the same answers by other keys.
test.each(['clack', 'inquirer', 'whiptail'])(
  "a stored recording of %s's menus replays, and tells another answer",
  async (library) => {
    const source = readFileSync(stored('wizard.yaml'), 'utf8')
    const differs = async (from, to) => {
      const file = join(scratch(), 'wizard.yaml')
      writeFileSync(file, source.replace(from, to))
      return (await testRecipe(loadRecipe(file), readCast(stored(`wizard-${library}.cast`)), {})).difference?.message
    }
    expect(await differs('', '')).toBeUndefined()
    const edits = { shop: 'blog', 'eu-west': 'eu-west-2', 'database, ': '', cdn: 'cdn, auth', '"no"': '"yes"' }
    for (const [from, to] of Object.entries(edits)) expect(await differs(from, to), to).toContain('differs')
  },
)
