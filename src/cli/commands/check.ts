import { parseArgs } from 'node:util'
import { checkRecipe } from '../../engine/check/check.js'
import { loadRecipe } from '../../engine/recipe/load.js'
import { formatPlace } from '../../engine/recipe/recipe-error.js'
import { UsageError } from '../../terminal/errors.js'
import { EXIT_CODES } from '../exit-codes.js'

export async function run(args: string[]): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true })
  if (positionals.length === 0) throw new UsageError('Expected at least one recipe, as in: dsh-expect check RECIPE...')
  return positionals.map(check).includes(false) ? EXIT_CODES.usage : EXIT_CODES.completed
}

/** Prints what it finds. False when the recipe does not load, or has an error. */
function check(reference: string): boolean {
  try {
    const warnings = checkRecipe(loadRecipe(reference))
    for (const { place, rule, message, isError } of warnings) {
      console.log(`${formatPlace(place)}: ${isError ? 'error' : 'warning'}: ${message} [${rule}]`)
    }
    if (warnings.length === 0) console.log(`${reference}: ok`)
    return !warnings.some(({ isError }) => isError)
  } catch (error) {
    if (!(error instanceof UsageError)) throw error
    console.error(error.message)
    return false
  }
}
