import { parseRecipe, type RecipeSearch } from '../engine/recipe/load.js'
import type { Recipe } from '../engine/recipe/types.js'
import { messageOf, UsageError } from '../terminal/errors.js'

/** Reads a recipe that is written as an object, with the keys of a file. Errors count the lines of its JSON. */
export function recipeFromObject(object: unknown, search: RecipeSearch = {}): Recipe {
  let source: string | undefined
  try {
    source = JSON.stringify(object, toPlain, 2)
  } catch (error) {
    throw new UsageError(`A recipe must be plain data: ${messageOf(error)}`)
  }
  return parseRecipe(source ?? '', 'recipe', search)
}

/** JSON would turn these into `{}` or nothing, and the recipe would then mean something else. */
function toPlain(key: string, value: unknown): unknown {
  if (typeof value === 'function') throw new Error(`\`${key}\` is a function.`)
  if (value instanceof Map) return Object.fromEntries(value)
  if (!(value instanceof RegExp)) return value
  const flags = value.flags.replace(/[^is]/g, '')
  const source = (flags && `(?${flags})`) + value.source
  return key === 'expect' ? { regex: source } : source
}
