import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { readCast } from '../../../src/engine/cast/read-cast.js'
import { testRecipe } from '../../../src/engine/cast/test-recipe.js'
import { parseRecipe } from '../../../src/engine/recipe/load.js'
import { runRecipe } from '../../../src/library/run-recipe.js'
import { scratch } from '../../support/scratch.js'

/** Records a run that completes. `replay` gives the first difference for an edited recipe or other parameters. */
export async function record(source, options = {}) {
  const cwd = scratch()
  const file = join(cwd, 'run.cast')
  const result = await runRecipe(parseRecipe(source, 'recipe.yaml'), { cwd, cast: file, ...options })
  expect(result.status, JSON.stringify(result)).toBe('completed')
  return {
    cwd,
    result,
    text: readFileSync(file, 'utf8'),
    async replay(edited = source, params = options.params ?? {}) {
      const { difference } = await testRecipe(parseRecipe(edited, 'recipe.yaml'), readCast(file), params)
      return difference && `${difference.message}\n${difference.cut}\n${difference.result.message}`
    },
  }
}
