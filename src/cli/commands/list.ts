import { parseArgs } from 'node:util'
import { describeCatalogue, listRecipes } from '../../engine/recipe/catalogue.js'
import { quote } from '../../engine/recipe/wording.js'
import { EXIT_CODES } from '../exit-codes.js'

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: { json: { type: 'boolean' } }, allowPositionals: true })
  const query = positionals.join(' ')
  const recipes = listRecipes({}, query)
  if (values.json) console.log(JSON.stringify({ recipes }))
  else if (recipes.length > 0) console.log(describeCatalogue(recipes))
  else console.error(`No recipe matches ${quote(query)}.`)
  return EXIT_CODES.completed
}
