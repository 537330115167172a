import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { ROOT } from '../../support/cache.js'

const FOLDER = join(ROOT, 'recipes')

test('a bundled recipe that starts sh names it in `requires`, since Windows has none', () => {
  const recipes = readdirSync(FOLDER).map((file) => ({ file, ...parse(readFileSync(join(FOLDER, file), 'utf8')) }))
  const inSh = recipes.filter(({ spawn }) => typeof spawn === 'string' || spawn?.[0] === 'sh')
  expect(inSh.length).toBeGreaterThan(0)
  expect(inSh.filter(({ requires = [] }) => !requires.includes('sh')).map(({ file }) => file)).toEqual([])
})
