import { parseArgs } from 'node:util'
import { describeRecipe, summarizeRecipe } from '../../engine/recipe/catalogue.js'
import { loadRecipe } from '../../engine/recipe/load.js'
import { soleRecipe } from '../assignments.js'
import { EXIT_CODES } from '../exit-codes.js'

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: { json: { type: 'boolean' } }, allowPositionals: true })
  const recipe = loadRecipe(soleRecipe('show', positionals))
  console.log(values.json ? JSON.stringify(summarizeRecipe(recipe)) : describeRecipe(recipe))
  return EXIT_CODES.completed
}
