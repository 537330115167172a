import { loadRecipe, parseRecipe } from '../engine/recipe/load.js'
import type { Recipe } from '../engine/recipe/types.js'
import { hidingSecrets } from '../engine/recipe/wording.js'
import { UsageError } from '../terminal/errors.js'
import type { Secrets } from '../terminal/secrets.js'

/** Loads the RECIPE of `run`. For `-` that is standard input, and `source` is its text. */
export async function givenRecipe(
  reference: string,
  fileOptions: readonly string[] | undefined,
  hidden: Secrets,
): Promise<{ recipe: Recipe; source?: string }> {
  if (reference !== '-') return { recipe: hidingSecrets(hidden, () => loadRecipe(reference)) }
  if (fileOptions?.some((option) => option.endsWith('=-'))) {
    throw new UsageError('The recipe and a --file cannot both be read from standard input.')
  }
  const source = await (await import('./files.js')).readTextFor('The recipe', '-')
  return { recipe: hidingSecrets(hidden, () => parseRecipe(source, 'source')), source }
}
