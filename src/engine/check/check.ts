import type { Recipe } from '../recipe/types.js'
import { walk } from '../recipe/walk.js'
import { findWaitsAfterExit } from './after-exit.js'
import { findEditsWithoutEditor } from './editor.js'
import { findDoubtfulPatterns } from './patterns.js'
import { findRivalPatterns } from './rivals.js'
import { findBrokenSchemaPath } from './schema-path.js'
import { findUnquotedValues } from './shell-values.js'
import { findUnreachableSteps } from './unreachable.js'
import { findImpossibleGuards, findUnusedParams, findUselessOptions } from './usage.js'
import type { Warning } from './warning.js'

const RULES = [
  findUnreachableSteps,
  findUselessOptions,
  findWaitsAfterExit,
  findImpossibleGuards,
  findDoubtfulPatterns,
  findRivalPatterns,
  findUnquotedValues,
  findEditsWithoutEditor,
]

/** Likely mistakes in a recipe that loads, in the order of its lines. Other files are not checked. */
export function checkRecipe(recipe: Recipe): Warning[] {
  return [...findBrokenSchemaPath(recipe), ...applyRules(recipe, new Map())].sort(
    (a, b) => a.place.line - b.place.line || a.place.column - b.place.column,
  )
}

/** A recipe written in place is checked too, with the parameters that it sees of its caller's. */
function applyRules(recipe: Recipe, inherited: Recipe['params']): Warning[] {
  const params = new Map([...inherited, ...recipe.params])
  const inPlace = walk(recipe).flatMap(({ step: { run, forEach } }) => {
    if (!run?.inherits) return []
    const list = forEach && params.get(forEach.list)
    return applyRules(run.recipe, list ? new Map(params).set(forEach.as, list) : params)
  })
  return [...findUnusedParams(recipe), ...RULES.flatMap((rule) => rule({ ...recipe, params })), ...inPlace]
}
