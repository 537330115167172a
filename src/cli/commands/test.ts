import { parseArgs } from 'node:util'
import { lacksInput } from '../../engine/cast/format.js'
import { readCast } from '../../engine/cast/read-cast.js'
import { testRecipe } from '../../engine/cast/test-recipe.js'
import { loadRecipe } from '../../engine/recipe/load.js'
import { assertOneProgram } from '../../library/recording.js'
import { UsageError } from '../../terminal/errors.js'
import { parseAssignments, soleRecipe } from '../assignments.js'
import { compareCaptures, parseExpectations } from '../captures.js'
import { EXIT_CODES } from '../exit-codes.js'
import { readFileOptions } from '../files.js'
import { describeResult, describeStep } from '../report.js'

const OPTIONS = {
  cast: { type: 'string' },
  file: { type: 'string', multiple: true },
  expect: { type: 'string', multiple: true },
} as const

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true })
  const recipe = loadRecipe(soleRecipe('test', positionals.slice(0, 1)))
  assertOneProgram(recipe)
  if (values.cast === undefined) {
    throw new UsageError('Expected --cast FILE. Make the recording with: dsh-expect run RECIPE --cast FILE')
  }
  const given = parseAssignments(recipe, positionals.slice(1), await readFileOptions(recipe, values.file))
  const expected = parseExpectations(recipe, values.expect)
  const cast = readCast(values.cast)
  const { replays, difference, captures = {} } = await testRecipe(recipe, cast, given)
  if (!difference) {
    const wrong = compareCaptures(expected, captures)
    for (const paragraph of wrong) console.log(paragraph)
    if (wrong.length > 0) return EXIT_CODES.failed
    const ways = `with the output cut in ${replays} ways`
    console.log(
      lacksInput(cast)
        ? `${recipe.name} finds what it waits for in ${values.cast}, ${ways}. The recording has no input, so what the recipe types was not checked.`
        : `${recipe.name} types what ${values.cast} has, ${ways}.`,
    )
    return EXIT_CODES.completed
  }
  const { message, cut, result } = difference
  console.log(`${message}\n  output: ${cut}`)
  if (result.status === 'running' && result.step) console.log(`  step: ${describeStep(result.step, recipe)}`)
  if (result.status === 'yielded' || result.status === 'failed') console.log(describeResult(result, recipe, false))
  return EXIT_CODES.failed
}
